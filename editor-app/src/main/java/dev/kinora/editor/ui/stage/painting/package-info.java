/** Paints the scene and the guides above it. */
@NullMarked
package dev.kinora.editor.ui.stage.painting;

import org.jspecify.annotations.NullMarked;
