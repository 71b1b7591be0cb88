package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import dev.kinora.engine.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Plays actions at the same time, for as long as the longest takes. */
public final class Spawn extends ActionInterval {
    private static final FiniteTimeAction[] NONE = {};

    // Every spawn has two members, and few have more. With all of them in the array, a tick takes a sixth longer.
    private final FiniteTimeAction first;
    private final FiniteTimeAction second;
    private final FiniteTimeAction[] others;

    /** Creates a spawn of one or more actions. */
    public Spawn(FiniteTimeAction... actions) {
        this(Arrays.asList(actions));
    }

    /** Creates a spawn of one or more actions. */
    public Spawn(List<? extends FiniteTimeAction> actions) {
        this(Pairs.fold("Spawn", Pairs.TOGETHER, actions));
    }

    private Spawn(Pairs pairs) {
        super(pairs.duration(), pairs.engine());
        int next = pairs.sequenceSize();
        first = next == 1 ? pairs.child(0) : new Sequence(pairs);
        second = pairs.child(next);
        others = next + 1 < pairs.size() ? pairs.children(next + 1, pairs.size()) : NONE;
    }

    @Override
    protected void onStart(Node target) {
        for (int i = 0; i < size(); i++) {
            startChild(member(i), target);
        }
    }

    @Override
    protected void onUpdate(Node target, float t) {
        first.update(t);
        second.update(t);
        for (FiniteTimeAction other : others) {
            other.update(t);
        }
    }

    @Override
    protected void onUpdateAfterStop(Node target, float t) {
        onUpdate(target, t);
    }

    @Override
    protected void onStop(Node target) {
        for (int i = 0; i < size(); i++) {
            member(i).stop();
        }
    }

    @Override
    public Spawn clone() {
        return refolded(Copies::cloneOf);
    }

    /** Returns the reverses of the actions, the shorter ones waiting first so that all end together. */
    @Override
    public Spawn reverse() {
        return refolded(Copies::reverseOf);
    }

    @Override
    public Spawn forEngine(EngineProfile other) {
        List<FiniteTimeAction> written = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            PairedAction.addUnpadded(member(i), written);
        }
        written.replaceAll(member -> member.forEngine(other));
        return new Spawn(written);
    }

    /** Folds copies of the members afresh, so one whose padding has rounded is padded again. */
    private Spawn refolded(UnaryOperator<FiniteTimeAction> copy) {
        Pairs pairs = new Pairs(copy.apply(first), size(), getEngine());
        for (int i = 1; i < size(); i++) {
            pairs.add(Pairs.TOGETHER, copy.apply(member(i)));
        }
        return new Spawn(pairs);
    }

    private int size() {
        return 2 + others.length;
    }

    private FiniteTimeAction member(int index) {
        return switch (index) {
            case 0 -> first;
            case 1 -> second;

            default -> others[index - 2];
        };
    }
}
