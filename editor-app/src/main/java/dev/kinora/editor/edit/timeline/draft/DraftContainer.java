package dev.kinora.editor.edit.timeline.draft;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Lane;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A track's action or the inside of a group while it is being edited. */
public final class DraftContainer {
    public final List<DraftLane> lanes = new ArrayList<>();

    /** The wrappers round a track's lanes. A group's are those of its item. */
    public List<ActionSpec> wrappers = List.of();

    private final @Nullable Container source;

    /** Opens a container that was read, or with null, starts that of a new track. */
    public DraftContainer(@Nullable Container source) {
        this.source = source;
        if (source != null) {
            source.lanes().forEach(lane -> lanes.add(new DraftLane(this, lane)));
            wrappers = isGroup() ? List.of() : source.wrapped().wrappers();
        }
    }

    public boolean isGroup() {
        return source != null && source.group().isPresent();
    }

    boolean isRepeated() {
        return (isGroup() && source != null)
                ? source.isRepeated()
                : wrappers.stream()
                        .anyMatch(wrapper -> wrapper.is(Catalog.REPEAT) || wrapper.is(Catalog.REPEAT_FOREVER));
    }

    double toLocal(double stage) {
        return isGroup() && source != null ? source.toLocal(stage) : stage / scale();
    }

    /** The stage seconds that one of this container's seconds takes. */
    double scale() {
        return isGroup() && source != null
                ? source.scale()
                : new Wrapped(wrappers, ActionSpec.of(Catalog.SEQUENCE)).timeScale();
    }

    public DraftLane addLane(int index) {
        DraftLane lane = new DraftLane(this, null);
        lanes.add(index, lane);
        return lane;
    }

    public DraftLane addLaneBelow(DraftLane above) {
        return addLane(lanes.indexOf(above) + 1);
    }

    public List<DraftItem> items() {
        return lanes.stream().flatMap(lane -> lane.items.stream()).toList();
    }

    /** Whether this is a track that has no wrappers and a single item. */
    public boolean isLoneItem() {
        return !isGroup()
                && wrappers.isEmpty()
                && lanes.stream().flatMap(lane -> lane.items.stream()).limit(2).count() == 1;
    }

    /** Shifts everything that starts at or after a time, holds included, except the {@code kept} items. */
    public void ripple(double from, double by, Collection<DraftItem> kept) {
        for (DraftLane lane : lanes) {
            if (lane.holdEnd > 0 && !Times.before(lane.holdEnd, from)) {
                lane.holdEnd += by;
            }
            for (int i = lane.items.size() - 1; i >= 0; i--) {
                DraftItem draftItem = lane.items.get(i);
                if (!Times.before(draftItem.start, from) && !kept.contains(draftItem) && !lane.followsItsBlock(i)) {
                    draftItem.start = Math.max(0, draftItem.start + by);
                }
            }
        }
    }

    /** The action that the lanes make, without the wrappers, or nothing if none is left. */
    Optional<ActionSpec> writeCore(GroupNames names) {
        Map<DraftLane, List<ActionSpec>> written = new LinkedHashMap<>();
        for (DraftLane lane : lanes) {
            List<ActionSpec> children = !lane.isEmptied() || setsPeriod(lane) ? lane.writeChildren(names) : List.of();
            if (!children.isEmpty()) {
                written.put(lane, children);
            }
        }
        if (source != null && isAsRead(source.lanes(), List.copyOf(written.values()))) {
            return Optional.of(source.wrapped().core());
        }
        if (written.size() <= 1) {
            return written.entrySet().stream()
                    .findFirst()
                    .map(only -> writeOnlyLane(only.getKey(), only.getValue(), names));
        }
        List<ActionSpec> children = new ArrayList<>();
        written.forEach((lane, actions) -> children.add(writeLane(lane, actions, names)));
        boolean keepsSource = source != null && (isGroup() || source.isSpawn());
        return Optional.of(
                withChildren(keepsSource ? sourceAs(Catalog.SPAWN) : ActionSpec.of(Catalog.SPAWN), children));
    }

    /** Whether an emptied lane must stay as a hold, so that its loop keeps its length. */
    private boolean setsPeriod(DraftLane emptied) {
        List<DraftLane> others =
                lanes.stream().filter(lane -> !lane.isEmptied()).toList();
        return isRepeated()
                && !others.isEmpty()
                && others.stream().allMatch(lane -> Times.before(lane.end(), emptied.holdEnd));
    }

    private static boolean isAsRead(List<Lane> read, List<List<ActionSpec>> written) {
        return written.size() == read.size()
                && read.stream().allMatch(lane -> areSame(written.get(lane.index()), lane.children()));
    }

    private ActionSpec writeOnlyLane(DraftLane lane, List<ActionSpec> children, GroupNames names) {
        if (isGroup()) {
            return withChildren(sourceAs(Catalog.SEQUENCE), children);
        }
        // Some wrappers do not compile round an instant.
        if (children.size() > 1
                || (!wrappers.isEmpty() && children.get(0).played().type().base() != ActionType.Base.INTERVAL)) {
            return withChildren(lane.sequence().orElseGet(() -> ActionSpec.of(Catalog.SEQUENCE)), children);
        }
        Wrapped only = Wrapped.peel(children.get(0));
        return only.core().isGroup()
                ? only.withCore(names.labelled(only.core())).action()
                : children.get(0);
    }

    private ActionSpec writeLane(DraftLane lane, List<ActionSpec> children, GroupNames names) {
        // A group that was one lane passes its identity and label to the Spawn.
        Optional<ActionSpec> own =
                isGroup() && source != null && !source.isSpawn() ? Optional.empty() : lane.sequence();
        if (children.size() > 1
                || own.filter(sequence -> areSame(sequence.children(), children))
                        .isPresent()) {
            return withChildren(own.orElseGet(() -> ActionSpec.of(Catalog.SEQUENCE)), children);
        }
        return children.get(0).is(Catalog.SEQUENCE) ? names.labelled(children.get(0)) : children.get(0);
    }

    private ActionSpec sourceAs(ActionType type) {
        ActionSpec core = Objects.requireNonNull(source).wrapped().core();
        return core.is(type) ? core : core.withType(type);
    }

    private static ActionSpec withChildren(ActionSpec group, List<ActionSpec> children) {
        return areSame(group.children(), children) ? group : group.with(Fields.ACTIONS, List.copyOf(children));
    }

    @SuppressWarnings("ReferenceEquality")
    static boolean areSame(List<?> a, List<?> b) {
        return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> a.get(i) == b.get(i));
    }
}
