package dev.kinora.editor.edit.document;

import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.SharedLists;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts nodes in a new group that turns about their middle, and keeps every frame of every animation as it was. */
public final class NodeGrouping {
    private static final Set<Property> TRANSFORMS =
            Set.of(Property.POSITION, Property.ROTATION, Property.SCALE, Property.SKEW);
    private static final Map<Property, Field<Boolean>> CASCADES =
            Map.of(Property.OPACITY, NodeFields.CASCADE_OPACITY, Property.COLOR, NodeFields.CASCADE_COLOR);
    private static final double PIVOT_PRECISION = 100;

    private final Document document;
    private final NodeTree nodes;
    private final List<NodeSpec> members;
    private final Function<Document, Pose> restOf;
    private final Pose rest;
    private final NodeMotion motion;

    /** The group takes the place of the first of these nodes. {@code restOf} gives a document's pose at rest. */
    public NodeGrouping(Document document, Set<String> ids, Function<Document, Pose> restOf) {
        this.document = document;
        this.nodes = document.nodes();
        this.members = NodeEdits.outermost(nodes, ids);
        this.restOf = restOf;
        this.rest = restOf.apply(document);
        this.motion = new NodeMotion(document);
    }

    /**
     * The first node, if any, that would look or move differently under the first member's parent, and so cannot join
     * the group. Nor can a root node.
     */
    public Optional<String> obstacle() {
        return members.stream().map(NodeSpec::id).filter(id -> !canJoin(id)).findFirst();
    }

    private boolean canJoin(String id) {
        if (document.isRoot(id)) {
            return false;
        }
        List<NodeSpec> from = ancestorsOf(id);
        List<NodeSpec> to = ancestorsOf(members.get(0).id());
        List<NodeSpec> shared = from.stream().filter(to::contains).toList();
        List<NodeSpec> left = from.subList(shared.size(), from.size());
        List<NodeSpec> joined = to.subList(shared.size(), to.size());
        // A fade or tint from the shared ancestors must reach both places or neither.
        boolean inheritsAlike = CASCADES.keySet().stream()
                .filter(property -> shared.stream().anyMatch(node -> tintsChildren(node, property)))
                .map(CASCADES::get)
                .allMatch(cascade -> passOn(left, cascade) == passOn(joined, cascade));
        return inheritsAlike
                && Stream.concat(left.stream(), joined.stream()).allMatch(this::onlyPlacesChildren)
                && changeOfSpace(id)
                        .filter(change -> isShift(change)
                                ? change.equals(Matrix.IDENTITY) || !motion.hasFixedPositions(id)
                                : !motion.changesAny(id, TRANSFORMS) && !motion.hasFixedPositions(id))
                        .isPresent();
    }

    private boolean tintsChildren(NodeSpec node, Property property) {
        return node.get(Objects.requireNonNull(CASCADES.get(property)))
                && (node.has(property.field()) || motion.changesAny(node.id(), Set.of(property)));
    }

    private static boolean passOn(List<NodeSpec> ancestors, Field<Boolean> cascade) {
        return ancestors.stream()
                .allMatch(node -> node.get(cascade) && !node.descriptor().keepsTintToItself());
    }

    private List<NodeSpec> ancestorsOf(String id) {
        return nodes.pathTo(nodes.parentOf(nodes.indexOf(id)));
    }

    private boolean onlyPlacesChildren(NodeSpec node) {
        return !motion.isAnimated(node.id())
                && node.get(NodeFields.VISIBLE)
                && !node.get(NodeFields.CLIP)
                && CASCADES.keySet().stream().noneMatch(property -> tintsChildren(node, property));
    }

    /** From a member's parent to the group's. */
    private Optional<Matrix> changeOfSpace(String id) {
        Matrix from = rest.parentWorld(nodes.indexOf(id));
        Matrix to = rest.parentWorld(nodes.indexOf(members.get(0).id()));
        return from.equals(to) ? Optional.of(Matrix.IDENTITY) : to.inverse().map(back -> back.times(from));
    }

    private static boolean isShift(Matrix change) {
        return Math.abs(change.a() - 1) + Math.abs(change.b()) + Math.abs(change.c()) + Math.abs(change.d() - 1) < 1e-9;
    }

    /** Fills an empty group that has a free id. There must be no {@link #obstacle}. */
    public Document into(NodeSpec empty) {
        NodeSpec first = members.get(0);
        NodeSpec group = first.has(NodeFields.Z) ? empty.with(NodeFields.Z, first.get(NodeFields.Z)) : empty;
        Set<String> ids = members.stream().map(NodeSpec::id).collect(Collectors.toSet());
        Document added = NodeEdits.insert(document, List.of(group), TreePosition.before(nodes, first.id()));
        Document filled = NodeMotion.shifted(
                Reparenting.move(added, ids, TreePosition.inside(group.id()), restOf.apply(added)),
                id -> ids.contains(id) ? changeOfSpace(id).orElseThrow().apply(Vec2.ZERO) : Vec2.ZERO);
        Vec2 middle = middleOf(restOf.apply(filled), filled.nodes().indexOf(group.id()));
        Document placed = filled.updateNode(group.id(), node -> node.with(NodeFields.POSITION, middle));
        if (ids.stream().anyMatch(motion::hasFixedPositions)) {
            // With a size of one pixel, the anchor cancels the group's position, so its members keep their coordinates.
            return placed.updateNode(
                    group.id(),
                    node -> node.with(NodeFields.SIZE, new Vec2(1, 1)).with(NodeFields.ANCHOR, middle));
        }
        Vec2 back = middle.negated();
        UnaryOperator<NodeSpec> moveBack =
                child -> child.with(NodeFields.POSITION, Reparenting.sum(child.get(NodeFields.POSITION), back));
        return NodeMotion.shifted(placed, id -> ids.contains(id) ? back : Vec2.ZERO)
                .updateNode(group.id(), node -> node.withChildren(SharedLists.map(node.children(), moveBack)));
    }

    /** The middle of the box round all that a group draws, in its own space. Empty groups count only if there is nothing else. */
    private static Vec2 middleOf(Pose pose, int group) {
        NodeTree tree = pose.nodes();
        List<Matrix> spaces = new ArrayList<>(List.of(Matrix.IDENTITY));
        List<Vec2> drawn = new ArrayList<>();
        List<Vec2> pivots = new ArrayList<>();
        for (int node = group + 1; node < tree.subtreeEnd(group); node++) {
            Matrix parent = spaces.get(tree.parentOf(node) - group);
            Matrix space = parent.times(pose.local(node));
            spaces.add(space);
            pivots.add(parent.apply(pose.position(node)));
            if (tree.get(node).descriptor().draws()) {
                Vec2 size = pose.size(node);
                List.of(Vec2.ZERO, new Vec2(size.x(), 0), size, new Vec2(0, size.y()))
                        .forEach(corner -> drawn.add(space.apply(corner)));
            }
        }
        List<Vec2> points = drawn.isEmpty() ? pivots : drawn;
        return new Vec2(
                middle(points.stream().mapToDouble(Vec2::x).summaryStatistics()),
                middle(points.stream().mapToDouble(Vec2::y).summaryStatistics()));
    }

    private static float middle(DoubleSummaryStatistics range) {
        return (float) (Math.round((range.getMin() + range.getMax()) / 2 * PIVOT_PRECISION) / PIVOT_PRECISION);
    }
}
