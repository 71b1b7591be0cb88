package dev.kinora.editor.recording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of frames of one take. A slot that holds still through it is stored once. */
final class Chunk {
    static final int FRAMES = 64;

    private static final int OVERHEAD_BYTES = 96;
    private static final int COLUMN_BYTES = 16 + FRAMES * Integer.BYTES;
    private static final int EVENT_BYTES = 40;

    private final int[] first;
    private final int[] @Nullable [] columns;
    private final List<FiredEvent> events = new ArrayList<>();
    private int frames;
    private long bytes;

    Chunk(int slots) {
        first = new int[slots];
        columns = new int[slots][];
    }

    void append(int[] row, List<FiredEvent> fired) {
        if (frames == 0) {
            System.arraycopy(row, 0, first, 0, first.length);
        }
        for (int slot = 0; slot < first.length; slot++) {
            int[] column = columns[slot];
            if (column == null && row[slot] != first[slot]) {
                column = new int[FRAMES];
                Arrays.fill(column, 0, frames, first[slot]);
                columns[slot] = column;
            }
            if (column != null) {
                column[frames] = row[slot];
            }
        }
        if (!fired.isEmpty()) {
            events.addAll(fired);
        }
        frames++;
    }

    /** Ends the appending. The two halves of a rotation or scale mostly move alike, and then share a column. */
    void seal() {
        bytes = OVERHEAD_BYTES + 2L * Integer.BYTES * first.length + (long) EVENT_BYTES * events.size();
        for (int slot = 0; slot < columns.length; slot++) {
            if (slot > 0 && Arrays.equals(columns[slot], columns[slot - 1])) {
                columns[slot] = columns[slot - 1];
            } else if (columns[slot] != null) {
                bytes += COLUMN_BYTES;
            }
        }
    }

    long bytes() {
        return bytes;
    }

    /** A slot's value at a frame of the take, which must lie in this chunk or after the take's end. */
    int get(int slot, int offset) {
        int[] column = columns[slot];
        return column == null ? first[slot] : column[Math.min(offset, frames - 1)];
    }

    List<FiredEvent> events() {
        return events;
    }
}
