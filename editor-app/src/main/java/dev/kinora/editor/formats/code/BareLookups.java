package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.cocos.NodePrinter;
import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Prints the statements that find a function's nodes by name, each from the nearest ancestor already found. */
final class BareLookups {
    private final PrintContext context;
    private final NodeTree tree;
    private final boolean builtHere;

    /**
     * {@code builtHere}: whether the nodes are those of {@link NodePrinter}, which puts the children of a clipping node
     * in a {@code ClippingNode}.
     */
    BareLookups(PrintContext context, boolean builtHere) {
        this.context = context;
        this.tree = context.document.nodes();
        this.builtHere = builtHere;
    }

    /** Declares a variable for each id. */
    void declare(CodeWriter out, Collection<String> ids, Map<String, String> variables) {
        Map<String, String> found = new HashMap<>();
        for (String id :
                ids.stream().sorted(Comparator.comparingInt(tree::indexOf)).toList()) {
            String variable = Objects.requireNonNull(variables.get(id));
            context.standsFor(variable, id).ifPresent(out::comment);
            String lookup = tree.contains(id) ? inTree(tree.indexOf(id), found) : byPath(id);
            out.statement(context.declare(variable, CodeFragment.of(lookup)));
            found.put(id, variable);
        }
    }

    /** Action JSON has paths in place of nodes. */
    private String byPath(String id) {
        Map<String, List<String>> paths = Objects.requireNonNullElse(context.document.targets(), Map.of());
        String node = Identifiers.ROOT;
        for (String name : paths.getOrDefault(id, List.of(id))) {
            node = child(node, name);
        }
        return node;
    }

    private String inTree(int index, Map<String, String> found) {
        NodeSpec node = tree.get(index);
        String known = found.get(node.id());
        if (known != null) {
            return known;
        }
        int above = tree.parentOf(index);
        String parent = above == NodeTree.NONE ? Identifiers.ROOT : inTree(above, found);
        if (builtHere && above != NodeTree.NONE && tree.get(above).get(NodeFields.CLIP)) {
            parent = child(parent, NodePrinter.CLIP_HOLDER);
        }
        if (context.siblingNames.changePlaces(index)) {
            context.addCaveat(node, "twin-names");
        }
        int number = context.siblingNames.numberOf(index);
        return number == 1
                ? child(parent, node.name())
                : context.call(
                                "nthChild",
                                CodeFragment.of(parent),
                                context.text(node.name()),
                                PrintContext.literal(number))
                        .text();
    }

    private String child(String parent, String name) {
        return context.dialect.child(context, parent, name).text();
    }
}
