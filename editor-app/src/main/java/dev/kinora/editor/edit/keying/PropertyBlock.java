package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * An item that writes the property that is being changed, seen from the playhead.
 *
 * @param span the item's span, or that of the eased group around it, where the item's own times are not stage times
 * @param firstPass maps a time in a later pass of a loop to the same point in the first
 */
record PropertyBlock(PlayheadContext playhead, Item item, StageSpan span, DoubleUnaryOperator firstPass) {
    static PropertyBlock of(PlayheadContext playhead, Item item) {
        return containersOf(item).stream()
                .filter(holder -> holder.wrapped().has(Catalog.EASE))
                .reduce((inner, outer) -> outer)
                .map(eased -> new PropertyBlock(playhead, item, eased.span(), eased::inFirstPass))
                .orElseGet(() -> new PropertyBlock(playhead, item, item.span(), item::inFirstPass));
    }

    /** The containers round an item, innermost first. */
    static List<Container> containersOf(Item item) {
        List<Container> holders = new ArrayList<>(List.of(item.container()));
        item.container().group().ifPresent(group -> holders.addAll(containersOf(group)));
        return holders;
    }

    /** The id of the innermost thing that repeats an item, itself included, or 0. */
    static long loopOf(Item item) {
        Stream<Container> loops =
                containersOf(item).stream().filter(holder -> holder.span().repeats());
        return item.span().repeats()
                ? item.id()
                : loops.mapToLong(Container::id).findFirst().orElse(0);
    }

    /** The playhead's time, taken to the first pass. */
    double timeAt() {
        return firstPass.applyAsDouble(playhead.time());
    }

    /** Whether the playhead's frame is the one that reaches the end of a pass. */
    boolean endsAt() {
        if (LinearPass.under(playhead, item)
                .filter(pass -> pass.timeOf(playhead.frame() - 1) >= 0)
                .isPresent()) {
            // Well inside an eased group, a block may end on the group's own time.
            double past = item.container().ownTime(playhead.exactTimeOf(playhead.frame()))
                    - item.span().passEnd();
            return item.container().isWarped()
                    && past > -Times.TOLERANCE
                    && past < 1.5 * Times.STEP
                    && Times.before(item.span().passEnd(), span.passEnd());
        }
        double now = firstPass.applyAsDouble(playhead.exactTimeOf(playhead.frame()));
        if (playhead.frame() == 0) {
            return !Times.before(now, span.passEnd());
        }
        double before = firstPass.applyAsDouble(playhead.exactTimeOf(playhead.frame() - 1));
        return Times.before(before, span.passEnd()) && (!Times.before(now, span.passEnd()) || now < before);
    }

    /** How far the eased group's own time at the playhead lies outside the item, or 0 if no group eases it. */
    double distance() {
        double time = item.container().ownTime(playhead.time());
        return item.container().isWarped()
                ? Math.max(0, Math.max(item.start() - time, time - item.span().reach()))
                : 0;
    }

    boolean isPlainMove() {
        return item.core().is(Catalog.MOVE_BY)
                && !item.container().isWarped()
                && item.wrapped().wrappers().stream().allMatch(LinearPass::keepsTimeLinear);
    }

    boolean isUnder() {
        return Times.before(span.start(), timeAt()) && Times.before(timeAt(), span.passEnd());
    }

    /** The frame that reaches the end of the pass under the playhead, or else of the first. */
    int endFrame() {
        if (endsAt()) {
            return playhead.frame();
        }
        double elapsed = isUnder() ? playhead.time() - timeAt() : 0;
        return Times.frameReaching(elapsed + span.passEnd(), playhead.fps());
    }
}
