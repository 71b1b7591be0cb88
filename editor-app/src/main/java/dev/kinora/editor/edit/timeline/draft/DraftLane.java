package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A lane while it is being edited. Slots may overlap meanwhile: writing pushes each as far as it must. */
public final class DraftLane {
    public final DraftContainer container;
    public final List<DraftItem> slots = new ArrayList<>();

    /** The time up to which the lane waits after its last item, or 0. */
    public double holdEnd;

    private final @Nullable Lane source;
    private final @Nullable Item hold;
    private boolean mustRebuild;

    public DraftLane(DraftContainer container, @Nullable Lane source) {
        this.container = container;
        this.source = source;
        Item last = null;
        for (Item item : source == null ? List.<Item>of() : source.items()) {
            if (item.kind() == Item.Kind.HOLD) {
                last = item;
            } else {
                slots.add(new DraftItem(item));
            }
        }
        this.hold = last;
        this.holdEnd = readHoldEnd();
    }

    private double readHoldEnd() {
        return hold == null ? 0 : hold.localStart() + Durations.decimal(hold.core());
    }

    /** Where the lane ends, its hold included. */
    public double end() {
        return Math.max(
                holdEnd, slots.isEmpty() ? 0 : slots.get(slots.size() - 1).end());
    }

    public boolean hasRoom(double start, double end) {
        return slots.stream().noneMatch(slot -> Times.before(start, slot.end()) && Times.before(slot.start, end));
    }

    /** Whether an item writes the property, itself or inside. */
    public boolean writes(Property property) {
        return slots.stream().anyMatch(slot -> slot.properties().contains(property));
    }

    /** Adds a slot by its time: after the markers already there, but ahead of a {@code RemoveSelf}. */
    public void add(DraftItem added) {
        int at = slots.size();
        while (at > 0 && comesAfter(slots.get(at - 1), added)) {
            at--;
        }
        slots.add(at, added);
    }

    private static boolean comesAfter(DraftItem slot, DraftItem added) {
        return Times.same(slot.start, added.start)
                ? slot.length() > 0
                        || (added.length() == 0 && slot.action().core().is(Catalog.REMOVE_SELF))
                : slot.start > added.start;
    }

    /** Takes a slot out. Inside a repeat, the lane stays as long as it was. */
    public void vacate(DraftItem slot) {
        if (container.isRepeated()) {
            holdEnd = end();
        }
        slots.remove(slot);
    }

    /** Whether all of the items that the lane had are gone. */
    public boolean isEmptied() {
        return slots.isEmpty() && (source == null || source.items().size() > (hold == null ? 0 : 1));
    }

    /** Has the lane written afresh even if its items stay where they are. */
    public void rebuild() {
        mustRebuild = true;
    }

    /** The lane's actions in order, gaps included. */
    public List<ActionSpec> writeChildren(GroupNames names) {
        List<ActionSpec> children = new ArrayList<>();
        List<Item> read = source == null ? List.of() : source.items();
        boolean unchanged = !mustRebuild
                && Times.same(holdEnd, readHoldEnd())
                && slots.size() == read.size() - (hold == null ? 0 : 1);
        double time = 0;
        for (int i = 0; i < slots.size(); i++) {
            DraftItem slot = slots.get(i);
            Optional<ActionSpec> written = slot.write(names);
            unchanged = unchanged && written.isPresent() && isAsRead(read.get(i), written.get(), slot.start);
            if (written.isPresent()) {
                if (Times.before(time, slot.start) && !followsItsBlock(i)) {
                    children.add(
                            gap(source == null ? Optional.empty() : source.gapBefore(slot.id()), slot.start - time));
                    time = slot.start;
                }
                children.add(written.get());
                time += Durations.decimal(written.get());
            }
        }
        if (unchanged && source != null) {
            return source.isSequence() ? source.action().children() : List.of(source.action());
        }
        if (Times.before(time, holdEnd)) {
            children.add(gap(Optional.ofNullable(hold).map(Item::core), holdEnd - time));
        }
        return children;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isAsRead(Item item, ActionSpec action, double start) {
        return item.wrapped().action() == action && Times.same(item.localStart(), start);
    }

    /** Whether a slot is a marker that touched the end of the one before it, and has not been moved from there. */
    public boolean followsItsBlock(int index) {
        Item marker = slots.get(index).source;
        Item before = index == 0 ? null : slots.get(index - 1).source;
        return marker != null
                && before != null
                && marker.kind() == Item.Kind.MARKER
                && marker.lane().equals(source)
                && before.lane().equals(source)
                && Times.same(marker.localStart(), slots.get(index).start)
                && Times.same(
                        marker.localStart(),
                        before.localStart() + Durations.decimal(before.wrapped().action()))
                && (before.kind() != Item.Kind.MARKER || followsItsBlock(index - 1));
    }

    private static ActionSpec gap(Optional<ActionSpec> old, double length) {
        return old.filter(delay -> Times.same(Durations.decimal(delay), length))
                .orElseGet(() -> old.orElseGet(() -> ActionSpec.of(Catalog.DELAY_TIME))
                        .with(Fields.DURATION, Times.stored(length)));
    }

    /** The {@code Sequence} that the lane was read from, to be used again with what else the file says of it. */
    Optional<ActionSpec> sequence() {
        return source != null && source.isSequence() ? Optional.of(source.action()) : Optional.empty();
    }
}
