package dev.kinora.editor.playback.emitters;

import java.util.Arrays;

/** The cues of one emitter, from frame 0 to as far as they are known. */
public final class Cues {
    private int[] frames = {};
    private Cue[] cues = {};
    private int size;

    /** Adds the cue of a frame after all those that have one. */
    public void add(int frame, Cue cue) {
        if (cue == Cue.NONE) {
            return;
        }
        if (size == frames.length) {
            frames = Arrays.copyOf(frames, 2 * size + 1);
            cues = Arrays.copyOf(cues, frames.length);
        }
        frames[size] = frame;
        cues[size++] = cue;
    }

    /** The frame of the last cue, or 0. */
    public int lastFrame() {
        return size == 0 ? 0 : frames[size - 1];
    }

    Cue at(int frame) {
        int place = Arrays.binarySearch(frames, 0, size, frame);
        return place < 0 ? Cue.NONE : cues[place];
    }

    /** The first later frame that has a cue, or {@link EmitterSpan#LATER}. */
    int nextAfter(int frame) {
        return frameOf(countTo(frame));
    }

    /** The first frame, up to {@code last}, on which other cues differ from these, or {@link EmitterSpan#LATER}. */
    int firstDifference(Cues other, int last) {
        int own = countTo(last);
        int others = other.countTo(last);
        int place = 0;
        while (place < own
                && place < others
                && frames[place] == other.frames[place]
                && cues[place] == other.cues[place]) {
            place++;
        }
        return place == own && place == others ? EmitterSpan.LATER : Math.min(frameOf(place), other.frameOf(place));
    }

    Cues before(int frame) {
        Cues earlier = new Cues();
        earlier.size = countTo(frame - 1);
        earlier.frames = Arrays.copyOf(frames, earlier.size);
        earlier.cues = Arrays.copyOf(cues, earlier.size);
        return earlier;
    }

    private int frameOf(int place) {
        return place < size ? frames[place] : EmitterSpan.LATER;
    }

    private int countTo(int frame) {
        int place = Arrays.binarySearch(frames, 0, size, frame);
        return place < 0 ? -place - 1 : place + 1;
    }
}
