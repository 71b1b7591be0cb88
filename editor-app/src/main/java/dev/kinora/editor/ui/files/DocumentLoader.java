package dev.kinora.editor.ui.files;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads the file that is to replace the open document: a small one at once, and a large one in the background. */
final class DocumentLoader {
    private static final Texts TEXT = Texts.of(DocumentLoader.class);

    @FunctionalInterface
    interface Reader<T> {
        T read() throws BadFileException;
    }

    private final EditorState state;
    private final Dialogs dialogs;
    private Work reading = Work.patient();

    DocumentLoader(EditorState state, Dialogs dialogs) {
        this.state = state;
        this.dialogs = dialogs;
        state.opened().listen(() -> reading.cancel());
    }

    /** Passes on the result or shows the error on the UI thread, unless another file has been requested or opened since. */
    <T> void load(Path file, String failureKey, Reader<T> reader, Consumer<T> done) {
        load(file, reader, done, fault -> dialogs.tell(TEXT.get(failureKey, file.getFileName()), fault.toString()));
    }

    <T> void load(Path file, Reader<T> reader, Consumer<T> done, Consumer<Message> failed) {
        reading.cancel();
        reading = Work.patient();
        Function<Work, Runnable> job = work -> {
            // A byte takes about as long to read as a node does to tick.
            work.spend(file.toFile().length());
            try {
                T read = reader.read();
                return () -> done.accept(read);
            } catch (BadFileException e) {
                return () -> failed.accept(e.message());
            }
        };
        Work.brief().attempt(job).ifPresentOrElse(Runnable::run, () -> {
            state.notice(TEXT.get("open.reading", file.getFileName()));
            state.background().run(reading, job, Runnable::run);
        });
    }
}
