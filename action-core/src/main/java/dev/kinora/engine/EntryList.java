package dev.kinora.engine;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A manager's entries in order of creation, with constant-time adding and removing. Those of nodes outside the scene
 * are held weakly, so that the manager alone never keeps a node alive.
 */
final class EntryList {
    private static final int INITIAL_CAPACITY = 16;

    /** Up to about this many entries stay in the processor's cache from one tick to the next. */
    private static final int CACHED_CAPACITY = 2_048;

    private @Nullable ActionEntry[] strong = new ActionEntry[INITIAL_CAPACITY];
    private @Nullable WeakEntry[] weak = new WeakEntry[INITIAL_CAPACITY];
    private int size;
    private int gaps;

    /** Only a list too long for the cache has one. */
    private @Nullable Prefetcher prefetcher;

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
            if (strong.length > CACHED_CAPACITY) {
                prefetcher = Objects.requireNonNullElseGet(prefetcher, Prefetcher::new);
                prefetcher.resize(strong.length);
            }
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
        if (prefetcher != null && !running) {
            // Actions hold their nodes.
            prefetcher.clear(entry.index);
        }
    }

    /** Is told of each slot just before its visit. */
    void prefetch(int index) {
        if (prefetcher != null && index % Prefetcher.BATCH == 0) {
            prefetcher.read(index, strong);
        }
    }

    /** Is told when an action has started in an entry, at the top or inside a container. */
    void noteStart(ActionEntry entry, Action action) {
        if (prefetcher != null && strong[entry.index] == entry) {
            prefetcher.add(entry.index, action);
        }
    }

    /** Is told when an entry has lost an action. */
    void noteRemoval(ActionEntry entry) {
        if (prefetcher != null) {
            prefetcher.dropRemoved(entry.index);
        }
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
                if (prefetcher != null) {
                    prefetcher.move(i, kept);
                }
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
        if (prefetcher != null) {
            prefetcher.clear(index);
        }
    }
}
