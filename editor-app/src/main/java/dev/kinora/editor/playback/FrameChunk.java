package dev.kinora.editor.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run of frames of one group. A slot that holds still through it is stored once, and the rest frame by frame. */
final class FrameChunk {
    static final int FRAMES = 64;

    private static final int OVERHEAD_BYTES = 96;
    private static final int EVENT_BYTES = 40;
    private static final int TEXT_BYTES = 48;
    private static final int STILL = -1;

    private final int[] first;

    /** For each slot, its place within a frame of {@link #moving}, or {@link #STILL}. */
    private final int[] places;

    private final int[] moving;
    private final int width;
    private final int frames;
    private final List<FiredEvent> events;

    /** Kept by the chunk, so that the texts of a long count are dropped with their frames. */
    private final String[] texts;

    private final long textBytes;

    /** Collects the frames of a chunk. */
    static final class Builder {
        private final int[] first;
        private final int[] @Nullable [] columns;
        private final List<FiredEvent> events = new ArrayList<>();
        private final Map<String, Integer> textPlaces = new LinkedHashMap<>();
        private long textBytes;
        private int frames;

        Builder(int slots) {
            first = new int[slots];
            columns = new int[slots][];
        }

        /** What stands for a text in a slot. Those of the first frame are mostly the document's, and weigh nothing. */
        int placeOf(String text) {
            if (textPlaces.putIfAbsent(text, textPlaces.size()) == null && frames > 0) {
                textBytes += TEXT_BYTES + (long) Character.BYTES * text.length();
            }
            return Objects.requireNonNull(textPlaces.get(text));
        }

        void append(int[] row, List<FiredEvent> fired) {
            if (frames == 0) {
                System.arraycopy(row, 0, first, 0, first.length);
            }
            for (int slot = 0; slot < first.length; slot++) {
                int[] column = columns[slot];
                if (column != null) {
                    column[frames] = row[slot];
                } else if (row[slot] != first[slot]) {
                    column = new int[FRAMES];
                    Arrays.fill(column, 0, frames, first[slot]);
                    column[frames] = row[slot];
                    columns[slot] = column;
                }
            }
            if (!fired.isEmpty()) {
                events.addAll(fired);
            }
            frames++;
        }
    }

    FrameChunk(Builder built) {
        first = built.first.clone();
        frames = built.frames;
        events = List.copyOf(built.events);
        texts = built.textPlaces.keySet().toArray(String[]::new);
        textBytes = built.textBytes;
        places = new int[first.length];
        List<int[]> kept = new ArrayList<>();
        for (int slot = 0; slot < places.length; slot++) {
            int[] column = built.columns[slot];
            // The two halves of a rotation or scale mostly move alike, and then share a place.
            if (column != null && (slot == 0 || !Arrays.equals(column, built.columns[slot - 1]))) {
                kept.add(column);
            }
            places[slot] = column == null ? STILL : kept.size() - 1;
        }
        width = kept.size();
        moving = new int[frames * width];
        for (int place = 0; place < width; place++) {
            int[] column = kept.get(place);
            for (int frame = 0; frame < frames; frame++) {
                moving[frame * width + place] = column[frame];
            }
        }
    }

    long bytes() {
        return OVERHEAD_BYTES
                + textBytes
                + Integer.BYTES * (2L * first.length + moving.length)
                + (long) EVENT_BYTES * events.size();
    }

    /** Copies one member's slots at a frame of the chunk, or at the group's last frame if that comes sooner. */
    void copy(int member, int offset, int[] into, int at) {
        int row = Math.min(offset, frames - 1) * width;
        int from = member * PoseLayout.PER_NODE;
        for (int slot = 0; slot < PoseLayout.PER_NODE; slot++) {
            int place = places[from + slot];
            into[at + slot] = place == STILL ? first[from + slot] : moving[row + place];
        }
    }

    /** One slot of a member at a frame of the chunk, likewise. */
    int slot(int member, int slot, int offset) {
        int at = member * PoseLayout.PER_NODE + slot;
        return places[at] == STILL ? first[at] : moving[Math.min(offset, frames - 1) * width + places[at]];
    }

    boolean isStill(int member, int slot) {
        return places[member * PoseLayout.PER_NODE + slot] == STILL;
    }

    String text(int place) {
        return texts[place];
    }

    List<FiredEvent> events() {
        return events;
    }
}
