package dev.kinora.editor;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import java.nio.charset.StandardCharsets;

/** Documents typed into tests, with single quotes standing for double ones. */
public final class TestDocuments {
    private TestDocuments() {}

    /** The text of a document with those nodes and one animation, named main, of those tracks. */
    public static String text(String nodes, String... tracks) {
        return ("{'kinora': 1,\n'nodes': [" + nodes + "],\n'animations': [{'name': 'main', 'tracks': [\n"
                        + String.join(",\n", tracks) + "]}]}")
                .replace('\'', '"');
    }

    public static Document of(String nodes, String... tracks) {
        return read(text(nodes, tracks));
    }

    public static Document withMotions(String nodes, String motions, String... tracks) {
        String list = "\"motions\": [" + motions.replace('\'', '"') + "], ";
        return read(text(nodes, tracks).replace("\"animations\"", list + "\"animations\""));
    }

    private static Document read(String text) {
        try {
            return DocumentReader.read(text.getBytes(StandardCharsets.UTF_8));
        } catch (UnreadableFileException e) {
            throw new AssertionError(e);
        }
    }

    public static String track(String target, String action) {
        return "{'target': '" + target + "', 'action': " + action + "}";
    }

    public static String sequence(String... actions) {
        return "{'type': 'Sequence', 'actions': [" + String.join(", ", actions) + "]}";
    }

    public static String forever(String action) {
        return "{'type': 'RepeatForever', 'action': " + action + "}";
    }

    public static String delay(double seconds) {
        return "{'type': 'DelayTime', 'duration': " + seconds + "}";
    }

    /** A move 60 to the right. */
    public static String move(double seconds) {
        return "{'type': 'MoveBy', 'duration': " + seconds + ", 'delta': [60, 0]}";
    }

    public static String call(String name) {
        return "{'type': 'CallFunc', 'name': '" + name + "'}";
    }
}
