package dev.kinora.editor.ui;

import dev.kinora.editor.state.Settings;
import dev.kinora.editor.state.Signal;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntToDoubleFunction;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Saves the window's size and divider positions, and restores them at the next start. */
final class WindowMemory {
    private static final double MIN_WIDTH = 1080;
    private static final double MIN_HEIGHT = 600;
    private static final double DEFAULT_WIDTH = 1440;
    private static final double DEFAULT_HEIGHT = 900;
    private static final double TITLE_BAR = 30;
    private static final double LEFT_WIDTH = 240;
    private static final double RIGHT_WIDTH = 300;

    private final Stage stage;
    private final WindowLayout layout;
    private final PanelArrangement panels;
    private final Settings settings;

    WindowMemory(Stage stage, WindowLayout layout, PanelArrangement panels, Settings settings) {
        this.panels = panels;
        panels.changed().listen(() -> layout.arrange(panels::shows));
        this.stage = stage;
        this.layout = layout;
        this.settings = settings;
    }

    void resetLayout() {
        panels.reset();
        layout.placeDividers(index -> defaultPosition(index, layout.getWidth()));
    }

    void showAsLastTime() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(Math.max(MIN_WIDTH, settings.number("window.width", DEFAULT_WIDTH)), screen.getWidth());
        double height = Math.min(
                Math.max(MIN_HEIGHT, settings.number("window.height", DEFAULT_HEIGHT)), screen.getHeight() - TITLE_BAR);
        IntToDoubleFunction remembered =
                index -> settings.number("window.divider." + index, defaultPosition(index, width));
        layout.setPrefSize(width, height);
        stage.setMinWidth(MIN_WIDTH);
        stage.setMinHeight(MIN_HEIGHT);
        layout.arrange(panels::shows);
        layout.placeDividers(remembered);
        stage.show();
        // A window manager may first open the window at another size, which also moves the dividers. If it only took
        // room for its frame, that is not worth laying everything out again.
        Platform.runLater(() -> {
            if (Math.hypot(layout.getWidth() - width, layout.getHeight() - height) > TITLE_BAR) {
                stage.sizeToScene();
                layout.layout();
                layout.placeDividers(remembered);
            }
            stage.centerOnScreen();
            stage.setMaximized(settings.flag("window.maximized", false));
        });
    }

    /** On the first run, shows the Code tab beside the sample, and the Inspector once another document is opened. */
    void showCodeOnFirstRun(Signal opened) {
        if (!settings.flag("window.welcomed", false)) {
            settings.set("window.welcomed", true);
            layout.showTab("code");
            AtomicBoolean showingSample = new AtomicBoolean(true);
            opened.listen(() -> {
                if (showingSample.getAndSet(false)) {
                    layout.showTab("inspector");
                }
            });
        }
    }

    private static double defaultPosition(int divider, double width) {
        return List.of(0.58, LEFT_WIDTH / width, 1 - RIGHT_WIDTH / width, 0.55).get(divider);
    }

    void remember() {
        settings.set("window.maximized", stage.isMaximized());
        settings.set("window.width", layout.getWidth());
        settings.set("window.height", layout.getHeight());
        double[] positions = layout.dividerPositions();
        for (int index = 0; index < positions.length; index++) {
            settings.set("window.divider." + index, positions[index]);
        }
    }
}
