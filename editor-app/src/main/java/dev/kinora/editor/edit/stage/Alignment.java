package dev.kinora.editor.edit.stage;

import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The ways to line nodes up, or space them out, by their bounds on the stage. */
public enum Alignment {
    LEFT(Axis.X, 0),
    CENTRE(Axis.X, 0.5),
    RIGHT(Axis.X, 1),
    TOP(Axis.Y, 1),
    MIDDLE(Axis.Y, 0.5),
    BOTTOM(Axis.Y, 0),
    SPACE_HORIZONTALLY(Axis.X, 0.5),
    SPACE_VERTICALLY(Axis.Y, 0.5);

    private final Axis axis;

    /** The place in a box that is lined up, or that orders the boxes: 0 for its low side and 1 for its high side. */
    private final double place;

    Alignment(Axis axis, double place) {
        this.axis = axis;
        this.place = place;
    }

    /** Whether this makes the gaps between nodes equal. */
    private boolean distributes() {
        return this == SPACE_HORIZONTALLY || this == SPACE_VERTICALLY;
    }

    public int fewestNodes() {
        return distributes() ? 3 : 1;
    }

    /**
     * The new positions by id, of the nodes that must move. Several nodes line up within the box round them all, and a
     * single one within its nearest ancestor that has a size, or else the stage. Locked nodes stay, and the others line up with them.
     */
    public Map<String, Vec2> positions(Pose pose, Set<String> selected, Set<String> locked, Vec2 stage) {
        Map<Integer, Extent> boxes = new LinkedHashMap<>();
        movable(pose, selected).forEach(node -> boxes.put(node, boundsOf(pose, node)));
        if (boxes.size() < fewestNodes()) {
            return Map.of();
        }
        List<Integer> fixed = boxes.keySet().stream()
                .filter(node -> locked.contains(pose.nodes().get(node).id()))
                .toList();
        Extent frame = boxes.size() == 1
                ? frameOf(pose, boxes.keySet().iterator().next(), stage)
                : Extent.of(boxes.entrySet().stream()
                        .filter(box -> fixed.isEmpty() || fixed.contains(box.getKey()))
                        .flatMap(box -> box.getValue().corners().stream())
                        .toList());
        Map<Integer, Double> shifts = distributes() ? spaced(boxes) : aligned(boxes, frame);
        fixed.forEach(shifts::remove);
        Map<String, Vec2> positions = new LinkedHashMap<>();
        shifts.forEach((node, shift) -> {
            double carried = pose.nodes()
                    .ancestorsOf(node)
                    .filter(shifts::containsKey)
                    .mapToDouble(ancestor -> shifts.getOrDefault(ancestor, 0.0))
                    .findFirst()
                    .orElse(0);
            Vec2 offset = axis.unit().times((float) (shift - carried));
            Translation.by(new DraggedNodes(pose, List.of(node)), offset).forEach((id, position) -> {
                if (!position.equals(pose.position(node))) {
                    positions.put(id, position);
                }
            });
        });
        return positions;
    }

    /** The selected nodes that count. A group with no size is as large as its members, so they only move with it. */
    public static List<Integer> movable(Pose pose, Set<String> selected) {
        return selected.stream()
                .map(pose.nodes()::indexOf)
                .filter(node -> DraggedNodes.canMove(pose, node))
                .filter(node -> pose.nodes()
                        .ancestorsOf(node)
                        .takeWhile(ancestor -> !hasSize(pose, ancestor))
                        .noneMatch(group ->
                                selected.contains(pose.nodes().get(group).id())))
                .sorted()
                .toList();
    }

    private static boolean hasSize(Pose pose, int node) {
        return !pose.size(node).equals(Vec2.ZERO);
    }

    /** The box round a node. One with no size takes that of what shows inside it, or else is a point. */
    private static Extent boundsOf(Pose pose, int node) {
        List<Vec2> corners = new ArrayList<>();
        for (int member = node; member < pose.nodes().subtreeEnd(node); ) {
            boolean shows = member == node || (pose.isOnStage(member) && pose.isVisible(member));
            if (shows && hasSize(pose, member)) {
                corners.addAll(HitTester.corners(pose, member));
            }
            member = shows && !hasSize(pose, member) ? member + 1 : pose.nodes().subtreeEnd(member);
        }
        corners.removeIf(corner -> !PlaneGeometry.isFinite(corner));
        return Extent.of(corners.isEmpty() ? List.of(DraggedNodes.anchorOf(pose, node)) : corners);
    }

    private static Extent frameOf(Pose pose, int node, Vec2 stage) {
        return pose.nodes()
                .ancestorsOf(node)
                .filter(ancestor -> hasSize(pose, ancestor))
                .mapToObj(ancestor -> boundsOf(pose, ancestor))
                .findFirst()
                .orElse(new Extent(Vec2.ZERO, stage));
    }

    private Map<Integer, Double> aligned(Map<Integer, Extent> boxes, Extent frame) {
        Map<Integer, Double> shifts = new LinkedHashMap<>();
        boxes.forEach((node, box) -> shifts.put(node, at(frame, place) - at(box, place)));
        return shifts;
    }

    /** The first and the last stay where they are. */
    private Map<Integer, Double> spaced(Map<Integer, Extent> boxes) {
        List<Map.Entry<Integer, Extent>> row = boxes.entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> at(entry.getValue(), place)))
                .toList();
        double next = at(row.get(0).getValue(), 0);
        double filled = boxes.values().stream().mapToDouble(this::length).sum();
        double gap = (at(row.get(row.size() - 1).getValue(), 1) - next - filled) / (row.size() - 1);
        Map<Integer, Double> shifts = new LinkedHashMap<>();
        for (Map.Entry<Integer, Extent> entry : row) {
            shifts.put(entry.getKey(), next - at(entry.getValue(), 0));
            next += length(entry.getValue()) + gap;
        }
        return shifts;
    }

    private double length(Extent box) {
        return at(box, 1) - at(box, 0);
    }

    private double at(Extent box, double share) {
        return (1 - share) * PlaneGeometry.dot(box.low(), axis.unit())
                + share * PlaneGeometry.dot(box.high(), axis.unit());
    }
}
