package dev.kinora.editor.ui.stage;

import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ViewportCanvas;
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

/** The stage: the scene on one canvas, and handles and paths on another above it. */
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

        ViewportCanvas scene = new ViewportCanvas(new SceneLayer(window, view));
        StackPane surface = new StackPane(scene);
        surface.setId("stage-surface");
        StagePointer pointer = new StagePointer(surface, view);
        GuideLayer guideLayer = new GuideLayer(view, pointer);
        ViewportCanvas guides = new ViewportCanvas(guideLayer);
        surface.getChildren().add(guides);
        StageMenu.install(surface, view);
        getChildren().addAll(surface, new StageOverlays(view, pointer, new ScreenChooser(window)));

        view.changed().listen(scene::repaint);
        Runnable showGuides = () -> {
            // Without a graphics card, even an empty canvas costs time on each frame.
            guides.setVisible(!guideLayer.isBlank());
            guides.repaint();
        };
        view.changed().listen(showGuides);
        pointer.changed().listen(showGuides);
        window.theme().addListener((theme, before, now) -> scene.repaint());
    }

    /** The stage's buttons, for the window's top bar. */
    public Node tools() {
        return tools;
    }

    StageView view() {
        return view;
    }
}
