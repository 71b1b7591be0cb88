/** Controls that edit one value: they refuse a wrong entry in place, and a drag is one undo step. */
@NullMarked
package dev.kinora.editor.ui.kit.fields;

import org.jspecify.annotations.NullMarked;
