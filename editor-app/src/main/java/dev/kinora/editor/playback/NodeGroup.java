package dev.kinora.editor.playback;

import java.util.List;

/**
 * Nodes that are recorded together.
 *
 * @param members the document's index of each recorded role, in order
 * @param loops whether any track of the input may go on for ever
 * @param horizon the frame by which the group has ended if it ever does, or else the frame limit
 * @param tickSteps see {@link TrackSurvey#tickSteps}
 */
record NodeGroup(SimulationInput input, List<Integer> members, boolean loops, int horizon, int tickSteps) {
    /** Time summed in floats can run this much slow within the frame limit. */
    private static final double DRIFT = 1.1;

    /** An action ends up to a frame late, and one started during a tick may wait for the next. */
    private static final int FRAMES_PER_START = 3;

    static NodeGroup of(SimulationInput input, List<Integer> members, List<TrackSurvey> tracks) {
        boolean loops = tracks.stream().anyMatch(TrackSurvey::loops);
        int tickSteps = TrackSurvey.tickSteps(
                input.roles().size(), tracks.stream().map(TrackSurvey::size).toList());
        if (!loops) {
            return new NodeGroup(input, members, false, AnimationFrames.MAX_FRAME, tickSteps);
        }
        double seconds =
                tracks.stream().mapToDouble(TrackSurvey::finiteSeconds).max().orElse(0)
                        + 2
                                * tracks.stream()
                                        .mapToDouble(TrackSurvey::controllingRoundSeconds)
                                        .sum();
        double frames = seconds / input.tick() * DRIFT
                + FRAMES_PER_START
                        * (1.0 + tracks.stream().mapToInt(TrackSurvey::controls).sum());
        return new NodeGroup(
                input,
                members,
                true,
                frames < AnimationFrames.MAX_FRAME ? (int) frames : AnimationFrames.MAX_FRAME,
                tickSteps);
    }
}
