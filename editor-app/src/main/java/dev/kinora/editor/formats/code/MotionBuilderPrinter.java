package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.cocos.CocosDialect;
import dev.kinora.editor.formats.code.printing.CodeFragment;
import dev.kinora.editor.formats.code.printing.CodeWriter;
import dev.kinora.editor.formats.code.printing.DerivedCode;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.FunctionScope;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.editor.formats.code.printing.MotionFunction;
import dev.kinora.editor.formats.code.printing.NodesMember;
import dev.kinora.editor.formats.code.printing.OwnValue;
import dev.kinora.editor.formats.code.printing.PlaySyntax;
import dev.kinora.editor.formats.code.printing.PrintContext;
import dev.kinora.editor.formats.code.printing.Syntax;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Prints the function that builds the action of one motion, which each of its instances calls. */
final class MotionBuilderPrinter {
    /** The codes of caveats that depend on the node, which a motion does not know. */
    private static final Set<String> CAVEATS_OF_A_NODE = Set.of("one-angle", "z-of-siblings");

    private final PrintContext context;
    private final Dialect dialect;
    private final MotionSpec motion;
    private final AnimationSpec alone;
    private final Map<String, String> nodes = new HashMap<>(Map.of(MotionSpec.OWN_NODE, MotionFunction.NODE));
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final List<CodeFragment> declarations = new ArrayList<>();
    private final String timeScale;
    private final DerivedCode derived;

    MotionBuilderPrinter(PrintContext context, PlaySyntax syntax, MotionSpec motion, NodeLookups lookups) {
        this.context = context;
        this.dialect = context.dialect;
        this.motion = motion;
        this.alone = context.document.alone(motion);
        Identifiers names = context.localNames();
        this.timeScale = reserveNames(context, names, alone);
        boolean holdsNodes =
                dialect.syntax.equals(Syntax.CPP) && motion.action().anyMatch(action -> action.is(Catalog.RUN_ACTION));
        for (NodesMember field : lookups.fieldsOf(ActionExport.targetsOf(alone))) {
            String variable = holdsNodes ? names.claim(field.name(), "node") : field.access();
            // The caller has checked that it is there.
            nodes.put(field.id(), dialect.syntax.equals(Syntax.TYPESCRIPT) ? variable + "!" : variable);
            if (holdsNodes) {
                declarations.add(context.declare(variable, syntax.need(field, ActionType.Needs.ANY_NODE)));
            }
        }
        motion.parameters().keySet().forEach(name -> parameters.put(name, names.claim(name, "value")));
        int spare = Math.min(dialect.maxVariables() - parameters.size(), AnimationPrinter.MOST_REST_VARIABLES);
        this.derived = new DerivedCode(context, alone, names, nodes, parameters, Set.of(), spare);
    }

    /** Keeps the fixed names of a motion's functions from other uses, and gives the name of its time scale. */
    static String reserveNames(PrintContext context, Identifiers names, AnimationSpec alone) {
        names.reserve(MotionFunction.NODE);
        names.reserve(MotionFunction.TIME_SCALE);
        Stream.of(OwnValue.values()).forEach(value -> names.reserve(value.identifier));
        boolean hidesHelper = context.dialect.syntax.equals(Syntax.TYPESCRIPT)
                && ResolvedAction.allOf(alone).stream().anyMatch(action -> action.is(Catalog.SPEED));
        return hidesHelper ? names.claim(MotionFunction.TIME_SCALE, "value") : MotionFunction.TIME_SCALE;
    }

    /** {@code table} is what holds the function, where the language cannot have many loose ones. */
    MotionFunction print(CodeWriter out, Optional<String> table, String name) {
        derived.buildsMotion(timeScale);
        FunctionScope scope = new FunctionScope(context, alone, nodes, derived);
        ResolvedAction top = ResolvedAction.of(alone.tracks().get(0));
        CodeFragment action = action(scope, top);
        declarations.addAll(derived.declarations());
        Set<String> used = CodeWriter.wordsOf(
                Stream.concat(declarations.stream(), Stream.of(action)).map(CodeFragment::text));

        List<Dialect.Argument> arguments = new ArrayList<>(
                mayNeed().filter(each -> used.contains(each.name())).toList());
        List<String> leading = arguments.stream().map(Dialect.Argument::name).toList();
        motion.parameters()
                .forEach((parameter, value) -> arguments.add(AnimationPrinter.parameter(
                        context, Objects.requireNonNull(parameters.get(parameter)), value, false)));
        arguments.add(AnimationPrinter.parameter(context, timeScale, Derivation.ONE, false));
        arguments.forEach(argument -> context.use(argument.type()));

        out.comment("The motion " + dialect.quote(motion.name()) + ".");
        parameters.forEach((parameter, identifier) ->
                context.standsFor(identifier, parameter).ifPresent(out::comment));
        dialect.openBuilder(out, table.orElse(""), context.use(resultOf(top.spec)), name, arguments);
        PlaySyntax syntax = dialect.playSyntax(context);
        arguments.stream()
                .filter(argument -> !used.contains(argument.name()))
                .forEach(argument -> syntax.ignore(argument.name()).ifPresent(out::statement));
        declarations.forEach(out::statement);
        out.statement(action.within("return ", ""));
        out.close(dialect.syntax.blockEnd());
        return new MotionFunction(
                table.map(holder -> holder + ".").orElse("") + name, motion, leading, !scope.hasWrittenOut());
    }

    /** The caveats of a motion that is in use are told at its instances. */
    private CodeFragment action(FunctionScope scope, ResolvedAction top) {
        List<Message> before = List.copyOf(context.caveats);
        CodeFragment action = dialect.trackPrinter(scope).action(top);
        boolean inUse = context.motionsInUse.contains(motion.name());
        context.caveats.removeIf(
                caveat -> (inUse || CAVEATS_OF_A_NODE.contains(caveat.code())) && !before.contains(caveat));
        return action;
    }

    private Stream<Dialect.Argument> mayNeed() {
        return Stream.concat(
                Stream.of(
                        required("const Playback&", Identifiers.PLAYBACK),
                        required(dialect.syntax.equals(Syntax.CPP) ? "const Nodes&" : "Nodes", Identifiers.NODES),
                        required("Node*", MotionFunction.NODE),
                        required("Pictures", Identifiers.PICTURES),
                        required("Sounds", Identifiers.SOUNDS),
                        required("const OnEvent&", Identifiers.ON_EVENT)),
                Stream.of(OwnValue.values()).map(value -> required(value.type, value.identifier)));
    }

    private static Dialect.Argument required(String type, String name) {
        return new Dialect.Argument(type, name, Optional.empty());
    }

    private String resultOf(ActionSpec action) {
        if (!(dialect instanceof CocosDialect)) {
            return "Motion";
        } else if (action.type().base() == ActionType.Base.UNTIMED) {
            return "Action*";
        }
        return action.isInstant() ? "FiniteTimeAction*" : "ActionInterval*";
    }
}
