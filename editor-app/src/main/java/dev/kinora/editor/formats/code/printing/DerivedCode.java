package dev.kinora.editor.formats.code.printing;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spells the derived values of one function, such as {@code screen.width * 0.5f + 20}, and collects the variables
 * that they need: the screen's size and origin, and the Rest values of nodes.
 */
public final class DerivedCode {
    private final PrintContext context;
    private final Syntax syntax;
    private final Identifiers names;
    private final Map<String, String> parameters;
    private final Set<String> integerParameters;
    private final int mostVariables;
    private final IdentityHashMap<ActionSpec, String> actedOn = new IdentityHashMap<>();
    private final Map<String, String> variables = new HashMap<>();
    private final List<CodeFragment> declarations = new ArrayList<>();
    private final Function<String, String> nodeVariables;

    /** The name of the time scale, in the function that builds a motion. */
    private @Nullable String timeScale;

    /**
     * @param nodes the identifier for each node's id
     * @param parameters the identifier for each parameter's name
     * @param integerParameters the names of those whose type is a whole number, where the language has such a type
     * @param mostVariables past this many, Rest values are written as plain numbers
     */
    public DerivedCode(
            PrintContext context,
            AnimationSpec animation,
            Identifiers names,
            Map<String, String> nodes,
            Map<String, String> parameters,
            Set<String> integerParameters,
            int mostVariables) {
        this.context = context;
        this.syntax = context.dialect.syntax;
        this.names = names;
        this.nodeVariables = id -> Objects.requireNonNull(nodes.get(id), id);
        this.parameters = parameters;
        this.integerParameters = integerParameters;
        this.mostVariables = mostVariables;
        Stream.concat(ResolvedAction.allOf(animation).stream(), ResolvedAction.allWrittenIn(animation).stream())
                .filter(action -> action.spec.holdsDerived())
                .forEach(action -> actedOn.put(action.spec, action.node));
    }

    /** Makes this the code of a function that builds a motion. That has a time scale, and is told its node's values. */
    public void buildsMotion(String timeScaleName) {
        timeScale = timeScaleName;
    }

    /** A duration or a time scale, given as code or else as a number, times the function's own time scale if it has one. */
    Optional<CodeFragment> stretched(Optional<CodeFragment> code, float number) {
        if (timeScale == null || (code.isEmpty() && number == 0)) {
            return code;
        } else if (code.isEmpty() && number == 1) {
            return Optional.of(CodeFragment.of(timeScale));
        }
        String value = code.orElseGet(() -> context.number(number)).text();
        return Optional.of(CodeFragment.of(
                countsInDoubles()
                        ? context.call("scaled", CodeFragment.of(value), CodeFragment.of(timeScale))
                                .text()
                        : (value.contains(" ") ? "(" + value + ")" : value) + " * " + timeScale));
    }

    private boolean countsInDoubles() {
        return !syntax.equals(Syntax.CPP) && !syntax.equals(Syntax.JAVA);
    }

    /** A motion's own node may be any, so its scale and rotation may have two different parts. */
    Derivation asPrinted(ActionSpec action, Derivation derivation) {
        return derivation.source().property().isPresent() && nodeOf(action).equals(MotionSpec.OWN_NODE)
                ? derivation.withInput(ownValueOf(derivation).shaped(Objects.requireNonNull(derivation.input())))
                : derivation;
    }

    private static OwnValue ownValueOf(Derivation derivation) {
        return OwnValue.valueOf(derivation.source().name());
    }

    /** A value of the node with that id: the document's, or for a motion's own node the caller's or the present one. */
    CodeFragment valueOf(OwnValue value, String node) {
        if (node.equals(MotionSpec.OWN_NODE)) {
            if (timeScale == null && variables.putIfAbsent(value.identifier, value.identifier) == null) {
                declare(
                        value.identifier,
                        value.type,
                        context.dialect.playSyntax(context).valueNow(value));
            }
            return CodeFragment.of(value.identifier);
        }
        if (value.property().isEmpty()) {
            return context.dialect.playSyntax(context).valueOf(value, context.node(node));
        }
        ParameterValue rest =
                value.restOf(context.document.rest(node).orElseGet(() -> NodeSpec.of(node, NodeKind.NODE)));
        return restVariable(node, value.derivation(), rest)
                .map(CodeFragment::of)
                .orElseGet(() -> literal(rest));
    }

    private Optional<String> restVariable(String node, Derivation source, ParameterValue rest) {
        String name = node + " rest " + source.name();
        // A motion takes a pair where an action in place takes one number.
        String key = name + " " + rest.pair();
        return !variables.containsKey(key) && variables.size() >= mostVariables
                ? Optional.empty()
                : Optional.of(variable(key, name, rest.pair() ? "Vector2" : "float", () -> literal(rest)));
    }

    private CodeFragment literal(ParameterValue value) {
        return value.pair() ? context.point(value.asPair()) : CodeFragment.of(context.dialect.seconds(value.x()));
    }

    /** The statements that must come before the values that have been spelled so far. */
    public List<CodeFragment> declarations() {
        return List.copyOf(declarations);
    }

    /** The value of a number field. */
    CodeFragment number(ActionSpec action, Field<?> field, Derivation derivation) {
        int part = derivation.axis() == Derivation.Component.Y ? 1 : 0;
        if (field.kind() != FieldKind.INTEGER) {
            return part(action, derivation, part);
        }
        if (countsInDoubles()) {
            return inFloats("truncated", action, derivation, part);
        }
        CodeFragment value = part(action, derivation, part);
        if (derivation.isPlain()
                && derivation.parameter().filter(integerParameters::contains).isPresent()) {
            return value;
        }
        return value.within(syntax.equals(Syntax.CPP) ? "static_cast<int>(" : "(int) (", ")");
    }

    /** These languages count in doubles, which could give another number, so a helper does the arithmetic. */
    private CodeFragment inFloats(String helper, ActionSpec action, Derivation derivation, int part) {
        List<CodeFragment> arguments = new ArrayList<>(List.of(CodeFragment.of(source(action, derivation, part))));
        boolean adds = derivation.origin() || partOf(derivation.plus(), part) != 0;
        if (adds || partOf(derivation.times(), part) != 1) {
            arguments.add(context.number(partOf(derivation.times(), part)));
        }
        if (adds) {
            arguments.add(context.number(partOf(derivation.plus(), part)));
        }
        if (derivation.origin()) {
            arguments.add(CodeFragment.of(origin(action, derivation, part)));
        }
        return context.call(helper, arguments);
    }

    /** The value of a pair field as one point. */
    CodeFragment point(ActionSpec action, Derivation derivation) {
        if (derivation.isPlain()
                && derivation.givesPair()
                && derivation.parameter().isPresent()) {
            return CodeFragment.of(parameterOf(derivation));
        }
        return context.call("Vec2", part(action, derivation, 0), part(action, derivation, 1));
    }

    /** The x (0) or y (1) of a value, with its terms in the order in which the preview adds them. */
    CodeFragment part(ActionSpec action, Derivation derivation, int part) {
        float times = partOf(derivation.times(), part);
        float plus = partOf(derivation.plus(), part);
        boolean rounds = times != 0 && (Math.abs(times) != 1 || plus != 0 || derivation.origin());
        // An instance's arguments may be constants, which in place would have been worked out in floats.
        if (rounds && countsInDoubles() && (timeScale != null || action.is(Catalog.MOTION))) {
            return CodeFragment.of(inFloats("scaled", action, derivation, part).text());
        }
        StringBuilder code = new StringBuilder();
        if (times == 0) {
            code.append(plus == 0 && derivation.origin() ? "" : context.dialect.number(plus));
        } else {
            code.append(times == -1 ? "-" : "").append(source(action, derivation, part));
            code.append(Math.abs(times) == 1 ? "" : " * " + context.dialect.number(times));
            code.append(plus == 0 ? "" : (plus < 0 ? " - " : " + ") + context.dialect.number(Math.abs(plus)));
        }
        if (derivation.origin()) {
            code.append(code.isEmpty() ? "" : " + ").append(origin(action, derivation, part));
        }
        return CodeFragment.of(code.toString());
    }

    private static float partOf(ParameterValue value, int part) {
        return part == 0 ? value.x() : value.y();
    }

    private static boolean takesY(Derivation derivation, int part) {
        return derivation.axis() == Derivation.Component.BOTH ? part == 1 : derivation.axis() == Derivation.Component.Y;
    }

    private String source(ActionSpec action, Derivation derivation, int part) {
        boolean y = takesY(derivation, part);
        ParameterValue input = Objects.requireNonNull(derivation.input());
        String member = !input.pair() ? "" : y ? ".y" : ".x";
        if (derivation.source() == Derivation.Source.PARAMETER) {
            return parameterOf(derivation) + member;
        } else if (derivation.source() == Derivation.Source.SCREEN) {
            return screen(action) + (y ? ".height" : ".width");
        }
        if (nodeOf(action).equals(MotionSpec.OWN_NODE)) {
            return valueOf(ownValueOf(derivation), MotionSpec.OWN_NODE).text() + member;
        }
        return restVariable(nodeOf(action), derivation, input)
                .map(variable -> variable + member)
                .orElseGet(() -> "(" + context.dialect.number(y ? input.y() : input.x()) + ")");
    }

    private String parameterOf(Derivation derivation) {
        return Objects.requireNonNull(parameters.get(derivation.name()));
    }

    private String nodeOf(ActionSpec action) {
        return Objects.requireNonNull(actedOn.get(action));
    }

    private String screen(ActionSpec action) {
        if (!syntax.equals(Syntax.JAVA)) {
            return variable("screen", "", () -> visible("getVisibleSize"));
        }
        return variable("screen", "Rectangle", () -> {
            List<CodeFragment> arguments =
                    new ArrayList<>(List.of(CodeFragment.of(nodeVariables.apply(nodeOf(action)))));
            arguments.addAll(context.numbers(context.document.stage().size()));
            return context.call("visibleArea", arguments);
        });
    }

    private String origin(ActionSpec action, Derivation derivation, int part) {
        String origin =
                syntax.equals(Syntax.JAVA) ? screen(action) : variable("origin", "", () -> visible("getVisibleOrigin"));
        return origin + (takesY(derivation, part) ? ".y" : ".x");
    }

    private CodeFragment visible(String getter) {
        return context.method(context.use("Director::getInstance()"), getter);
    }

    private String variable(String name, String javaType, Supplier<CodeFragment> value) {
        return variable(name, name, javaType, value);
    }

    private String variable(String key, String name, String javaType, Supplier<CodeFragment> value) {
        return variables.computeIfAbsent(key, unused -> {
            String identifier = names.claim(name, "value");
            declare(identifier, javaType, value.get());
            return identifier;
        });
    }

    /** Only Java needs to be told a variable's type. */
    private void declare(String identifier, String type, CodeFragment value) {
        declarations.add(
                syntax.equals(Syntax.JAVA)
                        ? value.within(context.use(type) + " " + identifier + " = ", "")
                        : context.declare(identifier, value));
    }
}
