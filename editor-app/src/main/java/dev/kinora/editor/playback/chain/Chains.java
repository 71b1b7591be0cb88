package dev.kinora.editor.playback.chain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The links that a document keeps in {@code editor.chains}, at most one for each animation. */
public final class Chains {
    private static final String LIST = "chains";
    private static final String ANIMATION = "animation";
    private static final String AT = "at";

    private Chains() {}

    /** An animation's link, unless that names itself or one that the document lacks. */
    public static Optional<ChainLink> linkOf(Document document, String animation) {
        return all(document).stream()
                .filter(link -> link.animation().equals(animation))
                .findFirst();
    }

    public static List<ChainLink> all(Document document) {
        return EditorNotes.list(document, LIST).stream()
                .flatMap(entry -> read(entry).stream())
                .filter(link -> !link.previous().equals(link.animation())
                        && document.animation(link.previous()).isPresent())
                .toList();
    }

    private static Optional<ChainLink> read(JsonNode entry) {
        return Arrays.stream(ChainLink.Mode.values())
                .filter(mode -> entry.path(mode.word()).isTextual()
                        && entry.path(ANIMATION).isTextual())
                .findFirst()
                .map(mode -> new ChainLink(
                        entry.get(ANIMATION).textValue(),
                        mode,
                        entry.get(mode.word()).textValue(),
                        entry.path(AT).asDouble()));
    }

    /**
     * The animations that play before one, the earliest first. Links are followed back until one comes round again, so
     * an animation never leads up to itself, and editing it does not move its own start.
     */
    public static List<AnimationSpec> leadingTo(Document document, String animation) {
        Map<String, String> previous = new HashMap<>();
        all(document).forEach(link -> previous.putIfAbsent(link.animation(), link.previous()));
        List<AnimationSpec> leads = new ArrayList<>();
        Set<String> seen = new HashSet<>(Set.of(animation));
        for (String name = previous.get(animation); name != null && seen.add(name); name = previous.get(name)) {
            leads.add(0, document.animation(name).orElseThrow());
        }
        return leads;
    }

    public static Document with(Document document, ChainLink link) {
        ObjectNode entry = JsonNodeFactory.instance
                .objectNode()
                .put(ANIMATION, link.animation())
                .put(link.mode().word(), link.previous());
        if (link.mode() != ChainLink.Mode.AFTER) {
            entry.put(AT, link.at());
        }
        List<JsonNode> entries = new ArrayList<>(EditorNotes.list(document, LIST));
        int place = entries.stream()
                .map(old -> old.path(ANIMATION).asText())
                .toList()
                .indexOf(link.animation());
        if (place < 0) {
            entries.add(entry);
        } else {
            entries.set(place, entry);
        }
        return EditorNotes.withList(document, LIST, entries);
    }

    /** The document in which an animation is previewed from Rest. */
    public static Document unlinked(Document document, String animation) {
        return dropping(document, link -> link.animation().equals(animation));
    }

    /** Drops the links to and from an animation that is deleted. */
    public static Document forgetting(Document document, String animation) {
        return dropping(
                document,
                link -> link.animation().equals(animation) || link.previous().equals(animation));
    }

    private static Document dropping(Document document, Predicate<ChainLink> test) {
        List<JsonNode> entries = new ArrayList<>(EditorNotes.list(document, LIST));
        return entries.removeIf(entry -> read(entry).filter(test).isPresent())
                ? EditorNotes.withList(document, LIST, entries)
                : document;
    }

    public static Document renamed(Document document, String old, String name) {
        List<JsonNode> entries = EditorNotes.list(document, LIST);
        for (JsonNode entry : entries) {
            read(entry)
                    .ifPresent(link -> Stream.of(ANIMATION, link.mode().word())
                            .filter(member -> entry.get(member).textValue().equals(old))
                            .forEach(member -> ((ObjectNode) entry).put(member, name)));
        }
        return entries.isEmpty() ? document : EditorNotes.withList(document, LIST, entries);
    }

    /** Previews a copy of an animation as its original is. */
    public static Document copied(Document document, String original, String copy) {
        return linkOf(document, original)
                .map(link -> with(document, new ChainLink(copy, link.mode(), link.previous(), link.at())))
                .orElse(document);
    }
}
