package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Turns frames into seconds and back as an engine does, by summing ticks in floats. At 60 fps that sum reaches 1 s on
 * frame 60 in cocos2d-x 3.17 and on frame 61 in Axmol.
 *
 * @param delay the seconds by which blocks may come later than the timeline has them
 */
public record FrameClock(float fps, EngineProfile engine, double delay) {
    /** The share of a time that sequences can lose as they divide it among their blocks. */
    private static final double SPLIT_ROUNDING = 5e-7;

    public FrameClock(float fps, EngineProfile engine) {
        this(fps, engine, 0);
    }

    /** This clock for the blocks of some tracks. In cocos2d-x 3.17 each block of no length holds up those after it. */
    public FrameClock forTracks(Stream<Track> tracks) {
        int empty =
                tracks.mapToInt(track -> emptyBlocksIn(track.action())).max().orElse(0);
        return new FrameClock(fps, engine, empty * (double) engine.durationOf(0));
    }

    private static int emptyBlocksIn(ActionSpec action) {
        int own = action.has(Fields.DURATION) && action.duration() == 0 ? 1 : 0;
        return own
                + action.played().children().stream()
                        .mapToInt(FrameClock::emptyBlocksIn)
                        .sum();
    }

    public static FrameClock of(Document document) {
        return new FrameClock(document.stage().fps(), document.engine());
    }

    /** The time at which a block must start or end to do so on a frame: the frame's own, or a little less if that is late. */
    public double timeOf(int frame) {
        double own = Times.ofFrame(frame, fps);
        if (frame <= 0 || frame > AnimationFrames.MAX_FRAME) {
            return own;
        }
        float before = engine.clockStart();
        for (int tick = 1; tick < frame; tick++) {
            before += 1f / fps;
        }
        float elapsed = before + 1f / fps;
        double latest = Math.floor((elapsed * (1 - SPLIT_ROUNDING) - delay) * Durations.STEPS_A_SECOND)
                / Durations.STEPS_A_SECOND;
        // After some minutes the sum may be a whole frame ahead.
        return own > before * (1 + SPLIT_ROUNDING) ? Math.min(own, latest) : latest;
    }

    /** The first frame whose tick reaches a time. */
    public int frameOf(double seconds) {
        int frame = 0;
        for (float elapsed = engine.clockStart();
                elapsed < (float) seconds && frame < AnimationFrames.MAX_FRAME;
                frame++) {
            elapsed += 1f / fps;
        }
        return frame;
    }

    /**
     * Where a block goes that is to start at {@code time}, which is a frame's. It follows a block that ends on the same
     * frame's nominal time, as a recorded one does, instead of overlapping it by a hair.
     */
    public double startAfter(double time, DoubleStream ends) {
        double nominal = Times.nearestFrame(time, fps) / (double) fps;
        return ends.filter(end -> end > time && !Times.before(nominal, end))
                .max()
                .orElse(time);
    }

    /** The time of the frame nearest to another time. */
    public double snapped(double seconds) {
        return timeOf(Times.nearestFrame(seconds, fps));
    }
}
