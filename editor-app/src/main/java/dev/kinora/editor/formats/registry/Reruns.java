package dev.kinora.editor.formats.registry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.formats.ExportRefusal;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Keeps a document's {@link Rerun}s in its field {@code editor.exports}. Entries that it does not change stay as they are. */
public final class Reruns {
    /** The most that one document may have. */
    public static final int MOST = 50;

    private static final String EXPORTS = "exports";

    private Reruns() {}

    public static List<Rerun> of(Document document) {
        return EditorNotes.list(document, EXPORTS).stream().map(Reruns::read).toList();
    }

    /** The document with one more, in place of any that writes the same file. */
    public static Document with(Document document, Rerun added) {
        return changed(document, other -> !other.file().equals(added.file()), List.of(write(added)));
    }

    public static Document without(Document document, Rerun removed) {
        return changed(document, other -> !other.equals(removed), List.of());
    }

    /** The document with the exports of one animation following it to its new name. */
    public static Document renamed(Document document, String oldName, String newName) {
        return mapped(
                document, entry -> oldName.equals(read(entry).animation()) ? entry.put("animation", newName) : entry);
    }

    /** The document as it must read in another folder for its exports to write the same files. */
    public static Document moved(Document document, Path from, Path to) {
        return mapped(document, entry -> {
            try {
                return entry.put("file", PicturePaths.relative(to, read(entry).fileFrom(from)));
            } catch (ExportRefusal unusable) {
                return entry;
            }
        });
    }

    /** {@code change} is given a copy of each entry that is an object. */
    private static Document mapped(Document document, UnaryOperator<ObjectNode> change) {
        List<JsonNode> entries = EditorNotes.list(document, EXPORTS);
        List<JsonNode> mapped = entries.stream()
                .map(entry -> entry instanceof ObjectNode object ? change.apply(object.deepCopy()) : entry)
                .toList();
        return mapped.equals(entries) ? document : EditorNotes.withList(document, EXPORTS, mapped);
    }

    private static Document changed(Document document, Predicate<Rerun> kept, List<JsonNode> added) {
        Stream<JsonNode> others = EditorNotes.list(document, EXPORTS).stream().filter(entry -> kept.test(read(entry)));
        return EditorNotes.withList(
                document, EXPORTS, Stream.concat(others, added.stream()).toList());
    }

    private static Rerun read(JsonNode entry) {
        Map<String, String> options = new TreeMap<>();
        for (Map.Entry<String, JsonNode> option : entry.path("options").properties()) {
            options.put(option.getKey(), option.getValue().asText());
        }
        return new Rerun(
                entry.path("to").asText(),
                entry.path("file").asText(),
                entry.path("animation").textValue(),
                options);
    }

    private static JsonNode write(Rerun rerun) {
        ObjectNode entry =
                JsonNodeFactory.instance.objectNode().put("to", rerun.to()).put("file", rerun.file());
        if (rerun.animation() != null) {
            entry.put("animation", rerun.animation());
        }
        rerun.options().forEach((name, text) -> {
            ObjectNode options = entry.withObjectProperty("options");
            if (text.matches("true|false")) {
                options.put(name, Boolean.parseBoolean(text));
            } else if (text.matches("(0|[1-9][0-9]{0,8})(\\.[0-9]{0,5}[1-9])?")) {
                options.put(name, new BigDecimal(text));
            } else {
                options.put(name, text);
            }
        });
        return entry;
    }
}
