package dev.kinora.editor.playback.emitters;

import dev.kinora.particles.ParticleBatch;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;

/** The runs of a document's emitters, kept across its edits within a budget of bytes. Use it from one thread at a time. */
public final class EmitterStore {
    /** Further than any two frames lie apart. */
    private static final double WHOLE_REACH = 1 << 21;

    /** Below this, not even the checkpoints of the longest animation stay. */
    private static final double LEAST_REACH = 1.0 / 1024;

    private final long budget;
    private final Map<String, EmitterRun> runs = new HashMap<>();
    private long bytes;
    private long thinAbove;
    private long updates;

    public EmitterStore(long budget) {
        this.budget = budget;
        thinAbove = budget;
    }

    /** Forgets all other emitters. */
    public void retain(Collection<EmitterInput> emitters) {
        Set<String> ids = emitters.stream().map(EmitterInput::id).collect(Collectors.toSet());
        runs.keySet().retainAll(ids);
        countBytes();
    }

    public long bytes() {
        return bytes;
    }

    /** How many updates all the emitters have had. */
    public long updates() {
        return updates;
    }

    /**
     * Opens an emitter for one query.
     *
     * @param cues gives its cues, known at least up to a frame
     * @param beforePlaying is told of the steps of work to come. It may stop the query, or let another thread's go first
     */
    public Query open(EmitterInput input, IntFunction<Cues> cues, LongConsumer beforePlaying) {
        return new Query(input, cues, beforePlaying);
    }

    private void hold(EmitterRun run) {
        EmitterRun earlier = runs.put(run.input.id(), run);
        bytes += run.bytes() - (earlier == null ? 0 : earlier.bytes());
    }

    private void grew(EmitterRun run, long added) {
        if (run.equals(runs.get(run.input.id()))) {
            bytes += added;
        }
        if (bytes > thinAbove) {
            for (double reach = WHOLE_REACH; bytes > budget - budget / 4 && reach >= LEAST_REACH; reach /= 2) {
                for (EmitterRun each : runs.values()) {
                    each.thin(reach);
                }
                countBytes();
            }
            thinAbove = Math.max(budget, bytes + bytes / 4);
        }
    }

    private void countBytes() {
        bytes = runs.values().stream().mapToLong(EmitterRun::bytes).sum();
    }

    /** It keeps its own run, so that another thread's query of another version of the emitter cannot undo its progress. */
    public final class Query {
        private final IntFunction<Cues> cuesTo;
        private final LongConsumer beforePlaying;
        private EmitterRun run;

        private Query(EmitterInput input, IntFunction<Cues> cuesTo, LongConsumer beforePlaying) {
            this.cuesTo = cuesTo;
            this.beforePlaying = beforePlaying;
            EmitterRun known = runs.get(input.id());
            run = known != null && known.input.equals(input) ? known : new EmitterRun(input);
            hold(run);
        }

        /** The particles after a frame's tick, with no birthplaces yet. */
        public ParticleBatch particlesAt(int frame) {
            Cues cues = cuesTo.apply(frame);
            follow(cues, frame);
            while (run.shown.frame() != frame) {
                play(false, frame, cues);
            }
            return run.shown.particles();
        }

        /**
         * The first frame after which the emitter neither emits nor has particles, from that of its last cue on, or else
         * {@code limit}. What is sure to outlast the limit is not played all the way there.
         */
        public int endAfter(int lastCue, int limit) {
            return overAt(lastCue, limit, true);
        }

        private int overAt(int from, int limit, boolean mayGiveUp) {
            int frame = Math.min(from, limit);
            playAheadTo(frame);
            while (run.nextOver(from) > frame && frame < limit) {
                if (mayGiveUp && run.outlasts(from, limit)) {
                    return limit;
                }
                frame = Math.min(limit, Math.max(run.nextOver(from), frame + EmitterRun.SPACING));
                playAheadTo(frame);
            }
            return Math.min(limit, run.nextOver(from));
        }

        /** The spans that start up to a frame. {@code removal} is the frame on which the emitter leaves the stage. */
        public List<EmitterSpan> spans(int last, int removal) {
            int known = Math.min(last, removal - 1);
            Cues cues = cuesTo.apply(last);
            overAt(Math.min(cues.lastFrame(), Math.max(0, known)), Math.max(0, known), false);
            return new SpanFinder(run, cues, known, removal <= last).spans();
        }

        private void playAheadTo(int frame) {
            Cues cues = cuesTo.apply(frame);
            follow(cues, frame);
            while (run.furthest() < frame) {
                play(true, frame, cues);
            }
        }

        private void play(boolean ahead, int frame, Cues cues) {
            beforePlaying.accept(run.stepsTowards(ahead ? run.lookahead : run.shown, frame));
            // Another thread may just have had a turn.
            follow(cues, frame);
            long before = run.bytes();
            updates += run.playTowards(ahead ? run.lookahead : run.shown, frame, cues);
            grew(run, run.bytes() - before);
        }

        private void follow(Cues cues, int frame) {
            EmitterRun next = run.following(cues, frame);
            if (!next.equals(run)) {
                run = next;
                hold(run);
            }
        }
    }
}
