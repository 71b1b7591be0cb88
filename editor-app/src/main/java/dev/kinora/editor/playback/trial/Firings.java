package dev.kinora.editor.playback.trial;

import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The frames on which one block has fired. */
public final class Firings {
    private final NavigableMap<Integer, Integer> byFrame = new TreeMap<>();

    void add(int frame) {
        byFrame.merge(frame, 1, Integer::sum);
    }

    /** How often it fired on each frame on which it did. */
    public NavigableMap<Integer, Integer> byFrame() {
        return Collections.unmodifiableNavigableMap(byFrame);
    }

    /** How often it fired before a frame. */
    public long before(int frame) {
        return byFrame.headMap(frame).values().stream()
                .mapToLong(count -> count)
                .sum();
    }

    /** Whether each firing in the first {@code frames} has one of the other's at most a frame away. */
    public boolean matches(Firings other, int frames) {
        return keepsUpWith(other, frames) && other.keepsUpWith(this, frames);
    }

    /** Those of its firings in the first {@code frames} that the other has not made up for a frame later. */
    public Firings beyond(Firings other, int frames) {
        Firings surplus = new Firings();
        int lead = -other.byFrame.getOrDefault(0, 0);
        for (int frame = 0; frame + 1 < frames; frame++) {
            lead += byFrame.getOrDefault(frame, 0) - other.byFrame.getOrDefault(frame + 1, 0);
            if (lead > 0) {
                surplus.byFrame.put(frame, lead);
                lead = 0;
            }
        }
        return surplus;
    }

    private boolean keepsUpWith(Firings other, int frames) {
        long lead = byFrame.getOrDefault(0, 0);
        for (int frame = 0; frame + 1 < frames && lead >= 0; frame++) {
            lead += byFrame.getOrDefault(frame + 1, 0) - other.byFrame.getOrDefault(frame, 0);
        }
        return lead >= 0;
    }
}
