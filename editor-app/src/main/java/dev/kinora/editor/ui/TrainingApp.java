package dev.kinora.editor.ui;

import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The editor, which paints its first frames and ends, so that the build learns which classes a start needs. */
public final class TrainingApp extends EditorApp {
    private static final int FRAMES = 5;

    /** Returns when the window has closed. */
    public static void run() {
        launch(TrainingApp.class);
    }

    @Override
    public void start(Stage stage) {
        super.start(stage);
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == FRAMES) {
                    Platform.exit();
                }
            }
        }.start();
    }
}
