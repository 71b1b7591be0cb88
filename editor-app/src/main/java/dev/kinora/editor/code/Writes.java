package dev.kinora.editor.code;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.function.BiConsumer;

/** Walks an animation's actions together with the nodes that they act on. */
final class Writes {
    private Writes() {}

    /** Gives the visitor each action and the id of its node, which a {@code TargetedAction} changes. */
    static void forEach(AnimationSpec animation, BiConsumer<String, ActionSpec> visitor) {
        animation.tracks().forEach(track -> forEach(track, visitor));
    }

    static void forEach(Track track, BiConsumer<String, ActionSpec> visitor) {
        visit(track.target(), track.action(), visitor);
    }

    /** The node that the children of an action on that node act on. */
    static String nodeWithin(ActionSpec action, String node) {
        return action.is(Catalog.TARGETED_ACTION) ? action.get(Fields.TARGET) : node;
    }

    private static void visit(String node, ActionSpec action, BiConsumer<String, ActionSpec> visitor) {
        visitor.accept(node, action);
        String inner = nodeWithin(action, node);
        action.children().forEach(child -> visit(inner, child, visitor));
    }
}
