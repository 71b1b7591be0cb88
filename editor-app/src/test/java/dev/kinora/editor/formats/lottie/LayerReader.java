package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.geom.AffineTransform;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Works out the top-level layers of a file at a frame, by the rules of the Lottie specification. */
final class LayerReader {
    private final Map<Integer, JsonNode> layers = new LinkedHashMap<>();

    LayerReader(JsonNode file) {
        file.get("layers").forEach(layer -> layers.put(layer.get("ind").asInt(), layer));
    }

    /** The shape and image layers that show, from the front to the back. */
    List<JsonNode> drawn(int frame) {
        return layers.values().stream()
                .filter(layer -> List.of(2, 4).contains(layer.get("ty").asInt()))
                .filter(layer -> layer.get("ip").asInt() <= frame
                        && frame < layer.get("op").asInt())
                .toList();
    }

    AffineTransform toStage(JsonNode layer, double frame) {
        JsonNode own = layer.get("ks");
        AffineTransform matrix =
                layer.has("parent") ? toStage(layers.get(layer.get("parent").asInt()), frame) : new AffineTransform();
        matrix.translate(value(own.path("p"), 0, frame, 0), value(own.path("p"), 1, frame, 0));
        matrix.rotate(Math.toRadians(value(own.path("r"), 0, frame, 0)));
        matrix.scale(value(own.path("s"), 0, frame, 100) / 100, value(own.path("s"), 1, frame, 100) / 100);
        matrix.translate(-value(own.path("a"), 0, frame, 0), -value(own.path("a"), 1, frame, 0));
        return matrix;
    }

    static double value(JsonNode property, int part, double frame, double absent) {
        if (property.isMissingNode()) {
            return absent;
        }
        if (property.has("s")) {
            return value(property.get(part == 0 ? "x" : "y"), 0, frame, absent);
        }
        JsonNode keys = property.get("k");
        if (property.get("a").asInt() == 0) {
            return (keys.isArray() ? keys.get(part) : keys).asDouble();
        }
        int index = 0;
        while (index + 1 < keys.size() && keys.get(index + 1).get("t").asDouble() <= frame) {
            index++;
        }
        JsonNode key = keys.get(index);
        double from = key.get("s").get(part).asDouble();
        double start = key.get("t").asDouble();
        if (key.has("h") || frame <= start) {
            return from;
        }
        JsonNode next = keys.get(index + 1);
        double share = eased(key, (frame - start) / (next.get("t").asDouble() - start));
        return from + (next.get("s").get(part).asDouble() - from) * share;
    }

    private static double eased(JsonNode key, double time) {
        double at = 0.5;
        for (double step = 0.25; step > 1e-10; step /= 2) {
            at += curve(key, "x", at) < time ? step : -step;
        }
        return curve(key, "y", at);
    }

    private static double curve(JsonNode key, String axis, double at) {
        return 3
                        * at
                        * (1 - at)
                        * ((1 - at) * key.get("o").get(axis).asDouble()
                                + at * key.get("i").get(axis).asDouble())
                + at * at * at;
    }
}
