package dev.kinora.editor.edit.stage;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the nodes that a click, a drag or a selection box applies to. Points are in stage coordinates. */
public final class Picking {
    /** A node whose box covers this much of the stage is a backdrop. */
    private static final double BACKDROP_SHARE = 0.8;

    private final Pose pose;
    private final Vec2 stage;
    private final HitTester hits;

    private final Set<String> locked;

    /** The pointer passes through the {@code locked} nodes. */
    public Picking(Pose pose, Vec2 stageSize, Assets assets, Set<String> locked) {
        this.locked = locked;
        this.pose = pose;
        this.stage = stageSize;
        this.hits = new HitTester(assets);
    }

    /** The nodes that draw something at a point, from the front to the back. */
    public List<String> allAt(Vec2 point) {
        return hits.allAt(pose, point).stream()
                .filter(this::isFree)
                .map(this::idOf)
                .toList();
    }

    /** The frontmost node at a point that is not a backdrop, even if a backdrop is in front of it. */
    public Optional<String> foregroundAt(Vec2 point) {
        return hits.allAt(pose, point).stream()
                .filter(node -> isFree(node) && !isBackdrop(node))
                .findFirst()
                .map(this::idOf);
    }

    /** The node that a click selects. While there is a selection, a click on a backdrop clears it instead. */
    public Optional<String> clicked(Vec2 point, Set<String> selected) {
        return foregroundAt(point)
                .or(() -> selected.isEmpty() ? allAt(point).stream().findFirst() : Optional.empty());
    }

    /**
     * Whether a drag from a point moves the selection. It does from a selected node, from a descendant of one, and from
     * an empty part of a selected node's box.
     */
    public boolean dragsSelection(Vec2 point, Set<String> selected) {
        return foregroundAt(point)
                .map(id -> pose.nodes().pathTo(pose.nodes().indexOf(id)).stream()
                        .anyMatch(node -> selected.contains(node.id())))
                .orElseGet(() -> selected.stream()
                        .map(pose.nodes()::indexOf)
                        .anyMatch(node ->
                                pose.isOnStage(node) && isFree(node) && !isBackdrop(node) && boxContains(node, point)));
    }

    /** The nodes that a box touches. A backdrop, or a node under the starting point, must lie wholly inside it. */
    public List<String> inBox(Vec2 from, Vec2 to) {
        List<Integer> beneath = hits.allAt(pose, from);
        Extent box = Extent.of(List.of(from, to));
        return HitTester.inBox(pose, from, to).stream()
                .filter(this::isFree)
                .filter(node -> !(beneath.contains(node) || isBackdrop(node))
                        || HitTester.corners(pose, node).stream().allMatch(box::contains))
                .map(this::idOf)
                .toList();
    }

    private boolean isFree(int node) {
        return !locked.contains(idOf(node));
    }

    private boolean isBackdrop(int node) {
        Extent box = Extent.of(HitTester.corners(pose, node));
        double width = Math.min(box.high().x(), stage.x()) - Math.max(box.low().x(), 0);
        double height = Math.min(box.high().y(), stage.y()) - Math.max(box.low().y(), 0);
        return width > 0 && width * height >= BACKDROP_SHARE * stage.x() * stage.y();
    }

    private boolean boxContains(int node, Vec2 point) {
        Extent box = Extent.of(List.of(Vec2.ZERO, pose.size(node)));
        Optional<Matrix> toLocal = pose.world(node).inverse();
        return toLocal.isPresent() && box.contains(toLocal.get().apply(point));
    }

    private String idOf(int node) {
        return pose.nodes().get(node).id();
    }
}
