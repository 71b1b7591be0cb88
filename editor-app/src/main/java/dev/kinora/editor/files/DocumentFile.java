package dev.kinora.editor.files;

import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.json.SizeLimits;
import dev.kinora.internal.json.SourceLines;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** A document as it was read from a file, with the text that its problems' lines refer to. */
public final class DocumentFile {
    private final Path path;
    private final byte[] text;
    private final Document document;

    private DocumentFile(Path path, byte[] text, Document document) {
        this.path = path;
        this.text = text;
        this.document = document;
    }

    /**
     * Reads a document or action JSON. One with errors in it is still returned: see {@link #problems}.
     *
     * @throws BadFileException if the file cannot be read, is not JSON, or is not Kinora's
     */
    public static DocumentFile read(Path path) throws BadFileException {
        try (InputStream in = FileFaults.open(path)) {
            byte[] text = JsonText.readBytes(in);
            return new DocumentFile(path, text, DocumentReader.read(text));
        } catch (IOException e) {
            throw BadFileException.cannotRead(path, e);
        } catch (UnreadableFileException e) {
            throw new BadFileException(e.message().in(path));
        }
    }

    /** Writes a document, unless the file could not be opened again. */
    public static void write(Path path, Document document) throws BadFileException {
        write(path, document, new SizeLimits());
    }

    /** The same for a document that is being edited, whose limits may know already that it fits. */
    public static void write(Path path, Document document, SizeLimits limits) throws BadFileException {
        AtomicFiles.write(path, textOf(path, document, limits));
    }

    /** Like {@link #write}, as one of several files that are written together or not at all. */
    public static void add(AtomicFiles batch, Path path, Document document, SizeLimits limits) throws BadFileException {
        byte[] text = textOf(path, document, limits).getBytes(StandardCharsets.UTF_8);
        batch.add(path, out -> out.write(text));
    }

    private static String textOf(Path path, Document document, SizeLimits limits) throws BadFileException {
        try {
            return limits.textOf(document);
        } catch (UnreadableFileException limit) {
            throw new BadFileException(FileFaults.CAUSES
                    .error("save.too-large", limit.message().onLine(Location.NO_LINE))
                    .coded("too-large")
                    .in(path));
        }
    }

    public Path path() {
        return path;
    }

    /** The folder that the document's paths start from. */
    public Path folder() {
        return Objects.requireNonNull(path.toAbsolutePath().getParent());
    }

    /** The bytes that were read. */
    public byte[] text() {
        return text.clone();
    }

    public Document document() {
        return document;
    }

    /** This file as if it held a changed document, whose problems are still placed in its text. */
    public DocumentFile map(UnaryOperator<Document> change) {
        return new DocumentFile(path, text, change.apply(document));
    }

    /** Whether this is an export for a game, which has no nodes. */
    public boolean isActionJson() {
        return document.targets() != null;
    }

    /** Finds the lines of some places in the document. */
    public SourceLines lines(List<String> pointers) {
        return SourceLines.of(text, pointers);
    }

    /** The errors and warnings. The pictures of action JSON lie with the game, so they are not looked for. */
    public List<Message> problems(PictureCheck pictures) {
        return withLines(Checker.check(document, isActionJson() ? PictureCheck.TRUSTING : pictures));
    }

    /** Only the errors, which are much quicker to find. */
    public List<Message> errors() {
        return withLines(Checker.errors(document));
    }

    private List<Message> withLines(List<Message> problems) {
        if (problems.isEmpty()) {
            return List.of();
        }
        SourceLines lines = lines(
                problems.stream().map(problem -> problem.place().pointer()).toList());
        return problems.stream()
                .map(problem -> problem.in(path, lines.lineOf(problem.place().pointer())))
                .sorted(Comparator.comparingInt(
                        problem -> problem.place().pointer().isEmpty()
                                ? Integer.MAX_VALUE
                                : problem.place().line()))
                .toList();
    }
}
