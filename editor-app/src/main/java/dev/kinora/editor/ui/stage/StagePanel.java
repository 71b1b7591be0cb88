package dev.kinora.editor.ui.stage;

import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.recording.Pose;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.Shell;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.Texts;
import dev.kinora.editor.ui.kit.ViewportCanvas;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeTree;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The stage: the scene on one canvas, and handles and paths on another above it. */
public final class StagePanel extends StackPane {
    private static final Texts TEXT = Texts.of(StagePanel.class);

    private final HBox tools = new HBox();
    private final Camera camera;

    public StagePanel(Shell shell) {
        setId("stage");
        setAccessibleText(TEXT.get("stage"));
        shell.addStylesheet(StagePanel.class, "stage.css");
        EditorState state = shell.state();
        camera = new Camera(state, this);
        ViewportCanvas scene = new ViewportCanvas(new SceneLayer(shell, camera));
        PictureDrop.install(this, state, camera);
        setOnMousePressed(event -> {
            if (event.isPrimaryButtonDown()) {
                Pose pose = state.posing().pose();
                int hit = new HitTester(state.preview().assets())
                        .topmostAt(pose, camera.view().toStage(new Vec2((float) event.getX(), (float) event.getY())));
                state.editing()
                        .select(
                                hit == NodeTree.NONE
                                        ? Selection.NONE
                                        : Selection.ofNode(pose.nodes().get(hit).id()));
            }
        });

        Region empty = Styled.emptyState("mdi2i-image-plus", TEXT.get("empty"));
        empty.setId("stage-empty");
        empty.setMouseTransparent(true);
        Label zoom = Styled.label("", "stage-chip");
        zoom.setId("stage-zoom");
        setAlignment(zoom, Pos.BOTTOM_RIGHT);
        setMargin(zoom, new Insets(6));
        getChildren().addAll(scene, empty, zoom);

        Runnable refresh = () -> {
            scene.repaint();
            empty.setVisible(state.editing().document().nodes().size() == 0);
            zoom.setText(TEXT.get("zoom", Math.round(camera.view().zoom() * 100)));
        };
        state.posing().changed().listen(refresh);
        camera.changed().listen(refresh);
        shell.theme().addListener((theme, before, now) -> refresh.run());
    }

    /** The stage's buttons, for the window's top bar. */
    public Node tools() {
        return tools;
    }

    /** Where a point of the stage is on the screen. */
    public Point2D toScreen(Vec2 onStage) {
        Vec2 inPanel = camera.view().toPanel(onStage);
        return localToScreen(inPanel.x(), inPanel.y());
    }
}
