/** Which animations play after, over or in place of which, and from which frame. */
@NullMarked
package dev.kinora.editor.playback.chain;

import org.jspecify.annotations.NullMarked;
