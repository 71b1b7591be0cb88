package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Makes the layers of one composition, and passes each to a sink when it is done. The first is in front. */
final class LayerWriter {
    static final int PRECOMPOSITION = 0;
    static final int IMAGE = 2;
    static final int NULL = 3;
    static final int SHAPE = 4;

    /** As a parent: the composition itself. */
    static final int NONE = 0;

    private final int frames;
    private final Consumer<ObjectNode> sink;
    private final IntSupplier indices;

    LayerWriter(int frames, Consumer<ObjectNode> sink) {
        this(frames, sink, new AtomicInteger()::incrementAndGet);
    }

    private LayerWriter(int frames, Consumer<ObjectNode> sink, IntSupplier indices) {
        this.indices = indices;
        this.frames = frames;
        this.sink = sink;
    }

    /** A writer to the same composition, whose layers draw only during a span. Null layers still last throughout. */
    LayerWriter during(OrderSpan span) {
        Consumer<ObjectNode> cutting = layer -> {
            if (layer.get("ty").intValue() != NULL) {
                OrderSpan shown =
                        span.within(layer.get("ip").intValue(), layer.get("op").intValue());
                layer.put("ip", shown.start()).put("op", shown.end());
            }
            sink.accept(layer);
        };
        return span.start() == 0 && span.end() == frames ? this : new LayerWriter(frames, cutting, indices);
    }

    /** A layer that lasts throughout. */
    ObjectNode make(int type, String name, int parent, ObjectNode transform) {
        ObjectNode layer =
                PropertyJson.JSON.objectNode().put("ty", type).put("nm", name).put("ind", indices.getAsInt());
        if (parent != NONE) {
            layer.put("parent", parent);
        }
        return layer.put("ip", 0).put("op", frames).put("st", 0).set("ks", transform);
    }

    /** Returns the layer's index, by which others name it as their parent. */
    int add(ObjectNode layer) {
        sink.accept(layer);
        return layer.get("ind").intValue();
    }

    /** Gives a shape layer a filled rectangle or ellipse, whose top left corner is the origin. */
    static ObjectNode fill(ObjectNode layer, boolean round, double width, double height, ObjectNode color) {
        ObjectNode group = layer.putArray("shapes").addObject().put("ty", "gr");
        ObjectNode shape = group.withArrayProperty("it").addObject().put("ty", round ? "el" : "rc");
        shape.set("p", PropertyJson.fixed(width / 2, height / 2));
        shape.set("s", PropertyJson.fixed(width, height));
        if (!round) {
            shape.set("r", PropertyJson.fixed(0));
        }
        ObjectNode paint = group.withArrayProperty("it").addObject().put("ty", "fl");
        paint.set("c", color);
        paint.set("o", PropertyJson.fixed(LayerTransform.PERCENT));
        group.withArrayProperty("it").addObject().put("ty", "tr").set("o", PropertyJson.fixed(LayerTransform.PERCENT));
        return layer;
    }

    /** A colour property, from levels of 255. */
    static ObjectNode color(SampledProperty levels) {
        // Some players cut a colour to a byte, so each lies a little above its level.
        return PropertyJson.of(
                levels.map(rgb -> DoubleStream.concat(
                                IntStream.range(0, 3).mapToDouble(i -> Math.min(1, (rgb.get(i) + 0.15) / 255)),
                                DoubleStream.of(1))
                        .toArray()),
                1.5 / 255);
    }
}
