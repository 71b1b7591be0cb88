/** Reads the lists of frames on sprite sheets. */
@NullMarked
package dev.kinora.editor.assets.atlas;

import org.jspecify.annotations.NullMarked;
