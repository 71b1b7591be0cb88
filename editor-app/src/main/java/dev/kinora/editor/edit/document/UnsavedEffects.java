package dev.kinora.editor.edit.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.EffectKey;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Keeps the unsaved changes of effects in a document's editor notes. So they are in its history, count as unsaved work
 * and reach the recovery copy like any other edit.
 */
public final class UnsavedEffects {
    private static final String LIST = "effects";

    private UnsavedEffects() {}

    public static List<UnsavedEffect> of(Document document) {
        return EditorNotes.list(document, LIST).stream()
                .map(UnsavedEffects::read)
                .toList();
    }

    /** The changes of one effect, which may be none. */
    public static UnsavedEffect of(Document document, String path) {
        return of(document).stream()
                .filter(effect -> effect.path().equals(path))
                .findFirst()
                .orElse(UnsavedEffect.unchanged(path));
    }

    /** The document with this in place of the earlier changes of the same effect. */
    public static Document with(Document document, UnsavedEffect changed) {
        if (changed.equals(of(document, changed.path()))) {
            return document;
        }
        Stream<UnsavedEffect> others =
                of(document).stream().filter(effect -> !effect.path().equals(changed.path()));
        return withAll(document, Stream.concat(others, Stream.of(changed)));
    }

    /** The document without the changes of effects that none of its nodes plays. */
    public static Document pruned(Document document) {
        return withAll(
                document,
                of(document).stream()
                        .filter(effect -> !users(document, effect.path()).isEmpty()));
    }

    /** The ids of the nodes that play an effect. */
    public static List<String> users(Document document, String path) {
        return document.nodes().all().stream()
                .filter(node -> node.get(NodeFields.EFFECT).equals(path))
                .map(NodeSpec::id)
                .toList();
    }

    static Document mapPaths(Document document, UnaryOperator<String> change) {
        return withAll(document, of(document).stream().map(effect -> effect.mapPaths(change)));
    }

    private static Document withAll(Document document, Stream<UnsavedEffect> effects) {
        List<UnsavedEffect> all = effects.filter(
                        effect -> effect.isNew() || !effect.values().isEmpty())
                .toList();
        return all.equals(of(document))
                ? document
                : EditorNotes.withList(
                        document,
                        LIST,
                        all.stream().map(UnsavedEffects::written).toList());
    }

    private static UnsavedEffect read(JsonNode entry) {
        Map<EffectKey, String> values = new EnumMap<>(EffectKey.class);
        for (EffectKey key : EffectKey.values()) {
            JsonNode value = entry.path("values").path(key.getPlistName());
            if (key.getKind() == EffectKey.Kind.TEXT) {
                if (value.isTextual()) {
                    values.put(key, value.textValue());
                }
            } else if (value.isNumber() && Float.isFinite(value.floatValue())) {
                values.put(key, Float.toString(value.floatValue()));
            }
        }
        return new UnsavedEffect(
                entry.path("path").asText(),
                entry.path("starter").asText(),
                entry.path("copyOf").asText(),
                entry.path("imported").asBoolean(),
                values);
    }

    private static JsonNode written(UnsavedEffect effect) {
        ObjectNode entry = JsonNodeFactory.instance.objectNode();
        entry.put("path", effect.path())
                .put("starter", effect.starter())
                .put("copyOf", effect.copyOf())
                .put("imported", effect.imported());
        ObjectNode values = entry.putObject("values");
        effect.values().forEach((key, value) -> {
            if (key.getKind() == EffectKey.Kind.TEXT) {
                values.put(key.getPlistName(), value);
            } else {
                values.put(key.getPlistName(), Double.parseDouble(value));
            }
        });
        return entry;
    }
}
