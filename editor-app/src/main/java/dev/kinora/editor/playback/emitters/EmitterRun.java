package dev.kinora.editor.playback.emitters;

import dev.kinora.particles.Emission;
import dev.kinora.particles.ParticleBatch;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** One emitter played as far as it has been asked for, with checkpoints from which any of those frames is soon reached. */
final class EmitterRun {
    /** Frames from one checkpoint to the next, while memory allows. */
    static final int SPACING = 64;

    private static final int BEFORE_FIRST = -1;

    /** Updating this many particles takes about as long as ticking a node. */
    private static final int PARTICLES_A_STEP = 25;

    final EmitterInput input;

    /** Where the frames that are shown come from, so that playing forward takes one update a frame. */
    final Cursor shown;

    /** Runs ahead to find where things end, without disturbing {@link #shown}. */
    final Cursor lookahead;

    /** By the number of the frame that each is about to play. They are never played on, only copied. */
    private final TreeMap<Integer, Emission> checkpoints = new TreeMap<>();

    // Each of these is known up to the furthest frame.
    private Cues followed = new Cues();
    private BitSet emitting = new BitSet();
    private BitSet busy = new BitSet();
    private int furthest = BEFORE_FIRST;

    private long checkpointBytes;
    private int focus;

    /** An emission after the tick of a frame. */
    static final class Cursor {
        private Emission emission;
        private int frame = BEFORE_FIRST;

        private Cursor(Emission emission) {
            this.emission = emission;
        }

        int frame() {
            return frame;
        }

        ParticleBatch particles() {
            return emission.getParticles();
        }
    }

    EmitterRun(EmitterInput input) {
        this.input = input;
        shown = new Cursor(input.atRest());
        lookahead = new Cursor(input.atRest());
        checkpoints.put(0, input.atRest());
    }

    /** This run if it has followed those cues up to a frame, and else one that keeps what was played before they differ. */
    EmitterRun following(Cues cues, int frame) {
        int differs = followed.firstDifference(cues, Math.min(frame, furthest));
        if (differs == EmitterSpan.LATER) {
            return this;
        }
        EmitterRun run = new EmitterRun(input);
        checkpoints.subMap(1, true, Math.max(1, differs), true).forEach(run::keep);
        run.followed = followed.before(differs);
        run.emitting = emitting.get(0, differs);
        run.busy = busy.get(0, differs);
        run.furthest = differs - 1;
        return run;
    }

    /**
     * Takes a cursor to a frame, or to the next checkpoint on the way there.
     *
     * @return the number of updates
     */
    int playTowards(Cursor cursor, int frame, Cues cues) {
        Map.Entry<Integer, Emission> nearest = checkpoints.floorEntry(frame + 1);
        if (cursor.frame > frame || cursor.frame + 1 < nearest.getKey()) {
            cursor.emission = nearest.getValue().copy();
            cursor.frame = nearest.getKey() - 1;
        }
        int from = cursor.frame;
        int last = Math.min(frame, ((from + 1) / SPACING + 1) * SPACING - 1);
        while (cursor.frame < last) {
            step(cursor.emission, ++cursor.frame, cues);
        }
        focus = last;
        if ((last + 1) % SPACING == 0 && !checkpoints.containsKey(last + 1)) {
            keep(last + 1, cursor.emission.copy());
        }
        return last - from;
    }

    private void step(Emission emission, int frame, Cues cues) {
        Cue cue = cues.at(frame);
        cue.applyTo(emission);
        emission.update(input.tick(), 0, 0);
        if (frame > furthest) {
            furthest = frame;
            followed.add(frame, cue);
            emitting.set(frame, emission.isActive());
            busy.set(frame, !emission.isOver());
        }
    }

    private void keep(int next, Emission checkpoint) {
        checkpoints.put(next, checkpoint);
        checkpointBytes += checkpoint.getBytes();
    }

    /** The most work that the next {@link #playTowards} can be. */
    long stepsTowards(Cursor cursor, int frame) {
        int updates = cursor.frame < frame ? Math.min(SPACING, frame - cursor.frame) : SPACING;
        return updates * (1L + input.effect().getCapacity() / PARTICLES_A_STEP);
    }

    /** Whether it is known to be busy from a frame up to another, given that no cue follows the first. */
    boolean outlasts(int from, int limit) {
        return lookahead.frame >= from
                && nextOver(from) > lookahead.frame
                && lookahead.emission.outlasts((limit - lookahead.frame) * input.tick());
    }

    int furthest() {
        return furthest;
    }

    /** The first frame from this one on after which it does not emit. One past {@link #furthest} is not known. */
    int nextStopped(int frame) {
        return emitting.nextClearBit(frame);
    }

    /** The first frame from this one on after which it neither emits nor has particles, likewise. */
    int nextOver(int frame) {
        return busy.nextClearBit(frame);
    }

    long bytes() {
        return checkpointBytes
                + shown.emission.getBytes()
                + lookahead.emission.getBytes()
                + (emitting.size() + busy.size()) / Byte.SIZE;
    }

    /**
     * Keeps every checkpoint within {@code reach} frames of the one played last, every second within twice that, every
     * fourth within four times that, and so on.
     */
    void thin(double reach) {
        checkpoints.tailMap(1).entrySet().removeIf(checkpoint -> {
            int next = checkpoint.getKey();
            boolean dropped = Math.abs(next - focus) + SPACING > reach * Integer.lowestOneBit(next / SPACING);
            checkpointBytes -= dropped ? checkpoint.getValue().getBytes() : 0;
            return dropped;
        });
    }
}
