/** Mixes the sounds of the preview, and sends them to the speakers. */
@NullMarked
package dev.kinora.editor.playback.sound;

import org.jspecify.annotations.NullMarked;
