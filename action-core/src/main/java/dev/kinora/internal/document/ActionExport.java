package dev.kinora.internal.document;

import dev.kinora.internal.spec.Fields;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a document into the action JSON that a game loads: its animations, and name paths in place of its nodes. */
public final class ActionExport {
    private ActionExport() {}

    public static Document of(Document document) {
        if (document.targets() != null) {
            return document;
        }
        Set<String> used = new HashSet<>();
        document.animations().forEach(animation -> used.addAll(targetsOf(animation)));
        NodeTree nodes = document.nodes();
        Map<String, List<String>> targets = new LinkedHashMap<>();
        for (int index = 0; index < nodes.size(); index++) {
            if (used.contains(nodes.get(index).id())) {
                targets.putIfAbsent(
                        nodes.get(index).id(),
                        nodes.pathTo(index).stream().map(NodeSpec::name).toList());
            }
        }
        StageSpec stage = StageSpec.DEFAULT
                .with(StageSpec.WIDTH, document.stage().get(StageSpec.WIDTH))
                .with(StageSpec.HEIGHT, document.stage().get(StageSpec.HEIGHT));
        return new Document(stage, NodeTree.EMPTY, targets, document.animations(), Map.of());
    }

    /** The ids that an animation's tracks and actions name, in the order of their first use. */
    public static Set<String> targetsOf(AnimationSpec animation) {
        Set<String> ids = new LinkedHashSet<>();
        for (Track track : animation.tracks()) {
            ids.add(track.target());
            track.action().forEach(action -> {
                if (action.has(Fields.TARGET)) {
                    ids.add(action.get(Fields.TARGET));
                }
            });
        }
        return ids;
    }
}
