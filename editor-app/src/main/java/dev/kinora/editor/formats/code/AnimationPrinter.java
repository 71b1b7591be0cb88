package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.DerivedCode;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.NodeField;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.ActionType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Prints the function that plays one animation. */
final class AnimationPrinter {
    private static final CodeFragment RETURN = CodeFragment.of("return " + Identifiers.PLAYBACK);

    private static final int MOST_REST_VARIABLES = 200;

    private final PrintContext context;
    private final Dialect dialect;
    private final PlaySyntax syntax;
    private final AnimationNeeds needs;
    private final AnimationSpec animation;
    private final List<NodeField> targets;
    private final List<NodeField> cascading;
    private final boolean inBlocks;

    /** Whether each node has a variable. A function that would have too many names the fields instead. */
    private final boolean hasVariables;

    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final Map<String, String> nodes = new HashMap<>();
    private final DerivedCode derived;

    AnimationPrinter(PrintContext context, PlaySyntax syntax, AnimationNeeds needs, NodeLookups lookups) {
        this.context = context;
        this.dialect = context.dialect;
        this.syntax = syntax;
        this.needs = needs;
        this.animation = needs.animation;
        this.targets = lookups.fieldsOf(needs.targets);
        this.cascading = lookups.fieldsOf(needs.cascades.keySet());
        int variables = targets.size() + animation.parameters().size();
        this.inBlocks = dialect.needsBlocks(variables + needs.pictures.size(), animation);
        this.hasVariables = !inBlocks && variables <= dialect.maxVariables();
        Identifiers names = new Identifiers(dialect.helpers());
        for (NodeField field : targets) {
            names.reserve(field.name());
            nodes.put(field.id(), hasVariables ? field.name() : field.access());
        }
        for (String name : animation.parameters().keySet()) {
            parameters.put(name, names.claim(nodes.containsKey(name) ? name + " value" : name, "value"));
        }
        int spare = Math.min(dialect.maxVariables() - variables, MOST_REST_VARIABLES);
        this.derived = new DerivedCode(context, animation, names, nodes, parameters, needs.integerParameters, spare);
    }

    void print(CodeWriter out, String module, String function) {
        out.comment("Plays " + dialect.quote(animation.name()) + ".");
        parameters.forEach(
                (name, identifier) -> context.standsFor(identifier, name).ifPresent(out::comment));
        List<Dialect.Argument> arguments = arguments();
        dialect.openFunction(out, module, context.use("Playback"), function, arguments);
        int firstLine = out.lines().size();
        printChecks(out);
        if (needs.hasEvents) {
            syntax.routeEvents().ifPresent(out::statement);
        }
        out.blankLine();
        cascading.forEach(field -> printCascades(out, field));
        Dialect.TrackPrinter actions = dialect.trackPrinter(new FunctionScope(context, animation, nodes, derived));
        List<CodeFragment> tracks =
                animation.tracks().stream().map(actions::track).toList();
        derived.declarations().forEach(out::statement);
        syntax.forEachNode(
                out, StartValues.of(context.document, animation), value -> out.statement(actions.startValue(value)));
        for (CodeFragment track : tracks) {
            out.blankLine();
            if (inBlocks) {
                dialect.inBlock(context, out, () -> out.statement(track));
            } else {
                out.statement(track);
            }
        }
        out.blankLine();
        Set<String> used = out.wordsFrom(firstLine);
        arguments.stream()
                .filter(argument -> !used.contains(argument.name()))
                .forEach(argument -> syntax.ignore(argument.name()).ifPresent(out::statement));
        out.statement(RETURN);
        out.close(dialect.syntax.blockEnd());
    }

    /** Everything is looked for before anything starts, so that a play is whole or not at all. */
    private void printChecks(CodeWriter out) {
        if (targets.isEmpty()) {
            out.statement(syntax.declarePlayback());
            return;
        }
        out.statement(syntax.declareNodes());
        out.statement(syntax.declarePlayback());
        syntax.forEachNode(out, targets, field -> {
            CodeFragment node = syntax.need(field, needs.classes.getOrDefault(field.id(), ActionType.Needs.ANY_NODE));
            out.statement(hasVariables ? context.declare(field.name(), node) : node);
        });
        syntax.forEachNode(out, List.copyOf(needs.pictures), image -> out.statement(syntax.needPicture(image)));
        out.statement(syntax.onlyIf(syntax.onPlayback("failed").text(), RETURN));
    }

    /** A node that only passes a fade on may be missing, as when the game hands over a panel of its own make. */
    private void printCascades(CodeWriter out, NodeField field) {
        String variable = nodes.get(field.id());
        for (String setter : needs.cascades.getOrDefault(field.id(), Set.of())) {
            CodeFragment call =
                    context.method(variable == null ? field.access() : variable, setter, PrintContext.literal(true));
            out.statement(variable == null ? syntax.onlyIf(field.access(), call) : call);
        }
    }

    private List<Dialect.Argument> arguments() {
        List<Dialect.Argument> arguments = syntax.firstArguments(!needs.pictures.isEmpty());
        if (needs.hasSounds && dialect.helpers().has("Sounds")) {
            arguments.add(new Dialect.Argument("Sounds", Identifiers.SOUNDS, Optional.empty()));
        }
        animation.parameters().forEach((name, value) -> {
            String type = value.pair() ? "const Vec2&" : needs.integerParameters.contains(name) ? "int" : "float";
            CodeFragment fallback = value.pair() ? context.point(value.asPair()) : context.number(value.x());
            arguments.add(new Dialect.Argument(
                    type, Objects.requireNonNull(parameters.get(name)), Optional.of(fallback.text())));
        });
        if (needs.hasEvents) {
            arguments.add(new Dialect.Argument("const OnEvent&", Identifiers.ON_EVENT, Optional.of("nullptr")));
        }
        arguments.forEach(argument -> context.use(argument.type()));
        return arguments;
    }
}
