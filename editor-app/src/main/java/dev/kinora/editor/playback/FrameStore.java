package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.work.Work;
import dev.kinora.editor.work.YieldingLock;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** The frames of each group of the animation in use, and spare ones that an undo may want again, within a budget of bytes. */
final class FrameStore {
    /** A drag leaves a group's frames behind on each move, so the spare ones are limited by count too. */
    private static final int MIN_SPARES = 64;

    private final Assets assets;
    private final LongSupplier budget;
    private final YieldingLock lock;
    private final Map<SimulationInput, GroupFrames> spare = new LinkedHashMap<>();
    private List<NodeGroup> groups = List.of();
    private List<GroupFrames> current = List.of();
    private long assetsVersion;
    private long bytes;
    private long trimAbove;
    private long chunksPlayed;
    private int playhead;

    /** {@code budget} gives the bytes that the emitters leave to it. */
    FrameStore(Assets assets, LongSupplier budget, YieldingLock lock) {
        this.lock = lock;
        this.assets = assets;
        this.budget = budget;
        this.assetsVersion = assets.version();
    }

    /** The frames of each group, kept from before where its input is unchanged. */
    @SuppressWarnings("ReferenceEquality")
    List<GroupFrames> framesFor(List<NodeGroup> wanted) {
        if (assetsVersion != assets.version()) {
            assetsVersion = assets.version();
            spare.values().forEach(GroupFrames::discard);
            spare.clear();
            current.forEach(GroupFrames::discard);
            current = List.of();
            groups = List.of();
            bytes = 0;
        } else if (wanted == groups) {
            return current;
        }
        IntPredicate stays =
                place -> place < Math.min(groups.size(), wanted.size()) && groups.get(place) == wanted.get(place);
        IntStream.range(0, current.size())
                .filter(stays.negate())
                .mapToObj(current::get)
                .forEach(frames -> spare.put(frames.input(), frames));
        current = IntStream.range(0, wanted.size())
                .mapToObj(place -> stays.test(place) ? current.get(place) : findOrStart(wanted.get(place)))
                .toList();
        groups = wanted;
        while (spare.size() > Math.max(MIN_SPARES, current.size())) {
            dropOldestSpare();
        }
        spare.values().forEach(GroupFrames::rest);
        return current;
    }

    private GroupFrames findOrStart(NodeGroup group) {
        GroupFrames known = spare.remove(group.input());
        return known == null ? new GroupFrames(group, assets, this) : known;
    }

    /** Names the frame whose neighbours are kept longest. */
    void movePlayhead(int frame) {
        playhead = frame;
    }

    /** Called before each chunk is played. Here a query can be stopped, or let another thread's go first. */
    void beforePlaying(Work work, long steps) {
        lock.giveWay(work);
        work.spend(steps);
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
        if (bytes > Math.max(budget.getAsLong(), trimAbove)) {
            trim();
        }
    }

    /** Frees a quarter of the budget at once, since it takes a look at every chunk. */
    private void trim() {
        long goal = budget.getAsLong() - budget.getAsLong() / 4;
        while (bytes > goal && !spare.isEmpty()) {
            dropOldestSpare();
        }
        long[] bytesByDistance = new long[AnimationFrames.MAX_FRAME / FrameChunk.FRAMES + 1];
        current.forEach(frames -> frames.weigh(playhead, bytesByDistance));
        int nearestDropped = bytesByDistance.length;
        // The chunks under the playhead stay, whatever they weigh.
        while (nearestDropped > 1 && bytes > goal) {
            bytes -= bytesByDistance[--nearestDropped];
        }
        for (GroupFrames frames : current) {
            frames.dropFrom(playhead, nearestDropped);
        }
        trimAbove = bytes + bytes / 4;
    }

    private void dropOldestSpare() {
        Iterator<GroupFrames> oldest = spare.values().iterator();
        bytes -= oldest.next().discard();
        oldest.remove();
    }
}
