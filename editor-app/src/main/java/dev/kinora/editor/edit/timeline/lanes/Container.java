package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A track's action or the inside of a group, as lanes. */
public final class Container {
    private final Track track;
    private final @Nullable Item group;
    private final Wrapped wrapped;
    private final StageSpan span;
    private final double scale;
    private final String node;
    private final boolean spawn;
    private final List<Lane> lanes = new ArrayList<>();

    Container(ResolvedAction core, @Nullable Item group, Wrapped wrapped, StageSpan span) {
        this.track = core.track;
        this.group = group;
        this.wrapped = wrapped;
        this.span = span;
        this.scale = (group == null ? 1 : group.container().scale()) * wrapped.timeScale();
        this.node = core.node;

        boolean opens = group != null || !core.spec.has(Fields.LABEL);
        this.spawn = opens && core.is(Catalog.SPAWN);
        if (spawn) {
            for (ResolvedAction child : core.children) {
                lanes.add(new Lane(
                        this, lanes.size(), child, child.is(Catalog.SEQUENCE) && !child.spec.has(Fields.LABEL)));
            }
        } else {
            lanes.add(new Lane(this, 0, core, opens && core.is(Catalog.SEQUENCE)));
        }
    }

    /** Reads a track. Its wrappers are the track's own if they hold lanes, and else those of its only item. */
    public static Container of(Track track) {
        Wrapped peeled = Wrapped.peel(track.action());
        ResolvedAction root = ResolvedAction.asWritten(track);
        if (peeled.core().isGroup() && !peeled.core().has(Fields.LABEL)) {
            return new Container(root.core(), null, peeled, StageSpan.of(peeled, 0, 1));
        }
        StageSpan span = new StageSpan(0, root.decimalLength(), 1, false);
        return new Container(root, null, new Wrapped(List.of(), track.action()), span);
    }

    /** The id of the track or of the group. */
    public long id() {
        return group == null ? track.id() : group.id();
    }

    public Track track() {
        return track;
    }

    /** The group whose inside this is. */
    public Optional<Item> group() {
        return Optional.ofNullable(group);
    }

    /** The action that the lanes were read from, with the wrappers round them all. */
    public Wrapped wrapped() {
        return wrapped;
    }

    /** Whether the lanes are the children of a {@code Spawn}. */
    public boolean isSpawn() {
        return spawn;
    }

    public List<Lane> lanes() {
        return Collections.unmodifiableList(lanes);
    }

    /** The items of all lanes, without those inside groups. */
    public List<Item> items() {
        return lanes.stream().flatMap(lane -> lane.items().stream()).toList();
    }

    /** Visits every item, groups before their insides. */
    public void forEachItem(Consumer<Item> visitor) {
        for (Lane lane : lanes) {
            for (Item item : lane.items()) {
                visitor.accept(item);
                item.inside().ifPresent(inside -> inside.forEachItem(visitor));
            }
        }
    }

    /** The node that the items act on. */
    public String node() {
        return node;
    }

    public StageSpan span() {
        return span;
    }

    /** The stage seconds that one of this container's seconds takes. */
    public double scale() {
        return scale;
    }

    public double toStage(double local) {
        return span.start() + local * scale;
    }

    public double toLocal(double stage) {
        return (stage - span.start()) / scale;
    }

    /** Whether a wrapper of that type lies round this container, however far out. */
    public boolean isUnder(ActionType wrapper) {
        return wrapped.has(wrapper) || (group != null && group.container().isUnder(wrapper));
    }

    public boolean isRepeated() {
        return isUnder(Catalog.REPEAT) || isUnder(Catalog.REPEAT_FOREVER);
    }

    /** Whether the items run on a time of their own, being eased or reversed together. */
    public boolean isWarped() {
        return isUnder(Catalog.EASE) || isUnder(Catalog.REVERSE_TIME);
    }

    /** Whether this is the inside of that group, or lies somewhere within it. */
    public boolean isWithin(long groupId) {
        return group != null && (group.id() == groupId || group.container().isWithin(groupId));
    }

    /** The same point of the first pass, for a time in a later pass. */
    public double inFirstPass(double time) {
        return span.inFirstPass(group == null ? time : group.container().inFirstPass(time));
    }

    /**
     * Maps a stage time through this container's eases, reversals and loops to the time at which its items are drawn.
     */
    public double ownTime(double time) {
        double outer = group == null ? time : group.container().ownTime(time);
        if (span.pass() <= 0 || span.passes() <= 0 || outer < span.start() || outer > span.reach()) {
            return outer;
        }
        double part = (outer - span.start()) / (span.pass() * span.passes());
        for (ActionSpec wrapper : wrapped.wrappers()) {
            if (wrapper.is(Catalog.EASE) && wrapper.isComplete()) {
                part = CurveType.curveOf(wrapper).apply((float) part);
            } else if (wrapper.is(Catalog.REVERSE_TIME)) {
                part = 1 - part;
            } else if (wrapper.is(Catalog.REPEAT) || wrapper.is(Catalog.REPEAT_FOREVER)) {
                double rounds = part * wrapper.rounds();
                part = rounds - Math.max(0, Math.ceil(rounds) - 1);
            }
        }
        return span.start() + part * span.pass();
    }

    public boolean holdsOnlySounds() {
        return !lanes().isEmpty() && lanes().stream().allMatch(Lane::holdsOnlySounds);
    }
}
