package dev.kinora.editor.playback;

import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.playback.chain.Schedule;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Finds the frames on which the animations of a document's chain start. */
final class ChainPlanner {
    private ChainPlanner() {}

    /**
     * Plays each animation as its link says. One that waits for the end of an endless one cuts that off at once.
     *
     * @param alone where animations are played by themselves to find their ends
     */
    static Schedule plan(
            Document document, List<AnimationSpec> leads, AnimationSpec last, FrameCache alone, Work work) {
        List<AnimationSpec> order =
                Stream.concat(leads.stream(), Stream.of(last)).toList();
        Schedule schedule = Schedule.of(order.get(0));
        for (AnimationSpec next : order.subList(1, order.size())) {
            ChainLink link = Chains.linkOf(document, next.name()).orElseThrow();
            Schedule.Play previous = schedule.last();
            int wait = link.frame(document.stage().fps());
            boolean cuts = link.mode() == ChainLink.Mode.CUTS;
            if (link.mode() == ChainLink.Mode.AFTER) {
                OptionalInt end = alone.framesOf(document, previous.animation())
                        .within(work)
                        .actionsEnd();
                wait = end.orElse(-1) + 1;
                cuts = end.isEmpty();
            }
            schedule = schedule.with(
                    new Schedule.Play(next, Math.min(previous.frame() + wait, AnimationFrames.MAX_FRAME), cuts));
        }
        return schedule;
    }
}
