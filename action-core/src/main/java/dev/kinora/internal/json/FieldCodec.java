package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Turns the value of a field into JSON and back, by its kind. Child actions are left to the reader and the writer.
 * Each {@code expected} is a key of {@link Wanted}. */
final class FieldCodec {

    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final String IMAGE = "image";
    private static final String UNITS = "units";

    private FieldCodec() {}

    static Object read(Field<?> field, JsonNode json) throws BadValueException {
        return switch (field.kind()) {
            case SECONDS, NUMBER -> within(field, number(json, "wanted.number"), json);
            case INTEGER -> integer(field, json);
            case BOOLEAN -> flag(json);
            case TEXT, NODE, CURVE -> text(json);
            case CHOICE -> choice(field, json);
            case PAIR -> pair(json, "wanted.pair");
            case NUMBER_OR_PAIR -> parameterValue(json).asPair();
            case POINTS -> list(json, "wanted.pairs", point -> pair(point, "wanted.number-pairs"));
            case QUAD -> quad(json);
            case BLEND -> BlendJson.read(json);
            case COLOR -> color(json);
            case COLOR_DELTA -> colorDelta(field, json);
            case IMAGE, SOUND -> image(json);
            case FRAMES -> list(json, "wanted.pictures", FieldCodec::frame);
            case ACTION, ACTIONS -> throw new IllegalArgumentException(field + " holds actions");
        };
    }

    static JsonNode write(Field<?> field, Object value) {
        return switch (field.kind()) {
            case SECONDS, NUMBER -> JSON.numberNode((Float) value);
            case INTEGER -> JSON.numberNode((Integer) value);
            case BOOLEAN -> JSON.booleanNode((Boolean) value);
            case TEXT, NODE, CURVE, CHOICE, IMAGE, SOUND -> JSON.textNode((String) value);
            case PAIR -> write((Vec2) value);
            case NUMBER_OR_PAIR -> writeShort((Vec2) value);
            case POINTS -> array((List<?>) value, point -> write((Vec2) point));
            case QUAD -> write((Quad) value);
            case BLEND -> BlendJson.write((BlendSpec) value);
            case COLOR -> JSON.textNode(Colors.format((Rgb) value));
            case COLOR_DELTA -> write((RgbDelta) value);
            case FRAMES -> array((List<?>) value, frame -> write((FrameSpec) frame));
            case ACTION, ACTIONS -> throw new IllegalArgumentException(field + " holds actions");
        };
    }

    static <T> JsonNode array(List<T> items, Function<T, JsonNode> writer) {
        ArrayNode array = JSON.arrayNode(items.size());
        items.forEach(item -> array.add(writer.apply(item)));
        return array;
    }

    static JsonNode write(ParameterValue value) {
        return value.pair() ? write(value.asPair()) : JSON.numberNode(value.x());
    }

    private static JsonNode write(Vec2 pair) {
        return JSON.arrayNode(2).add(pair.x()).add(pair.y());
    }

    private static JsonNode write(Quad quad) {
        return JSON.arrayNode(4).add(quad.a()).add(quad.b()).add(quad.c()).add(quad.d());
    }

    private static JsonNode write(RgbDelta delta) {
        return JSON.arrayNode(3).add(delta.red()).add(delta.green()).add(delta.blue());
    }

    private static JsonNode write(FrameSpec frame) {
        if (frame.units() == 1 && frame.extras().isEmpty()) {
            return JSON.textNode(frame.image());
        }
        ObjectNode json = JSON.objectNode().put(IMAGE, frame.image());
        if (frame.units() != 1) {
            json.put(UNITS, frame.units());
        }
        return Extras.addTo(json, frame.extras());
    }

    private static JsonNode writeShort(Vec2 pair) {
        return pair.x() == pair.y() ? JSON.numberNode(pair.x()) : write(pair);
    }

    /** Reads one element of a list. */
    @FunctionalInterface
    interface ElementReader<T> {
        T read(JsonNode json) throws BadValueException;
    }

    private static void require(boolean fits, String expected, JsonNode json) throws BadValueException {
        if (!fits) {
            throw new BadValueException(expected, json);
        }
    }

    static <T> List<T> list(JsonNode json, String expected, ElementReader<T> element) throws BadValueException {
        require(json.isArray(), expected, json);
        List<T> items = new ArrayList<>(json.size());
        for (JsonNode item : json) {
            items.add(element.read(item));
        }
        return List.copyOf(items);
    }

    static JsonNode object(JsonNode json, String expected) throws BadValueException {
        require(json.isObject(), expected, json);
        return json;
    }

    static ParameterValue parameterValue(JsonNode json) throws BadValueException {
        String expected = "wanted.number-or-pair";
        return json.isArray() ? ParameterValue.of(pair(json, expected)) : ParameterValue.of(number(json, expected));
    }

    static String text(JsonNode json) throws BadValueException {
        require(json.isTextual(), "wanted.text", json);
        return json.textValue();
    }

    private static float number(JsonNode json, String expected) throws BadValueException {
        require(json.isNumber(), expected, json);
        float number = json.floatValue();
        require(Float.isFinite(number), "wanted.finite", json);
        return number + 0f;
    }

    private static int integer(Field<?> field, JsonNode json) throws BadValueException {
        require(json.isNumber() && json.doubleValue() == Math.rint(json.doubleValue()), "wanted.whole", json);
        within(field, json.floatValue(), json);
        require(json.canConvertToInt(), "wanted.int", json);
        return json.intValue();
    }

    private static float within(Field<?> field, float number, JsonNode json) throws BadValueException {
        if (number < field.min() || number > field.max()) {
            throw new BadValueException(Wanted.rangeOf(field), json);
        }
        return number;
    }

    private static boolean flag(JsonNode json) throws BadValueException {
        require(json.isBoolean(), "wanted.flag", json);
        return json.booleanValue();
    }

    private static String choice(Field<?> field, JsonNode json) throws BadValueException {
        if (!json.isTextual() || !field.choices().contains(json.textValue())) {
            throw new BadValueException(Wanted.of("wanted.choice", String.join(", ", field.choices())), json);
        }
        return json.textValue();
    }

    private static JsonNode numbers(JsonNode json, int count, String expected) throws BadValueException {
        require(
                json.isArray() && json.size() == count && json.valueStream().allMatch(JsonNode::isNumber),
                expected,
                json);
        return json;
    }

    private static Vec2 pair(JsonNode json, String expected) throws BadValueException {
        numbers(json, 2, expected);
        return new Vec2(number(json.get(0), expected), number(json.get(1), expected));
    }

    private static Quad quad(JsonNode json) throws BadValueException {
        String expected = "wanted.quad";
        List<Float> parts = list(numbers(json, 4, expected), expected, part -> number(part, expected));
        return new Quad(parts.get(0), parts.get(1), parts.get(2), parts.get(3));
    }

    private static RgbDelta colorDelta(Field<?> field, JsonNode json) throws BadValueException {
        numbers(json, 3, "wanted.color-delta");
        return new RgbDelta(integer(field, json.get(0)), integer(field, json.get(1)), integer(field, json.get(2)));
    }

    private static Rgb color(JsonNode json) throws BadValueException {
        return Colors.parse(json.isTextual() ? json.textValue() : "")
                .orElseThrow(() -> new BadValueException("wanted.color", json));
    }

    private static String image(JsonNode json) throws BadValueException {
        String image = text(json);
        // "art\new.png" is valid JSON, but holds a line break.
        require(image.chars().noneMatch(Character::isISOControl), "wanted.path", json);
        return image.replace('\\', '/');
    }

    private static FrameSpec frame(JsonNode json) throws BadValueException {
        if (json.isTextual()) {
            return new FrameSpec(image(json), 1);
        }
        require(json.has(IMAGE), "wanted.frames", json);
        String expected = "wanted.units";
        float units = json.has(UNITS) ? number(json.get(UNITS), expected) : 1;
        require(units >= 0, expected, json);
        return new FrameSpec(image(json.get(IMAGE)), units, Extras.of(json, Set.of(IMAGE, UNITS)));
    }
}
