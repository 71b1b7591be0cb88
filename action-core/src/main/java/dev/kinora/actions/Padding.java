package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;

/** The wait that a spawn adds to its shorter half. Engines pad differently, so it is told apart from a written delay. */
final class Padding extends ActionInterval {
    Padding(float duration, EngineProfile engine) {
        super(duration, engine);
    }

    @Override
    protected void onUpdate(Node target, float t) {}

    @Override
    public Padding clone() {
        return alike(new Padding(getDuration(), getEngine()));
    }

    @Override
    public DelayTime reverse() {
        return alike(new DelayTime(getDuration()));
    }
}
