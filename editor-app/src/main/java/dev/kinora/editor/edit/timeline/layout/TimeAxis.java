package dev.kinora.editor.edit.timeline.layout;

import java.util.List;

/**
 * The zoom and pan of the timeline. From the left come the row headers, the Rest item, and then time.
 *
 * @param start the time at the left end
 * @param scale pixels to a second
 */
public record TimeAxis(double start, double scale) {
    public static final double HEADER_WIDTH = 300;

    /** Where the Rest item ends and time begins. */
    public static final double LEFT = HEADER_WIDTH + 40;

    /** Keeps a marker at time 0 clear of the Rest item. */
    private static final double MARGIN = 14;

    private static final double ROOM_AFTER_FIT = 90;
    private static final double MIN_SCALE = 0.05;
    private static final double MAX_SCALE = 4000;
    private static final double LABEL_ROOM = 70;
    private static final double TICK_ROOM = 6;
    private static final List<Double> STEPS =
            List.of(0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0);

    public TimeAxis {
        start = Math.max(0, start);
        scale = clampScale(scale);
    }

    private static double clampScale(double scale) {
        return Math.max(MIN_SCALE, Math.min(scale, MAX_SCALE));
    }

    /** Shows the time from 0 to {@code length} in a timeline of that width. */
    public static TimeAxis fitting(double length, double width) {
        return new TimeAxis(0, Math.max(ROOM_AFTER_FIT, width - LEFT - MARGIN - ROOM_AFTER_FIT) / length);
    }

    public double x(double time) {
        return LEFT + MARGIN + (time - start) * scale;
    }

    public double time(double x) {
        return start + (x - LEFT - MARGIN) / scale;
    }

    /** Zooms so that the time at {@code x} stays there. */
    public TimeAxis zoomed(double factor, double x) {
        double zoomed = clampScale(scale * factor);
        return new TimeAxis(time(x) - (x - LEFT - MARGIN) / zoomed, zoomed);
    }

    /** Shows later times for a positive distance. */
    public TimeAxis panned(double pixels) {
        return new TimeAxis(start + pixels / scale, scale);
    }

    /** The seconds from one numbered tick of the ruler to the next. */
    public double labelStep() {
        return STEPS.stream()
                .filter(step -> step * scale >= LABEL_ROOM)
                .findFirst()
                .orElse(STEPS.get(STEPS.size() - 1));
    }

    /** The seconds from one small tick to the next: a frame, where there is room for that. */
    public double tickStep(float fps) {
        return scale / fps >= TICK_ROOM ? 1.0 / fps : labelStep() / 5;
    }
}
