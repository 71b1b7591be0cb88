package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Node;
import dev.kinora.particles.ParticleSystem;

/** Stops an emitter, whose living particles live on. It does nothing to any other node. */
public final class StopParticles extends ActionInstant {
    /** Creates the action. */
    public StopParticles() {}

    @Override
    protected void execute(Node target) {
        if (target instanceof ParticleSystem emitter) {
            emitter.stopSystem();
        }
    }

    @Override
    public StopParticles clone() {
        return new StopParticles();
    }
}
