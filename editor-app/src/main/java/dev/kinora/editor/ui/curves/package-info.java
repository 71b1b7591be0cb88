/** The curve picker: a grid of the engine's curves that previews each on the stage. */
@NullMarked
package dev.kinora.editor.ui.curves;

import org.jspecify.annotations.NullMarked;
