package dev.kinora.actions;

import dev.kinora.engine.Node;
import org.jspecify.annotations.Nullable;

/** Takes a node's opacity from where it is to 0. */
public final class FadeOut extends Fade {
    private final @Nullable FadeIn original;

    /** Fades out over {@code duration} seconds. */
    public FadeOut(float duration) {
        this(duration, null);
    }

    FadeOut(float duration, @Nullable FadeIn original) {
        super(duration, 0);
        this.original = original;
    }

    @Override
    protected void onStart(Node target) {
        returnToStartOf(original);
        super.onStart(target);
    }

    @Override
    public FadeOut clone() {
        return alike(new FadeOut(getDuration()));
    }

    /** Returns a fade back to the opacity at which this one last started. A clone of it loses that link. */
    @Override
    public FadeIn reverse() {
        return alike(new FadeIn(getDuration(), this));
    }
}
