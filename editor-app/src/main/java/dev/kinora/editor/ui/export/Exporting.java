package dev.kinora.editor.ui.export;

import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All the editor's exporting: the command that opens the dialog, and the exports that follow a save. */
public final class Exporting implements AutoCloseable {
    public static final String COMMAND = "file.export";

    private static final Texts TEXT = Texts.of(Exporting.class);

    private final ExportQueue exports = new ExportQueue();
    private final Rerunner rerunner;
    private @Nullable ExportDialog dialog;

    /** {@code chooserFolder} gives the folder in which the file chooser starts. */
    public Exporting(WindowServices window, Supplier<Path> chooserFolder) {
        window.addStylesheet(Exporting.class, "export.css");
        rerunner = new Rerunner(window, exports);
        ExportChoices choices = new ExportChoices(window.state(), window.settings(), chooserFolder);
        window.state()
                .commands()
                .add(COMMAND, TEXT.get("command"), CommandMenu.FILE, 30)
                .keys("Shortcut+E")
                .icon("mdi2e-export-variant")
                .does(() -> {
                    dialog = new ExportDialog(window, choices, exports, rerunner);
                    dialog.show();
                });
    }

    /** Repeats the document's exports, in the background. Nothing that goes wrong there reaches the caller. */
    public void afterSave() {
        rerunner.runAll();
    }

    /** Cancels the dialog's export, but lets those of the last save finish. */
    @Override
    public void close() {
        if (dialog != null) {
            dialog.stop();
        }
        exports.close();
    }
}
