package dev.kinora.engine;

import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Brings actions into the processor's cache just before they are stepped. It has no effect on what they do.
 *
 * <p>A step goes from container to child, and in a scene too large for the cache it waits for memory at each of them
 * in turn. So each slot of the {@link EntryList} has a row of the actions lately started there, and several rows are
 * read ahead in one tight loop, where the waits overlap.
 */
final class Prefetcher {
    /** How many slots are read at a time. It divides the list's capacity. */
    static final int BATCH = 8;

    private static final int ROW = 16;

    /** Each row is filled from its start. */
    private @Nullable Action[] rows = {};

    /** Of no use, except that the compiler would drop a read whose result went nowhere. */
    boolean sink;

    void resize(int slots) {
        rows = Arrays.copyOf(rows, slots * ROW);
    }

    /** Adds an action that has started. Stopped ones stay while there is room, since a loop comes back to them. */
    void add(int slot, Action action) {
        int end = (slot + 1) * ROW;
        int free = slot * ROW;
        for (; free < end && rows[free] != null; free++) {
            if (rows[free] == action) {
                return;
            }
        }
        if (free == end) {
            free = retain(slot, other -> other.getTarget() != null);
        }
        if (free < end) {
            rows[free] = action;
        }
    }

    /** Lets go of the actions that have been removed from a slot's entry. */
    void dropRemoved(int slot) {
        retain(slot, action -> action.nearbyEntry() != null);
    }

    void clear(int slot) {
        Arrays.fill(rows, slot * ROW, (slot + 1) * ROW, null);
    }

    void move(int from, int to) {
        if (from != to) {
            System.arraycopy(rows, from * ROW, rows, to * ROW, ROW);
            clear(from);
        }
    }

    /** Reads the batch that begins at a slot. */
    void read(int slot, @Nullable ActionEntry[] entries) {
        boolean any = false;
        for (int i = slot * ROW, end = i + BATCH * ROW; i < end; i++) {
            Action action = rows[i];
            if (action != null) {
                any |= action.direct;
            }
        }
        for (int i = slot; i < slot + BATCH; i++) {
            ActionEntry entry = entries[i];
            if (entry != null) {
                any |= entry.paused;
            }
        }
        sink = any;
    }

    /** Returns the first free place of the row, or its end. */
    private int retain(int slot, Predicate<Action> wanted) {
        int free = slot * ROW;
        for (int i = free; i < (slot + 1) * ROW; i++) {
            Action action = rows[i];
            rows[i] = null;
            if (action != null && wanted.test(action)) {
                rows[free++] = action;
            }
        }
        return free;
    }
}
