package dev.kinora.editor.formats.code.reading.nodes;

import dev.kinora.editor.formats.code.reading.state.InferredParameters;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Quad;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What a node's setters do to its fields. */
public final class NodeSetters {
    private NodeSetters() {}

    static Optional<UnaryOperator<NodeSpec>> change(String method, List<Value> arguments, boolean exported) {
        Field<?> whole = SetterNames.fieldOf(method, exported).orElse(null);
        if (whole != null) {
            return Optional.of(node -> with(node, whole, arguments));
        }
        boolean isX = method.endsWith("X");
        Field<?> pair = isX || method.endsWith("Y")
                ? SetterNames.fieldOf(method.substring(0, method.length() - 1), exported)
                        .orElse(null)
                : null;
        if (pair != null && pair.fallback() instanceof Vec2) {
            return Optional.of(node -> withPart(node, pair, isX, Value.at(arguments, 0)));
        }
        return exported ? ofOneKind(method, arguments) : Optional.empty();
    }

    /** The field that a call sets on any node, wholly or in part, if no action changes it and the value is known. */
    static Optional<Field<?>> fixedFieldOf(EvaluatedCall call) {
        String constant = GeometryValues.describe(call.argument(0)).toLowerCase(Locale.ROOT);
        return SetterNames.fieldOf(call.name().replaceFirst("[XY]$", ""), false)
                .filter(field -> field.kind() == FieldKind.CHOICE
                        ? field.choices().stream().anyMatch(constant::endsWith)
                        : call.arguments().stream().allMatch(NodeActions::hasFirmGuess));
    }

    private static Optional<UnaryOperator<NodeSpec>> ofOneKind(String method, List<Value> arguments) {
        Value first = Value.at(arguments, 0);
        return switch (method) {
            case "enableOutline", "enableStroke" ->
                Optional.of(node -> with(
                        with(node, NodeFields.OUTLINE_COLOR, List.of(first)),
                        NodeFields.OUTLINE,
                        List.of(Value.at(arguments, 1))));
            case "setDimensions" ->
                Optional.of(node -> with(node, NodeFields.SIZE, arguments).with(NodeFields.WRAP, true));
            case "setMaxLineWidth", "setBoundingWidth" ->
                Optional.of(node -> withPart(node, NodeFields.SIZE, true, first).with(NodeFields.WRAP, true));
            case "stopSystem" -> Optional.of(node -> node.with(NodeFields.EMITTING, false));
            default -> Optional.empty();
        };
    }

    static NodeSpec withPart(NodeSpec node, Field<?> pair, boolean isX, Value given) {
        Vec2 old = (Vec2) node.get(pair);
        return with(node, pair, isX ? List.of(given, Num.of(old.y())) : List.of(Num.of(old.x()), given));
    }

    /** The node with the value that some arguments give a field, or as it was if they give none that fits. */
    public static <T> NodeSpec with(NodeSpec node, Field<T> field, List<Value> arguments) {
        Value first = Value.at(arguments, 0);
        boolean single = first.isScalar();
        List<Float> numbers = (single ? arguments : GeometryValues.of(first, 4).values())
                .stream()
                        .map(NodeSetters::numberOf)
                        .takeWhile(Optional::isPresent)
                        .map(Optional::get)
                        .toList();
        int count = numbers.stream().allMatch(number -> number >= field.min() && number <= field.max())
                ? numbers.size()
                : 0;
        Object value = switch (field.kind()) {
            case NUMBER -> count > 0 ? numbers.get(0) : null;
            case INTEGER -> count > 0 ? Integer.valueOf(numbers.get(0).intValue()) : null;
            case PAIR -> count > 1 ? new Vec2(numbers.get(0), numbers.get(1)) : null;
            case NUMBER_OR_PAIR -> count > 0 ? new Vec2(numbers.get(0), numbers.get(Math.min(1, count - 1))) : null;
            case QUAD -> count > 3 ? new Quad(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3)) : null;
            // The first release set no blend but the additive one, by a constant.
            case BLEND ->
                single && numbers.size() > 1
                        ? BlendSpec.ofGl(
                                        numbers.get(0).intValue(),
                                        numbers.get(1).intValue())
                                .orElse(null)
                        : BlendSpec.ADD;
            case COLOR -> count > 2 ? new Rgb(channel(numbers, 0), channel(numbers, 1), channel(numbers, 2)) : null;
            case BOOLEAN -> first instanceof Value.Flag flag ? Boolean.valueOf(flag.value()) : null;
            case IMAGE -> first instanceof Value.Text text ? text.asImage().orElse(null) : null;
            case TEXT -> first instanceof Value.Text text ? text.value() : null;
            case CHOICE -> choice(field, GeometryValues.describe(first).toLowerCase(Locale.ROOT));
            default -> null;
        };
        return value == null ? node : node.with(field, field.cast(value));
    }

    private static Optional<Float> numberOf(Value value) {
        return InferredParameters.guessOf(Arithmetic.asGuess(value)).map(ParameterValue::x);
    }

    private static int channel(List<Float> numbers, int index) {
        return numbers.get(index).intValue() & 0xff;
    }

    /** An export sets a choice only if it is not the default, by a constant whose name ends in it. */
    private static String choice(Field<?> field, String constant) {
        return field.choices().stream()
                .filter(constant::endsWith)
                .findFirst()
                .orElse(field.choices().get(1));
    }
}
