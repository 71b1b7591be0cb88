package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;
import dev.kinora.engine.Sprite;

/** Sets whether a sprite's picture is mirrored top to bottom. It does nothing to any other node. */
public final class FlipY extends ActionInstant {
    private final boolean flip;

    /** Mirrors the picture if {@code flip}, and else puts it the right way round. */
    public FlipY(boolean flip) {
        this.flip = flip;
    }

    @Override
    protected void execute(Node target) {
        if (target instanceof Sprite sprite) {
            sprite.setFlippedY(flip);
        }
    }

    @Override
    public FlipY clone() {
        return new FlipY(flip);
    }

    @Override
    public FlipY reverse() {
        return new FlipY(!flip);
    }
}
