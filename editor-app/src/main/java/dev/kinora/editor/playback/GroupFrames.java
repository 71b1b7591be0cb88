package dev.kinora.editor.playback;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.work.Work;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The frames of one group of nodes, played as far as they have been asked for. A chunk that was dropped is played again. */
final class GroupFrames {
    private static final int UNKNOWN = Integer.MAX_VALUE;

    private final SimulationInput input;
    private final Assets assets;
    private final FrameStore store;
    private final int tickSteps;

    /** By number, with gaps where chunks were dropped. */
    private @Nullable FrameChunk[] chunks = new FrameChunk[1];

    private long bytes;
    private boolean discarded;

    /** Waits at the end of the chunk played last. */
    private @Nullable Simulation simulation;

    private int endFrame = UNKNOWN;
    private int settledFrame = UNKNOWN;
    private int furthestFrame = AnimationFrames.REST;
    private @Nullable Runaway runaway;

    GroupFrames(NodeGroup group, Assets assets, FrameStore store) {
        this.input = group.input();
        this.tickSteps = group.tickSteps();
        this.assets = assets;
        this.store = store;
    }

    SimulationInput input() {
        return input;
    }

    /** Writes the recorded nodes' values at a frame into a pose's arrays, at the indices that the nodes have there. */
    void show(int frame, List<Integer> members, int[] slots, String[] shownTexts, Work work) {
        FrameChunk chunk = chunkAt(frame, work);
        int offset = Math.min(frame, settledFrame) % FrameChunk.FRAMES;
        for (int member = 0; member < members.size(); member++) {
            int node = members.get(member);
            chunk.copy(member, offset, slots, node * PoseLayout.PER_NODE);
            for (int text = 0; text < PoseLayout.TEXTS_PER_NODE; text++) {
                shownTexts[node * PoseLayout.TEXTS_PER_NODE + text] =
                        chunk.text(slots[node * PoseLayout.PER_NODE + PoseLayout.TEXTS + text]);
            }
        }
    }

    int[] row(int member, int frame, Work work) {
        int[] row = new int[PoseLayout.PER_NODE];
        chunkAt(frame, work).copy(member, Math.min(frame, settledFrame) % FrameChunk.FRAMES, row, 0);
        return row;
    }

    interface SlotListener {
        void at(int frame, int value);
    }

    /** Passes on a slot's value at each frame from one to another, inclusive, on which it may have changed. */
    void watch(int member, int slot, int from, int to, SlotListener listener, Work work) {
        for (int frame = from; frame <= Math.min(to, settledFrame); ) {
            FrameChunk chunk = chunkAt(frame, work);
            int offset = Math.min(frame, settledFrame) % FrameChunk.FRAMES;
            listener.at(frame, chunk.slot(member, slot, offset));
            frame += chunk.isStill(member, slot) ? FrameChunk.FRAMES - offset : 1;
        }
    }

    /** Passes on the events from one frame to another, inclusive. Their nodes are places among the recorded nodes. */
    void events(int from, int to, Consumer<FiredEvent> listener, Work work) {
        for (int frame = from;
                frame <= Math.min(to, settledFrame);
                frame += FrameChunk.FRAMES - frame % FrameChunk.FRAMES) {
            for (FiredEvent event : chunkAt(frame, work).events()) {
                if (event.frame() >= frame && event.frame() <= to) {
                    listener.accept(event);
                }
            }
        }
    }

    /** The first frame after which no recorded node has an action to step, unless that is later than {@code limit}. */
    OptionalInt end(int limit, Work work) {
        while (endFrame == UNKNOWN && furthestFrame < limit) {
            chunkAt(furthestFrame + 1, work);
        }
        return endFrame <= limit ? OptionalInt.of(endFrame) : OptionalInt.empty();
    }

    Optional<Runaway> runaway() {
        return Optional.ofNullable(runaway);
    }

    /** The chunk that holds a frame, or the last one if the group comes to rest sooner. */
    private FrameChunk chunkAt(int frame, Work work) {
        FrameChunk chunk = kept(numberOf(frame));
        while (chunk == null) {
            store.beforePlaying(work, (long) tickSteps * FrameChunk.FRAMES);
            // Another thread may just have had a turn.
            chunk = kept(numberOf(frame));
            if (chunk == null) {
                chunk = playTowards(frame);
            }
        }
        return chunk;
    }

    private int numberOf(int frame) {
        return Math.min(frame, settledFrame) / FrameChunk.FRAMES;
    }

    private @Nullable FrameChunk kept(int number) {
        return number < chunks.length ? chunks[number] : null;
    }

    /** Plays one chunk, and returns it if it is the frame's. The store may have dropped it again by then. */
    private @Nullable FrameChunk playTowards(int frame) {
        Simulation playing = simulation;
        if (playing == null || playing.frame() >= numberOf(frame) * FrameChunk.FRAMES) {
            playing = new Simulation(input, assets);
        }
        FrameChunk chunk = playChunk(playing);
        int number = playing.frame() / FrameChunk.FRAMES;
        simulation = playing.frame() == settledFrame ? null : playing;
        if (kept(number) == null) {
            keep(number, chunk);
        }
        return number == numberOf(frame) ? chunk : null;
    }

    private void keep(int number, FrameChunk chunk) {
        if (discarded) {
            return;
        }
        if (number >= chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * number);
        }
        chunks[number] = chunk;
        bytes += chunk.bytes();
        store.grew(chunk.bytes());
    }

    private FrameChunk playChunk(Simulation playing) {
        List<LiveNode> nodes = playing.recorded();
        int[] row = new int[nodes.size() * PoseLayout.PER_NODE];
        String[] shown = new String[row.length];
        FrameChunk.Builder chunk = new FrameChunk.Builder(row.length);
        for (int offset = 0; offset < FrameChunk.FRAMES && playing.frame() != settledFrame; offset++) {
            playing.tick(input.tick());
            for (int member = 0; member < nodes.size(); member++) {
                LiveNode live = nodes.get(member);
                live.capture(row, member * PoseLayout.PER_NODE);
                for (int text = 0; text < PoseLayout.TEXTS_PER_NODE; text++) {
                    int slot = member * PoseLayout.PER_NODE + PoseLayout.TEXTS + text;
                    String present = live.text(text);
                    if (!present.equals(shown[slot])) {
                        shown[slot] = present;
                        row[slot] = chunk.placeOf(present);
                    }
                }
            }
            chunk.append(row, playing.events());
            if (!playing.isBusy()) {
                endFrame = Math.min(endFrame, playing.frame());
                settledFrame = playing.isSettled() ? playing.frame() : settledFrame;
                runaway = playing.runaway().orElse(runaway);
            }
        }
        furthestFrame = Math.max(furthestFrame, playing.frame());
        store.played();
        return new FrameChunk(chunk);
    }

    /** Lets go of the running nodes and actions, keeping the frames. */
    void rest() {
        simulation = null;
    }

    /** Leaves the store, and returns the bytes that this frees. A query under way can still play the group. */
    long discard() {
        discarded = true;
        return bytes;
    }

    /** Adds each chunk's bytes to the entry for its distance, in chunks, from the one shown at a frame. */
    void weigh(int frame, long[] bytesByDistance) {
        for (int number = 0; number < chunks.length; number++) {
            FrameChunk chunk = chunks[number];
            if (chunk != null) {
                bytesByDistance[Math.abs(number - numberOf(frame))] += chunk.bytes();
            }
        }
    }

    /** Drops the chunks that lie at least that far from the one shown at a frame. */
    void dropFrom(int frame, int distance) {
        for (int number = 0; number < chunks.length; number++) {
            FrameChunk chunk = chunks[number];
            if (chunk != null && Math.abs(number - numberOf(frame)) >= distance) {
                bytes -= chunk.bytes();
                chunks[number] = null;
            }
        }
    }
}
