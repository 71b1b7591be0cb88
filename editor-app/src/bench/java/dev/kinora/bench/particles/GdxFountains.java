package dev.kinora.bench.particles;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.utils.Array;
import java.util.stream.Stream;

/** The same effect in libGDX's terms. Its gravity is a velocity, which rises over a particle's life to act as an acceleration. */
final class GdxFountains implements Fountains {
    /** A dead particle keeps the life that it had before its last tick. */
    private static final int LAST_TICK_MILLIS = 17;

    private final Fountain[] emitters =
            Stream.generate(Fountain::new).limit(EMITTERS).toArray(Fountain[]::new);

    private static final class Fountain extends ParticleEmitter {
        Fountain() {
            Sprite sprite = new Sprite();
            sprite.setSize(1, 1);
            Array<Sprite> sprites = new Array<>();
            sprites.add(sprite);
            setMaxParticleCount(PARTICLES);
            setSprites(sprites);
            setContinuous(true);
            getDuration().setLow(1000);
            getEmission().setHigh(PARTICLES / LIFE);
            getLife().setHigh(1000 * (LIFE - LIFE_VARIANCE), 1000 * (LIFE + LIFE_VARIANCE));
            ((IndependentScaledNumericValue) getLife()).setIndependent(true);
            getAngle().setActive(true);
            getAngle().setHigh(90 - SPREAD, 90 + SPREAD);
            getVelocity().setActive(true);
            getVelocity().setHigh(SPEED - SPEED_VARIANCE, SPEED + SPEED_VARIANCE);
            ramp(getGravity(), 0, GRAVITY * LIFE);
            ramp(getXScale(), START_SIZE, END_SIZE);
            ramp(getRotation(), 0, TURN);
            ramp(getTransparency(), 1, 0);
            getTint().setTimeline(new float[] {0, 1});
            getTint().setColors(new float[] {1, 1, 0, 1, 0, 0});
            start();
        }

        private static void ramp(ScaledNumericValue value, float from, float to) {
            value.setActive(true);
            value.setLow(from);
            value.setHigh(to);
            value.setTimeline(new float[] {0, 1});
            value.setScaling(new float[] {0, 1});
        }

        @Override
        protected Particle newParticle(Sprite sprite) {
            return new Drop(sprite);
        }

        Totals addTo(Totals earlier) {
            Totals totals = earlier;
            for (Particle particle : getParticles()) {
                if (particle instanceof Drop drop && drop.isAlive()) {
                    totals = totals.plus(drop.getY(), drop.getScaleX(), drop.getRotation(), drop.getColor().a);
                }
            }
            return totals;
        }
    }

    /** Only a subclass can see a particle's life. */
    private static final class Drop extends ParticleEmitter.Particle {
        Drop(Sprite sprite) {
            super(sprite);
        }

        boolean isAlive() {
            return currentLife > LAST_TICK_MILLIS;
        }
    }

    @Override
    public void tick() {
        for (Fountain emitter : emitters) {
            emitter.update(FRAME);
        }
    }

    @Override
    public Totals totals() {
        Totals totals = Totals.NONE;
        for (Fountain emitter : emitters) {
            totals = emitter.addTo(totals);
        }
        return totals;
    }
}
