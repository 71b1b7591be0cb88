/** The inspector: forms for the selected nodes and blocks, generated from their fields. */
@NullMarked
package dev.kinora.editor.ui.inspector;

import org.jspecify.annotations.NullMarked;
