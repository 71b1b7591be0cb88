/**
 * Plays emitters to any frame. A particle depends on its effect, its seed and the frames on which its emitter is started
 * and stopped. Where the emitter was at its birth is looked up afterwards, so moving a node plays no particle again.
 */
@NullMarked
package dev.kinora.editor.playback.emitters;

import org.jspecify.annotations.NullMarked;
