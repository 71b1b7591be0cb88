package dev.kinora.internal.kinds;

import dev.kinora.engine.Node;
import dev.kinora.internal.spec.Field;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fields of a kind that change over time, beyond those of every node. The editor records them for each frame. */
public record NodeChannels(List<Channel<Boolean>> flags, List<Channel<Float>> numbers, List<Channel<String>> texts) {
    static final NodeChannels NONE = new NodeChannels(List.of(), List.of(), List.of());

    /** A field, and how to read its present value from the kind's engine node. */
    public record Channel<T>(Field<T> field, Function<Node, T> reader) {}

    /** The place of a field among the channels of its type, or -1. */
    public int indexOf(Field<?> field) {
        List<? extends Channel<?>> channels = ofTypeOf(field);
        for (int index = 0; index < channels.size(); index++) {
            if (channels.get(index).field().equals(field)) {
                return index;
            }
        }
        return -1;
    }

    /** The field's present value on an engine node, or null if it is no channel. */
    public <T> @Nullable T read(Node node, Field<T> field) {
        int index = indexOf(field);
        return index < 0 ? null : field.cast(ofTypeOf(field).get(index).reader().apply(node));
    }

    private List<? extends Channel<?>> ofTypeOf(Field<?> field) {
        return switch (field.kind()) {
            case BOOLEAN -> flags;
            case NUMBER -> numbers;
            default -> texts;
        };
    }
}
