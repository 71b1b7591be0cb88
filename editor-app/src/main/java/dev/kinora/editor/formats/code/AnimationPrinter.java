package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.DerivedCode;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.MotionFunction;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.ParameterValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Prints the function that plays one animation, or that runs a motion on a node of the game's. */
final class AnimationPrinter {
    private static final CodeFragment RETURN = CodeFragment.of("return " + Identifiers.PLAYBACK);

    static final int MOST_REST_VARIABLES = 200;

    private final PrintContext context;
    private final Dialect dialect;
    private final PlaySyntax syntax;
    private final AnimationNeeds needs;
    private final AnimationSpec animation;
    private final List<NodesMember> targets;
    private final List<NodesMember> cascading;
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
        Identifiers names = context.localNames();
        String timeScale = "";
        if (needs.runsMotion()) {
            timeScale = MotionBuilderPrinter.reserveNames(context, names, animation);
            nodes.put(MotionSpec.OWN_NODE, MotionFunction.NODE);
        }
        for (NodesMember field : targets) {
            String variable = needs.runsMotion() ? names.claim(field.name(), "node") : field.name();
            names.reserve(variable);
            nodes.put(field.id(), hasVariables ? variable : field.access());
        }
        for (String name : animation.parameters().keySet()) {
            parameters.put(
                    name,
                    isTimeScale(name)
                            ? timeScale
                            : names.claim(nodes.containsKey(name) ? name + " value" : name, "value"));
        }
        int spare = Math.min(dialect.maxVariables() - variables, MOST_REST_VARIABLES);
        this.derived = new DerivedCode(context, animation, names, nodes, parameters, needs.integerParameters, spare);
    }

    private boolean isTimeScale(String parameter) {
        return needs.runsMotion() && parameter.equals(AnimationNeeds.TIME_SCALE);
    }

    void print(CodeWriter out, String module, String function) {
        String quoted = dialect.quote(animation.name());
        out.comment(needs.runsMotion() ? "Runs the motion " + quoted + " on any node." : "Plays " + quoted + ".");
        parameters.forEach((name, identifier) -> context.standsFor(identifier, name)
                .filter(unused -> !isTimeScale(name))
                .ifPresent(out::comment));
        List<Dialect.Argument> arguments = arguments();
        dialect.openFunction(out, module, context.use("Playback"), function, arguments);
        int firstLine = out.lines().size();
        Dialect.TrackPrinter actions = dialect.trackPrinter(new FunctionScope(context, animation, nodes, derived));
        List<CodeFragment> tracks =
                animation.tracks().stream().map(actions::track).toList();
        List<CodeFragment> startValues = StartValues.of(context.document, animation).stream()
                .map(actions::startValue)
                .toList();
        printChecks(
                out,
                CodeWriter.wordsOf(Stream.of(tracks, startValues, derived.declarations())
                        .flatMap(List::stream)
                        .map(CodeFragment::text)));
        if (needs.hasEvents) {
            syntax.routeEvents().ifPresent(out::statement);
        }
        out.blankLine();
        printCascades(out, NodesMember.OWN);
        cascading.forEach(field -> printCascades(out, field));
        derived.declarations().forEach(out::statement);
        syntax.forEachNode(out, startValues, out::statement);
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
    private void printChecks(CodeWriter out, Set<String> used) {
        if (!targets.isEmpty()) {
            out.statement(syntax.declareNodes());
        }
        out.statement(syntax.declarePlayback());
        if (needs.runsMotion()) {
            out.statement(need(NodesMember.OWN));
        } else if (targets.isEmpty()) {
            return;
        }
        syntax.forEachNode(out, targets, field -> {
            CodeFragment node = need(field);
            String variable = Objects.requireNonNull(nodes.get(field.id()));
            // A node that only a motion names needs no variable here.
            boolean declares = hasVariables && (used.contains(variable) || cascading.contains(field));
            out.statement(declares ? context.declare(variable, node) : node);
        });
        syntax.forEachNode(out, List.copyOf(needs.pictures), image -> out.statement(syntax.needPicture(image)));
        out.statement(syntax.onlyIf(syntax.onPlayback("failed").text(), RETURN));
    }

    private CodeFragment need(NodesMember field) {
        return syntax.need(field, needs.classes.getOrDefault(field.id(), ActionType.Needs.ANY_NODE));
    }

    /** A node that only passes a fade on may be missing, as when the game hands over a panel of its own make. */
    private void printCascades(CodeWriter out, NodesMember field) {
        String variable = nodes.get(field.id());
        for (String setter : needs.cascades.getOrDefault(field.id(), Set.of())) {
            CodeFragment call =
                    context.method(variable == null ? field.access() : variable, setter, PrintContext.literal(true));
            out.statement(variable == null ? syntax.onlyIf(field.access(), call) : call);
        }
    }

    private List<Dialect.Argument> arguments() {
        List<Dialect.Argument> arguments = syntax.firstArguments(!needs.pictures.isEmpty());
        if (needs.runsMotion()) {
            arguments.removeIf(argument -> targets.isEmpty() && argument.name().equals(Identifiers.GIVEN));
            arguments.add(0, new Dialect.Argument("Node*", MotionFunction.NODE, Optional.empty()));
        }
        if (needs.hasSounds && dialect.helpers().has("Sounds")) {
            arguments.add(new Dialect.Argument("Sounds", Identifiers.SOUNDS, Optional.empty()));
        }
        animation
                .parameters()
                .forEach((name, value) -> arguments.add(parameter(
                        context,
                        Objects.requireNonNull(parameters.get(name)),
                        value,
                        needs.integerParameters.contains(name))));
        if (needs.hasEvents) {
            arguments.add(new Dialect.Argument("const OnEvent&", Identifiers.ON_EVENT, Optional.of("nullptr")));
        }
        arguments.forEach(argument -> context.use(argument.type()));
        return arguments;
    }

    static Dialect.Argument parameter(PrintContext context, String identifier, ParameterValue declared, boolean whole) {
        CodeFragment fallback = declared.pair() ? context.point(declared.asPair()) : context.number(declared.x());
        return new Dialect.Argument(
                declared.pair() ? "const Vec2&" : whole ? "int" : "float", identifier, Optional.of(fallback.text()));
    }
}
