/** Writes an animation as one Lottie file. */
@NullMarked
package dev.kinora.editor.formats.lottie;

import org.jspecify.annotations.NullMarked;
