package dev.kinora.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.ActionSpec;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The documents that were played in cocos2d-x, and text typed into tests. */
public final class Cases {
    public static final Path FOLDER = Path.of("src/test/resources/conformance");

    private Cases() {}

    public static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            List<Path> cases = files.filter(file -> file.toString().endsWith(".kinora.json"))
                    .sorted()
                    .toList();
            assertThat(cases).hasSizeGreaterThan(485);
            return cases;
        }
    }

    /** The action of every track of every case. */
    public static List<ActionSpec> tracks() throws IOException, UnreadableFileException {
        List<ActionSpec> actions = new ArrayList<>();
        for (Path file : files()) {
            read(file)
                    .animations()
                    .forEach(animation -> animation.tracks().forEach(track -> actions.add(track.action())));
        }
        return actions;
    }

    /** Whether an action of the tree passes the test. */
    public static boolean holds(ActionSpec tree, Predicate<ActionSpec> test) {
        return test.test(tree) || tree.children().stream().anyMatch(child -> holds(child, test));
    }

    public static Document read(Path file) throws IOException, UnreadableFileException {
        return DocumentReader.read(Files.readAllBytes(file));
    }

    public static Document document(String json) throws UnreadableFileException {
        return DocumentReader.read(json.getBytes(StandardCharsets.UTF_8));
    }

    public static ActionSpec action(String json) throws UnreadableFileException {
        return DocumentReader.readAction(json.getBytes(StandardCharsets.UTF_8)).orElseThrow();
    }
}
