package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;

/** An interval around one other action, to which it passes on starts, stops and even updates after a stop. */
abstract class Wrapper extends ActionInterval {
    final FiniteTimeAction inner;

    Wrapper(FiniteTimeAction inner) {
        this(inner.getDuration(), inner);
    }

    Wrapper(float duration, FiniteTimeAction inner) {
        super(duration, inner.getEngine());
        this.inner = inner;
    }

    @Override
    protected void onStart(Node target) {
        startChild(inner, target);
    }

    @Override
    protected final void onUpdateAfterStop(Node target, float t) {
        onUpdate(target, t);
    }

    @Override
    protected final void onStop(Node target) {
        inner.stop();
    }
}
