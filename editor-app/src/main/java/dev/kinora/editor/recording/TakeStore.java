package dev.kinora.editor.recording;

import dev.kinora.editor.assets.Assets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The takes of the recording in use, and spare ones that an undo may want again, within a budget of bytes. */
final class TakeStore {
    /** A drag leaves a take behind on each move, so the spare ones are limited by count too. */
    private static final int MIN_SPARE_TAKES = 64;

    private final Assets assets;
    private final long budget;
    private final Map<Script, Take> spare = new LinkedHashMap<>();
    private List<Group> groups = List.of();
    private List<Take> current = List.of();
    private long assetsVersion;
    private long bytes;
    private long trimAbove;
    private long chunksPlayed;
    private int playhead;

    TakeStore(Assets assets, long budget) {
        this.assets = assets;
        this.budget = budget;
        this.trimAbove = budget;
        this.assetsVersion = assets.version();
    }

    /** A take for each group, old where its script is unchanged. */
    @SuppressWarnings("ReferenceEquality")
    List<Take> takesFor(List<Group> wanted) {
        if (assetsVersion != assets.version()) {
            assetsVersion = assets.version();
            spare.clear();
            current = List.of();
            bytes = 0;
        } else if (wanted == groups) {
            return current;
        }
        current.forEach(take -> spare.put(take.script(), take));
        groups = wanted;
        current = wanted.stream().map(group -> takeFor(group.script())).toList();
        while (spare.size() > Math.max(MIN_SPARE_TAKES, current.size())) {
            dropOldestSpare();
        }
        spare.values().forEach(Take::rest);
        return current;
    }

    private Take takeFor(Script script) {
        Take known = spare.remove(script);
        return known == null ? new Take(script, assets, this) : known;
    }

    /** Names the frame whose neighbours are kept longest. */
    void movePlayhead(int frame) {
        playhead = frame;
    }

    void played() {
        chunksPlayed++;
    }

    long chunksPlayed() {
        return chunksPlayed;
    }

    long bytes() {
        return bytes;
    }

    void grew(long added) {
        bytes += added;
        if (bytes > trimAbove) {
            trim();
        }
    }

    /** Frees a quarter of the budget at once, since it takes a look at every chunk. */
    private void trim() {
        long goal = budget - budget / 4;
        while (bytes > goal && !spare.isEmpty()) {
            dropOldestSpare();
        }
        NavigableMap<Integer, Long> bytesByDistance = new TreeMap<>();
        current.forEach(take -> take.weigh(playhead, bytesByDistance));
        int nearestDropped = Integer.MAX_VALUE;
        // The chunks under the playhead stay, whatever they weigh.
        for (Map.Entry<Integer, Long> ring :
                bytesByDistance.tailMap(0, false).descendingMap().entrySet()) {
            if (bytes > goal) {
                nearestDropped = ring.getKey();
                bytes -= ring.getValue();
            }
        }
        for (Take take : current) {
            take.dropFrom(playhead, nearestDropped);
        }
        trimAbove = Math.max(budget, bytes + bytes / 4);
    }

    private void dropOldestSpare() {
        Iterator<Take> oldest = spare.values().iterator();
        bytes -= oldest.next().bytes();
        oldest.remove();
    }
}
