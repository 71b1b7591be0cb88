package dev.kinora.editor.cli;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.ExportPlaces;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.Runaway;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.SourceLines;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file and animation that a command works on. */
final class DocumentInput {
    @Parameters(index = "0", paramLabel = "FILE", description = "The document.")
    Path path = Path.of("");

    @Option(names = "--animation", paramLabel = "NAME", description = "Takes this animation.")
    @Nullable
    String animation;

    /** Reads a file that has nodes to play on. */
    DocumentFile readScene() throws BadFileException {
        return readScene(path);
    }

    static DocumentFile readScene(Path path) throws BadFileException {
        DocumentFile file = DocumentFile.read(path);
        if (file.isActionJson()) {
            throw new BadFileException(
                    path,
                    "no-nodes",
                    "this is action JSON, which holds no nodes to play on: give the .kinora.json document that it was exported from");
        }
        return file;
    }

    /** Reports the file's problems, and stops the command for an error, or for any problem if {@code strict}. */
    static void check(DocumentFile file, PictureCheck pictures, boolean strict, Terminal terminal)
            throws FaultyDocumentException {
        List<Message> problems = file.problems(pictures);
        problems.forEach(terminal::report);
        if (fail(problems, strict)) {
            throw new FaultyDocumentException();
        }
    }

    /** The same for the notes of an export, each at its line. */
    static void report(List<Message> notes, DocumentFile file, boolean strict, Terminal terminal)
            throws FaultyDocumentException {
        if (notes.isEmpty()) {
            return;
        }
        List<Message> placed =
                notes.stream().map(new ExportPlaces(file.document())::placed).toList();
        SourceLines lines =
                file.lines(placed.stream().map(note -> note.place().pointer()).toList());
        List<Message> problems = new ArrayList<>();
        for (Message note : placed) {
            String pointer = note.place().pointer();
            if (note.severity() == Severity.REMARK) {
                terminal.say(note.text(Locale.ROOT));
            } else {
                problems.add(note.in(file.path(), pointer.isEmpty() ? Location.NO_LINE : lines.lineOf(pointer)));
            }
        }
        problems.forEach(terminal::report);
        if (fail(problems, strict)) {
            throw new FaultyDocumentException();
        }
    }

    static boolean fail(List<Message> problems, boolean strict) {
        return problems.stream().anyMatch(problem -> strict || problem.isError());
    }

    /** The named animation, else the first, else one in which nothing happens. */
    AnimationSpec animationOf(Document document) throws WrongCallException {
        List<AnimationSpec> all = document.animations();
        String name = animation;
        if (name == null) {
            return all.isEmpty() ? AnimationSpec.of("", List.of()) : all.get(0);
        }
        return animationNamed(name, document);
    }

    AnimationSpec animationNamed(String name, Document document) throws WrongCallException {
        List<AnimationSpec> all = document.animations();
        return document.animation(name)
                .orElseThrow(() -> new WrongCallException(path + " has no animation named '" + name + "'; it has "
                        + (all.isEmpty()
                                ? "none"
                                : all.stream()
                                        .map(other -> "'" + other.name() + "'")
                                        .collect(Collectors.joining(", ")))));
    }

    /** The last frame of a whole run. {@code option} is the one that asks for less. */
    int lastFrame(AnimationFrames played, String option) throws BadFileException {
        if (played.lastFrame() == AnimationFrames.MAX_FRAME) {
            throw tooLong(option);
        }
        return played.lastFrame();
    }

    BadFileException tooLong(String option) {
        return new BadFileException(
                path,
                "too-long",
                "the animation outlasts the limit of " + AnimationFrames.MAX_FRAME + " frames: choose a part with "
                        + option);
    }

    /** Stops the command if a tick up to that frame was refused, since the frame would not be the engine's. */
    void refuseRunaway(Optional<Runaway> runaway, int frame) throws BadFileException {
        if (runaway.isPresent() && runaway.get().frame() <= frame) {
            throw new BadFileException(
                    path,
                    "runaway",
                    "on frame " + runaway.get().frame() + ", " + runaway.get().reason());
        }
    }
}
