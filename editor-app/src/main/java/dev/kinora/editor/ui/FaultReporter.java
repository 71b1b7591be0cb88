package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.Texts;
import javafx.application.Platform;
import javafx.stage.Window;

/** Logs each exception that nothing caught, and tells the user of the first, so that they can save. */
final class FaultReporter implements Thread.UncaughtExceptionHandler {
    private static final System.Logger LOG = System.getLogger(FaultReporter.class.getName());
    private static final Texts TEXT = Texts.of(FaultReporter.class);

    private final Window owner;
    private boolean shown;

    FaultReporter(Window owner) {
        this.owner = owner;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        LOG.log(System.Logger.Level.ERROR, "Unexpected fault", fault);
        if (!shown) {
            shown = true;
            Platform.runLater(
                    () -> new Dialogs(owner).tell(TEXT.get("fault.title"), TEXT.get("fault.text", fault.toString())));
        }
    }
}
