package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays {@link Pairs} exactly as the engine's nested pairs would play, without recursion. Each operation walks down
 * the levels as far as the nested calls would go, then back up through what those calls would do on returning.
 */
abstract class PairedAction extends ActionInterval {
    // A level's byte holds its kind and, unless that is TOGETHER, the half that it played last.
    private static final int KIND = 3;
    private static final int NEITHER = 0;
    private static final int CHILD = 4;
    private static final int BELOW = 8;

    /** The levels below are getting their last update, and the child takes over on the way back up. */
    private static final int LEAVING_BELOW = 12;

    private final FiniteTimeAction[] children;
    private final byte[] levels;

    /** Each level's split, followed by the progress that each level's child is owed on the way back up. */
    private final float[] times;

    /** The child that is playing, if nothing but divisions lie between it and the top. */
    private @Nullable FiniteTimeAction steadyChild;

    private int steadyLevel;

    PairedAction(Pairs pairs) {
        super(pairs.sequenceDuration(), pairs.engine());
        int size = pairs.sequenceSize();
        children = pairs.children(0, size);
        levels = new byte[size];
        times = new float[2 * size];

        for (int level = 1; level < size; level++) {
            levels[level] = pairs.kind(level);
            times[level] = pairs.split(level);
        }
    }

    /** Folds copies of the children afresh, so a spawn whose padding has rounded is padded again. */
    final Pairs copiedPairs(UnaryOperator<FiniteTimeAction> copy, EngineProfile engine) {
        Pairs pairs = new Pairs(copy.apply(children[0]), children.length, engine);
        for (int level = 1; level < children.length; level++) {
            pairs.add(kind(level), copy.apply(children[level]));
        }
        return pairs;
    }

    final Pairs reversedPairs() {
        Pairs pairs = new Pairs(Copies.reverseOf(children[0]), children.length, getEngine());
        for (int level = 1; level < children.length; level++) {
            byte kind = kind(level);
            byte opposite = kind == Pairs.AFTER ? Pairs.BEFORE : kind == Pairs.BEFORE ? Pairs.AFTER : kind;
            pairs.add(opposite, Copies.reverseOf(children[level]));
        }
        return pairs;
    }

    /** Adds a member of a spawn to a list or, if the spawn has padded it, the actions that it was made of. */
    static void addUnpadded(FiniteTimeAction member, List<FiniteTimeAction> written) {
        if (member instanceof PairedAction padded && padded.children[padded.children.length - 1] instanceof Padding) {
            for (FiniteTimeAction child : padded.children) {
                addUnpadded(child, written);
            }
        } else if (!(member instanceof Padding)) {
            written.add(member);
        }
    }

    /** Returns whether the outermost pair of a sequence ends in an instant that has yet to run. */
    final boolean awaitsFinalInstant() {
        int top = children.length - 1;
        int below = top - 1;
        if (kind(top) == Pairs.BEFORE && below > 0) {
            return false;
        }
        return children[kind(top) == Pairs.AFTER ? top : below] instanceof ActionInstant last && !last.isDone();
    }

    @Override
    protected final void onStart(Node target) {
        start(children.length - 1, target);
    }

    @Override
    protected final void onStop(Node target) {
        stop(children.length - 1);
    }

    @Override
    protected final void onUpdate(Node target, float t) {
        FiniteTimeAction child = steadyChild;
        if (child != null) {
            // No split exceeds 1, so a time that has passed any of them on the way down arrives as 1 or more.
            float progress = progressAtSteadyLevel(t);
            float split = times[steadyLevel];
            if (progress >= split && progress < 1) {
                if (!child.isDone()) {
                    child.update((progress - split) / (1 - split));
                }
                return;
            }
        }
        updateEveryLevel(target, t);
        findSteadyChild();
    }

    private float progressAtSteadyLevel(float t) {
        float progress = t;
        for (int level = children.length - 1; level > steadyLevel; level--) {
            progress /= times[level];
        }
        return progress;
    }

    private void findSteadyChild() {
        int level = children.length - 1;
        while (levels[level] == (Pairs.AFTER | BELOW) && times[level] > 0 && times[level] <= 1) {
            level--;
        }
        steadyLevel = level;
        steadyChild = level == 0 || levels[level] == (Pairs.AFTER | CHILD) ? children[level] : null;
    }

    private void updateEveryLevel(Node target, float progress) {
        float t = progress;
        int top = children.length - 1;
        int level = top;
        for (; level > 0; level--) {
            byte kind = kind(level);
            if (kind == Pairs.TOGETHER) {
                times[children.length + level] = t;
                continue;
            }
            float split = times[level];
            boolean firstHalf = t < split;
            float u = firstHalf ? (split == 0 ? 1 : t / split) : (split == 1 ? 1 : (t - split) / (1 - split));
            int last = last(level);
            if (firstHalf == (kind == Pairs.AFTER)) {
                if (last != BELOW) {
                    leaveChild(level, target);
                } else if (level == 1 && children[0].isDone()) {
                    break;
                }
                t = u;
            } else if (last == CHILD || (last == NEITHER && kind == Pairs.BEFORE)) {
                updateChild(level, target, u);
                break;
            } else {
                if (last == NEITHER) {
                    start(level - 1, target);
                }
                setLast(level, LEAVING_BELOW);
                times[children.length + level] = u;
                t = kind == Pairs.AFTER ? 1 : 0;
            }
        }
        if (level == 0) {
            children[0].update(t);
        }
        while (++level <= top) {
            if (kind(level) == Pairs.TOGETHER) {
                children[level].update(times[children.length + level]);
            } else if (last(level) == LEAVING_BELOW) {
                stop(level - 1);
                updateChild(level, target, times[children.length + level]);
            }
        }
    }

    /** Hands over from a level's child to the levels below. A first half that the time has skipped still happens. */
    private void leaveChild(int level, Node target) {
        FiniteTimeAction child = children[level];
        boolean childIsFirst = kind(level) == Pairs.BEFORE;
        boolean playing = last(level) == CHILD;
        if (childIsFirst && !playing) {
            startChild(child, target);
        }
        if (childIsFirst || playing) {
            child.update(childIsFirst ? 1 : 0);
            child.stop();
        }
        setLast(level, BELOW);
        start(level - 1, target);
    }

    private void updateChild(int level, Node target, float t) {
        FiniteTimeAction child = children[level];
        if (last(level) != CHILD) {
            setLast(level, CHILD);
            startChild(child, target);
        } else if (child.isDone()) {
            return;
        }
        child.update(t);
    }

    private void start(int top, Node target) {
        int level = belowTogether(top);
        if (level == 0) {
            startChild(children[0], target);
        } else {
            setLast(level, NEITHER);
        }
        while (++level <= top) {
            startChild(children[level], target);
        }
    }

    private void stop(int top) {
        int level = top;
        while (level > 0 && (kind(level) == Pairs.TOGETHER || last(level) >= BELOW)) {
            level--;
        }
        if (level == 0 || last(level) == CHILD) {
            children[level].stop();
        }
        while (++level <= top) {
            if (kind(level) == Pairs.TOGETHER) {
                children[level].stop();
            }
        }
    }

    /** Returns the highest level from {@code top} down that is not TOGETHER, which is 0 at the least. */
    private int belowTogether(int top) {
        int level = top;
        while (level > 0 && kind(level) == Pairs.TOGETHER) {
            level--;
        }
        return level;
    }

    private byte kind(int level) {
        return (byte) (levels[level] & KIND);
    }

    private int last(int level) {
        return levels[level] & ~KIND;
    }

    private void setLast(int level, int half) {
        steadyChild = null;
        levels[level] = (byte) ((levels[level] & KIND) | half);
    }
}
