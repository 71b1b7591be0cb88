package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.check.Location;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;

/**
 * Something that printed code does otherwise than the preview.
 *
 * @param code a stable word for the kind
 * @param block the id of the action concerned, or {@link Location#NO_BLOCK}
 * @param node the id of the node concerned, if no block is; else empty
 * @param detail the name that the wording mentions
 */
public record Caveat(String code, long block, String node, String detail) {
    public static Caveat on(ActionSpec action, String code) {
        return new Caveat(code, action.id(), "", action.type().name());
    }

    public static Caveat on(NodeSpec node, String code) {
        return new Caveat(code, Location.NO_BLOCK, node.id(), node.id());
    }
}
