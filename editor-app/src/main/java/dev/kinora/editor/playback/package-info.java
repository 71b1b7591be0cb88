/** Plays animations on the real engine and keeps the frames, so that any frame can be shown at once. */
@NullMarked
package dev.kinora.editor.playback;

import org.jspecify.annotations.NullMarked;
