package dev.kinora.bench.editor;

import dev.kinora.bench.CpuClock;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.EditorWindow;
import dev.kinora.editor.ui.files.SystemFileDialogs;
import dev.kinora.internal.document.Document;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** JavaFX without a display, on its software pipeline. */
final class Screen {
    static final String[] FLAGS = {
        "-Dglass.platform=Monocle",
        "-Dmonocle.platform=Headless",
        "-Dprism.order=sw",
        "-Djava.awt.headless=true",
        "-Dheadless.geometry=1920x1200-32"
    };

    /** For windows that are showing: a screen that they fill, and pulses that do not wait for a display's rate. */
    static final String[] WINDOW_FLAGS = Stream.concat(
                    Stream.of(FLAGS), Stream.of("-Dheadless.geometry=960x640-32", "-Djavafx.animation.pulse=200"))
            .toArray(String[]::new);

    private static final int TILE = 80;

    /** Held because a logger that nothing refers to forgets its level. */
    private static final Logger LOG = Logger.getLogger("javafx");

    /** A panel of the real window, moved into a scene of its own so that nothing else is painted. */
    record Mounted(EditorState state, Node panel) {}

    private Screen() {}

    static void start() {
        LOG.setLevel(Level.SEVERE);
        Platform.startup(() -> Platform.setImplicitExit(false));
    }

    /** The processor time of the two threads that paint: the one that calls, and JavaFX's renderer. */
    static Timing timing() {
        long renderer = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("QuantumRenderer"))
                .findFirst()
                .orElseThrow()
                .getId();
        return new Timing(
                () -> CpuClock.nanos() + ManagementFactory.getThreadMXBean().getThreadCpuTime(renderer));
    }

    static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static Mounted mount(String id, Document document, double width, double height) {
        return mount(id, new StageScene(document, Scratch.folder()), width, height);
    }

    private static Mounted mount(String id, StageScene shown, double width, double height) {
        return onFx(() -> {
            Stage stage = new Stage();
            EditorWindow window = new EditorWindow(stage, new Settings(Scratch.folder()), new SystemFileDialogs(stage));
            window.show();
            Node panel = stage.getScene().lookup("#" + id);
            Scene alone = new Scene(new StackPane(panel), width, height);
            alone.getStylesheets().setAll(stage.getScene().getStylesheets());
            new Stage().setScene(alone);
            window.state().open(shown.document(), new Origin(id, shown.folder(), null));
            alone.snapshot(null);
            return new Mounted(window.state(), panel);
        });
    }

    /** Starts JavaFX, and shows the stage alone in a window, at its actual size and at a frame. */
    static Mounted showStage(StageScene shown, int frame) {
        start();
        Mounted stage = mount("stage", shown, Documents.WIDTH, Documents.HEIGHT);
        Pulses.run(1, pulse -> {
            Window editor = Window.getWindows().get(0);
            ((Stage) stage.panel().getScene().getWindow()).show();
            editor.hide();
            stage.state().commands().run("stage.zoomActual");
            stage.state().playhead().seek(frame);
        });
        while (onFx(() -> stage.state().playhead().isCatchingUp())) {
            Pulses.run(1, pulse -> {});
        }
        return stage;
    }

    static double[] tilesOf(Node node) {
        return onFx(() -> tiles(node.getScene().snapshot(null)));
    }

    /** The mean red and green of each tile of a picture, but for its outermost tiles, where the stage has its signs. */
    static double[] tiles(Image picture) {
        PixelReader pixels = picture.getPixelReader();
        DoubleStream.Builder means = DoubleStream.builder();
        for (int top = TILE; top + TILE < picture.getHeight(); top += TILE) {
            for (int left = TILE; left + TILE < picture.getWidth(); left += TILE) {
                int[] tile = new int[TILE * TILE];
                pixels.getPixels(left, top, TILE, TILE, PixelFormat.getIntArgbInstance(), tile, 0, TILE);
                means.add(Arrays.stream(tile)
                        .map(argb -> argb >> 16 & 0xff)
                        .average()
                        .orElseThrow());
                means.add(Arrays.stream(tile)
                        .map(argb -> argb >> 8 & 0xff)
                        .average()
                        .orElseThrow());
            }
        }
        return means.build().toArray();
    }
}
