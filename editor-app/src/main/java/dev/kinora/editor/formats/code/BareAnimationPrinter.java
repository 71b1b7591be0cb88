package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.cocos.CocosDialect;
import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Prints the function that plays one animation, for a dialect that has no handle. */
final class BareAnimationPrinter {
    private final PrintContext context;
    private final Dialect dialect;
    private final AnimationSpec animation;
    private final BareLookups lookups;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final Map<String, String> nodes = new LinkedHashMap<>();

    /** The calls that a game's own nodes need, by id, so that a fade or tint reaches their children. */
    private final Map<String, Set<String>> cascades = new LinkedHashMap<>();

    private final Set<String> integerParameters = new HashSet<>();
    private boolean hasEvents;
    private boolean hasFrames;

    BareAnimationPrinter(PrintContext context, AnimationSpec animation, boolean buildsNodes) {
        this.context = context;
        this.dialect = context.dialect;
        this.animation = animation;
        this.lookups = new BareLookups(context, buildsNodes);
        for (ResolvedAction action : ResolvedAction.allOf(animation)) {
            noteNeeds(action.spec);
            if (!buildsNodes && dialect instanceof CocosDialect) {
                context.node(action.node).ifPresent(node -> {
                    if (action.spec.writes(Property.OPACITY)) {
                        findCascades(node, NodeFields.CASCADE_OPACITY, "setCascadeOpacityEnabled");
                    } else if (action.spec.writes(Property.COLOR)) {
                        findCascades(node, NodeFields.CASCADE_COLOR, "setCascadeColorEnabled");
                    }
                });
            }
        }
        Identifiers names = new Identifiers(dialect.helpers());
        ActionExport.targetsOf(animation).forEach(id -> nodes.put(id, names.claim(id, "node")));
        cascades.keySet().forEach(id -> nodes.computeIfAbsent(id, unused -> names.claim(id, "node")));
        for (String name : animation.parameters().keySet()) {
            parameters.put(name, names.claim(nodes.containsKey(name) ? name + " value" : name, "value"));
        }
    }

    private void noteNeeds(ActionSpec action) {
        hasEvents |= action.has(Fields.NAME);
        hasFrames |= action.is(Catalog.ANIMATE);
        action.values().derivations().forEach((field, derivation) -> {
            if (field.kind() == FieldKind.INTEGER && derivation.isParameterItself(field)) {
                integerParameters.add(derivation.name());
            }
        });
    }

    private void findCascades(NodeSpec node, Field<Boolean> flag, String setter) {
        if (node.get(flag)
                && !node.children().isEmpty()
                && cascades.computeIfAbsent(node.id(), id -> new TreeSet<>()).add(setter)) {
            node.children().forEach(child -> findCascades(child, flag, setter));
        }
    }

    void print(CodeWriter out, String module, String function) {
        out.comment("Plays " + dialect.quote(animation.name()) + ".");
        parameters.forEach(
                (name, identifier) -> context.standsFor(identifier, name).ifPresent(out::comment));
        dialect.openFunction(out, module, "void", function, arguments());
        Dialect.TrackPrinter actions = dialect.trackPrinter(new FunctionScope(context, animation, nodes, parameters));
        if (!dialect.needsBlocks(nodes.size() + parameters.size(), animation)) {
            lookups.declare(out, nodes.keySet(), nodes);
            cascades.keySet().forEach(id -> printCascades(out, id));
            for (Track track : animation.tracks()) {
                out.blankLine();
                out.statement(actions.track(track));
            }
        } else {
            cascades.keySet().forEach(id -> inBlock(out, Set.of(id), () -> printCascades(out, id)));
            for (Track track : animation.tracks()) {
                Set<String> ids = ActionExport.targetsOf(AnimationSpec.of("", List.of(track)));
                inBlock(out, ids, () -> out.statement(actions.track(track)));
            }
        }
        out.close(dialect.syntax.blockEnd());
    }

    private void inBlock(CodeWriter out, Set<String> ids, Runnable statements) {
        dialect.inBlock(context, out, () -> {
            lookups.declare(out, ids, nodes);
            statements.run();
        });
    }

    private void printCascades(CodeWriter out, String id) {
        for (String setter : cascades.getOrDefault(id, Set.of())) {
            out.statement(context.method(Objects.requireNonNull(nodes.get(id)), setter, PrintContext.literal(true)));
        }
    }

    private List<Dialect.Argument> arguments() {
        List<Dialect.Argument> arguments = new ArrayList<>();
        arguments.add(new Dialect.Argument("Node*", Identifiers.ROOT, Optional.empty()));
        if (hasFrames && dialect.helpers().has("Pictures")) {
            arguments.add(new Dialect.Argument("Pictures", Identifiers.PICTURES, Optional.empty()));
        }
        animation.parameters().forEach((name, value) -> {
            String type = value.pair() ? "const Vec2&" : integerParameters.contains(name) ? "int" : "float";
            CodeFragment fallback = value.pair() ? context.point(value.asPair()) : context.number(value.x());
            arguments.add(new Dialect.Argument(
                    type, Objects.requireNonNull(parameters.get(name)), Optional.of(fallback.text())));
        });
        if (hasEvents) {
            arguments.add(new Dialect.Argument("const OnEvent&", Identifiers.ON_EVENT, Optional.of("nullptr")));
        }
        arguments.forEach(argument -> context.use(argument.type()));
        return arguments;
    }
}
