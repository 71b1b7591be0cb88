package dev.kinora.bench.editor;

import java.util.Collections;
import javafx.scene.Node;

/** The editor's stage at its actual size: a seek, the pose, the painter and the canvas. */
final class StagePainting extends Painting {
    private final Screen.Mounted stage;

    StagePainting(int sprites) {
        super(sprites);
        Screen.start();
        stage = Screen.mount("stage", Documents.crowd(sprites), Documents.WIDTH, Documents.HEIGHT);
        Screen.onFx(() -> {
            stage.state().commands().run("stage.zoomActual");
            return stage.state().preview().frames().pose(Collections.max(FRAMES));
        });
        warmUp();
    }

    @Override
    Node show(int frame) {
        stage.state().playhead().seek(frame);
        return stage.panel();
    }
}
