package dev.kinora.bench.particles;

import dev.kinora.engine.Director;
import dev.kinora.particles.ParticleBatch;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.particles.ParticleSystem;
import java.util.ArrayList;
import java.util.List;

final class KinoraFountains implements Fountains {
    private final Director director = new Director();
    private final List<ParticleSystem> emitters = new ArrayList<>();

    KinoraFountains() {
        ParticleEffect effect = Fountains.effect();
        for (int seed = 0; seed < EMITTERS; seed++) {
            ParticleSystem emitter = new ParticleSystem(effect);
            emitter.setSeed(seed);
            director.getScene().addChild(emitter);
            emitters.add(emitter);
        }
    }

    @Override
    public void tick() {
        director.tick(FRAME);
    }

    @Override
    public Totals totals() {
        Totals totals = Totals.NONE;
        for (ParticleSystem emitter : emitters) {
            ParticleBatch batch = emitter.getParticles();
            for (int i = 0; i < batch.getCount(); i++) {
                totals = totals.plus(
                        batch.getWorldY(i),
                        batch.getSize(i),
                        batch.getRotation(i),
                        (batch.getColor(i, false) >>> 24) / 255.0);
            }
        }
        return totals;
    }
}
