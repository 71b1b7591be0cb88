package dev.kinora;

import dev.kinora.engine.Director;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.model.PlayTimes;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out how long an animation plays. */
final class PlayLength {
    /** An action fires on the first frame after its time, and a frame later again if a {@code RunAction} started it. */
    private static final double LATENESS = 0.05;

    private PlayLength() {}

    static float of(ActionFile file, AnimationInfo animation, AnimationSpec called) {
        List<ResolvedAction> all = ResolvedAction.allOf(called);
        if (all.stream().anyMatch(action -> action.spec.is(Trait.CONTROL))) {
            PlayBindings bindings = new PlayBindings(file, standIns(file.getTargets()));
            PlayTracks trial = new PlayTracks(
                    animation, called, bindings, new PlayListeners(animation, PlayListeners.NO_SOUNDS), new Removals());
            trial.start();
            trial.stepToEnd();
            return trial.isEmpty() ? (float) trial.clock.getTime() : Float.POSITIVE_INFINITY;
        }
        return (float) all.stream()
                .filter(ResolvedAction::isTop)
                .mapToDouble(top -> alone(top, file.getEngine()))
                .max()
                .orElse(0);
    }

    /**
     * Until what time the end has to wait for each top-level action, by its block. An endless loop, and what it starts, is
     * waited for only until it has had its chance to stop or remove something, which may be itself.
     */
    static Map<Long, Double> timesToWaitFor(AnimationSpec called, EngineProfile engine) {
        Map<Long, Double> times = new HashMap<>();
        for (ResolvedAction action : ResolvedAction.allOf(called)) {
            if (action.isTop() && Durations.repeatsForEver(action.spec, engine)) {
                // It has set all that it ever will after its first tick.
                double starts = PlayTimes.firstStart(action);
                times.merge(action.spec.id(), Double.isFinite(starts) ? starts + LATENESS : 0, Math::max);
            } else if (action.isTop()
                    && Double.isFinite(action.rounds() + alone(action, engine))
                    && !isStartedOnEveryTick(action, engine)) {
                times.put(action.spec.id(), Double.POSITIVE_INFINITY);
            }
            if (action.spec.is(Trait.STOPPING)) {
                double fires = PlayTimes.firstStart(action);
                for (ResolvedAction above = action; above != null && Double.isFinite(fires); above = above.parent) {
                    times.merge(above.top.spec.id(), fires + LATENESS, Math::max);
                }
            }
        }
        return times;
    }

    private static boolean isStartedOnEveryTick(ResolvedAction top, EngineProfile engine) {
        ResolvedAction starter = top.parent;
        if (starter == null) {
            return false;
        }
        // A sequence does not run an instant that is done again.
        boolean again = true;
        for (ResolvedAction above = starter; above != null && !above.isTop(); above = above.parent) {
            again &= above.parent == null || !above.parent.is(Catalog.SEQUENCE);
        }
        return (again && Durations.repeatsForEver(starter.top.spec, engine))
                || isStartedOnEveryTick(starter.top, engine);
    }

    /** The seconds for which a top-level action plays if nothing stops it. */
    private static double alone(ResolvedAction top, EngineProfile engine) {
        ResolvedAction inner = top.is(Catalog.SPEED) ? top.child() : top;
        return inner.isEndless() || top.pace() <= 0 || Durations.repeatsForEver(top.spec, engine)
                ? Double.POSITIVE_INFINITY
                : inner.decimalLength() / top.pace();
    }

    /** Plain nodes in the tree that the paths describe, since a removal takes a node's children with it. */
    private static Map<String, Node> standIns(Map<String, List<String>> targets) {
        Node root = new Node();
        new Director().getScene().addChild(root);
        Map<List<String>, Node> byPath = new HashMap<>(Map.of(List.of(), root));
        Map<String, Node> byId = new HashMap<>();
        targets.forEach((id, path) -> {
            Node node = root;
            for (int depth = 1; depth <= path.size(); depth++) {
                Node parent = node;
                List<String> above = path.subList(0, depth);
                // Targets that share a path are different nodes.
                node = depth == path.size() ? null : byPath.get(above);
                if (node == null) {
                    node = new Node();
                    parent.addChild(node);
                    byPath.put(above, node);
                }
            }
            byId.put(id, node);
        });
        Node own = new Node();
        root.addChild(own);
        byId.put(MotionSpec.OWN_NODE, own);
        return byId;
    }
}
