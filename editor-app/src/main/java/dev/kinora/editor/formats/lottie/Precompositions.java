package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The compositions that layers refer to. Their own layers are made later, when the file has come to them. */
final class Precompositions {
    record Pending(String id, Consumer<LayerWriter> content) {}

    private final Deque<Pending> pending = new ArrayDeque<>();
    private int count;

    /** Makes a layer show a new composition, which players cut off at its size. */
    ObjectNode fill(ObjectNode layer, int width, int height, Consumer<LayerWriter> content) {
        String id = "comp_" + count++;
        pending.add(new Pending(id, content));
        return layer.put("refId", id).put("w", width).put("h", height);
    }

    /** Null when none is left. Making one's layers may add more. */
    @Nullable
    Pending next() {
        return pending.poll();
    }
}
