package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * An item that writes the property that is being changed, seen from the playhead.
 *
 * @param span the item's own, or that of the group that eases it, within which its times mean little
 * @param firstPass takes a time in a ghost pass to the same point of the first
 */
record PropertyBlock(Item item, StageSpan span, DoubleUnaryOperator firstPass) {
    static PropertyBlock of(Item item) {
        return holders(item).stream()
                .filter(holder -> holder.wrapped().has(Catalog.EASE))
                .reduce((inner, outer) -> outer)
                .map(eased -> new PropertyBlock(item, eased.span(), eased::inFirstPass))
                .orElseGet(() -> new PropertyBlock(item, item.span(), item::inFirstPass));
    }

    /** The containers round an item, innermost first. */
    static List<Container> holders(Item item) {
        List<Container> holders = new ArrayList<>(List.of(item.container()));
        item.container().group().ifPresent(group -> holders.addAll(holders(group)));
        return holders;
    }

    /** The id of the innermost thing that repeats an item, itself included, or 0. */
    static long loopOf(Item item) {
        return item.span().repeats()
                ? item.id()
                : holders(item).stream()
                        .filter(holder -> holder.span().repeats())
                        .mapToLong(Container::id)
                        .findFirst()
                        .orElse(0);
    }

    /** The playhead's time, taken to the first pass. */
    double timeAt(PlayheadContext moment) {
        return firstPass.applyAsDouble(moment.time());
    }

    /** Whether the playhead's frame is the one that reaches the end of a pass. */
    boolean endsAt(PlayheadContext moment) {
        if (EvenPass.under(moment, item)
                .filter(pass -> pass.timeOf(moment.frame() - 1, moment.fps()) >= 0)
                .isPresent()) {
            // Well inside an eased group, a block may end on the group's own time.
            double past = item.container().ownTime(moment.exactTimeOf(moment.frame()))
                    - item.span().passEnd();
            return item.container().isWarped()
                    && past > -Times.TOLERANCE
                    && past < 1.5 * Times.STEP
                    && Times.before(item.span().passEnd(), span.passEnd());
        }
        double now = firstPass.applyAsDouble(moment.exactTimeOf(moment.frame()));
        if (moment.frame() == 0) {
            return !Times.before(now, span.passEnd());
        }
        double before = firstPass.applyAsDouble(moment.exactTimeOf(moment.frame() - 1));
        return Times.before(before, span.passEnd()) && (!Times.before(now, span.passEnd()) || now < before);
    }

    /** How far from the item the own time of the group that eases it is at the playhead, or 0 without such a group. */
    double distance(PlayheadContext moment) {
        double time = item.container().ownTime(moment.time());
        return item.container().isWarped()
                ? Math.max(0, Math.max(item.start() - time, time - item.span().reach()))
                : 0;
    }

    boolean isPlainMove() {
        return item.core().is(Catalog.MOVE_BY)
                && !item.container().isWarped()
                && item.wrapped().wrappers().stream().noneMatch(EvenPass::warps);
    }

    boolean isUnder(PlayheadContext moment) {
        return Times.before(span.start(), timeAt(moment)) && Times.before(timeAt(moment), span.passEnd());
    }

    /** The frame that reaches the end of the pass under the playhead, or else of the first. */
    int endFrame(PlayheadContext moment) {
        if (endsAt(moment)) {
            return moment.frame();
        }
        double passesGone = isUnder(moment) ? moment.time() - timeAt(moment) : 0;
        return Times.frameReaching(passesGone + span.passEnd(), moment.fps());
    }
}
