package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.kit.FileDialogs;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window, with its settings in a scratch folder and its file choosers answered by the test. */
public abstract class EditorWindowTestBase extends RobotTestBase {
    @TempDir
    protected Path folder;

    protected EditorWindow window;
    protected Stage stage;

    /** What the next file choosers answer, in order. With none left they are cancelled. */
    protected final Queue<Path> chosenFiles = new ConcurrentLinkedQueue<>();

    @Override
    public void start(Stage unused) {
        Settings settings = new Settings(folder.resolve("settings"));
        settings.set("window.width", 1280);
        settings.set("window.height", 720);
        stage = new Stage();
        window = new EditorWindow(stage, settings, new FileDialogs() {
            @Override
            public Optional<Path> open(String title, Path start, FileChooser.ExtensionFilter filter) {
                return Optional.ofNullable(chosenFiles.poll());
            }

            @Override
            public List<Path> openSeveral(String title, Path start, FileChooser.ExtensionFilter filter) {
                return Stream.ofNullable(chosenFiles.poll()).toList();
            }

            @Override
            public Optional<Path> folder(String title, Path start) {
                return Optional.ofNullable(chosenFiles.poll());
            }

            @Override
            public Optional<Path> save(String title, Path suggestion, FileChooser.ExtensionFilter filter) {
                return Optional.ofNullable(chosenFiles.poll());
            }
        });
        // The panels still paint, and can be snapshot; only the slow turning of that into pixels is spared.
        stage.getScene().getRoot().setOpacity(0);
        window.show();
    }

    @AfterEach
    void closeWithoutFault() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.cleanupStages();
        forgetDraggedWindow();
        WaitForAsyncUtils.checkException();
    }

    /** Monocle keeps the window of the last drag even once it has closed, and the next drag and drop then throws. */
    private static void forgetDraggedWindow() throws ReflectiveOperationException {
        Class<?> input = Class.forName("com.sun.glass.ui.monocle.MouseInput");
        Field instance = input.getDeclaredField("instance");
        Field dragView = input.getDeclaredField("dragView");
        instance.setAccessible(true);
        dragView.setAccessible(true);
        dragView.set(instance.get(null), null);
    }

    protected EditorState state() {
        return window.state();
    }

    /** Saves a document in the scratch folder and opens it. The JSON may use {@code '} for {@code "}. */
    protected Path open(String json) throws IOException {
        Path file = Files.writeString(folder.resolve("test.kinora.json"), json.replace('\'', '"'));
        interact(() -> window.open(file));
        settle();
        return file;
    }

    protected Document document() {
        return onFx(() -> state().editing().document());
    }

    protected AnimationSpec animation() {
        return onFx(() -> state().editing().animation());
    }

    protected <T> T onFx(Callable<T> reading) {
        return UiThread.call(reading);
    }

    /** Waits until a condition, read on the UI thread, holds. */
    protected void waitUntil(Callable<Boolean> condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!onFx(condition)) {
            assertThat(System.nanoTime() - deadline)
                    .as("nanoseconds past the wait's deadline")
                    .isNegative();
            settle();
        }
    }

    /** Presses keys together, as {@code shortcut(SHIFT, Z)} does Ctrl+Shift+Z. */
    protected void shortcut(KeyCode... keys) {
        push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Stream.of(keys)).toArray(KeyCode[]::new));
        settle();
    }

    /** Clicks a field, replaces its text and presses Enter. */
    protected void enter(String query, String text) {
        clickOn(query);
        enter(text);
    }

    /** Types into the focused field and presses Enter. */
    protected void enter(String text) {
        settle();
        write(text, 0).type(KeyCode.ENTER);
        settle();
    }
}
