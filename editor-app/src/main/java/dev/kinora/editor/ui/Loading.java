package dev.kinora.editor.ui;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.recording.Effort;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Question;
import dev.kinora.editor.ui.kit.Texts;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads the file that is to replace the open document: a small one at once, and a large one while the window lives on. */
final class Loading {
    private static final Texts TEXT = Texts.of(Loading.class);

    @FunctionalInterface
    interface Reader<T> {
        T read() throws BadFileException;
    }

    private final EditorState state;
    private final Question<Runnable> outcome;
    private Runnable whenRead = () -> {};

    Loading(EditorState state) {
        this.state = state;
        outcome = new Question<>(state.background(), () -> whenRead.run());
        state.opened().listen(outcome::drop);
    }

    /** Hands on the result or the fault on the UI thread, unless another file has been asked for or opened by then. */
    <T> void load(Path file, Reader<T> reader, Consumer<T> done, Consumer<BadFileException> failed) {
        Object request = new Object();
        Supplier<Runnable> reading = () -> {
            // A byte takes about as long to read as a node does to tick.
            Effort.spend(file.toFile().length());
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
