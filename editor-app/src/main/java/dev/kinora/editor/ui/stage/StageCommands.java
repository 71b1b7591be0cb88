package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.stage.Translation;
import dev.kinora.editor.edit.stage.paths.PathView;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Posing;
import dev.kinora.editor.ui.stage.view.Camera;
import dev.kinora.editor.ui.stage.view.StageOptions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.stream.Stream;

/** The stage's commands that are not toggles: nudging nodes, and the zooms that only the stage has. */
final class StageCommands {
    static final String ZOOM_ACTUAL = "stage.zoomActual";
    static final String ZOOM_SELECTION = "stage.zoomSelection";

    private static final Texts TEXT = Texts.of(StageCommands.class);
    private static final int FAR = 10;

    private StageCommands() {}

    static void addTo(StageView view, Camera camera) {
        Commands commands = view.state().commands();
        StageOptions.add(commands, ZOOM_ACTUAL, 10).keys("1").does(() -> camera.zoomTo(1));
        StageOptions.add(commands, ZOOM_SELECTION, 10)
                .keys("F")
                .keysOnlyOver(Panel.STAGE)
                .does(() -> !view.selected().isEmpty(), () -> camera.frame(extentOfSelection(view)));
        for (int distance : List.of(1, FAR)) {
            addNudge(view, "Left", new Vec2(-distance, 0));
            addNudge(view, "Right", new Vec2(distance, 0));
            addNudge(view, "Up", new Vec2(0, distance));
            addNudge(view, "Down", new Vec2(0, -distance));
        }
    }

    private static Extent extentOfSelection(StageView view) {
        Pose pose = view.pose();
        Stream<Vec2> boxes = view.selected().stream()
                .flatMap(id -> Extent.ofSubtree(pose, pose.nodes().indexOf(id)).corners().stream());
        Stream<Vec2> paths = view.paths().stream()
                .map(PathView::path)
                .flatMap(path -> path.dots().stream().map(path.space(pose)::apply));
        return Extent.of(
                Stream.concat(boxes, paths).filter(PlaneGeometry::isFinite).toList());
    }

    private static void addNudge(StageView view, String arrow, Vec2 offset) {
        boolean far = PlaneGeometry.length(offset) > 1;
        String id = "stage.nudge" + arrow;
        String title = far ? TEXT.get("stage.nudgeFar", TEXT.get(id), FAR) : TEXT.get(id);
        Commands commands = view.state().commands();
        commands.add(far ? id + "Far" : id, title, CommandMenu.NODE, 35)
                .keys(far ? "Shift+" + arrow : arrow)
                .keysOnlyOver(Panel.STAGE)
                .actsOn(view::draggableNodes, dragged -> nudge(view, dragged, offset));
    }

    private static void nudge(StageView view, DraggedNodes dragged, Vec2 offset) {
        view.state().playhead().pause();
        Posing.PoseChange gesture = view.state().posing().begin();
        gesture.show(NodeFields.POSITION, Translation.by(dragged, offset));
        gesture.commit(
                TEXT.get("step.position", dragged.nodes().size(), dragged.primaryId()),
                List.of("nudge", view.selected()));
    }
}
