package dev.kinora.editor.edit.keying;

import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keys a value in a block or group that is eased or reversed in a way that cannot be split. */
record OwnLaneKey(KeySite site) {

    /**
     * Removes the property's blocks from the pass, and adds a parallel lane whose blocks reproduce their frames, with
     * the key.
     */
    Edit write() {
        List<Item> writers = site.writersInPass();
        boolean relative =
                writers.stream().allMatch(writer -> writer.core().type().isRelative());
        ValueCurve curve =
                site.playhead.cached(List.of(site.pass.action().id(), site.item.node(), site.property), this::played);
        double time = site.keyTime();
        KeyedBlocks builder = new KeyedBlocks(site.property, curve, time, relative);
        List<ValueCurve.Segment> segments = site.playhead.cached(
                List.of(site.item.id()),
                () -> builder.cut((start, end) -> curve.segments(start, end, KeyActions.tolerance(site.property))));
        // The curve is sampled from the first pass, and a By action starts each later pass from a different value.
        PropertyValue key =
                relative && !site.property.isBytes() ? curve.at(time).plus(site.wanted.minus(site.shown)) : site.wanted;
        List<ActionSpec> blocks =
                builder.blocks(segments, key, site.touched, site.ripple && relative, writers.size() == 1);
        List<ActionSpec> lanes = new ArrayList<>();
        ActionSpec rest =
                without(site.pass.action(), writers.stream().map(Item::id).collect(Collectors.toSet()));
        if (!Lane.isGap(rest)) {
            lanes.add(rest);
        }
        PropertyValue found = site.playhead.cached(
                List.of(site.pass.action().id(), site.item.id()),
                () -> site.atStartOf(site.pass.action(), site.timeline.animation()));
        Stream<ActionSpec> jump = found.equals(curve.at(0))
                ? Stream.empty()
                : Stream.of(KeyActions.between(site.property, found, curve.at(0), 0, relative));
        lanes.add(site.lane(Stream.concat(jump, blocks.stream()).toList(), site.pass.node()));
        return site.replacedWithLanes(site.pass.action(), lanes, builder.keyBlockId(segments, blocks));
    }

    /** The first pass as the engine plays it. Its ends mostly lie between frames. */
    private ValueCurve played() {
        LinearPass first = site.pass.firstPass();
        ActionSpec after = KeyActions.delay(0);
        ActionSpec followed = ActionSpec.sequence(List.of(site.pass.action(), after));
        AnimationSpec marked = site.replaced(site.pass.action(), followed);
        TreeMap<Double, PropertyValue> known = new TreeMap<>();
        int startFrame = Times.frameReaching(first.start(), site.playhead.fps());
        boolean jumps = (site.pass.holds(Catalog.REVERSE_TIME)
                        || site.writersInPass().stream().anyMatch(writer -> writer.kind() == Item.Kind.MARKER))
                && first.timeOf(startFrame) <= 0;
        known.put(
                0.0, jumps ? site.shownOn(startFrame) : site.atStartOf(site.pass.action(), site.timeline.animation()));
        known.put(first.length(), site.atStartOf(after, marked));
        first.frames().forEach(frame -> known.put(first.exactTimeOf(frame), site.shownOn(frame)));
        return ValueCurve.through(known, site.property.isBytes());
    }

    /** Replaces some blocks with delays, and likewise each container that is left with only delays. */
    private static ActionSpec without(ActionSpec action, Set<Long> blocks) {
        return action.mapAll(each -> {
            List<ActionSpec> busy =
                    each.children().stream().filter(child -> !Lane.isGap(child)).toList();
            if (blocks.contains(each.id())
                    || (busy.isEmpty() && !each.children().isEmpty())) {
                return KeyActions.delay(Durations.decimal(each));
            }
            boolean asLong = each.is(Catalog.SPAWN)
                    && busy.stream().anyMatch(lane -> Times.same(Durations.decimal(lane), Durations.decimal(each)));
            return asLong && busy.size() < each.children().size() ? each.with(Fields.ACTIONS, busy) : each;
        });
    }
}
