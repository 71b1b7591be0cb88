package dev.kinora.editor.formats.studio;

import com.google.flatbuffers.FlatBufferBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A FlatBuffers table to be written. A field is a boolean, byte, int, float, string, struct, table or list of tables, or a
 * {@link Points}. An object that is used twice is written once.
 */
public final class FlatTable {
    /** Four bytes to a word. */
    public record Struct(List<Integer> words) {}

    /** A vector of structs of two floats. */
    public record Points(Struct coordinates) {}

    private final Map<Integer, Object> fields = new TreeMap<>();

    /** A table with these fields in its first slots. */
    public static FlatTable table(Object... values) {
        return new FlatTable().from(0, values);
    }

    /** Sets the slots from {@code first} on. */
    public FlatTable from(int first, Object... values) {
        for (int i = 0; i < values.length; i++) {
            fields.put(first + i, values[i]);
        }
        return this;
    }

    public static Struct floats(float... values) {
        Integer[] words = new Integer[values.length];
        for (int i = 0; i < values.length; i++) {
            words[i] = Float.floatToRawIntBits(values[i]);
        }
        return ints(words);
    }

    public static Struct ints(Integer... values) {
        return new Struct(List.of(values));
    }

    public static Struct argb(int color) {
        return ints(Integer.reverseBytes(color));
    }

    /** A file with this table as its root. */
    public byte[] bytes() {
        FlatBufferBuilder builder = new FlatBufferBuilder().forceDefaults(true);
        builder.finish(write(this, builder, new IdentityHashMap<>()));
        return builder.sizedByteArray();
    }

    static ByteBuffer buffer(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The offset of what lies outside its table, and 0 for what lies in it. */
    private static int write(Object value, FlatBufferBuilder builder, Map<Object, Integer> written) {
        Integer known = written.get(value);
        if (known != null) {
            return known;
        }
        int offset = 0;
        if (value instanceof String text) {
            offset = builder.createString(text);
        } else if (value instanceof FlatTable table) {
            offset = table.writeFields(builder, written);
        } else if (value instanceof List<?> list) {
            offset = builder.createVectorOfTables(list.stream()
                    .mapToInt(each -> write(each, builder, written))
                    .toArray());
        } else if (value instanceof Points points) {
            builder.startVector(8, points.coordinates().words().size() / 2, 4);
            put(points.coordinates(), builder);
            offset = builder.endVector();
        }
        written.put(value, offset);
        return offset;
    }

    private int writeFields(FlatBufferBuilder builder, Map<Object, Integer> written) {
        fields.values().forEach(value -> write(value, builder, written));
        builder.startTable(fields.keySet().stream().reduce(-1, Math::max) + 1);
        fields.forEach((slot, value) -> {
            if (value instanceof Boolean flag) {
                builder.addBoolean(slot, flag, false);
            } else if (value instanceof Byte small) {
                builder.addByte(slot, small, 0);
            } else if (value instanceof Integer whole) {
                builder.addInt(slot, whole, 0);
            } else if (value instanceof Float number) {
                builder.addFloat(slot, number, 0);
            } else if (value instanceof Struct struct) {
                put(struct, builder);
                builder.addStruct(slot, builder.offset(), 0);
            } else {
                builder.addOffset(slot, write(value, builder, written), 0);
            }
        });
        return builder.endTable();
    }

    private static void put(Struct struct, FlatBufferBuilder builder) {
        for (int i = struct.words().size() - 1; i >= 0; i--) {
            builder.addInt(struct.words().get(i));
        }
    }
}
