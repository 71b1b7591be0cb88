package dev.kinora.editor.edit.stage;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a click, a drag or a box on the stage takes. Points are the stage's. */
public final class Picking {
    /** A node whose box covers this much of the stage is a backdrop. */
    private static final double BACKDROP_SHARE = 0.8;

    private final Pose pose;
    private final Vec2 stage;
    private final HitTester hits;

    public Picking(Pose pose, Vec2 stageSize, Assets assets) {
        this.pose = pose;
        this.stage = stageSize;
        this.hits = new HitTester(assets);
    }

    /** The nodes that draw something at a point, from the front to the back. */
    public List<String> allAt(Vec2 point) {
        return hits.allAt(pose, point).stream().map(this::idOf).toList();
    }

    /** The frontmost node at a point that is not a backdrop, even if it shows through one. */
    public Optional<String> figureAt(Vec2 point) {
        return hits.allAt(pose, point).stream()
                .filter(node -> !isBackdrop(node))
                .findFirst()
                .map(this::idOf);
    }

    /** What a click selects. A backdrop is empty space as long as there is a selection to click away. */
    public Optional<String> clicked(Vec2 point, Set<String> selected) {
        return figureAt(point)
                .or(() -> selected.isEmpty() ? allAt(point).stream().findFirst() : Optional.empty());
    }

    /** Whether a drag from a point takes the selection: from one of its nodes, a descendant, or a bare part of its box. */
    public boolean grabs(Vec2 point, Set<String> selected) {
        return figureAt(point)
                .map(id -> pose.nodes().pathTo(pose.nodes().indexOf(id)).stream()
                        .anyMatch(node -> selected.contains(node.id())))
                .orElseGet(() -> selected.stream()
                        .map(pose.nodes()::indexOf)
                        .anyMatch(node -> pose.isOnStage(node) && !isBackdrop(node) && boxHolds(node, point)));
    }

    /** The nodes that a box touches. What it began on, and a backdrop, counts only if the box goes all round it. */
    public List<String> boxed(Vec2 from, Vec2 to) {
        List<Integer> beneath = hits.allAt(pose, from);
        Extent box = Extent.of(List.of(from, to));
        return HitTester.inBox(pose, from, to).stream()
                .filter(node -> !(beneath.contains(node) || isBackdrop(node))
                        || HitTester.corners(pose, node).stream().allMatch(box::contains))
                .map(this::idOf)
                .toList();
    }

    private boolean isBackdrop(int node) {
        Extent box = Extent.of(HitTester.corners(pose, node));
        double width = Math.min(box.high().x(), stage.x()) - Math.max(box.low().x(), 0);
        double height = Math.min(box.high().y(), stage.y()) - Math.max(box.low().y(), 0);
        return width > 0 && width * height >= BACKDROP_SHARE * stage.x() * stage.y();
    }

    private boolean boxHolds(int node, Vec2 point) {
        return pose.world(node)
                .inverse()
                .filter(back -> Extent.of(List.of(Vec2.ZERO, pose.size(node))).contains(back.apply(point)))
                .isPresent();
    }

    private String idOf(int node) {
        return pose.nodes().get(node).id();
    }
}
