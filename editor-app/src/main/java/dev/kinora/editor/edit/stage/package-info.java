/** The stage without a window: the view, the geometry of handles and paths, and the rules of Record. */
@NullMarked
package dev.kinora.editor.edit.stage;

import org.jspecify.annotations.NullMarked;
