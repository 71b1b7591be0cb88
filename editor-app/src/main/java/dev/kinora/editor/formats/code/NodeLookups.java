package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The nodes that a file's functions use, and the function that finds each from the nearest of them above it. */
final class NodeLookups {
    /** The child that is the {@code number}-th of its name, from 1. */
    private record Step(String name, int number) {}

    private final PrintContext context;
    private final NodeTree tree;
    private final Map<String, NodesMember> fields = new LinkedHashMap<>();
    private final Map<String, List<Step>> paths = new HashMap<>();

    NodeLookups(PrintContext context, Collection<String> ids) {
        this.context = context;
        this.tree = context.document.nodes();
        ids.forEach(id -> paths.put(id, pathOf(id)));
        Identifiers names = new Identifiers(context.dialect.helpers());
        ids.stream()
                .sorted(Comparator.comparingInt(tree::indexOf)
                        .thenComparingInt(id -> stepsTo(id).size()))
                .forEach(id -> {
                    String name = stepsTo(id).isEmpty() && !hasRootField() ? Identifiers.ROOT : names.claim(id, "node");
                    fields.put(id, new NodesMember(id, name, shown(stepsTo(id))));
                });
    }

    private boolean hasRootField() {
        return fields.values().stream().anyMatch(NodeLookups::isRoot);
    }

    private static boolean isRoot(NodesMember field) {
        return field.name().equals(Identifiers.ROOT);
    }

    /** The fields of those nodes, each after the ones above it. */
    List<NodesMember> fieldsOf(Collection<String> ids) {
        return fields.values().stream()
                .filter(field -> ids.contains(field.id()))
                .toList();
    }

    /** The identifiers that the nodes' variables may have. */
    Stream<String> names() {
        return fields.values().stream().map(NodesMember::name);
    }

    private List<Step> stepsTo(String id) {
        return Objects.requireNonNull(paths.get(id));
    }

    private List<Step> pathOf(String id) {
        if (!tree.contains(id)) {
            // Action JSON has paths in place of nodes.
            Map<String, List<String>> targets = Objects.requireNonNullElse(context.document.targets(), Map.of());
            return targets.getOrDefault(id, List.of(id)).stream()
                    .map(name -> new Step(name, 1))
                    .toList();
        }
        List<Step> steps = new ArrayList<>();
        int index = tree.indexOf(id);
        while (index != NodeTree.NONE
                && !context.document.isRoot(tree.get(index).id())) {
            if (context.siblingNames.changePlaces(index)) {
                context.addCaveat(tree.get(index), "twin-names");
            }
            steps.add(0, new Step(tree.get(index).name(), context.siblingNames.numberOf(index)));
            index = tree.parentOf(index);
        }
        return steps;
    }

    private static String shown(List<Step> steps) {
        List<String> names = steps.stream()
                .map(step -> step.number() == 1 ? step.name() : step.name() + "[" + step.number() + "]")
                .toList();
        return String.join("/", names);
    }

    /** {@code restOrder} has the z values that the engine does not keep, by id. */
    void print(CodeWriter out, PlaySyntax syntax, String module, Map<String, Integer> restOrder) {
        List<NodesMember> all =
                fields.values().stream().filter(field -> !isRoot(field)).toList();
        syntax.openFindNodes(out, module, all);
        tree.rootNode()
                .map(NodeSpec::id)
                .or(() -> fields.values().stream()
                        .filter(NodeLookups::isRoot)
                        .map(NodesMember::id)
                        .findFirst())
                .ifPresent(id -> out.comment(Identifiers.ROOT + " stands for " + context.dialect.quote(id) + "."));
        Map<List<Step>, NodesMember> found = new HashMap<>();
        syntax.forEachNode(out, all, field -> {
            context.standsFor(field.name(), field.id()).ifPresent(out::comment);
            out.statement(syntax.fillIn(field, lookup(syntax, stepsTo(field.id()), found)));
            found.putIfAbsent(stepsTo(field.id()), field);
        });
        syntax.forEachNode(
                out,
                fieldsOf(restOrder.keySet()),
                field -> out.statement(context.call(
                        "noteRestZ",
                        CodeFragment.of(field.access()),
                        PrintContext.literal(Objects.requireNonNull(restOrder.get(field.id()))))));
        out.statement(CodeFragment.of("return " + Identifiers.NODES));
        out.close(context.dialect.syntax.blockEnd());
    }

    private CodeFragment lookup(PlaySyntax syntax, List<Step> steps, Map<List<Step>, NodesMember> found) {
        int known = Math.max(0, steps.size() - 1);
        while (known > 0 && !found.containsKey(steps.subList(0, known))) {
            known--;
        }
        NodesMember above = found.get(steps.subList(0, known));
        CodeFragment node =
                CodeFragment.of(above == null ? Identifiers.NODES + "." + Identifiers.ROOT : above.access());
        List<CodeFragment> names = new ArrayList<>();
        for (Step step : steps.subList(known, steps.size())) {
            if (step.number() == 1) {
                names.add(context.text(step.name()));
            } else {
                CodeFragment parent = names.isEmpty() ? node : syntax.findChild(node, List.copyOf(names));
                node = context.call("nthChild", parent, context.text(step.name()), PrintContext.literal(step.number()));
                names.clear();
            }
        }
        return names.isEmpty() ? node : syntax.findChild(node, names);
    }
}
