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

/** A lane while it is being edited. Items may overlap until it is written, which pushes them apart. */
public final class DraftLane {
    public final DraftContainer container;
    public final List<DraftItem> items = new ArrayList<>();

    /** The time up to which the lane waits after its last item, or 0. */
    public double holdEnd;

    private final @Nullable Lane source;
    private @Nullable Item hold;
    private boolean mustRebuild;

    public DraftLane(DraftContainer container, @Nullable Lane source) {
        this.container = container;
        this.source = source;
        for (Item item : source == null ? List.<Item>of() : source.items()) {
            if (item.isHold()) {
                hold = item;
            } else {
                items.add(new DraftItem(item));
            }
        }
        this.holdEnd = readHoldEnd();
    }

    private double readHoldEnd() {
        return hold == null ? 0 : hold.localEnd();
    }

    /** Where the lane ends, its hold included. */
    public double end() {
        return Math.max(
                holdEnd, items.isEmpty() ? 0 : items.get(items.size() - 1).end());
    }

    /** Adds an item to this lane, or to a new one right below if it would overlap. Returns the lane that took it. */
    public DraftLane addHereOrBelow(DraftItem added) {
        boolean overlaps = items.stream()
                .anyMatch(other -> Times.before(added.start, other.end()) && Times.before(other.start, added.end()));
        DraftLane home = overlaps ? container.addLaneBelow(this) : this;
        home.add(added);
        return home;
    }

    /** Whether an item writes the property, itself or inside. */
    public boolean writes(Property property) {
        return items.stream().anyMatch(draftItem -> draftItem.properties().contains(property));
    }

    /** Adds an item by its time: after the markers already there, but ahead of a {@code RemoveSelf}. */
    public void add(DraftItem added) {
        int at = items.size();
        while (at > 0 && comesAfter(items.get(at - 1), added)) {
            at--;
        }
        items.add(at, added);
    }

    private static boolean comesAfter(DraftItem draftItem, DraftItem added) {
        return Times.same(draftItem.start, added.start)
                ? draftItem.length() > 0
                        || (added.length() == 0 && draftItem.action().core().is(Catalog.REMOVE_SELF))
                : draftItem.start > added.start;
    }

    /** Takes an item out. Inside a repeat, the lane stays as long as it was. */
    public void vacate(DraftItem draftItem) {
        if (container.isRepeated()) {
            holdEnd = end();
        }
        items.remove(draftItem);
    }

    /** Whether all of the items that the lane had are gone. */
    public boolean isEmptied() {
        return items.isEmpty() && (source == null || source.items().size() > (hold == null ? 0 : 1));
    }

    /** Forces the lane to be rewritten even if its items have not moved. */
    public void rebuild() {
        mustRebuild = true;
    }

    /** The lane's actions in order, gaps included. */
    public List<ActionSpec> writeChildren(GroupNames names) {
        List<ActionSpec> children = new ArrayList<>();
        List<Item> read = source == null ? List.of() : source.items();
        boolean unchanged = !mustRebuild
                && Times.same(holdEnd, readHoldEnd())
                && items.size() == read.size() - (hold == null ? 0 : 1);
        double time = 0;
        for (int i = 0; i < items.size(); i++) {
            DraftItem draftItem = items.get(i);
            Optional<ActionSpec> written = draftItem.write(names);
            unchanged = unchanged && written.isPresent() && isAsRead(read.get(i), written.get(), draftItem.start);
            if (written.isPresent()) {
                if (Times.before(time, draftItem.start) && !followsItsBlock(i)) {
                    Optional<ActionSpec> old = source == null ? Optional.empty() : source.gapBefore(draftItem.id());
                    children.add(gap(old, draftItem.start - time));
                    time = draftItem.start;
                }
                children.add(written.get());
                time += Durations.decimal(written.get());
            }
        }
        if (unchanged && source != null) {
            return source.children();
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

    /** Whether an item is a marker that touched the end of the one before it, and has not been moved from there. */
    public boolean followsItsBlock(int index) {
        Item marker = items.get(index).source;
        Item before = index == 0 ? null : items.get(index - 1).source;
        return marker != null
                && before != null
                && marker.kind() == Item.Kind.MARKER
                && marker.lane().equals(source)
                && before.lane().equals(source)
                && Times.same(marker.localStart(), items.get(index).start)
                && Times.same(marker.localStart(), before.localEnd())
                && (before.kind() != Item.Kind.MARKER || followsItsBlock(index - 1));
    }

    private static ActionSpec gap(Optional<ActionSpec> old, double length) {
        return old.filter(delay -> Times.same(Durations.decimal(delay), length))
                .orElseGet(() -> old.orElseGet(() -> ActionSpec.of(Catalog.DELAY_TIME))
                        .with(Fields.DURATION, Times.stored(length)));
    }

    /** The {@code Sequence} that the lane was read from. Reusing it keeps its id and other fields. */
    Optional<ActionSpec> sequence() {
        return source != null && source.isSequence() ? Optional.of(source.action()) : Optional.empty();
    }
}
