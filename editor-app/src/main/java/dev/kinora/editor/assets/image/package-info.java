/** Pixels, and the picture files that they are decoded from. */
@NullMarked
package dev.kinora.editor.assets.image;

import org.jspecify.annotations.NullMarked;
