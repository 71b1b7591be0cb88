package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;
import dev.kinora.particles.ParticleSystem;

/** Starts an emitter's effect anew, which ends its living particles. It does nothing to any other node. */
public final class StartParticles extends ActionInstant {
    /** Creates the action. */
    public StartParticles() {}

    @Override
    protected void execute(Node target) {
        if (target instanceof ParticleSystem emitter) {
            emitter.resetSystem();
        }
    }

    @Override
    public StartParticles clone() {
        return new StartParticles();
    }
}
