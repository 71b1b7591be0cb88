package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.Node;
import org.jspecify.annotations.Nullable;

/** Takes the opacity to a goal. */
abstract class Fade extends ActionInterval {
    private static final short NEVER_STARTED = -1;

    short goal;
    private short start = NEVER_STARTED;

    Fade(float duration, int goal) {
        super(duration);
        if (goal < 0 || goal > 255) {
            throw new IllegalArgumentException("opacity runs from 0 to 255, not " + goal);
        }
        this.goal = (short) goal;
    }

    /** Makes the goal the opacity at which {@code original} last started, if there is one and it has. */
    final void returnToStartOf(@Nullable Fade original) {
        if (original != null && original.start != NEVER_STARTED) {
            goal = original.start;
        }
    }

    @Override
    protected void onStart(Node target) {
        start = (short) target.getOpacity();
    }

    @Override
    protected final void onUpdate(Node target, float t) {
        target.setOpacity(ColorChannel.between(start, goal - start, t));
    }
}
