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

/** The tracks that reach one node, while a value is written into them at the playhead. */
final class Keying {
    private final PlayheadContext moment;
    private final boolean ripple;
    private final List<Long> blocks = new ArrayList<>();
    private Optional<Edit.Refused> refusal = Optional.empty();
    private Timeline timeline;
    private int shownOn;

    Keying(PlayheadContext moment, AnimationSpec tracks, boolean ripple) {
        this.moment = moment;
        this.ripple = ripple;
        this.timeline = moment.timelineOf(tracks);
        this.shownOn = moment.frame();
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
                .filter(moment::isHeard)
                .forEach(item -> writers.add(0, PropertyBlock.of(item)));
        return writers;
    }

    /** Changes the end of a selected block that has the property, if there is one: the nearest to the playhead. */
    void adjust(PoseValue<?> value, Property property, Set<Long> selected) {
        writers(value.node(), property).stream()
                .filter(writer -> selected.contains(writer.item().id()) && BlockEnds.hasEnd(writer.item()))
                .min(Comparator.comparing((PropertyBlock writer) -> !writer.endsAt(moment) && !writer.isUnder(moment))
                        .thenComparing(writer -> Math.abs(writer.endFrame(moment) - moment.frame())))
                .ifPresent(writer -> changeEnd(writer.item().id(), writer.endFrame(moment), value));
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
                editable.stream().filter(writer -> writer.endsAt(moment)).findFirst();
        // Of several moves, a plain one takes a key with the least ado.
        Optional<PropertyBlock> under = writers.stream()
                .filter(writer -> writer.item().core().isComplete()
                        && EvenPass.under(moment, writer.item()).isPresent())
                .min(Comparator.comparingDouble((PropertyBlock writer) -> writer.distance(moment))
                        .thenComparing(writer -> !writer.isPlainMove()));
        if (ending.isPresent()) {
            changeEnd(ending.get().item().id(), moment.frame(), value);
        } else if (under.isPresent()) {
            keyInside(under.get().item(), value);
        } else {
            addBlock(value, property, writers);
        }
    }

    /** The components that are as the playhead shows them were not touched, and end where they did. */
    private void changeEnd(long block, int frame, PoseValue<?> value) {
        PropertyValue wanted = PropertyValue.of(value.value());
        PropertyValue touched = wanted.differsFrom(PropertyValue.of(value.shownIn(moment.pose(moment.frame()))));
        PropertyValue end = PropertyValue.of(value.shownIn(moment.pose(frame)));
        timeline = BlockEnds.move(timeline, block, end, wanted.where(touched, end), ripple);
        blocks.add(block);
        shownOn = frame;
    }

    private void keyInside(Item item, PoseValue<?> value) {
        InnerKey key = new InnerKey(
                new KeySite(moment, timeline, item, EvenPass.under(moment, item).orElseThrow(), value, ripple));
        key.write()
                .ifPresentOrElse(
                        keyed -> {
                            timeline = timeline.next(keyed.animation());
                            blocks.add(keyed.block());
                        },
                        () -> refusal = Optional.of(key.refusal()));
    }

    private void addBlock(PoseValue<?> value, Property property, List<PropertyBlock> writers) {
        Optional<Lane> loop = moment.frame() == 0 ? laneThatStarts(writers) : loopUnderPlayhead(writers);
        double time =
                loop.map(lane -> lane.container().inFirstPass(moment.time())).orElse(moment.time());
        double start = loop.map(lane -> lane.container().span().start()).orElse(0.0);
        for (PropertyBlock writer : writers) {
            double end = finalEnd(writer.item(), time);
            start = Times.before(time, end) ? start : Math.max(start, end);
        }
        PropertyValue from = PropertyValue.of(value.shownIn(moment.pose(moment.frame())));
        PropertyValue to = PropertyValue.of(value.value());
        double scale = loop.map(lane -> lane.container().scale()).orElse(1.0);
        ActionSpec block = moment.frame() == 0
                ? KeyActions.state(property, value.value(), 0)
                : KeyActions.change(property, from, to, Times.floor(Math.max(0, time - start) / scale));
        if (add(value.node(), loop, block, start) && !ripple) {
            timeline = BlockEnds.correctNext(timeline, block.id(), from, to);
        }
    }

    /** Where an item's last pass before a time ends, counting the repeats round it that are over by then. */
    private static double finalEnd(Item item, double time) {
        double end = Math.max(item.end(), item.span().passEnd());
        for (Container holder : PropertyBlock.holders(item)) {
            StageSpan span = holder.span();
            end += span.repeats() && !Times.before(time, span.reach()) ? span.end() - span.passEnd() : 0;
        }
        return item.span().endless() ? Double.POSITIVE_INFINITY : end;
    }

    /** The lane of a loop that writes the property and runs at the playhead. A value outside it would be overwritten. */
    private Optional<Lane> loopUnderPlayhead(List<PropertyBlock> writers) {
        for (PropertyBlock writer : writers) {
            Lane lane = writer.item().lane();
            for (Container holder : PropertyBlock.holders(writer.item())) {
                double time = holder.inFirstPass(moment.time());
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

    /** The track's lane of a block that starts at 0. A start state anywhere else would come too late for it. */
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
        return take(Insertion.drop(timeline, destination, action, time));
    }

    private boolean take(Edit edit) {
        if (edit instanceof Edit.Done done) {
            timeline = timeline.next(done.animation());
            blocks.addAll(done.selection());
        }
        return edit instanceof Edit.Done;
    }

    private void recordStep(PoseValue<?> value, Property property, List<PropertyBlock> writers) {
        ActionSpec state = KeyActions.state(property, value.value(), moment.timeOf(moment.frame() + 1) - moment.time());
        for (PropertyBlock writer : writers) {
            Item item = writer.item();
            if (item.kind() == Item.Kind.MARKER && writer.endsAt(moment)) {
                take(Updating.replace(timeline, item.id(), state, false));
                return;
            }
            // The frame's own time is a little later than the rounded one.
            double part = (writer.timeAt(moment) + Times.STEP - item.start())
                    / item.span().pass();
            if (item.core().is(Catalog.ANIMATE) && item.core().isComplete() && part >= 0 && part < 1) {
                take(Updating.replace(
                        timeline,
                        item.id(),
                        KeyActions.showing(item.core(), part, value.value().toString()),
                        false));
                return;
            }
        }
        Optional<Lane> loop = loopUnderPlayhead(writers);
        double time = Times.reachedBy(moment.frame(), timeline.fps());
        add(
                value.node(),
                loop,
                state,
                loop.map(lane -> lane.container().inFirstPass(time)).orElse(time));
    }
}
