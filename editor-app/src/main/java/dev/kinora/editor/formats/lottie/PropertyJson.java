package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.formats.lottie.KeyframeReducer.Keyframe;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes sampled properties as Lottie's JSON. */
final class PropertyJson {
    static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** Near enough to thirds that the longest move is off by hundredths of a pixel. */
    private static final double OUT_TIME = 0.333333;

    private static final double IN_TIME = 0.666667;

    private PropertyJson() {}

    static ObjectNode fixed(double... value) {
        return of(List.of(new Keyframe(0, new Sample(value), null)));
    }

    static ObjectNode of(SampledProperty sampled, double tolerance) {
        return of(KeyframeReducer.keys(sampled, tolerance));
    }

    private static ObjectNode of(List<Keyframe> keys) {
        return toJson(keys, value -> value.size() == 1 ? number(value.get(0)) : numbers(value));
    }

    /** A curved path gets keys for each axis, since a player would walk a spatial curve by its length. */
    static ObjectNode position(SampledProperty sampled, double tolerance) {
        List<Keyframe> joined = KeyframeReducer.keys(sampled, tolerance);
        List<Keyframe> x = KeyframeReducer.keys(sampled.map(at -> new double[] {at.get(0)}), tolerance / Math.sqrt(2));
        List<Keyframe> y = KeyframeReducer.keys(sampled.map(at -> new double[] {at.get(1)}), tolerance / Math.sqrt(2));
        // Some players keep a joined position between its two keys, so one that overshoots must be split.
        boolean overshoots = joined.stream().map(Keyframe::ease).anyMatch(ease -> ease != null && ease.overshoots());
        if (!overshoots && joined.size() <= x.size() + y.size()) {
            return of(joined);
        }
        ObjectNode split = JSON.objectNode().put("s", true);
        split.set("x", of(x));
        split.set("y", of(y));
        return split;
    }

    /** A closed polygon, whose values are the x and y of each corner in turn. */
    static ObjectNode outline(SampledProperty sampled, double tolerance) {
        return toJson(KeyframeReducer.keys(sampled, tolerance), corners -> {
            ObjectNode path = JSON.objectNode().put("c", true);
            for (int i = 0; i < corners.size(); i += 2) {
                path.withArrayProperty("v").add(numbers(new Sample(corners.get(i), corners.get(i + 1))));
                path.withArrayProperty("i").addArray().add(0).add(0);
                path.withArrayProperty("o").addArray().add(0).add(0);
            }
            return path;
        });
    }

    private static ObjectNode toJson(List<Keyframe> keys, Function<Sample, JsonNode> valueToJson) {
        Sample first = keys.get(0).value();
        if (keys.stream().allMatch(key -> key.value().distanceTo(first) == 0)) {
            return JSON.objectNode().put("a", 0).set("k", valueToJson.apply(first));
        }
        ObjectNode property = JSON.objectNode().put("a", 1);
        ArrayNode list = property.putArray("k");
        for (Keyframe key : keys) {
            JsonNode value = valueToJson.apply(key.value());
            ObjectNode entry = list.addObject().put("t", key.frame());
            entry.set("s", value.isArray() ? value : JSON.arrayNode().add(value));
            KeyHandles ease = key.ease();
            if (ease == null) {
                entry.put("h", 1);
            } else if (ease.equals(KeyHandles.LINEAR)) {
                entry.set("o", handle(0, 0));
                entry.set("i", handle(1, 1));
            } else {
                entry.set("o", handle(OUT_TIME, ease.out()));
                entry.set("i", handle(IN_TIME, ease.in()));
            }
        }
        return property;
    }

    private static ObjectNode handle(double time, double height) {
        return JSON.objectNode().<ObjectNode>set("x", number(time)).set("y", number(height));
    }

    private static ArrayNode numbers(Sample value) {
        ArrayNode list = JSON.arrayNode(value.size());
        IntStream.range(0, value.size()).forEach(part -> list.add(number(value.get(part))));
        return list;
    }

    private static JsonNode number(double value) {
        return JSON.numberNode(BigDecimal.valueOf(value).stripTrailingZeros());
    }
}
