package dev.kinora.editor.formats.conversion;

import dev.kinora.editor.playback.trial.Firings;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Makes a track that fires an instant on the frames on which the preview does.
 *
 * @param block where the instant stands in the document
 * @param sooner by how many frames to come early
 */
record FiringTrack(ResolvedAction block, ActionSpec instant, float tick, int sooner) {
    private static final int MOST_FIRINGS = 200;

    /** The track, or nothing if there are too many firings to list. Those of an endless loop are the first round's. */
    Optional<Track> of(Firings firings, int frames) {
        NavigableMap<Integer, Integer> byFrame = firings.byFrame();
        double round = roundOfLoop();
        if (round <= tick && Double.isInfinite(block.rounds()) && byFrame.containsKey(frames - 1)) {
            return onEveryTick(Math.round(firings.before(frames) / (double) frames));
        }
        boolean goesOn = round > tick && !byFrame.isEmpty() && byFrame.lastKey() >= frames - 2 * round / tick - 1;
        int listed = goesOn ? (int) Math.ceil(round / tick - 0.5) : frames;
        if (firings.before(listed) > MOST_FIRINGS || firings.before(listed) == 0) {
            return Optional.empty();
        }
        List<ActionSpec> steps = new ArrayList<>();
        double time = 0;
        NavigableMap<Integer, Integer> inRound = new TreeMap<>(byFrame.headMap(listed));
        // Where two rounds meet, the ending one may fire again on the frame on which the next begins.
        int closing = byFrame.getOrDefault(listed, 0) - byFrame.getOrDefault(0, 0);
        if (goesOn && closing > 0 && closing <= MOST_FIRINGS) {
            inRound.put(listed, closing);
        }
        for (Map.Entry<Integer, Integer> firing : inRound.entrySet()) {
            // Half a frame ahead, no rounding can move it to another frame.
            time = waitUntil((firing.getKey() - sooner - 0.5) * tick, time, steps);
            steps.addAll(Collections.nCopies(firing.getValue(), onItsNode()));
        }
        if (goesOn) {
            steps.add(ActionSpec.delay((float) (round - time)));
        }
        ActionSpec lane = ActionSpec.sequence(steps);
        return Optional.of(Track.of(
                block.top.node, goesOn ? ActionSpec.of(Catalog.REPEAT_FOREVER).with(Fields.ACTION, lane) : lane));
    }

    private Optional<Track> onEveryTick(long times) {
        if (times > MOST_FIRINGS) {
            return Optional.empty();
        }
        ActionSpec round = ActionSpec.sequence(Collections.nCopies((int) Math.max(1, times), onItsNode()));
        return Optional.of(
                Track.of(block.top.node, Rewrites.onEveryTick(ActionSpec.of(Catalog.REPEAT_FOREVER), round)));
    }

    private static double waitUntil(double due, double time, List<ActionSpec> steps) {
        double wait = Math.rint((due - time) * Durations.STEPS_A_SECOND) / Durations.STEPS_A_SECOND;
        if (wait <= 0) {
            return time;
        }
        steps.add(ActionSpec.delay((float) wait));
        return time + wait;
    }

    /** The sequence keeps it to one firing, however often the wrapper is updated. */
    private ActionSpec onItsNode() {
        return block.node.equals(block.top.node)
                ? instant
                : ActionSpec.targeted(block.node, ActionSpec.sequence(List.of(instant)));
    }

    /** The seconds of a round of the endless loop that the block is in, or 0. */
    private double roundOfLoop() {
        return block.containers().stream()
                .filter(container -> container.isEndless() && container.pace() > 0)
                .mapToDouble(loop -> loop.child().length() / loop.pace())
                .max()
                .orElse(0);
    }
}
