package dev.kinora.editor.ui;

import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.state.Signal;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntToDoubleFunction;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.SplitPane;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Opens the window at the size, and with the dividers, that it was left with. */
final class WindowMemory {
    private static final double LEAST_WIDTH = 1080;
    private static final double LEAST_HEIGHT = 600;
    private static final double FIRST_WIDTH = 1440;
    private static final double FIRST_HEIGHT = 900;
    private static final double TITLE_BAR = 30;
    private static final double LEFT_WIDTH = 220;
    private static final double RIGHT_WIDTH = 300;

    private final Stage stage;
    private final WindowLayout layout;
    private final Settings settings;

    WindowMemory(Stage stage, WindowLayout layout, Settings settings, Commands commands) {
        this.stage = stage;
        this.layout = layout;
        this.settings = settings;
        commands.add("view.resetLayout", Texts.of(WindowMemory.class).get("view.resetLayout"), CommandMenu.VIEW, 90)
                .does(() -> placeDividers(index -> defaultPosition(index, layout.getWidth())));
    }

    void showAsLeft() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(Math.max(LEAST_WIDTH, settings.number("window.width", FIRST_WIDTH)), screen.getWidth());
        double height = Math.min(
                Math.max(LEAST_HEIGHT, settings.number("window.height", FIRST_HEIGHT)), screen.getHeight() - TITLE_BAR);
        IntToDoubleFunction remembered =
                index -> settings.number("window.divider." + index, defaultPosition(index, width));
        layout.setPrefSize(width, height);
        stage.setMinWidth(LEAST_WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);
        placeDividers(remembered);
        stage.show();
        // A window manager may first open the window at another size, which also moves the dividers.
        Platform.runLater(() -> {
            stage.sizeToScene();
            stage.centerOnScreen();
            layout.layout();
            placeDividers(remembered);
            stage.setMaximized(settings.flag("window.maximized", false));
        });
    }

    /** Shows the sample's code beside it, until the user opens something to work on, which takes the inspector. */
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
        return List.of(0.62, LEFT_WIDTH / width, 1 - RIGHT_WIDTH / width, 0.55).get(divider);
    }

    private void placeDividers(IntToDoubleFunction position) {
        List<SplitPane.Divider> dividers = layout.dividers();
        for (int index = 0; index < dividers.size(); index++) {
            dividers.get(index).setPosition(position.applyAsDouble(index));
        }
    }

    void remember() {
        settings.set("window.maximized", stage.isMaximized());
        settings.set("window.width", layout.getWidth());
        settings.set("window.height", layout.getHeight());
        List<SplitPane.Divider> dividers = layout.dividers();
        for (int index = 0; index < dividers.size(); index++) {
            settings.set("window.divider." + index, dividers.get(index).getPosition());
        }
    }
}
