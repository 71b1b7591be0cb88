package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds what libGDX and Creator both lose: they always pass opacity down, never colour, and have one angle. */
public final class ForeignCaveats {
    private final FunctionScope scope;
    private final Map<String, Boolean> sparesFromFade = new HashMap<>();
    private final Map<String, Boolean> sharesTint = new HashMap<>();

    public ForeignCaveats(FunctionScope scope) {
        this.scope = scope;
    }

    public void add(ActionSpec action, String code) {
        scope.printing.addCaveat(action, code);
    }

    /** Notes what is lost of an action on the node with that id. */
    public void check(ActionSpec action, String id) {
        if (action.has(Fields.ANGLE) && !scope.isSingle(action, Fields.ANGLE)) {
            add(action, "one-angle");
        }
        Optional<NodeSpec> node = scope.printing.document.nodes().find(id);
        if (node.isEmpty()) {
            return;
        }
        if (action.writes(Property.OPACITY) && sparesFromFade.computeIfAbsent(id, unused -> spares(node.get()))) {
            add(action, "fades-children");
        }
        if (action.writes(Property.COLOR) && sharesTint.computeIfAbsent(id, unused -> tints(node.get()))) {
            add(action, "tints-no-children");
        }
    }

    /** Whether something is drawn below a node that its opacity does not reach in the preview. */
    private static boolean spares(NodeSpec node) {
        return node.children().stream()
                .anyMatch(child -> (node.get(NodeFields.CASCADE_OPACITY)
                                && !child.descriptor().keepsTintToItself())
                        ? spares(child)
                        : draws(child));
    }

    /** Whether something is drawn below a node that its colour reaches in the preview. */
    private static boolean tints(NodeSpec node) {
        return node.get(NodeFields.CASCADE_COLOR)
                && !node.descriptor().keepsTintToItself()
                && node.children().stream()
                        .anyMatch(child ->
                                child.descriptor().draws() ? !child.descriptor().keepsTintToItself() : tints(child));
    }

    private static boolean draws(NodeSpec node) {
        return node.descriptor().draws() || node.children().stream().anyMatch(ForeignCaveats::draws);
    }
}
