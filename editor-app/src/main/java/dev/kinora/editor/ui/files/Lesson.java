package dev.kinora.editor.ui.files;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.text.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The guided jobs that a first run links to. Each is a small starting document and its steps. */
public enum Lesson {
    POPUP,
    COINS,
    BUTTON,
    DAMAGE,
    WALK;

    private static final Texts TEXT = Texts.of(Lesson.class);

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return TEXT.get("lesson." + key());
    }

    public List<String> steps() {
        return Stream.iterate(1, step -> step + 1)
                .map(step -> "lesson." + key() + "." + step)
                .takeWhile(TEXT::has)
                .map(TEXT::get)
                .toList();
    }

    public Document start() {
        try (InputStream in = Lesson.class.getResourceAsStream("lessons/" + key() + FileCommands.EXTENSION)) {
            return DocumentReader.read(in.readAllBytes());
        } catch (IOException | UnreadableFileException e) {
            throw new IllegalStateException("the jar's lesson " + key() + " is damaged", e);
        }
    }
}
