package dev.kinora.particles;

import dev.kinora.engine.Node;
import dev.kinora.engine.Timer;
import dev.kinora.engine.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An emitter: a node that plays a {@link ParticleEffect}. While it is in a scene it is updated once a tick, after the
 * actions, and allocates nothing. Its opacity and colour do nothing to its particles, and hiding it does not stop them.
 */
public final class ParticleSystem extends Node {
    /** As in the engine, emitters update after a game's own callbacks of priority 0. */
    private static final int PRIORITY = 1;

    private static final double RADIANS_PER_DEGREE = 0.01745329252;

    private Emission emission;
    private PositionType positionType = PositionType.FREE;
    private @Nullable Timer updates;
    private int starts;
    private int stops;

    /** Creates an emitter that is emitting, with the seed 1. */
    public ParticleSystem(ParticleEffect effect) {
        emission = new Emission(Objects.requireNonNull(effect, "effect"), 1);
    }

    /** Returns the effect. */
    public ParticleEffect getEffect() {
        return emission.getEffect();
    }

    /** Plays another effect from its beginning, or holds it ready if this emitter is not emitting. */
    public void setEffect(ParticleEffect effect) {
        renew(Objects.requireNonNull(effect, "effect"), getSeed(), isActive());
    }

    /** Returns the seed of the random numbers. */
    public int getSeed() {
        return emission.getSeed();
    }

    /** Begins anew with other random numbers. With one seed and the same ticks, an effect always plays alike. */
    public void setSeed(int seed) {
        renew(getEffect(), seed, isActive());
    }

    /** Returns what becomes of living particles when the emitter moves. */
    public PositionType getPositionType() {
        return positionType;
    }

    /** Sets what becomes of living particles when the emitter moves. It is {@link PositionType#FREE} at first. */
    public void setPositionType(PositionType positionType) {
        this.positionType = Objects.requireNonNull(positionType, "positionType");
    }

    /** Returns whether it is emitting: it has been neither stopped nor run out of its effect's duration. */
    public boolean isActive() {
        return emission.isActive();
    }

    /** Returns whether it has no particles, and will have none until it is started. */
    public boolean isOver() {
        return emission.isOver();
    }

    /** Returns whether it is sure not to be {@linkplain #isOver over} within that time, unless it is started or stopped. */
    public boolean outlasts(float seconds) {
        return emission.outlasts(seconds);
    }

    /** Returns how many particles are alive. */
    public int getParticleCount() {
        return emission.getCount();
    }

    /** Starts the effect's duration anew. As in the engine, the living particles die in the next update. */
    public void resetSystem() {
        starts++;
        emission.start();
    }

    /** Stops emitting. The living particles live on. */
    public void stopSystem() {
        stops++;
        emission.stop();
    }

    /** Returns how often {@link #resetSystem} has been called. */
    public int getStartCount() {
        return starts;
    }

    /** Returns how often {@link #stopSystem} has been called. */
    public int getStopCount() {
        return stops;
    }

    /** Makes the emitter as it was when new, with no particles and its first random numbers, emitting or not. */
    public void rewind(boolean emitting) {
        renew(getEffect(), getSeed(), emitting);
    }

    private void renew(ParticleEffect effect, int seed, boolean emitting) {
        emission = new Emission(effect, seed);
        if (!emitting) {
            emission.stop();
        }
    }

    /** Returns a copy of the playing so far, which can be played on without this node. */
    public Emission copyEmission() {
        return emission.copy();
    }

    /** Goes on from a {@linkplain #copyEmission copy}, with its effect and seed. The copy itself stays as it is. */
    public void restoreEmission(Emission copy) {
        emission = copy.copy();
    }

    /** Returns the living particles, where they now are. */
    public ParticleBatch getParticles() {
        return emission.getParticles()
                .placed(positionType, getNodeToWorldTransform(), new Vec2(getPositionX(), getPositionY()));
    }

    /** Plays {@code dt} seconds. The director calls this; call it yourself to run an effect ahead. */
    public void update(float dt) {
        if (positionType != PositionType.FREE || !isActive()) {
            emission.update(dt, getPositionX(), getPositionY());
            return;
        }
        // This is convertToWorldSpace of the origin, without its objects.
        double x = 0;
        double y = 0;
        for (Node node = this; node != null; node = node.getParent()) {
            double fromAnchorX = x - node.getAnchorX() * node.getWidth();
            double fromAnchorY = y - node.getAnchorY() * node.getHeight();
            x = node.getPositionX();
            y = node.getPositionY();
            if (fromAnchorX != 0 || fromAnchorY != 0) {
                double along = (fromAnchorX + slant(node.getSkewX()) * fromAnchorY) * node.getScaleX();
                double across = (fromAnchorY + slant(node.getSkewY()) * fromAnchorX) * node.getScaleY();
                double turnX = node.getRotationX() * RADIANS_PER_DEGREE;
                double turnY = node.getRotationY() * RADIANS_PER_DEGREE;
                x += Math.cos(turnY) * along + Math.sin(turnX) * across;
                y += Math.cos(turnX) * across - Math.sin(turnY) * along;
            }
        }
        emission.update(dt, (float) x, (float) y);
    }

    private static double slant(float degrees) {
        return degrees == 0 ? 0 : Math.tan(degrees * RADIANS_PER_DEGREE);
    }

    @Override
    protected void onEnter() {
        if (updates == null || !updates.isScheduled()) {
            updates = scheduleUpdate(this::update, PRIORITY);
        }
    }
}
