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
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One pass of the action whose time runs evenly round a block: the outermost ease or reversal, or else the block itself.
 *
 * @param node the node that the action runs on
 * @param start the stage time at which the pass starts
 * @param firstStart the same for the first pass
 * @param scale the stage seconds that one of the action's takes
 */
record EvenPass(ActionSpec action, String node, double start, double firstStart, double scale) {
    /** The most frames that a key follows one by one. Each may cost a block. */
    private static final int MOST_FRAMES = 2000;

    /** The pass that the playhead is inside, and not at an end of. */
    static Optional<EvenPass> under(PlayheadContext moment, Item item) {
        Optional<Container> warped = PropertyBlock.holders(item).stream()
                .filter(holder -> holder.wrapped().wrappers().stream().anyMatch(EvenPass::warps))
                .reduce((inner, outer) -> outer);
        if (warped.isPresent() && warped.get().group().isEmpty()) {
            Container track = warped.get();
            return of(
                    moment,
                    track.wrapped(),
                    track.span(),
                    track.scale(),
                    track.track().target(),
                    moment.time());
        }
        Item outer = warped.flatMap(Container::group).orElse(item);
        Container holder = outer.container();
        return of(
                moment,
                outer.wrapped(),
                outer.span(),
                holder.scale() * outer.wrapped().timeScale(),
                holder.node(),
                holder.inFirstPass(moment.time()));
    }

    private static Optional<EvenPass> of(
            PlayheadContext moment, Wrapped wrapped, StageSpan span, double scale, String node, double time) {
        List<ActionSpec> outside = outside(wrapped);
        ActionSpec action =
                outside.size() < wrapped.wrappers().size() ? wrapped.wrappers().get(outside.size()) : wrapped.core();
        double period = Durations.decimal(action) * scale;
        if (period <= 0 || !Times.before(span.start(), time) || !Times.before(time, span.reach())) {
            return Optional.empty();
        }
        double gone = (time - span.start()) % period;
        double rounding = moment.exactTimeOf(moment.frame()) - moment.time();
        return Times.before(0, gone) && Times.before(gone + rounding, period)
                ? Optional.of(new EvenPass(
                        action, wrapped.withWrappers(outside).target(node), moment.time() - gone, span.start(), scale))
                : Optional.empty();
    }

    static boolean warps(ActionSpec wrapper) {
        return wrapper.is(Catalog.EASE) || wrapper.is(Catalog.REVERSE_TIME);
    }

    /** The wrappers outside the first that bends time. */
    static List<ActionSpec> outside(Wrapped wrapped) {
        return wrapped.wrappers().stream().takeWhile(wrapper -> !warps(wrapper)).toList();
    }

    double length() {
        return Durations.decimal(action);
    }

    /** A frame's time within the action, rounded as the times of blocks are. */
    double timeOf(int frame, float fps) {
        return Times.floor((Times.ofFrame(frame, fps) - start) / scale);
    }

    double exactTimeOf(int frame, float fps) {
        return (frame / (double) fps - start) / scale;
    }

    boolean isTooLongToFollow(float fps) {
        return length() * scale * fps > MOST_FRAMES;
    }

    /** The frames inside the pass, or some that are evenly spread if there are too many. */
    List<Integer> frames(float fps) {
        int first = (int) (start * fps);
        int last = Math.min(AnimationFrames.MAX_FRAME, Times.frameReaching(start + length() * scale, fps));
        int step = isTooLongToFollow(fps) ? 1 + (last - first) / MOST_FRAMES : 1;
        return IntStream.iterate(first, frame -> frame <= last, frame -> frame + Math.max(1, step))
                .filter(frame -> timeOf(frame, fps) > 0 && Times.before(timeOf(frame, fps), length()))
                .boxed()
                .toList();
    }

    boolean isFirst() {
        return Times.same(start, firstStart);
    }

    /** Whether the action is of a type or holds one that is. */
    boolean holds(ActionType type) {
        Set<ActionType> types = new HashSet<>();
        action.forEach(each -> types.add(each.type()));
        return types.contains(type);
    }

    EvenPass firstPass() {
        return new EvenPass(action, node, firstStart, firstStart, scale);
    }
}
