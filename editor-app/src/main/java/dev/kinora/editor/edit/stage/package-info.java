/** The stage without a window: the view, picking, and the geometry of handles and ghosts. */
@NullMarked
package dev.kinora.editor.edit.stage;

import org.jspecify.annotations.NullMarked;
