/** Plays an animation on blank nodes, to learn how it differs from one engine to another. */
@NullMarked
package dev.kinora.editor.playback.trial;

import org.jspecify.annotations.NullMarked;
