package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.BatchEdit;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.PlayedFrames;
import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.StageSpan;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;

/** Writes values at the playhead, each into the tracks that act on its node. */
final class Keying {
    private final PlayheadContext playhead;
    private final boolean ripple;
    /** The items that took a value. */
    private final List<Long> blocks = new ArrayList<>();

    private Optional<Edit.Refused> refusal = Optional.empty();
    /** The tracks of the node that is being written. */
    private Timeline timeline;
    /** The frame that shows the change. */
    private int shownOn;

    Keying(PlayheadContext playhead, boolean ripple) {
        this.playhead = playhead;
        this.ripple = ripple;
        this.timeline = playhead.timeline();
        this.shownOn = playhead.frame();
    }

    /** Applies a rule, {@link #adjust} or {@link #record}, to each value that is not already shown. */
    PoseEditResult write(List<PoseValue<?>> values, BiConsumer<PoseValue<?>, Property> rule) {
        BatchEdit animation = playhead.byNode();
        List<PoseValue<?>> trial = new ArrayList<>();
        for (PoseValue<?> value : values) {
            Optional<Property> property = value.property(playhead.document().nodes());
            if (property.isEmpty() || value.value().equals(value.shownIn(playhead.pose(playhead.frame())))) {
                continue;
            }
            int written = blocks.size();
            timeline = playhead.timeline().next(playhead.document(), animation.part(value.node()));
            rule.accept(value, property.get());
            if (blocks.size() == written) {
                trial.add(value);
            } else {
                animation.replace(value.node(), timeline.animation());
            }
        }
        return new PoseEditResult(animation.whole(), List.copyOf(blocks), List.copyOf(trial), shownOn, refusal);
    }

    /** The items that write a property in what the stage shows, the latest first. */
    private List<PropertyBlock> writers(String node, Property property) {
        List<PropertyBlock> writers = new ArrayList<>();
        timeline.writers(node, property).stream()
                .filter(playhead::isUnmuted)
                .forEach(item -> writers.add(0, PropertyBlock.of(playhead, item)));
        return writers;
    }

    /** Changes the end of a selected block that has the property, if there is one: the nearest to the playhead. */
    void adjust(PoseValue<?> value, Property property, Set<Long> selected) {
        writers(value.node(), property).stream()
                .filter(writer -> selected.contains(writer.item().id()) && BlockEnds.hasEnd(writer.item()))
                .min(Comparator.comparing((PropertyBlock writer) -> !writer.endsAt() && !writer.isUnder())
                        .thenComparing(writer -> Math.abs(writer.endFrame() - playhead.frame())))
                .ifPresent(writer -> changeEnd(writer.item().id(), writer.endFrame(), value));
    }

    void record(PoseValue<?> value, Property property) {
        Optional<Edit.Refused> inInstance = InstanceKeys.refusal(playhead, timeline, value.node(), property);
        if (inInstance.isPresent()) {
            applyOrRefuse(inInstance.get());
            return;
        }
        List<PropertyBlock> writers = writers(value.node(), property);
        if (property.isStepped()) {
            recordStep(value, property, writers);
            return;
        }
        Optional<PropertyBlock> ending = writers.stream()
                .filter(writer -> BlockEnds.hasEnd(writer.item()) && writer.endsAt())
                .findFirst();
        // Of several moves, prefer a plain one, which is the simplest to split.
        Optional<PropertyBlock> under = writers.stream()
                .filter(writer -> writer.item().core().isComplete()
                        && LinearPass.under(playhead, writer.item()).isPresent())
                .min(Comparator.comparingDouble(PropertyBlock::distance)
                        .thenComparing(writer -> !writer.isPlainMove()));
        if (ending.isPresent()) {
            changeEnd(ending.get().item().id(), playhead.frame(), value);
        } else if (under.isPresent()) {
            keyInside(under.get().item(), value);
        } else {
            addBlock(value, property, writers);
        }
        if (property == Property.POSITION) {
            timeline = Entrances.tied(playhead.document(), playhead.timeline(), timeline, value.node());
        }
    }

    /**
     * Changes a block's end value. Components that equal what the playhead shows were not edited, and keep their end.
     */
    private void changeEnd(long block, int frame, PoseValue<?> value) {
        PropertyValue wanted = PropertyValue.of(value.value());
        PropertyValue touched = wanted.differsFrom(playhead.shown(value, playhead.frame()));
        PropertyValue end = playhead.shown(value, frame);
        timeline = BlockEnds.move(timeline, block, end, wanted.where(touched, end), ripple);
        blocks.add(block);
        shownOn = shownOn == playhead.frame() ? frame : shownOn;
    }

    private void keyInside(Item item, PoseValue<?> value) {
        applyOrRefuse(new InnerKey(new KeySite(playhead, timeline, item, value, ripple)).write());
    }

    private void applyOrRefuse(Edit key) {
        apply(key);
        if (key instanceof Edit.Refused refused && refusal.isEmpty()) {
            refusal = Optional.of(refused);
        }
    }

    private void addBlock(PoseValue<?> value, Property property, List<PropertyBlock> writers) {
        Optional<Lane> loop = playhead.frame() == 0 ? laneThatStarts(writers) : loopUnderPlayhead(writers);
        double time = inFirstPass(loop, playhead.time());
        double start = Math.max(
                lastKeyBefore(time, loop, writers), InstanceKeys.lastEndBefore(timeline, value.node(), property, time));
        PropertyValue from = playhead.shown(value, playhead.frame());
        PropertyValue to = PropertyValue.of(value.value());
        double scale = loop.map(lane -> lane.container().scale()).orElse(1.0);
        ActionSpec block = playhead.frame() == 0
                ? KeyActions.setting(property, value.value(), 0)
                : KeyActions.change(property, from, to, Times.floor(Math.max(0, time - start) / scale));
        if (add(value.node(), loop, block, start) && !ripple) {
            timeline = BlockEnds.correctNext(timeline, block.id(), from, to);
        }
        if (property.isBytes()
                && to.minus(from).map(change -> Math.max(0, change)).largest() > 0) {
            timeline.item(block.id()).ifPresent(this::endOnItsFrame);
        }
    }

    /** An opacity, colour or count that has not quite risen to its goal shows one less, so it must not end a frame late. */
    private void endOnItsFrame(Item block) {
        int frame = Times.frameReaching(block.end(), timeline.fps());
        OptionalInt played = PlayedFrames.of(block, timeline, new FrameCache(playhead.assets()))
                .end();
        double due = timeline.clockOn(block.node()).timeOf(frame);
        if (played.orElse(frame) > frame && Times.before(block.start(), due)) {
            apply(Resizing.dragEnd(timeline, block.id(), due, false));
        }
    }

    private static double lastKeyBefore(double time, Optional<Lane> loop, List<PropertyBlock> writers) {
        double start = loop.map(lane -> lane.container().span().start()).orElse(0.0);
        for (PropertyBlock writer : writers) {
            double end = finalEnd(writer.item(), time);
            start = Times.before(time, end) ? start : Math.max(start, end);
        }
        return start;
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

    private static double inFirstPass(Optional<Lane> loop, double time) {
        return loop.map(lane -> lane.container().inFirstPass(time)).orElse(time);
    }

    static Lane outermostLane(Item item) {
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
            if (item.kind() == Item.Kind.MARKER && writer.endsAt()) {
                apply(Updating.replace(timeline, item.id(), state, false));
                return;
            }
            Optional<Edit> onCount =
                    CountKeys.onCount(timeline, writer, value.value().toString());
            if (onCount.isPresent()) {
                applyOrRefuse(onCount.get());
                return;
            }
            // The frame's own time is a little later than the rounded one.
            double part =
                    (writer.timeAt() + Times.STEP - item.start()) / item.span().pass();
            if (item.core().is(Catalog.ANIMATE) && item.core().isComplete() && part >= 0 && part < 1) {
                ActionSpec changed =
                        KeyActions.withFrameAt(item.core(), part, value.value().toString());
                apply(Updating.replace(timeline, item.id(), changed, false));
                return;
            }
        }
        Optional<Lane> loop = loopUnderPlayhead(writers);
        double time = timeline.clockOn(value.node()).timeOf(playhead.frame());
        if (property != Property.TEXT || !addCount(value, loop, writers)) {
            add(value.node(), loop, state, inFirstPass(loop, time));
        }
    }

    /** Counts from the label's last key to the playhead, if its new text is another number. */
    private boolean addCount(PoseValue<?> text, Optional<Lane> loop, List<PropertyBlock> writers) {
        double time = inFirstPass(loop, playhead.time());
        double start = lastKeyBefore(time, loop, writers);
        double length = Times.floor(
                (time - start) / loop.map(lane -> lane.container().scale()).orElse(1.0));
        ActionSpec count = CountKeys.between(
                        text.shownIn(playhead.pose(playhead.frame())).toString(),
                        text.value().toString())
                .map(untimed -> untimed.with(Fields.DURATION, Times.stored(length)))
                .orElse(null);
        if (count == null || length <= 0 || !add(text.node(), loop, count, start)) {
            return false;
        }
        if (CountKeys.showsRoundingOfTime(count)) {
            timeline.item(count.id()).ifPresent(this::endOnItsFrame);
        }
        return true;
    }
}
