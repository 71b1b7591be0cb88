package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Makes nodes with ids that no other has, within the import's limits. */
final class NodeMaker {
    private static final int LONGEST_ID = 80;

    private final ImportLimits limits;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    NodeMaker(ImportLimits limits) {
        this.limits = limits;
    }

    /**
     * Takes an id: {@code wanted} if it is free. Duplicates get {@code _2} and so on, as Studio's names end in numbers.
     */
    String id(String wanted) {
        limits.spend(ImportLimits.Item.NODES, 1);
        // The end of a long id is the node's own name, and the start only that of the files around it.
        int excess = Math.max(0, wanted.codePointCount(0, wanted.length()) - LONGEST_ID);
        String stem = wanted.substring(wanted.offsetByCodePoints(0, excess));
        String id = stem;
        while (!taken.add(id)) {
            id = stem + "_" + lastNumbers.merge(stem, 2, (last, two) -> last + 1);
        }
        return id;
    }

    /** A node that cascades, as all do that the engine loads from a Studio file. */
    static NodeSpec node(String id, NodeKind kind) {
        return NodeSpec.of(id, kind).with(NodeFields.CASCADE_OPACITY, true).with(NodeFields.CASCADE_COLOR, true);
    }

    /** A piece of a widget's appearance, which Studio does not list as a node. */
    NodeSpec part(String owner, String role, NodeKind kind) {
        return node(id(owner + "." + role), kind).with(NodeFields.NAME, role);
    }

    /** A part that clips its children to a box. */
    NodeSpec clipBox(String owner, String role, Vec2 corner, Vec2 size) {
        return part(owner, role, NodeKind.NODE)
                .with(NodeFields.POSITION, corner)
                .with(NodeFields.SIZE, size)
                .with(NodeFields.CLIP, true);
    }
}
