package dev.kinora.engine;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A manager's entries in order of creation, with constant-time adding and removing. Those of nodes outside the scene
 * are held weakly, so that the manager alone never keeps a node alive.
 */
final class EntryList {
    private static final int INITIAL_CAPACITY = 16;

    private @Nullable ActionEntry[] strong = new ActionEntry[INITIAL_CAPACITY];
    private @Nullable WeakEntry[] weak = new WeakEntry[INITIAL_CAPACITY];
    private int size;
    private int gaps;

    private static final class WeakEntry extends WeakReference<ActionEntry> {
        WeakEntry(ActionEntry entry) {
            super(entry);
        }
    }

    /** Returns the number of slots, gaps included. */
    int size() {
        return size;
    }

    /** Returns the entry in a slot, or null for a gap. */
    @Nullable
    ActionEntry get(int index) {
        ActionEntry entry = strong[index];
        if (entry != null) {
            return entry;
        }
        WeakEntry reference = weak[index];
        if (reference == null) {
            return null;
        }
        entry = reference.get();
        if (entry == null) {
            vacate(index);
        }
        return entry;
    }

    void add(ActionEntry entry) {
        if (size == strong.length) {
            strong = Arrays.copyOf(strong, size * 2);
            weak = Arrays.copyOf(weak, size * 2);
        }
        entry.index = size++;
        hold(entry);
    }

    void remove(ActionEntry entry) {
        vacate(entry.index);
    }

    /** Holds a listed entry strongly or weakly, by whether its node is now running. */
    void hold(ActionEntry entry) {
        boolean running = entry.node.isRunning();
        strong[entry.index] = running ? entry : null;
        weak[entry.index] = running ? null : new WeakEntry(entry);
    }

    /** Closes the gaps once they are a fair share of the slots. Indices change, so never during a pass. */
    void compact() {
        if (gaps <= size / 4) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            ActionEntry entry = get(i);
            if (entry != null) {
                strong[kept] = strong[i];
                weak[kept] = weak[i];

                entry.index = kept++;
            }
        }
        Arrays.fill(strong, kept, size, null);
        Arrays.fill(weak, kept, size, null);
        size = kept;
        gaps = 0;
    }

    private void vacate(int index) {
        strong[index] = null;
        weak[index] = null;
        gaps++;
    }
}
