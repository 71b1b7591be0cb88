package dev.kinora.editor.ui;

import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.files.Dialogs;
import dev.kinora.internal.text.Texts;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;
import javafx.application.Platform;

/** Logs each exception that nothing caught, and tells the user of the first, so that they can save. */
final class FaultReporter implements Thread.UncaughtExceptionHandler {
    private static final System.Logger LOG = System.getLogger(FaultReporter.class.getName());
    private static final Texts TEXT = Texts.of(FaultReporter.class);
    /** A fault in painting comes again at every frame, and must not fill the disk. */
    private static final int MOST_LOGGED = 20;

    private final Editing editing;
    private final Dialogs dialogs;
    private final Path log;
    private int faults;

    FaultReporter(Editing editing, Dialogs dialogs, Path log) {
        this.editing = editing;
        this.dialogs = dialogs;
        this.log = log;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable fault) {
        if (++faults <= MOST_LOGGED) {
            write(fault);
        }
        if (faults == 1) {
            Platform.runLater(
                    () -> dialogs.tell(TEXT.get("fault.title"), TEXT.get("fault.text", fault.toString(), log)));
        }
        // A drag that the fault interrupted would go on blocking every shortcut, even Ctrl+S.
        Platform.runLater(editing::cancelDraft);
    }

    private void write(Throwable fault) {
        StringWriter entry = new StringWriter().append(Instant.now().toString()).append(' ');
        fault.printStackTrace(new PrintWriter(entry));
        try {
            Files.createDirectories(Objects.requireNonNull(log.toAbsolutePath().getParent()));
            Files.writeString(log, entry.toString(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.ERROR, "Unexpected fault", fault);
        }
    }
}
