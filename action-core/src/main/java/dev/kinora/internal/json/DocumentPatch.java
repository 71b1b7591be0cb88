package dev.kinora.internal.json;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Values;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/**
 * Changes a document as if in its file. A mistyped name is mended this way, since the members beside it can be read only once it is right. Tracks and blocks keep their in-memory ids, and a pointer that leads nowhere changes nothing.
 */
public final class DocumentPatch {
    private DocumentPatch() {}

    /** Gives the member at a pointer a text as its value. */
    public static Document setText(Document document, String pointer, String text) {
        return patch(document, pointer, (object, member) -> object.put(member, text));
    }

    /** Gives the member at a pointer another name. */
    public static Document rename(Document document, String pointer, String name) {
        return patch(document, pointer, (object, member) -> {
            if (object.has(member) && !object.has(name)) {
                object.set(name, object.remove(member));
            }
        });
    }

    private static Document patch(Document document, String pointer, BiConsumer<ObjectNode, String> change) {
        JsonNode root = DocumentWriter.tree(document);
        JsonPointer place = JsonPointer.compile(pointer);
        if (!(root.at(place.head()) instanceof ObjectNode object)) {
            return document;
        }
        change.accept(object, place.last().getMatchingProperty());
        Document patched = DocumentReader.document(root);
        return patched.withNodes(patched.nodes().equals(document.nodes()) ? document.nodes() : patched.nodes())
                .withMotions(document.motions()
                        .with(keepingIds(
                                document.motions().all(),
                                patched.motions().all(),
                                (old, changed) -> changed.mapAction(action -> keepingIds(old.action(), action)))))
                .withAnimations(keepingIds(document.animations(), patched.animations(), DocumentPatch::keepingIds));
    }

    private static AnimationSpec keepingIds(AnimationSpec old, AnimationSpec changed) {
        return changed.withTracks(keepingIds(
                old.tracks(),
                changed.tracks(),
                (before, after) -> before.withValues(after.mapAction(action -> keepingIds(before.action(), action))
                        .values())));
    }

    private static ActionSpec keepingIds(ActionSpec old, ActionSpec changed) {
        Iterator<ActionSpec> children = keepingIds(old.children(), changed.children(), DocumentPatch::keepingIds)
                .iterator();
        Values values = changed.mapChildren(child -> children.next()).values();
        return old.type().isKnown() && old.is(changed.type())
                ? old.withValues(values)
                : old.withType(changed.type()).withValues(values);
    }

    private static <T> List<T> keepingIds(List<T> old, List<T> changed, BinaryOperator<T> merge) {
        return old.size() != changed.size()
                ? changed
                : IntStream.range(0, old.size())
                        .mapToObj(at -> old.get(at).equals(changed.get(at))
                                ? old.get(at)
                                : merge.apply(old.get(at), changed.get(at)))
                        .toList();
    }
}
