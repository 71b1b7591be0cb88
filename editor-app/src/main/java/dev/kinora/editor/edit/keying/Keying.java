package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes a value at the playhead into the tracks that act on one node. */
final class Keying {
    private final PlayheadContext playhead;
    private final boolean ripple;
    private final List<Long> blocks = new ArrayList<>();
    private Optional<Edit.Refused> refusal = Optional.empty();
    private Timeline timeline;
    private int shownOn;

    Keying(PlayheadContext playhead, AnimationSpec tracks, boolean ripple) {
        this.playhead = playhead;
        this.ripple = ripple;
        this.timeline = playhead.timelineOf(tracks);
        this.shownOn = playhead.frame();
    }

    AnimationSpec animation() {
        return timeline.animation();
    }

    /** The items that took the value. */
    List<Long> blocks() {
        return blocks;
    }

    /** Why the value could not be keyed. */
    Optional<Edit.Refused> refusal() {
        return refusal;
    }

    /** The frame that shows the value. */
    int shownOn() {
        return shownOn;
    }

    /** The items that write a property in what the stage shows, the latest first. */
    private List<PropertyBlock> writers(String node, Property property) {
        List<PropertyBlock> writers = new ArrayList<>();
        timeline.writers(node, property).stream()
                .filter(playhead::isUnmuted)
                .forEach(item -> writers.add(0, PropertyBlock.of(item)));
        return writers;
    }

    /** Changes the end of a selected block that has the property, if there is one: the nearest to the playhead. */
    void adjust(PoseValue<?> value, Property property, Set<Long> selected) {
        writers(value.node(), property).stream()
                .filter(writer -> selected.contains(writer.item().id()) && BlockEnds.hasEnd(writer.item()))
                .min(Comparator.comparing(
                                (PropertyBlock writer) -> !writer.endsAt(playhead) && !writer.isUnder(playhead))
                        .thenComparing(writer -> Math.abs(writer.endFrame(playhead) - playhead.frame())))
                .ifPresent(writer -> changeEnd(writer.item().id(), writer.endFrame(playhead), value));
    }

    void record(PoseValue<?> value, Property property) {
        List<PropertyBlock> writers = writers(value.node(), property);
        if (property.isStepped()) {
            recordStep(value, property, writers);
            return;
        }
        List<PropertyBlock> editable = writers.stream()
                .filter(writer -> BlockEnds.hasEnd(writer.item()))
                .toList();
        Optional<PropertyBlock> ending =
                editable.stream().filter(writer -> writer.endsAt(playhead)).findFirst();
        // Of several moves, prefer a plain one, which is the simplest to split.
        Optional<PropertyBlock> under = writers.stream()
                .filter(writer -> writer.item().core().isComplete()
                        && LinearPass.under(playhead, writer.item()).isPresent())
                .min(Comparator.comparingDouble((PropertyBlock writer) -> writer.distance(playhead))
                        .thenComparing(writer -> !writer.isPlainMove()));
        if (ending.isPresent()) {
            changeEnd(ending.get().item().id(), playhead.frame(), value);
        } else if (under.isPresent()) {
            keyInside(under.get().item(), value);
        } else {
            addBlock(value, property, writers);
        }
    }

    /**
     * Changes a block's end value. Components that equal what the playhead shows were not edited, and keep their end.
     */
    private void changeEnd(long block, int frame, PoseValue<?> value) {
        PropertyValue wanted = PropertyValue.of(value.value());
        PropertyValue touched = wanted.differsFrom(PropertyValue.of(value.shownIn(playhead.pose(playhead.frame()))));
        PropertyValue end = PropertyValue.of(value.shownIn(playhead.pose(frame)));
        timeline = BlockEnds.move(timeline, block, end, wanted.where(touched, end), ripple);
        blocks.add(block);
        shownOn = frame;
    }

    private void keyInside(Item item, PoseValue<?> value) {
        InnerKey key = new InnerKey(new KeySite(
                playhead, timeline, item, LinearPass.under(playhead, item).orElseThrow(), value, ripple));
        key.write()
                .ifPresentOrElse(
                        keyed -> {
                            timeline = timeline.next(keyed.animation());
                            blocks.add(keyed.block());
                        },
                        () -> refusal = Optional.of(key.refusal()));
    }

    private void addBlock(PoseValue<?> value, Property property, List<PropertyBlock> writers) {
        Optional<Lane> loop = playhead.frame() == 0 ? laneThatStarts(writers) : loopUnderPlayhead(writers);
        double time =
                loop.map(lane -> lane.container().inFirstPass(playhead.time())).orElse(playhead.time());
        double start = loop.map(lane -> lane.container().span().start()).orElse(0.0);
        for (PropertyBlock writer : writers) {
            double end = finalEnd(writer.item(), time);
            start = Times.before(time, end) ? start : Math.max(start, end);
        }
        PropertyValue from = PropertyValue.of(value.shownIn(playhead.pose(playhead.frame())));
        PropertyValue to = PropertyValue.of(value.value());
        double scale = loop.map(lane -> lane.container().scale()).orElse(1.0);
        ActionSpec block = playhead.frame() == 0
                ? KeyActions.setting(property, value.value(), 0)
                : KeyActions.change(property, from, to, Times.floor(Math.max(0, time - start) / scale));
        if (add(value.node(), loop, block, start) && !ripple) {
            timeline = BlockEnds.correctNext(timeline, block.id(), from, to);
        }
    }

    /** Where an item's last pass before a time ends, counting the repeats round it that are over by then. */
    private static double finalEnd(Item item, double time) {
        double end = Math.max(item.end(), item.span().passEnd());
        for (Container holder : PropertyBlock.containersOf(item)) {
            StageSpan span = holder.span();
            end += span.repeats() && !Times.before(time, span.reach()) ? span.end() - span.passEnd() : 0;
        }
        return item.span().endless() ? Double.POSITIVE_INFINITY : end;
    }

    /** The lane of a loop that writes the property and runs at the playhead. A value outside it would be overwritten. */
    private Optional<Lane> loopUnderPlayhead(List<PropertyBlock> writers) {
        for (PropertyBlock writer : writers) {
            Lane lane = writer.item().lane();
            for (Container holder : PropertyBlock.containersOf(writer.item())) {
                double time = holder.inFirstPass(playhead.time());
                StageSpan span = holder.span();
                boolean runs = !Times.before(time, span.start()) && !Times.before(span.passEnd(), time);
                if (span.repeats()
                        && runs
                        && !holder.isWarped()
                        && holder.node().equals(writer.item().node())) {
                    return Optional.of(lane);
                }
                lane = holder.group().map(Item::lane).orElse(lane);
            }
        }
        return Optional.empty();
    }

    /**
     * The top-level lane of a block that starts at 0. A start value in any other lane would be applied after that block
     * has started.
     */
    private static Optional<Lane> laneThatStarts(List<PropertyBlock> writers) {
        return writers.stream()
                .map(PropertyBlock::item)
                .filter(item -> Times.same(item.start(), 0) && BlockEnds.hasEnd(item))
                .map(Keying::outermostLane)
                .filter(lane ->
                        lane.container().node().equals(writers.get(0).item().node()))
                .reduce((later, earlier) -> earlier);
    }

    private static Lane outermostLane(Item item) {
        return item.container().group().map(Keying::outermostLane).orElse(item.lane());
    }

    private boolean add(String node, Optional<Lane> loop, ActionSpec action, double time) {
        Destination destination = loop.<Destination>map(
                        lane -> new Destination.InLane(lane.container().id(), lane.index()))
                .orElse(new Destination.OnNode(node));
        return apply(Insertion.drop(timeline, destination, action, time));
    }

    private boolean apply(Edit edit) {
        if (edit instanceof Edit.Done done) {
            timeline = timeline.next(done.animation());
            blocks.addAll(done.selection());
        }
        return edit instanceof Edit.Done;
    }

    private void recordStep(PoseValue<?> value, Property property, List<PropertyBlock> writers) {
        ActionSpec state =
                KeyActions.setting(property, value.value(), playhead.timeOf(playhead.frame() + 1) - playhead.time());
        for (PropertyBlock writer : writers) {
            Item item = writer.item();
            if (item.kind() == Item.Kind.MARKER && writer.endsAt(playhead)) {
                apply(Updating.replace(timeline, item.id(), state, false));
                return;
            }
            // The frame's own time is a little later than the rounded one.
            double part = (writer.timeAt(playhead) + Times.STEP - item.start())
                    / item.span().pass();
            if (item.core().is(Catalog.ANIMATE) && item.core().isComplete() && part >= 0 && part < 1) {
                apply(Updating.replace(
                        timeline,
                        item.id(),
                        KeyActions.withFrameAt(item.core(), part, value.value().toString()),
                        false));
                return;
            }
        }
        Optional<Lane> loop = loopUnderPlayhead(writers);
        double time = Times.reachedBy(playhead.frame(), timeline.fps());
        add(
                value.node(),
                loop,
                state,
                loop.map(lane -> lane.container().inFirstPass(time)).orElse(time));
    }
}
