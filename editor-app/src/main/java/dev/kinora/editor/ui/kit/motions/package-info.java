/** How the panels add, drag and manage motions. */
@NullMarked
package dev.kinora.editor.ui.kit.motions;

import org.jspecify.annotations.NullMarked;
