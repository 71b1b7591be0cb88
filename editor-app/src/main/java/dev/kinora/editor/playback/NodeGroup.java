package dev.kinora.editor.playback;

import dev.kinora.editor.playback.chain.TrackStart;
import java.util.List;

/**
 * Nodes that are recorded together.
 *
 * @param members the document's index of each recorded node, in order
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
        boolean loops = tracks.stream().anyMatch(track -> track.loops);
        int tickSteps = TrackSurvey.tickSteps(
                input.nodes().size(), tracks.stream().map(track -> track.size).toList());
        if (!loops) {
            return new NodeGroup(input, members, false, AnimationFrames.MAX_FRAME, tickSteps);
        }
        double finite =
                tracks.stream().mapToDouble(track -> track.finiteSeconds).max().orElse(0);
        double rounds = tracks.stream()
                .mapToDouble(track -> track.controllingRoundSeconds)
                .sum();
        int controls = tracks.stream().mapToInt(track -> track.controls).sum();
        int lastStart =
                input.starts().stream().mapToInt(TrackStart::frame).max().orElse(0);
        double frames = lastStart + (finite + 2 * rounds) / input.tick() * DRIFT + FRAMES_PER_START * (1.0 + controls);
        int horizon = frames < AnimationFrames.MAX_FRAME ? (int) frames : AnimationFrames.MAX_FRAME;
        return new NodeGroup(input, members, true, horizon, tickSteps);
    }
}
