package dev.kinora.particles;

import static dev.kinora.particles.ParticleColumns.ALL;
import static dev.kinora.particles.ParticleColumns.BIRTH_UPDATE;
import static dev.kinora.particles.ParticleColumns.BIRTH_X;
import static dev.kinora.particles.ParticleColumns.BIRTH_Y;
import static dev.kinora.particles.ParticleColumns.DRAWN;
import static dev.kinora.particles.ParticleColumns.LIFE;

import java.util.Arrays;

/**
 * One playing of an effect, apart from any node: its particles, its clock and its random numbers. A game uses {@link
 * ParticleSystem}. This is for a tool that goes back in time, which it does by keeping {@linkplain #copy copies}.
 */
public final class Emission {
    private static final float[][] NO_ROOM = new float[ALL][0];
    private static final int OVERHEAD_BYTES = 600;

    private final ParticleEffect effect;
    private final int seed;
    private final int capacity;
    private final float period;
    private final ParticleBirths births;
    private final ParticleMotion motion;

    /** They have room for the whole capacity from the first birth on. */
    private float[][] columns = NO_ROOM;

    private int count;
    private int batches;
    private int updates;
    private float counter;
    private float elapsed;
    private boolean active = true;

    /** Creates an emission that is active and has no particles yet. Equal seeds give equal particles. */
    public Emission(ParticleEffect effect, int seed) {
        this.effect = effect;
        this.seed = seed;
        capacity = effect.getCapacity();
        period = 1 / (capacity / effect.get(EffectKey.LIFESPAN));
        births = new ParticleBirths(effect);
        motion = new ParticleMotion(effect);
    }

    /** Returns an emission that goes on as this one would, and takes no more memory than its living particles need. */
    public Emission copy() {
        Emission copy = new Emission(effect, seed);
        copy.columns = count == 0 ? NO_ROOM : ParticleColumns.copy(columns, ALL, count, count);
        copy.count = count;
        copy.batches = batches;
        copy.updates = updates;
        copy.counter = counter;
        copy.elapsed = elapsed;
        copy.active = active;
        return copy;
    }

    /** Returns the effect. */
    public ParticleEffect getEffect() {
        return effect;
    }

    /** Returns the seed of the random numbers. */
    public int getSeed() {
        return seed;
    }

    /** Returns whether it has been neither stopped nor run out of its duration. */
    public boolean isActive() {
        return active;
    }

    /** Returns how many particles are alive. */
    public int getCount() {
        return count;
    }

    /** Returns whether updates change nothing until the next start. */
    public boolean isOver() {
        return count == 0 && !(active && capacity > 0);
    }

    /**
     * Returns whether it is sure not to be {@linkplain #isOver over} within that time, unless it is started or stopped.
     * So a search for its end can give up without playing that far.
     */
    public boolean outlasts(float seconds) {
        // Float rounding can make times run fast, but never more than twice as fast.
        float margin = 2 * seconds;
        if (active && capacity > 0) {
            return effect.isEndless() || effect.get(EffectKey.DURATION) - elapsed > margin;
        }
        int dying = 0;
        for (int i = 0; i < count; i++) {
            dying += columns[LIFE][i] <= margin ? 1 : 0;
        }
        // Each death can take one living particle with it.
        return count > 2 * dying;
    }

    /** Returns about how many bytes of memory it takes. */
    public long getBytes() {
        return OVERHEAD_BYTES + (long) Float.BYTES * ALL * columns[LIFE].length;
    }

    /** Begins the duration anew. The living particles die in the next update. */
    public void start() {
        active = true;
        elapsed = 0;
        Arrays.fill(columns[LIFE], 0, count, 0);
    }

    /** Ends the births. The living particles live on. */
    public void stop() {
        active = false;
        counter = 0;
    }

    /** Plays {@code dt} seconds. New particles take the point as their {@linkplain ParticleBatch#bornAt birthplace}. */
    public void update(float dt, float birthX, float birthY) {
        if (active && capacity > 0) {
            emit(dt, birthX, birthY);
        }
        updates++;
        if (count > 0) {
            ParticleMotion.add(columns[LIFE], count, -dt);
            removeDead();
            motion.advance(columns, count, dt);
        }
    }

    private void emit(float dt, float birthX, float birthY) {
        int room = capacity - count;
        if (room > 0) {
            counter += dt;
        }
        float due = counter / period;
        int born = room > due ? Math.max(0, (int) due) : room;
        if (born > 0) {
            if (columns[LIFE].length < capacity) {
                columns = ParticleColumns.copy(columns, ALL, count, capacity);
            }
            int end = count + born;
            births.fill(columns, count, end, ParticleBirths.seedOf(seed, ++batches));
            Arrays.fill(columns[BIRTH_X], count, end, birthX);
            Arrays.fill(columns[BIRTH_Y], count, end, birthY);
            Arrays.fill(columns[BIRTH_UPDATE], count, end, (float) updates);
            count = end;
        }
        counter -= period * born;
        elapsed += dt;
        float duration = effect.get(EffectKey.DURATION);
        if (duration != -1 && duration < elapsed) {
            stop();
        }
    }

    /** Fills each gap with the last particle. Where dead ones end the list, the engine drops one living particle too. */
    private void removeDead() {
        float[] lives = columns[LIFE];
        for (int dead = nextDead(lives, 0, count); dead < count; dead = nextDead(lives, dead + 1, count)) {
            while (count > 1 && lives[count - 1] <= 0) {
                count--;
            }
            count--;
            for (float[] column : columns) {
                column[dead] = column[count];
            }
        }
    }

    private static int nextDead(float[] lives, int from, int count) {
        for (int i = from; i < count; i++) {
            if (lives[i] <= 0) {
                return i;
            }
        }
        return count;
    }

    /** Returns the living particles, for an emitter at the stage's origin. Later updates do not change them. */
    public ParticleBatch getParticles() {
        return new ParticleBatch(effect, count == 0 ? NO_ROOM : ParticleColumns.copy(columns, DRAWN, count, count));
    }
}
