package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Gives the nodes their ids and makes their tree. A node that the code does not fully describe is a coloured square. */
final class NodeTreeAssembler {
    private static final List<Rgb> COLORS = Stream.of(0xff8844, 0x4fa3ff, 0x5fd38d, 0xf2c94c, 0xbb7cf5, 0xff6b8b)
            .map(Rgb::of)
            .toList();
    private static final int COLUMNS = 7;
    private static final int ROWS = 5;
    private static final float SPACING = 1.5f * GeometryValues.NODE_SIDE;

    private final ReaderState reading;
    private final Map<NodeObject, ActionType.Needs> targets;
    private final Set<NodeObject> shown = new HashSet<>();
    private final Map<NodeObject, String> ids = new HashMap<>();
    private final List<NodeObject> roots = new ArrayList<>();
    private int standIns;
    private int placed;

    /** {@code targets} are the nodes that actions name, in order, with what those actions need them to be. */
    NodeTreeAssembler(ReaderState reading, Map<NodeObject, ActionType.Needs> targets) {
        this.reading = reading;
        this.targets = targets;
        NodeObject root = reading.cast.root;
        if (root != null) {
            root.children.forEach(child -> showAll(child, 0));
        }
        targets.keySet().forEach(this::showWithAncestors);
        UniqueNames names = new UniqueNames();
        reading.cast.all().stream()
                .filter(shown::contains)
                .sorted(Comparator.comparing((NodeObject receiver) -> !receiver.named || isClipHolder(receiver)))
                .forEach(receiver -> ids.put(receiver, names.claim(receiver.id.isEmpty() ? "node" : receiver.id)));
        reading.cast.all().stream()
                .filter(receiver -> shown.contains(receiver) && !shown.contains(receiver.parent))
                .forEach(roots::add);
    }

    private void showAll(NodeObject receiver, int depth) {
        reading.limits.checkAction(0, depth, receiver.line);
        shown.add(receiver);
        receiver.children.forEach(child -> showAll(child, depth + 1));
    }

    /** What the lookups start from is left out, unless it is animated itself. */
    private void showWithAncestors(NodeObject target) {
        shown.add(target);
        int depth = 0;
        for (NodeObject above = target.parent; above != null && above.parent != null; above = above.parent) {
            reading.limits.checkAction(0, ++depth, target.line);
            shown.add(above);
        }
    }

    String idOf(String key) {
        return Objects.requireNonNull(ids.get(reading.cast.get(key)));
    }

    NodeTree tree() {
        return new NodeTree(roots.stream().map(root -> node(root, 0)).toList());
    }

    private static boolean isClipHolder(NodeObject receiver) {
        return receiver.spec.get(NodeFields.CLIP);
    }

    private NodeSpec node(NodeObject receiver, int depth) {
        reading.limits.checkAction(0, depth, receiver.line);
        boolean described = receiver.made && reading.cast.root != null;
        NodeSpec node = described ? receiver.spec : standIn(receiver, depth);
        List<NodeSpec> children = new ArrayList<>();
        for (NodeObject child : receiver.children) {
            if (isClipHolder(child) && !targets.containsKey(child)) {
                node = node.with(NodeFields.CLIP, true);
                children.addAll(node(child, depth + 1).children());
            } else if (shown.contains(child)) {
                children.add(node(child, depth + 1));
            }
        }
        return node.with(NodeFields.ID, ids.getOrDefault(receiver, receiver.key))
                .withChildren(children);
    }

    private NodeSpec standIn(NodeObject receiver, int depth) {
        boolean isProgress = targets.get(receiver) == ActionType.Needs.PROGRESS;
        NodeSpec node = inSight(receiver)
                .with(NodeFields.KIND, (isProgress ? NodeKind.PROGRESS : NodeKind.RECT).fileName())
                .with(NodeFields.SIZE, new Vec2(GeometryValues.NODE_SIDE, GeometryValues.NODE_SIDE))
                .with(NodeFields.COLOR, COLORS.get(standIns++ % COLORS.size()));
        if (!isProgress) {
            node = node.without(NodeFields.PERCENT);
        } else if (!node.has(NodeFields.PERCENT)) {
            node = node.with(NodeFields.PERCENT, 25f);
        }
        if (node.has(NodeFields.POSITION)) {
            return node;
        }
        if (depth > 0) {
            int place = standIns % COLUMNS;
            return node.with(
                    NodeFields.POSITION,
                    new Vec2(GeometryValues.NODE_SIDE + place * SPACING / 4, GeometryValues.NODE_SIDE));
        }
        int place = placed++;
        Vec2 step = new Vec2(outwards(place % COLUMNS), -outwards(place / COLUMNS % ROWS));
        return node.with(NodeFields.POSITION, GeometryValues.SCREEN.times(0.5f).plus(step.times(SPACING)));
    }

    /** A node may start out of sight only if an action can bring it into sight. */
    private static NodeSpec inSight(NodeObject receiver) {
        NodeSpec node = receiver.spec;
        Vec2 scale = node.get(NodeFields.SCALE);
        Vec2 at = node.get(NodeFields.POSITION);
        if (node.get(NodeFields.OPACITY) == 0 && !receiver.animated.contains(Property.OPACITY)) {
            node = node.without(NodeFields.OPACITY);
        }
        if (scale.x() * scale.y() == 0 && !receiver.animated.contains(Property.SCALE)) {
            node = node.without(NodeFields.SCALE);
        }
        boolean onStage = at.x() >= 0
                && at.y() >= 0
                && at.x() <= GeometryValues.SCREEN.x()
                && at.y() <= GeometryValues.SCREEN.y();
        return onStage || receiver.animated.contains(Property.POSITION) ? node : node.without(NodeFields.POSITION);
    }

    /** 0, 1, -1, 2, -2 and so on. */
    private static float outwards(int index) {
        int distance = (index + 1) / 2;
        return index % 2 == 1 ? distance : -distance;
    }
}
