package dev.kinora;

import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out how long an animation plays. */
final class PlayLength {
    private PlayLength() {}

    static float of(ActionFile file, AnimationInfo animation, AnimationSpec called) {
        List<ResolvedAction> all = ResolvedAction.allOf(called);
        if (all.stream().anyMatch(action -> action.spec.is(Trait.CONTROL))) {
            PlayBindings cast = new PlayBindings(file, standIns(file.getTargets()));
            PlayTracks trial = new PlayTracks(animation, called, cast, new PlayListeners(animation), new Removals());
            trial.start();
            trial.stepToEnd();
            return trial.isEmpty() ? (float) trial.clock.getTime() : Float.POSITIVE_INFINITY;
        }
        return (float) all.stream()
                .filter(ResolvedAction::isTop)
                .mapToDouble(PlayLength::alone)
                .max()
                .orElse(0);
    }

    /** The seconds for which a top-level action plays if nothing stops it. */
    static double alone(ResolvedAction top) {
        ResolvedAction inner = top.is(Catalog.SPEED) ? top.child() : top;
        return inner.isEndless() || top.pace() <= 0 ? Double.POSITIVE_INFINITY : inner.decimalLength() / top.pace();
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
        return byId;
    }
}
