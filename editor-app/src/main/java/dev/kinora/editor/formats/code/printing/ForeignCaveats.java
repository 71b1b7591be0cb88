package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds what libGDX and Creator both lose: they always pass opacity down, never colour, have one angle, and draw a
 * parent before all its children.
 */
public final class ForeignCaveats {
    private final FunctionScope scope;
    private final Map<String, Boolean> hasUnfadedChildren = new HashMap<>();
    private final Map<String, Boolean> hasTintedChildren = new HashMap<>();

    public ForeignCaveats(FunctionScope scope) {
        this.scope = scope;
    }

    /** Notes what is lost of an action on the node with that id. */
    public void check(ActionSpec action, String id) {
        if (action.has(Fields.ANGLE) && !scope.isSingle(action, Fields.ANGLE)) {
            scope.context.addCaveat(action, "one-angle");
        }
        Optional<NodeSpec> node = scope.context.node(id);
        if (action.writes(Property.Z)) {
            checkOrder(action, id);
        }
        if (node.isEmpty()) {
            return;
        }
        if (action.writes(Property.OPACITY)
                && hasUnfadedChildren.computeIfAbsent(id, unused -> hasUnfaded(node.get()))) {
            scope.context.addCaveat(action, "fades-children");
        }
        if (action.writes(Property.COLOR) && hasTintedChildren.computeIfAbsent(id, unused -> hasTinted(node.get()))) {
            scope.context.addCaveat(action, "tints-no-children");
        }
    }

    private void checkOrder(ActionSpec action, String id) {
        NodeTree tree = scope.context.document.nodes();
        int index = tree.indexOf(id);
        if (index == NodeTree.NONE) {
            scope.context.addCaveat(action, "z-of-siblings");
            return;
        }
        int parent = tree.parentOf(index);
        boolean mayBeBehind = action.get(Fields.Z) < 0
                || action.derivation(Fields.Z).isPresent()
                || tree.get(index).get(NodeFields.Z) < 0;
        if (mayBeBehind
                && parent != NodeTree.NONE
                && tree.get(parent).descriptor().draws()) {
            scope.context.addCaveat(action, "z-behind-parent");
        }
    }

    /** Whether something is drawn below a node that its opacity does not reach in the preview. */
    private static boolean hasUnfaded(NodeSpec node) {
        return node.children().stream()
                .anyMatch(child -> (node.get(NodeFields.CASCADE_OPACITY)
                                && !child.descriptor().keepsTintToItself())
                        ? hasUnfaded(child)
                        : draws(child));
    }

    /** Whether something is drawn below a node that its colour reaches in the preview. */
    private static boolean hasTinted(NodeSpec node) {
        return node.get(NodeFields.CASCADE_COLOR)
                && !node.descriptor().keepsTintToItself()
                && node.children().stream()
                        .anyMatch(child -> child.descriptor().draws()
                                ? !child.descriptor().keepsTintToItself()
                                : hasTinted(child));
    }

    private static boolean draws(NodeSpec node) {
        return node.descriptor().draws() || node.children().stream().anyMatch(ForeignCaveats::draws);
    }
}
