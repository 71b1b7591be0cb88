package dev.kinora.editor.edit.keying;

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

/** Keys a value where the time of a group or a block is bent too much to divide it. */
final class OwnLaneKey {
    private final KeySite site;

    OwnLaneKey(KeySite site) {
        this.site = site;
    }

    /** Takes the property out of the pass, and plays it beside what is left in blocks of its own that follow the frames. */
    KeyResult takenOut() {
        List<Item> writers = site.writersInPass();
        boolean relative =
                writers.stream().allMatch(writer -> writer.core().type().isRelative());
        ValueCurve course =
                site.moment.remembered(List.of(site.pass.action().id(), site.item.node(), site.property), this::played);
        double time = site.keyTime();
        KeyedBlocks keying = new KeyedBlocks(site.property, course, time, relative);
        List<ValueCurve.Portion> shapes = site.moment.remembered(
                List.of(site.item.id()),
                () -> keying.cut((start, end) -> course.parts(start, end, KeyActions.tolerance(site.property))));
        // The course is that of the first pass, which a By leaves further behind with each pass.
        PropertyValue key = relative && !site.property.isBytes()
                ? course.at(time).plus(site.wanted.minus(site.shown))
                : site.wanted;
        List<ActionSpec> blocks = keying.keyed(shapes, key, site.touched, site.ripple && relative, writers.size() == 1);
        List<ActionSpec> lanes = new ArrayList<>();
        ActionSpec rest =
                without(site.pass.action(), writers.stream().map(Item::id).collect(Collectors.toSet()));
        if (!Lane.isGap(rest)) {
            lanes.add(rest);
        }
        PropertyValue found = site.moment.remembered(
                List.of(site.pass.action().id(), site.item.id()),
                () -> site.atStartOf(site.pass.action(), site.timeline.animation()));
        Stream<ActionSpec> jump = found.equals(course.at(0))
                ? Stream.empty()
                : Stream.of(KeyActions.between(site.property, found, course.at(0), 0, relative));
        lanes.add(site.lane(Stream.concat(jump, blocks.stream()).toList(), site.pass.node()));
        return new KeyResult(site.swapped(site.pass.action(), lanes), keying.keyIn(shapes, blocks));
    }

    /** The first pass as the engine plays it. Its ends mostly lie between frames. */
    private ValueCurve played() {
        EvenPass first = site.pass.firstPass();
        ActionSpec after = KeyActions.waiting(0);
        AnimationSpec marked = site.timeline
                .animation()
                .mapActions(action ->
                        action.id() == site.pass.action().id() ? KeySite.sequence(List.of(action, after)) : action);
        TreeMap<Double, PropertyValue> known = new TreeMap<>();
        int startFrame = Times.frameReaching(first.start(), site.moment.fps());
        boolean jumps = (site.pass.holds(Catalog.REVERSE_TIME)
                        || site.writersInPass().stream().anyMatch(writer -> writer.kind() == Item.Kind.MARKER))
                && first.timeOf(startFrame, site.moment.fps()) <= 0;
        known.put(
                0.0, jumps ? site.shownOn(startFrame) : site.atStartOf(site.pass.action(), site.timeline.animation()));
        known.put(first.length(), site.atStartOf(after, marked));
        List<Integer> frames = first.frames(site.moment.fps());
        frames.forEach(frame -> known.put(first.exactTimeOf(frame, site.moment.fps()), site.shownOn(frame)));
        return ValueCurve.through(known, site.property.isBytes());
    }

    /** An action with waits in place of some blocks, and of all that then only waits. */
    private static ActionSpec without(ActionSpec action, Set<Long> blocks) {
        return action.mapAll(each -> {
            List<ActionSpec> busy =
                    each.children().stream().filter(child -> !Lane.isGap(child)).toList();
            if (blocks.contains(each.id())
                    || (busy.isEmpty() && !each.children().isEmpty())) {
                return KeyActions.waiting(Durations.decimal(each));
            }
            boolean asLong = each.is(Catalog.SPAWN)
                    && busy.stream().anyMatch(lane -> Times.same(Durations.decimal(lane), Durations.decimal(each)));
            return asLong && busy.size() < each.children().size() ? each.with(Fields.ACTIONS, busy) : each;
        });
    }
}
