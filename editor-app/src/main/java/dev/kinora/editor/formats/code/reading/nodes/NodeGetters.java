package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.state.CreatorVersion;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.LinearValue;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.editor.formats.code.reading.values.VariableScope.Variable;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.ParameterValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a node's getters and JavaScript's properties give: the value that the function being read has set, or else the
 * node's own at Rest.
 */
public final class NodeGetters {
    private static final Pattern ACCESSOR = Pattern.compile("([gs]et)(Position|Scale|Rotation|Opacity)([XY]?)");

    private record Slot(NodeObject node, String property, int function) {}

    private final ReaderState state;
    private final boolean isCreator3;

    private final Set<String> nodeNames;

    /** Variables, so that a value that is set in a branch is uncertain after it. */
    private final Map<Slot, Variable> set = new HashMap<>();

    /** Whether the code being read runs later, when the nodes have left their Rest. */
    public boolean later;

    public NodeGetters(ReaderState state) {
        this.state = state;
        this.isCreator3 = state.creator == CreatorVersion.THREE;
        this.nodeNames = nodeNamesIn(state.source);
    }

    /** The last words of what the code runs actions or tweens on. Other things with an x and a y are points. */
    public static Set<String> nodeNamesIn(SourceTokens source) {
        Set<String> nodeNames = new HashSet<>(Set.of("node"));
        for (int at = 0; at < source.tokens.size(); at++) {
            if (source.token(at).is("runAction")) {
                nodeNames.add(source.token(at - 2).text());
            } else if (source.token(at).is("tween") && source.token(at + 1).is("(")) {
                int last = at + 2;
                while (source.token(last + 1).is(".")) {
                    last += 2;
                }
                // A tween of a vector moves the node that has it.
                boolean ofVector =
                        last > at + 2 && accessorOf(source.token(last).text()).isPresent();
                nodeNames.add(source.token(ofVector ? last - 2 : last).text());
            }
        }
        return nodeNames;
    }

    /** A getter's value. */
    public Optional<Value> call(EvaluatedCall call) {
        Matcher getter = ACCESSOR.matcher(call.name());
        return getter.matches() && getter.group(1).equals("get") && isNode(call.owner())
                ? Optional.of(get(call.owner(), getter.group(2), getter.group(3), call.syntax()))
                : Optional.empty();
    }

    /** Keeps what a call sets, if it is a setter's. */
    public void observe(EvaluatedCall call) {
        Matcher setter = ACCESSOR.matcher(call.name());
        if (setter.matches()
                && setter.group(1).equals("set")
                && isNode(call.owner())
                && !call.arguments().isEmpty()) {
            Value value =
                    call.arguments().size() > 1 ? Parts.of(call.arguments().subList(0, 2)) : call.argument(0);
            set(call.owner(), setter.group(2), setter.group(3), value, call.syntax());
        }
    }

    private static boolean isNode(Value owner) {
        return owner.mayBeNode() || owner instanceof Nil;
    }

    public Optional<Value> property(Value owner, String name, SyntaxNode syntax) {
        return accessorOf(owner, name, syntax)
                .map(getter -> turned(name, get(owner, getter.group(2), getter.group(3), syntax), syntax));
    }

    public void assigned(Value owner, String name, Value value, SyntaxNode target) {
        accessorOf(owner, name, target)
                .ifPresent(setter -> set(owner, setter.group(2), setter.group(3), turned(name, value, target), target));
    }

    private Optional<Matcher> accessorOf(Value owner, String name, SyntaxNode member) {
        boolean isNode = owner instanceof NodeObject
                || (owner instanceof UnknownValue unknown
                        && (nodeNames.contains(unknown.name())
                                || nodeNames.contains(member.part(0).text())));
        return isNode && state.language() == SourceLanguage.JS ? accessorOf(name) : Optional.empty();
    }

    private static Optional<Matcher> accessorOf(String property) {
        return SetterNames.ofProperty(property).map(ACCESSOR::matcher).filter(Matcher::matches);
    }

    /** Creator's angle turns the other way. */
    private Value turned(String property, Value value, SyntaxNode syntax) {
        return property.equals("angle")
                ? Arithmetic.apply("*", value, Num.of(-1), () -> state.source.excerpt(syntax))
                : value;
    }

    private Value get(Value owner, String property, String axis, SyntaxNode syntax) {
        NodeObject node = state.nodeObjects.of(owner, state.source.line(syntax));
        boolean asPair = !axis.isEmpty() || property.equals("Position") || (isCreator3 && property.equals("Scale"));
        Variable given = later ? null : set.get(new Slot(node, property, state.parameters.function()));
        Value value = given == null ? atRest(node, property, asPair) : given.value;
        Parts pair = value instanceof Parts parts ? parts.copy() : new Parts(List.of(value, value));
        return asPair && axis.isEmpty() ? pair : pair.get(axis.equals("Y") ? 1 : 0);
    }

    private void set(Value owner, String property, String axis, Value value, SyntaxNode syntax) {
        NodeObject node = state.nodeObjects.of(owner, state.source.line(syntax));
        Variable variable = set.computeIfAbsent(
                new Slot(node, property, state.parameters.function()),
                unused -> state.variables
                        .scope
                        .newBlock()
                        .declare(
                                node.asUnknown().name() + property,
                                "",
                                atRest(node, property, !property.equals("Opacity"))));
        Value changed = property.equals("Position") || GeometryValues.isPoint(value)
                ? GeometryValues.of(value, 2)
                : GeometryValues.scalar(value);
        if (!axis.isEmpty()) {
            Parts pair = variable.value instanceof Parts parts
                    ? parts.copy()
                    : new Parts(List.of(variable.value, variable.value));
            pair.values().set(axis.equals("Y") ? 1 : 0, GeometryValues.scalar(value));
            changed = pair;
        }
        state.variables.set(variable, changed);
    }

    /** It is a parameter for any other node, and then its guess is what the code has said of this one. */
    private Value atRest(NodeObject node, String property, boolean asPair) {
        Derivation source = Derivation.from(property.toLowerCase(Locale.ROOT));
        Field<?> field = source.source().property().orElseThrow().field();
        Vec2 guess = ParameterValue.ofField(field, state.guessedPose(node).get(field))
                .asPair();
        String name = node.asUnknown().name();
        UnknownValue unknown = UnknownValue.of(name + ".get" + property + "()").called(name + property);
        Value value = asPair ? LinearValue.point(unknown, guess) : unknown.guessing(guess.x());
        ParameterValue input = asPair ? ParameterValue.of(guess) : ParameterValue.of(guess.x());
        return later ? value : LinearValue.valueOf(new LinearValue.Source(value, source.withInput(input), node.key));
    }
}
