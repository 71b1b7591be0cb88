package dev.kinora.actions;

import dev.kinora.engine.FiniteTimeAction;
import java.util.Arrays;
import java.util.List;

/** Plays actions at the same time, for as long as the longest takes. */
public final class Spawn extends PairedAction {
    /** Creates a spawn of one or more actions. */
    public Spawn(FiniteTimeAction... actions) {
        this(Arrays.asList(actions));
    }

    /** Creates a spawn of one or more actions. */
    public Spawn(List<? extends FiniteTimeAction> actions) {
        this(Pairs.fold("Spawn", Pairs.TOGETHER, actions));
    }

    private Spawn(Pairs pairs) {
        super(pairs);
    }

    @Override
    public Spawn clone() {
        return new Spawn(clonedPairs());
    }

    /** Returns the reverses of the actions, the shorter ones waiting first so that all end together. */
    @Override
    public Spawn reverse() {
        return new Spawn(reversedPairs());
    }
}
