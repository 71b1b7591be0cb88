package dev.kinora.actions;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import java.util.Arrays;
import java.util.List;

/**
 * A list of actions folded into pairs, which is all that the engine's sequences and spawns are. Level k pairs
 * everything below it with child k, and level 0 is the first child alone.
 *
 * <p>The folding decides the rounding, so it is kept; but as arrays rather than nested objects, so that neither
 * building nor playing a long list recurses.
 */
final class Pairs {
    /** A level that plays the levels below it, then its child. */
    static final byte AFTER = 0;

    /** A level that plays its child, then the levels below it. Reversing makes these. */
    static final byte BEFORE = 1;

    /** A level that plays the levels below it and its child at once. */
    static final byte TOGETHER = 2;

    private static final float FLOAT_EPSILON = Math.ulp(1f);

    private final EngineProfile engine;
    private FiniteTimeAction[] children;
    private byte[] kinds;
    private float[] splits;
    private int size = 1;
    private float duration;
    private int sequenceSize = 1;
    private float sequenceDuration;

    Pairs(FiniteTimeAction first, int expectedSize, EngineProfile engine) {
        this.engine = engine;
        children = new FiniteTimeAction[expectedSize];
        kinds = new byte[expectedSize];
        splits = new float[expectedSize];
        children[0] = first;
        duration = first.getDuration();
    }

    static Pairs fold(String name, byte kind, List<? extends FiniteTimeAction> actions) {
        if (actions.isEmpty()) {
            throw new IllegalArgumentException("a " + name + " needs at least one action");
        }
        Pairs pairs = new Pairs(actions.get(0), Math.max(2, actions.size()), engineOf(actions));
        if (actions.size() == 1) {
            pairs.add(kind, new EmptyAction());
        }
        for (FiniteTimeAction action : actions.subList(1, actions.size())) {
            pairs.add(kind, action);
        }
        return pairs;
    }

    /** The first engine other than the default, which is also that of an action for which none was chosen. */
    private static EngineProfile engineOf(List<? extends FiniteTimeAction> actions) {
        for (FiniteTimeAction action : actions) {
            if (action.getEngine() != EngineProfile.DEFAULT) {
                return action.getEngine();
            }
        }
        return EngineProfile.DEFAULT;
    }

    EngineProfile engine() {
        return engine;
    }

    void add(byte kind, FiniteTimeAction child) {
        float below = duration;
        float own = child.getDuration();
        if (kind != TOGETHER) {
            duration = engine.durationOf(below + own);
            float first = kind == AFTER ? below : own;
            append(kind, child, first > FLOAT_EPSILON ? first / duration : 0);
            sequenceSize = size;
            sequenceDuration = duration;
            return;
        }
        if (below < own) {
            add(AFTER, new Padding(own - below, engine));
        }
        append(kind, own < below ? new Sequence(child, new Padding(below - own, engine)) : child, 0);
        duration = engine.durationOf(Math.max(below, own));
    }

    float duration() {
        return duration;
    }

    int size() {
        return size;
    }

    /** Returns how many levels there are up to the highest that is not TOGETHER. In a spawn, that is its last padding. */
    int sequenceSize() {
        return sequenceSize;
    }

    /** Returns the duration of the first {@link #sequenceSize} levels, if that is more than one. */
    float sequenceDuration() {
        return sequenceDuration;
    }

    FiniteTimeAction child(int level) {
        return children[level];
    }

    FiniteTimeAction[] children(int from, int to) {
        return Arrays.copyOfRange(children, from, to);
    }

    byte kind(int level) {
        return kinds[level];
    }

    /** Returns the share of a level's time that goes to whichever half plays first. */
    float split(int level) {
        return splits[level];
    }

    private void append(byte kind, FiniteTimeAction child, float split) {
        if (size == children.length) {
            children = Arrays.copyOf(children, size * 2);
            kinds = Arrays.copyOf(kinds, size * 2);
            splits = Arrays.copyOf(splits, size * 2);
        }
        children[size] = child;
        kinds[size] = kind;
        splits[size++] = split;
    }
}
