package dev.kinora.editor.ui.stage;

import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.motions.MotionDrag;
import dev.kinora.editor.ui.stage.gestures.PictureDrop;
import dev.kinora.editor.ui.stage.gestures.StagePointer;
import dev.kinora.editor.ui.stage.painting.GuideLayer;
import dev.kinora.editor.ui.stage.painting.SceneLayer;
import dev.kinora.editor.ui.stage.view.Camera;
import dev.kinora.editor.ui.stage.view.StageOptions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Texts;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** The stage: the scene, with handles and paths above it. */
public final class StagePanel extends StackPane {
    private static final Texts TEXT = Texts.of(StagePanel.class);

    private final StageView view;
    private final StageTools tools;

    public StagePanel(WindowServices window) {
        setId("stage");
        setAccessibleText(TEXT.get("stage"));
        window.addStylesheet(StagePanel.class, "stage.css");
        EditorState state = window.state();
        Camera camera = new Camera(state, this);
        StageOptions options = new StageOptions(window.settings(), state.commands());
        view = new StageView(state, camera, options);
        tools = new StageTools(window, options);
        StageCommands.addTo(view, camera);
        PictureDrop.install(this, state, camera);
        MotionDrag.acceptOnNodes(
                this,
                state,
                event -> view.picking()
                        .clicked(camera.view().toStage(new Vec2((float) event.getX(), (float) event.getY())), Set.of()),
                view::showDropTarget);

        StackPane surface = new StackPane();
        surface.setId("stage-surface");
        StagePointer pointer = new StagePointer(surface, view);
        surface.getChildren().addAll(new SceneLayer(surface, window, view), new GuideLayer(surface, view, pointer));
        StageMenu.install(surface, view);
        getChildren().addAll(surface, new StageOverlays(view, pointer, new ScreenChooser(window)));
    }

    /** The stage's buttons, for the window's top bar. */
    public Node tools() {
        return tools;
    }

    StageView view() {
        return view;
    }
}
