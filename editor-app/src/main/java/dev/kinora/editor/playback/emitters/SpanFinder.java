package dev.kinora.editor.playback.emitters;

import dev.kinora.editor.playback.emitters.EmitterSpan.Ending;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the spans off a run that has been played up to the frame {@code last}, or until it was over for good.
 *
 * @param removed whether the emitter leaves the stage on the frame after that
 */
record SpanFinder(EmitterRun run, Cues cues, int last, boolean removed) {
    List<EmitterSpan> spans() {
        List<EmitterSpan> spans = new ArrayList<>();
        if (last >= 0 && run.input.emitting() && cues.at(0) == Cue.NONE) {
            spans.add(span(0, true));
        }
        for (int frame = cues.nextAfter(-1); frame <= last; frame = cues.nextAfter(frame)) {
            if (cues.at(frame).leavesEmitting()) {
                spans.add(span(frame, false));
            }
        }
        return spans;
    }

    private EmitterSpan span(int start, boolean fromRest) {
        int restart = cues.nextAfter(start);
        while (restart <= last && !cues.at(restart).starts()) {
            restart = cues.nextAfter(restart);
        }
        // Nothing of this span outlasts the next start, or a removal.
        int cut = restart <= last ? restart : removed ? last + 1 : EmitterSpan.LATER;
        int stop = knownOr(run.nextStopped(start), cut);
        int end = Math.max(stop, knownOr(run.nextOver(start), cut));
        Ending ending;
        if (stop < cut) {
            ending = cues.at(stop) == Cue.STOP ? Ending.STOP_ACTION : Ending.DURATION;
        } else {
            ending = restart <= last ? Ending.RESTART : removed ? Ending.REMOVAL : Ending.NONE;
        }
        return new EmitterSpan(start, stop, end, fromRest, ending);
    }

    private int knownOr(int frame, int cut) {
        return frame <= Math.min(last, run.furthest()) ? Math.min(frame, cut) : cut;
    }
}
