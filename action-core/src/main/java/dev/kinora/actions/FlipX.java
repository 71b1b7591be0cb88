package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;

/** Sets whether a sprite's picture is mirrored left to right. It does nothing to any other node. */
public final class FlipX extends ActionInstant {
    private final boolean flip;

    /** Mirrors the picture if {@code flip}, and else puts it the right way round. */
    public FlipX(boolean flip) {
        this.flip = flip;
    }

    @Override
    protected void execute(Node target) {
        if (target instanceof Sprite sprite) {
            sprite.setFlippedX(flip);
        }
    }

    @Override
    public FlipX clone() {
        return new FlipX(flip);
    }

    @Override
    public FlipX reverse() {
        return new FlipX(!flip);
    }
}
