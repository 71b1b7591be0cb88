package dev.kinora.editor.assets.atlas;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Quad;
import org.jspecify.annotations.Nullable;

/**
 * What an atlas suggests for a new sprite or animation that shows a frame. None of it changes how the frame is drawn.
 *
 * @param seconds how long the frame is shown, or 0 if the atlas does not say
 * @param slice the part that stretches, as a node's {@code slice}
 */
public record FrameHints(
        float seconds, @Nullable Vec2 anchor, @Nullable Quad slice) {
    public static final FrameHints NONE = new FrameHints(0, null, null);
}
