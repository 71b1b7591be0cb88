package dev.kinora.bench.editor;

import dev.kinora.bench.CpuClock;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.EditorWindow;
import dev.kinora.editor.ui.files.SystemFileDialogs;
import dev.kinora.internal.document.Document;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.DoubleStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** JavaFX without a display, on its software pipeline. */
final class Screen {
    static final String[] FLAGS = {
        "-Dglass.platform=Monocle",
        "-Dmonocle.platform=Headless",
        "-Dprism.order=sw",
        "-Djava.awt.headless=true",
        "-Dheadless.geometry=1920x1200-32"
    };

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
        Path folder = Scratch.folder();
        return onFx(() -> {
            Stage stage = new Stage();
            EditorWindow window = new EditorWindow(stage, new Settings(folder), new SystemFileDialogs(stage));
            window.show();
            Node panel = stage.getScene().lookup("#" + id);
            Scene alone = new Scene(new StackPane(panel), width, height);
            alone.getStylesheets().setAll(stage.getScene().getStylesheets());
            new Stage().setScene(alone);
            window.state().open(document, new Origin(id, folder, null));
            alone.snapshot(null);
            return new Mounted(window.state(), panel);
        });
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
