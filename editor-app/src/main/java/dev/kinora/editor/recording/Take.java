package dev.kinora.editor.recording;

import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The frames of one script, played as far as they have been asked for. A chunk that was dropped is played again. */
final class Take {
    private static final int UNKNOWN = Integer.MAX_VALUE;

    private final Script script;
    private final Assets assets;
    private final TakeStore store;
    private final int weight;
    private final List<String> images = new ArrayList<>();
    private final Map<String, Integer> imagePlaces = new HashMap<>();

    /** By number, with gaps where chunks were dropped. */
    private @Nullable Chunk[] chunks = new Chunk[1];

    private long bytes;
    private boolean discarded;

    /** Waits at the end of the chunk played last. */
    private @Nullable Performance performance;

    private int endFrame = UNKNOWN;
    private int settledFrame = UNKNOWN;
    private int furthestFrame = Recording.REST;
    private @Nullable Runaway runaway;

    Take(Group group, Assets assets, TakeStore store) {
        this.script = group.script();
        this.weight = group.weight();
        this.assets = assets;
        this.store = store;
    }

    Script script() {
        return script;
    }

    /** Writes the recorded nodes' values at a frame into a pose's arrays, at the indices that the nodes have there. */
    void show(int frame, List<Integer> members, int[] slots, String[] shownImages) {
        Chunk chunk = chunkAt(frame);
        int offset = Math.min(frame, settledFrame) % Chunk.FRAMES;
        for (int member = 0; member < members.size(); member++) {
            int node = members.get(member);
            chunk.copy(member, offset, slots, node * Slots.PER_NODE);
            shownImages[node] = images.get(slots[node * Slots.PER_NODE + Slots.IMAGE]);
        }
    }

    Vec2 position(int member, int frame) {
        int[] row = new int[Slots.PER_NODE];
        chunkAt(frame).copy(member, Math.min(frame, settledFrame) % Chunk.FRAMES, row, 0);
        return Slots.pair(row[Slots.POSITION], row[Slots.POSITION + 1]);
    }

    /** Passes on the events from one frame to another, inclusive. Their nodes are places among the recorded roles. */
    void events(int from, int to, Consumer<FiredEvent> listener) {
        for (int frame = from; frame <= Math.min(to, settledFrame); frame += Chunk.FRAMES - frame % Chunk.FRAMES) {
            for (FiredEvent event : chunkAt(frame).events()) {
                if (event.frame() >= frame && event.frame() <= to) {
                    listener.accept(event);
                }
            }
        }
    }

    /** The first frame after which no recorded node has an action to step, unless that is later than {@code limit}. */
    OptionalInt end(int limit) {
        while (endFrame == UNKNOWN && furthestFrame < limit) {
            chunkAt(furthestFrame + 1);
        }
        return endFrame <= limit ? OptionalInt.of(endFrame) : OptionalInt.empty();
    }

    Optional<Runaway> runaway() {
        return Optional.ofNullable(runaway);
    }

    /** The chunk that holds a frame, or the last one if the take settles sooner. */
    private Chunk chunkAt(int frame) {
        Chunk chunk = kept(numberOf(frame));
        while (chunk == null) {
            store.beforePlaying((long) weight * Chunk.FRAMES);
            // Another thread may just have had a turn.
            chunk = kept(numberOf(frame));
            if (chunk == null) {
                chunk = playTowards(frame);
            }
        }
        return chunk;
    }

    private int numberOf(int frame) {
        return Math.min(frame, settledFrame) / Chunk.FRAMES;
    }

    private @Nullable Chunk kept(int number) {
        return number < chunks.length ? chunks[number] : null;
    }

    /** Plays one chunk, and returns it if it is the frame's. The store may have dropped it again by then. */
    private @Nullable Chunk playTowards(int frame) {
        Performance playing = performance;
        if (playing == null || playing.frame() >= numberOf(frame) * Chunk.FRAMES) {
            playing = new Performance(script, assets);
        }
        Chunk chunk = playChunk(playing);
        int number = playing.frame() / Chunk.FRAMES;
        performance = playing.frame() == settledFrame ? null : playing;
        if (kept(number) == null) {
            keep(number, chunk);
        }
        return number == numberOf(frame) ? chunk : null;
    }

    private void keep(int number, Chunk chunk) {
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

    private Chunk playChunk(Performance playing) {
        List<Actor> actors = playing.recorded();
        int[] row = new int[actors.size() * Slots.PER_NODE];
        String[] shown = new String[actors.size()];
        Chunk.Builder chunk = new Chunk.Builder(row.length);
        for (int offset = 0; offset < Chunk.FRAMES && playing.frame() != settledFrame; offset++) {
            playing.tick(script.tick());
            for (int member = 0; member < shown.length; member++) {
                Actor actor = actors.get(member);
                actor.capture(row, member * Slots.PER_NODE);
                if (!actor.image().equals(shown[member])) {
                    shown[member] = actor.image();
                    row[member * Slots.PER_NODE + Slots.IMAGE] = placeOf(actor.image());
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
        return new Chunk(chunk);
    }

    private int placeOf(String image) {
        return imagePlaces.computeIfAbsent(image, name -> {
            images.add(name);
            return images.size() - 1;
        });
    }

    /** Lets go of the running nodes and actions, keeping the frames. */
    void rest() {
        performance = null;
    }

    /** Leaves the store, and returns the bytes that this frees. A question under way can still play the take. */
    long discard() {
        discarded = true;
        return bytes;
    }

    /** Adds each chunk's bytes to the entry for its distance, in chunks, from the one shown at a frame. */
    void weigh(int frame, long[] bytesByDistance) {
        for (int number = 0; number < chunks.length; number++) {
            Chunk chunk = chunks[number];
            if (chunk != null) {
                bytesByDistance[Math.abs(number - numberOf(frame))] += chunk.bytes();
            }
        }
    }

    /** Drops the chunks that lie at least that far from the one shown at a frame. */
    void dropFrom(int frame, int distance) {
        for (int number = 0; number < chunks.length; number++) {
            Chunk chunk = chunks[number];
            if (chunk != null && Math.abs(number - numberOf(frame)) >= distance) {
                bytes -= chunk.bytes();
                chunks[number] = null;
            }
        }
    }
}
