package dev.kinora.internal.check;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.model.ResolvedAction;
import java.util.HashMap;
import java.util.Map;

/** The order in which one tick reaches the actions of an animation: node by node, then track by track, then downwards. */
final class TickOrder {
    private final Map<String, Integer> turns = new HashMap<>();
    private final EngineProfile engine;

    TickOrder(AnimationSpec animation, EngineProfile engine) {
        this.engine = engine;
        animation.tracks().forEach(track -> turns.putIfAbsent(track.target(), turns.size()));
    }

    /** Whether the engine keeps to this order for two blocks. Where it does not, {@link NodeOrderTraps} warns. */
    boolean isFixed(ResolvedAction a, ResolvedAction b) {
        return engine.stepsNodesInOrder() || a.top.node.equals(b.top.node);
    }

    /** Whether {@code a}, which started no later than {@code b}, is updated after it in a tick that has both. */
    boolean isAfter(ResolvedAction a, ResolvedAction b) {
        if (!a.top.node.equals(b.top.node)) {
            return turnOf(a) > turnOf(b);
        }
        boolean runLater = a.top.parent != null || b.top.parent != null;
        // What a RunAction runs joins the end of its node's list.
        return (runLater && !a.top.equals(b.top)) ? b.top.parent == null : a.isListedAfter(b);
    }

    /** The place in each tick of the node whose list holds a block. */
    int turnOf(ResolvedAction block) {
        return turns.getOrDefault(block.top.node, Integer.MAX_VALUE);
    }
}
