package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Values;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One thing that a document can be exported as. {@code Formats} lists them, and {@link Exports} runs them. */
public interface Format {
    /** The word after {@code --to}. Scripts rely on it. */
    String id();

    /** The name in menus. */
    default String title() {
        return Exports.TEXT.get("format." + id());
    }

    /** How a suggested file name ends, from its first dot. */
    String extension();

    /** The file name to suggest for a document whose own name starts with {@code stem}. */
    default String fileNameFor(String stem) {
        return stem + extension();
    }

    /** The same where the options have a say in it. */
    default String fileNameFor(String stem, Values options) {
        return fileNameFor(stem);
    }

    /** Whether the result is one file of text, which can go to standard output or be shown as it is. */
    default boolean isText() {
        return true;
    }

    /** Whether the result holds all the animations unless one is chosen. If not, it holds the first. */
    default boolean takesEveryAnimation() {
        return true;
    }

    /** Whether it may write further files beside the one asked for, with names that start alike. */
    default boolean writesSeveralFiles() {
        return false;
    }

    /** The files that it is sure to write. A sheet learns of its further pages only as it packs them. */
    default List<Path> filesOf(ExportRequest request) {
        return List.of(request.file());
    }

    /** Whether a file's content shows it to be an earlier export of this format. */
    boolean recognises(Path file) throws IOException;

    /** Whether a file that lies beside the request's own, and that it would write, counts as named by the request. */
    default boolean claims(ExportRequest request, Path file) throws IOException {
        return false;
    }

    /** The names of the numbered files that such an export writes, however long it is. */
    default Optional<Pattern> seriesOf(ExportRequest request) {
        return Optional.empty();
    }

    /**
     * What can be set: flags, integers, numbers, choices and text, each optional or with a default. A field's name is
     * its flag on the command line, and {@link Exports#TEXT} has its words.
     */
    default List<Field<?>> options() {
        return List.of();
    }

    /** What the export would lose, and any reason to refuse it. Quick, since it is asked whenever an option changes. */
    List<Message> notes(ExportRequest request);

    /** Writes the result, for a request that has no refusal among its notes. It may be called on any thread. */
    void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException;
}
