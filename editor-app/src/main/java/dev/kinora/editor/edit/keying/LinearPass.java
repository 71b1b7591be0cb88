package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One pass of the innermost action around a block whose time still runs linearly with the stage's: the outermost
 * {@code Ease} or {@code ReverseTime}, or else the block itself.
 *
 * @param node the node that the action runs on
 * @param start the stage time at which the pass starts
 * @param firstStart the same for the first pass
 * @param scale the stage seconds per second of the action
 */
record LinearPass(ActionSpec action, String node, double start, double firstStart, double scale, float fps) {
    /** The most frames that are sampled one by one for a key. Each may need a block of its own. */
    private static final int MAX_FRAMES = 2000;

    /** The pass that the playhead is inside, and not at an end of. */
    static Optional<LinearPass> under(PlayheadContext playhead, Item item) {
        Optional<Container> warped = PropertyBlock.containersOf(item).stream()
                .filter(holder -> !holder.wrapped().wrappers().stream().allMatch(LinearPass::keepsTimeLinear))
                .reduce((inner, outer) -> outer);
        if (warped.isPresent() && warped.get().group().isEmpty()) {
            Container track = warped.get();
            String node = track.track().target();
            return of(playhead, track.wrapped(), track.span(), track.scale(), node, playhead.time());
        }
        Item outer = warped.flatMap(Container::group).orElse(item);
        Container holder = outer.container();
        double scale = holder.scale() * outer.wrapped().timeScale();
        return of(playhead, outer.wrapped(), outer.span(), scale, holder.node(), holder.inFirstPass(playhead.time()));
    }

    private static Optional<LinearPass> of(
            PlayheadContext playhead, Wrapped wrapped, StageSpan span, double scale, String node, double time) {
        ActionSpec action = wrapped.inner(LinearPass::keepsTimeLinear).action();
        double period = Durations.decimal(action) * scale;
        if (period <= 0 || !Times.before(span.start(), time) || !Times.before(time, span.reach())) {
            return Optional.empty();
        }
        double elapsed = (time - span.start()) % period;
        double rounding = playhead.exactTimeOf(playhead.frame()) - playhead.time();
        String target =
                wrapped.withWrappers(wrapped.outer(LinearPass::keepsTimeLinear)).target(node);
        return Times.before(0, elapsed) && Times.before(elapsed + rounding, period)
                ? Optional.of(
                        new LinearPass(action, target, playhead.time() - elapsed, span.start(), scale, playhead.fps()))
                : Optional.empty();
    }

    static boolean keepsTimeLinear(ActionSpec wrapper) {
        return !wrapper.is(Catalog.EASE) && !wrapper.is(Catalog.REVERSE_TIME);
    }

    double length() {
        return Durations.decimal(action);
    }

    /** A frame's time within the action, rounded as the times of blocks are. */
    double timeOf(int frame) {
        return Times.floor((Times.ofFrame(frame, fps) - start) / scale);
    }

    double exactTimeOf(int frame) {
        return (frame / (double) fps - start) / scale;
    }

    boolean isTooLongToSample() {
        return length() * scale * fps > MAX_FRAMES;
    }

    /** The frames inside the pass, or some that are evenly spread if there are too many. */
    List<Integer> frames() {
        int first = (int) (start * fps);
        int last = Math.min(AnimationFrames.MAX_FRAME, Times.frameReaching(start + length() * scale, fps));
        int step = isTooLongToSample() ? 1 + (last - first) / MAX_FRAMES : 1;
        return IntStream.iterate(first, frame -> frame <= last, frame -> frame + Math.max(1, step))
                .filter(frame -> timeOf(frame) > 0 && Times.before(timeOf(frame), length()))
                .boxed()
                .toList();
    }

    boolean isFirst() {
        return Times.same(start, firstStart);
    }

    /** Whether the action is of a type or holds one that is. */
    boolean holds(ActionType type) {
        return action.anyMatch(each -> each.is(type));
    }

    LinearPass firstPass() {
        return new LinearPass(action, node, firstStart, firstStart, scale, fps);
    }
}
