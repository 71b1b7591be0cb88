package dev.kinora.actions;

import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.FiniteTimeAction;
import java.util.Arrays;
import java.util.List;

/**
 * Plays actions one after another. A long tick skips none of them: each gets its end in turn.
 *
 * <p>Nesting matters to the last bit: {@code [a, [b, c]]} rounds differently from {@code [a, b, c]}.
 */
public final class Sequence extends PairedAction {
    /** Creates a sequence of one or more actions. */
    public Sequence(FiniteTimeAction... actions) {
        this(Arrays.asList(actions));
    }

    /** Creates a sequence of one or more actions. */
    public Sequence(List<? extends FiniteTimeAction> actions) {
        this(Pairs.fold("Sequence", Pairs.AFTER, actions));
    }

    Sequence(Pairs pairs) {
        super(pairs);
    }

    @Override
    public boolean isDone() {
        return super.isDone() && !awaitsFinalInstant();
    }

    @Override
    public Sequence clone() {
        return new Sequence(copiedPairs(Copies::cloneOf, getEngine()));
    }

    /** Returns the reverses of the actions, last first. */
    @Override
    public Sequence reverse() {
        return new Sequence(reversedPairs());
    }

    @Override
    public Sequence forEngine(EngineProfile other) {
        return new Sequence(copiedPairs(child -> child.forEngine(other), other));
    }
}
