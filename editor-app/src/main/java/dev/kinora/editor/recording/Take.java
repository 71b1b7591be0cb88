package dev.kinora.editor.recording;

import dev.kinora.editor.assets.Assets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The frames of one script, played as far as they have been asked for. A chunk that was dropped is played again. */
final class Take {
    private static final int UNKNOWN = Integer.MAX_VALUE;

    private final Script script;
    private final Assets assets;
    private final TakeStore store;
    private final NavigableMap<Integer, Chunk> chunks = new TreeMap<>();
    private final List<String> images = new ArrayList<>();
    private final Map<String, Integer> imagePlaces = new HashMap<>();

    /** Waits at the end of the chunk played last. */
    private @Nullable Performance performance;

    private int endFrame = UNKNOWN;
    private int settledFrame = UNKNOWN;
    private int furthestFrame = Recording.REST;
    private @Nullable Runaway runaway;

    /** A chunk, and the place in it of the frame that was asked for. */
    record Moment(Chunk chunk, int offset) {
        int get(int member, int slot) {
            return chunk.get(member * Slots.PER_NODE + slot, offset);
        }
    }

    Take(Script script, Assets assets, TakeStore store) {
        this.script = script;
        this.assets = assets;
        this.store = store;
    }

    Script script() {
        return script;
    }

    Moment at(int frame) {
        Chunk chunk = chunks.get(Math.min(frame, settledFrame) / Chunk.FRAMES);
        if (chunk == null) {
            chunk = playThrough(frame / Chunk.FRAMES);
        }
        return new Moment(chunk, Math.min(frame, settledFrame) % Chunk.FRAMES);
    }

    String image(int place) {
        return images.get(place);
    }

    /** Passes on the events from one frame to another, inclusive. Their nodes are places among the recorded roles. */
    void events(int from, int to, Consumer<FiredEvent> listener) {
        for (int frame = from; frame <= Math.min(to, settledFrame); frame += Chunk.FRAMES - frame % Chunk.FRAMES) {
            for (FiredEvent event : at(frame).chunk().events()) {
                if (event.frame() >= frame && event.frame() <= to) {
                    listener.accept(event);
                }
            }
        }
    }

    /** The first frame after which no recorded node has an action to step, unless that is later than {@code limit}. */
    OptionalInt end(int limit) {
        while (endFrame == UNKNOWN && furthestFrame < limit) {
            at(furthestFrame + 1);
        }
        return endFrame <= limit ? OptionalInt.of(endFrame) : OptionalInt.empty();
    }

    Optional<Runaway> runaway() {
        return Optional.ofNullable(runaway);
    }

    /** Returns the chunk of that number, or the last one if the take settles sooner. */
    private Chunk playThrough(int number) {
        Performance playing = performance;
        if (playing == null || playing.frame() >= number * Chunk.FRAMES) {
            playing = new Performance(script, assets);
        }
        while (true) {
            Chunk chunk = playChunk(playing);
            int played = playing.frame() / Chunk.FRAMES;
            performance = playing.frame() == settledFrame ? null : playing;
            if (chunks.putIfAbsent(played, chunk) == null) {
                store.grew(chunk.bytes());
            }
            if (played == number || performance == null) {
                return chunk;
            }
        }
    }

    private Chunk playChunk(Performance playing) {
        List<Actor> actors = playing.recorded();
        int[] row = new int[actors.size() * Slots.PER_NODE];
        String[] shown = new String[actors.size()];
        Chunk chunk = new Chunk(row.length);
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
        chunk.seal();
        store.played();
        return chunk;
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

    long bytes() {
        return chunks.values().stream().mapToLong(Chunk::bytes).sum();
    }

    /** Adds each chunk's bytes to the entry for its distance, in chunks, from the one shown at a frame. */
    void weigh(int frame, Map<Integer, Long> bytesByDistance) {
        chunks.forEach((number, chunk) -> bytesByDistance.merge(distance(number, frame), chunk.bytes(), Long::sum));
    }

    /** Drops the chunks that lie at least that far from the one shown at a frame. */
    void dropFrom(int frame, int distance) {
        chunks.keySet().removeIf(number -> distance(number, frame) >= distance);
    }

    private int distance(int number, int frame) {
        return Math.abs(number - Math.min(frame, settledFrame) / Chunk.FRAMES);
    }
}
