package dev.kinora.editor.ui;

import dev.kinora.editor.assets.font.VectorFont;
import dev.kinora.editor.edit.document.BuiltInMotions;
import dev.kinora.editor.playback.sound.SpeakerSink;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.files.SystemFileDialogs;
import dev.kinora.editor.work.Background;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX and opens the window. */
public class EditorApp extends Application {
    /** Held here because a logger that nothing refers to is garbage collected, and its filter is lost. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    /** Opens the editor, on a file if one is given, and returns when its window has closed. */
    public static void open(@Nullable Path file) {
        // The single jar has JavaFX on the class path. That works, but JavaFX logs a warning about it.
        JAVAFX_LOG.setFilter(
                record -> !String.valueOf(record.getMessage()).contains("Unsupported JavaFX configuration"));
        // Java2D draws labels off screen. It must not start a second windowing toolkit beside JavaFX.
        System.setProperty("java.awt.headless", "true");
        // JavaFX starts on one core, so another reads what every window needs.
        Background.pool(1).execute(() -> {
            BuiltInMotions.load();
            VectorFont.ofSystem("");
        });
        launch(EditorApp.class, file == null ? new String[0] : new String[] {file.toString()});
    }

    /** Waits for that reading, because two threads that initialise the catalog's classes at once could deadlock. */
    @Override
    public void init() {
        BuiltInMotions.load();
    }

    @Override
    public void start(Stage stage) {
        Settings settings = new Settings(Path.of(System.getProperty("user.home"), ".kinora"));
        Locale.setDefault(LanguageChoice.chosen(settings).locale());
        EditorWindow window = new EditorWindow(stage, settings, new SystemFileDialogs(stage));
        Thread.setDefaultUncaughtExceptionHandler(window.faultReporter());
        window.state().sound().useSink(new SpeakerSink(), Background.pool(1));
        window.show();
        List<String> files = getParameters().getRaw();
        if (files.isEmpty()) {
            window.welcome();
        }
        // A dialog cannot wait for its answer until start() has returned.
        Platform.runLater(() -> {
            files.forEach(file -> window.open(Path.of(file)));
            window.offerRecovery();
        });
    }
}
