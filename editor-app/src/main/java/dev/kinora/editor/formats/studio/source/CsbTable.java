package dev.kinora.editor.formats.studio.source;

import com.google.flatbuffers.Table;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * A FlatBuffers table whose fields are read by their slots, from 0. The library trusts its input and has no verifier, so
 * each offset and length is checked here before the library follows it. Offsets may only lead forwards, which rules out
 * cycles.
 */
final class CsbTable extends Table {
    /** A table's list of slots starts with its own size and the table's. */
    private static final int SLOTS_START = 2 * Short.BYTES;

    private final CsbSource source;
    private final int slots;
    private final int size;

    private CsbTable(CsbSource source, int position) {
        this.source = source;
        ByteBuffer bytes = source.bytes;
        requireInFile(position, Integer.BYTES);
        long list = (long) position - bytes.getInt(position);
        if (list < 0 || list % Short.BYTES != 0) {
            throw source.damage("csb.bad-table", position);
        }
        requireInFile(list, SLOTS_START);
        int listSize = bytes.getShort((int) list);
        size = bytes.getShort((int) list + Short.BYTES);
        if (listSize < SLOTS_START || listSize % Short.BYTES != 0 || size < Integer.BYTES) {
            throw source.damage("csb.bad-table", position);
        }
        requireInFile(list, listSize);
        requireInFile(position, size);
        slots = (listSize - SLOTS_START) / Short.BYTES;
        __reset(position, bytes);
    }

    static CsbTable root(CsbSource source) {
        return new CsbTable(source, source.bytes.getInt(0));
    }

    boolean has(int slot) {
        return offset(slot, 1) != 0;
    }

    /** Whether the file's writer knew of a field. Studio lists all that it knows, even those left at their default. */
    boolean lists(int slot) {
        return slot < slots;
    }

    int integer(int slot, int absent) {
        int offset = offset(slot, Integer.BYTES);
        return offset == 0 ? absent : bb.getInt(bb_pos + offset);
    }

    float number(int slot, float absent) {
        int offset = offset(slot, Float.BYTES);
        return offset == 0 ? absent : bb.getFloat(bb_pos + offset);
    }

    int unsignedByte(int slot, int absent) {
        int offset = offset(slot, 1);
        return offset == 0 ? absent : Byte.toUnsignedInt(bb.get(bb_pos + offset));
    }

    boolean flag(int slot, boolean absent) {
        return unsignedByte(slot, absent ? 1 : 0) != 0;
    }

    /** The bytes of a struct that lies in the table. */
    Optional<ByteBuffer> struct(int slot, int length) {
        int offset = offset(slot, length);
        return offset == 0 ? Optional.empty() : Optional.of(slice(bb_pos + offset, length));
    }

    /** The bytes of a vector of structs, which are none if it is absent. */
    ByteBuffer structs(int slot, int lengthOfEach) {
        int field = field(slot);
        return field == 0
                ? slice(0, 0)
                : slice(follow(field) + Integer.BYTES, count(follow(field), lengthOfEach) * lengthOfEach);
    }

    String text(int slot) {
        int field = field(slot);
        return field == 0 ? "" : textAt(field);
    }

    Optional<CsbTable> table(int slot) {
        int field = field(slot);
        return field == 0 ? Optional.empty() : Optional.of(new CsbTable(source, follow(field)));
    }

    /** A table without which the engine would crash. {@code what} is the key of the words for it. */
    CsbTable required(int slot, String what) {
        return table(slot).orElseThrow(() -> source.damage("csb.missing", StudioNotes.TEXT.remark(what), bb_pos));
    }

    void forEachTable(int slot, Consumer<CsbTable> reader) {
        forEachOffset(slot, offset -> reader.accept(new CsbTable(source, follow(offset))));
    }

    /** Makes sure of strings that the import has no use for, since the cut of a truncated file may lie in one. */
    void checkTexts(int... textSlots) {
        for (int slot : textSlots) {
            int field = field(slot);
            if (field != 0) {
                textLength(field);
            }
        }
    }

    /** The same for a vector of strings. */
    void checkTextList(int slot) {
        forEachOffset(slot, this::textLength);
    }

    private void forEachOffset(int slot, IntConsumer reader) {
        int field = field(slot);
        int count = field == 0 ? 0 : count(follow(field), Integer.BYTES);
        for (int i = 0; i < count; i++) {
            reader.accept(__vector(field - bb_pos) + i * Integer.BYTES);
        }
    }

    private String textAt(int field) {
        source.limits.spend(ImportLimits.Item.UNPACKED_TEXT, textLength(field));
        String text;
        try {
            text = __string(field);
        } catch (IllegalArgumentException e) {
            throw source.damage("csb.not-utf8", follow(field));
        }
        if (text.indexOf(0) >= 0) {
            throw source.damage("csb.bad-text", follow(field));
        }
        return text;
    }

    private int textLength(int field) {
        int start = follow(field);
        int length = count(start, 1);
        requireInFile(start, Integer.BYTES + length + 1);
        if (bb.get(start + Integer.BYTES + length) != 0) {
            throw source.damage("csb.bad-text", start);
        }
        return length;
    }

    /** Where in the table a field of that many bytes lies, or 0 if it is absent. */
    private int offset(int slot, int length) {
        int offset = __offset(SLOTS_START + slot * Short.BYTES);
        if (offset != 0 && (offset < Integer.BYTES || offset + length > size)) {
            throw source.damage("csb.bad-table", bb_pos);
        }
        return offset;
    }

    /** Where in the file the offset of a string, vector or table lies, or 0 if it is absent. */
    private int field(int slot) {
        int offset = offset(slot, Integer.BYTES);
        return offset == 0 ? 0 : bb_pos + offset;
    }

    private int follow(int field) {
        int distance = bb.getInt(field);
        if (distance <= 0) {
            throw source.damage("csb.points-back", field);
        }
        requireInFile((long) field + distance, Integer.BYTES);
        if ((field + distance) % Integer.BYTES != 0) {
            throw source.damage("csb.bad-offset", field);
        }
        return __indirect(field);
    }

    private int count(int vector, int lengthOfEach) {
        long count = Integer.toUnsignedLong(bb.getInt(vector));
        requireInFile(vector, Integer.BYTES + count * lengthOfEach);
        return (int) count;
    }

    private ByteBuffer slice(int start, int length) {
        return bb.slice(start, length).order(bb.order());
    }

    private void requireInFile(long start, long length) {
        if (start + length > source.bytes.limit()) {
            throw source.damage("csb.cut-short", start, source.bytes.limit());
        }
    }
}
