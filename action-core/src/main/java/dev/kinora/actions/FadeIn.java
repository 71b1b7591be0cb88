package dev.kinora.actions;

import dev.kinora.engine.Node;
import org.jspecify.annotations.Nullable;

/** Takes a node's opacity from where it is to 255. */
public final class FadeIn extends Fade {
    private final @Nullable FadeOut original;

    /** Fades in over {@code duration} seconds. */
    public FadeIn(float duration) {
        this(duration, null);
    }

    FadeIn(float duration, @Nullable FadeOut original) {
        super(duration, 255);
        this.original = original;
    }

    @Override
    protected void onStart(Node target) {
        returnToStartOf(original);
        super.onStart(target);
    }

    @Override
    public FadeIn clone() {
        return alike(new FadeIn(getDuration()));
    }

    /** Returns a fade back to the opacity at which this one last started. A clone of it loses that link. */
    @Override
    public FadeOut reverse() {
        return alike(new FadeOut(getDuration(), this));
    }
}
