package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Field;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The code files that once came in wrongly, and how a document that was read plays. */
final class FaultyImport {
    static final Path FOLDER = Path.of("src/test/resources/faults/import");
    static final Path BLOCK = Path.of("src/test/resources/faults/game/Block.cpp");

    private FaultyImport() {}

    /** The input of one folder, such as {@code either-or}. */
    static Snippet read(String fault) {
        return Stream.of("cpp", "lua", "js")
                .map(extension -> FOLDER.resolve(fault).resolve("input." + extension))
                .filter(Files::exists)
                .map(FaultyImport::read)
                .findFirst()
                .orElseThrow();
    }

    static Snippet read(Path file) {
        try {
            return Snippet.of(Files.readString(file), languageOf(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static SourceLanguage languageOf(Path file) {
        return Stream.of(SourceLanguage.values())
                .filter(language -> language.extensions().stream().anyMatch(file.toString()::endsWith))
                .findFirst()
                .orElseThrow();
    }

    /** A field of a node on a frame of an animation. */
    static <T> T valueAt(Document document, String animation, int frame, String node, Field<T> field) {
        AnimationSpec played = document.animations().stream()
                .filter(each -> each.name().equals(animation))
                .findFirst()
                .orElseThrow();
        return new FrameCache(new Assets(FOLDER))
                .framesOf(document, played)
                .poseWithoutParticles(frame)
                .get(document.nodes().indexOf(node), field);
    }
}
