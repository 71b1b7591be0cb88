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
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Puts nodes in a new group that turns about their middle, and keeps every frame of every animation as it was. */
public final class NodeGrouping {
    private static final Set<Property> TRANSFORMS =
            Set.of(Property.POSITION, Property.ROTATION, Property.SCALE, Property.SKEW);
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
     * the group.
     */
    public Optional<String> obstacle() {
        return members.stream().map(NodeSpec::id).filter(id -> !canJoin(id)).findFirst();
    }

    private boolean canJoin(String id) {
        Set<Integer> left = ancestorsOf(id);
        Set<Integer> joined = ancestorsOf(members.get(0).id());
        if (left.equals(joined)) {
            return true;
        }
        Set<Integer> changed = new HashSet<>(left);
        changed.addAll(joined);
        changed.removeIf(node -> left.contains(node) && joined.contains(node));
        return changed.stream().map(nodes::get).allMatch(this::onlyPlacesChildren)
                && inheritsAlike(left, joined, NodeFields.CASCADE_OPACITY, NodeFields.OPACITY, Property.OPACITY)
                && inheritsAlike(left, joined, NodeFields.CASCADE_COLOR, NodeFields.COLOR, Property.COLOR)
                && changeOfSpace(id)
                        .filter(change -> isShift(change)
                                ? change.equals(Matrix.IDENTITY) || !motion.hasFixedPositions(id)
                                : !motion.changesAny(id, TRANSFORMS) && !motion.hasFixedPositions(id))
                        .isPresent();
    }

    /** Whether a fade or tint from the ancestors that two places share reaches both of them or neither. */
    private boolean inheritsAlike(
            Set<Integer> left, Set<Integer> joined, Field<Boolean> cascade, Field<?> value, Property property) {
        boolean inherited = left.stream()
                .filter(joined::contains)
                .map(nodes::get)
                .anyMatch(node -> node.get(cascade)
                        && (!node.get(value).equals(value.fallback())
                                || motion.changesAny(node.id(), Set.of(property))));
        return !inherited || passesOn(left, joined, cascade) == passesOn(joined, left, cascade);
    }

    private boolean passesOn(Set<Integer> ancestors, Set<Integer> others, Field<Boolean> cascade) {
        return ancestors.stream()
                .filter(node -> !others.contains(node))
                .map(nodes::get)
                .allMatch(node -> node.get(cascade) && !node.descriptor().keepsTintToItself());
    }

    private Set<Integer> ancestorsOf(String id) {
        Set<Integer> ancestors = new HashSet<>();
        for (int node = nodes.parentOf(nodes.indexOf(id)); node >= 0; node = nodes.parentOf(node)) {
            ancestors.add(node);
        }
        return ancestors;
    }

    private boolean onlyPlacesChildren(NodeSpec node) {
        return !motion.isAnimated(node.id())
                && node.get(NodeFields.VISIBLE)
                && !node.get(NodeFields.CLIP)
                && (!node.get(NodeFields.CASCADE_OPACITY)
                        || node.get(NodeFields.OPACITY).equals(NodeFields.OPACITY.fallback()))
                && (!node.get(NodeFields.CASCADE_COLOR)
                        || node.get(NodeFields.COLOR).equals(NodeFields.COLOR.fallback()));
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
        if (ids.stream().anyMatch(motion::hasFixedPositions)) {
            // With a size of one pixel, the anchor cancels the group's position, so its members keep their coordinates.
            return filled.updateNode(
                    group.id(),
                    node -> node.with(NodeFields.POSITION, middle)
                            .with(NodeFields.SIZE, new Vec2(1, 1))
                            .with(NodeFields.ANCHOR, middle));
        }
        Vec2 back = Vec2.ZERO.minus(middle);
        return NodeMotion.shifted(filled, id -> ids.contains(id) ? back : Vec2.ZERO)
                .updateNode(
                        group.id(),
                        node -> node.with(NodeFields.POSITION, middle)
                                .withChildren(node.children().stream()
                                        .map(child -> child.with(
                                                NodeFields.POSITION,
                                                Reparenting.sum(child.get(NodeFields.POSITION), back)))
                                        .toList()));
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
