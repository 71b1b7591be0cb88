package dev.kinora.editor.ui.files;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.playback.WorkBudget;
import dev.kinora.editor.state.AsyncQuery;
import dev.kinora.editor.state.EditorState;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads the file that is to replace the open document: a small one at once, and a large one while the window lives on. */
final class DocumentLoader {
    private static final Texts TEXT = Texts.of(DocumentLoader.class);

    @FunctionalInterface
    interface Reader<T> {
        T read() throws BadFileException;
    }

    private final EditorState state;
    private final AsyncQuery<Runnable> outcome;
    private Runnable whenRead = () -> {};

    DocumentLoader(EditorState state) {
        this.state = state;
        outcome = new AsyncQuery<>(state.background(), () -> whenRead.run());
        state.opened().listen(outcome::drop);
    }

    /** Hands on the result or the fault on the UI thread, unless another file has been asked for or opened by then. */
    <T> void load(Path file, Reader<T> reader, Consumer<T> done, Consumer<BadFileException> failed) {
        Object request = new Object();
        Supplier<Runnable> reading = () -> {
            // A byte takes about as long to read as a node does to tick.
            WorkBudget.spend(file.toFile().length());
            try {
                T read = reader.read();
                return () -> done.accept(read);
            } catch (BadFileException e) {
                return () -> failed.accept(e);
            }
        };
        whenRead = () -> outcome.ask(request, reading)
                .ifPresentOrElse(Runnable::run, () -> state.notice(TEXT.get("open.reading", file.getFileName())));
        whenRead.run();
    }
}
