package dev.kinora.internal.model;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.math.FloatMath;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An action in its place, and what it means there: which node it acts on, when it starts and how often it plays. The
 * checker, playback, timeline and exports read that here. What holds for a type wherever it stands, such as what it
 * writes and how it reverses, is in its {@link ActionType}.
 *
 * <p>An instance is replaced by its expansion, unless the track is taken {@link #asWritten}.
 *
 * <p>Each is equal only to itself. Its times come in the two views of {@link Durations}.
 */
public final class ResolvedAction {

    public final ActionSpec spec;

    /** The block that the track has here, which is the instance for the top of an expansion and null below that. */
    public final @Nullable ActionSpec source;

    /** The top of the expansion that this lies in, if any. */
    public final @Nullable ResolvedAction instance;

    public final Track track;

    /** The track's place in its animation. */
    public final int trackIndex;

    public final @Nullable ResolvedAction parent;
    public final List<ResolvedAction> children;

    /** The id of the node that this acts on. */
    public final String node;

    /** The action that the manager holds for this one: the top of its track, or what a {@code RunAction} runs. */
    public final ResolvedAction top;

    /** The outermost action that holds this with no {@code Spawn} or {@code RunAction} between. A lane plays in turn. */
    public final ResolvedAction lane;

    /** The place among its parent's children. */
    public final int index;

    /** A number from 1 that rises through the track as its file lists it. */
    public final int order;

    /** The seconds from its parent's start to its own. */
    public final double offset;

    /** The same in the timeline's decimals. */
    public final double decimalOffset;

    private final int lastOrder;

    private ResolvedAction(
            ActionSpec spec,
            @Nullable ActionSpec source,
            Track track,
            int trackIndex,
            @Nullable ResolvedAction parent,
            @Nullable ResolvedAction previous) {
        this.spec = spec;
        this.source = source;
        boolean expanded = source != null && source.id() != spec.id();
        instance = expanded ? this : parent == null ? null : parent.instance;
        this.track = track;
        this.trackIndex = trackIndex;
        this.parent = parent;
        boolean runsApart = parent == null || parent.is(Catalog.RUN_ACTION);
        top = parent == null || runsApart ? this : parent.top;
        lane = parent == null || runsApart || parent.is(Catalog.SPAWN) ? this : parent.lane;
        node = parent == null ? track.target() : parent.spec.nodeWithin(parent.node);
        index = previous == null ? 0 : previous.index + 1;
        order = 1 + (previous != null ? previous.lastOrder : parent != null ? parent.order : 0);
        ResolvedAction follows = parent != null && parent.is(Catalog.SEQUENCE) ? previous : null;
        offset = follows == null ? 0 : follows.offset + follows.length();
        decimalOffset = follows == null ? 0 : follows.decimalOffset + follows.decimalLength();
        children = spec.children().isEmpty()
                ? List.of()
                : new ArrayList<>(spec.children().size());
        ResolvedAction last = null;
        for (ActionSpec child : spec.children()) {
            ActionSpec own = instance != null || source == null
                    ? null
                    : source.children().get(children.size());
            last = new ResolvedAction(child, own, track, trackIndex, this, last);
            children.add(last);
        }
        lastOrder = last == null ? order : last.lastOrder;
    }

    /** The action of a track that is taken alone. */
    public static ResolvedAction of(Track track) {
        return of(track, 0);
    }

    public static ResolvedAction of(Track track, int trackIndex) {
        return new ResolvedAction(track.action().played(), track.action(), track, trackIndex, null, null);
    }

    /** The action of a track, in which each instance is one block without children. */
    public static ResolvedAction asWritten(Track track) {
        return asWritten(track, 0);
    }

    private static ResolvedAction asWritten(Track track, int trackIndex) {
        return new ResolvedAction(track.action(), track.action(), track, trackIndex, null, null);
    }

    /** Every action of an animation, in the order of its file. */
    public static List<ResolvedAction> allOf(AnimationSpec animation) {
        return all(animation, ResolvedAction::of);
    }

    /** The same, where each instance is one block. */
    public static List<ResolvedAction> allWrittenIn(AnimationSpec animation) {
        return all(animation, ResolvedAction::asWritten);
    }

    private static List<ResolvedAction> all(AnimationSpec animation, BiFunction<Track, Integer, ResolvedAction> top) {
        List<ResolvedAction> all = new ArrayList<>();
        for (int index = 0; index < animation.tracks().size(); index++) {
            Track track = animation.tracks().get(index);
            if (track.has(Fields.ACTION)) {
                top.apply(track, index).forEach(all::add);
            }
        }
        return all;
    }

    public boolean is(ActionType type) {
        return spec.is(type);
    }

    public String typeName() {
        return spec.type().name();
    }

    /** What a wrapper holds. */
    public ResolvedAction child() {
        return children.get(0);
    }

    /** The action inside all the wrappers that begin here. */
    public ResolvedAction core() {
        return spec.has(Fields.ACTION) ? child().core() : this;
    }

    public boolean isTop() {
        return top.order == order;
    }

    /** The track or {@code RunAction} that starts this action's {@link #top}, and so holds its tag. */
    public Spec<?> tagHolder() {
        return top.parent == null ? track : top.parent.spec;
    }

    /** Whether a {@code StopAction} on the node that runs this action would end it. */
    public boolean matchesTagOf(ActionSpec stop) {
        return !stop.has(Fields.TAG)
                || (tagHolder().has(Fields.TAG) && tagHolder().get(Fields.TAG).equals(stop.get(Fields.TAG)));
    }

    /** Whether this comes later than another in the file. */
    public boolean isListedAfter(ResolvedAction other) {
        return trackIndex == other.trackIndex ? order > other.order : trackIndex > other.trackIndex;
    }

    /** The property of its node that this writes. */
    public Optional<NodeProperty> written() {
        return spec.type().writes().map(property -> new NodeProperty(node, property));
    }

    /** Whether this is a To action that takes its node from wherever it is to a goal. */
    public boolean aimsAtGoal() {
        ActionType type = spec.type();
        return type.fixedGoal().isPresent() || (type.endField().isPresent() && !type.isRelative() && !type.isInstant());
    }

    /** Whether this is a {@code Spawn} that puts a shorter child into a {@code Sequence} with a wait. */
    public boolean padsChildren() {
        return is(Catalog.SPAWN)
                && children.stream().anyMatch(child -> child.length() < length() && !child.is(Catalog.DELAY_TIME));
    }

    /** Whether this gets the ticks' own time, rather than a share of its container's. */
    public boolean isStepped() {
        return isTop() || (parent != null && parent.spec.needsRoot() && parent.isStepped());
    }

    /** Whether this goes on until it is stopped. Elsewhere than where it is stepped, an endless type never plays. */
    public boolean isEndless() {
        return spec.is(Trait.ENDLESS) && (children.isEmpty() ? isTop() : isStepped());
    }

    /** The factor of the {@code Speed} that this plays under. */
    public double pace() {
        return top.is(Catalog.SPEED) ? top.spec.get(Fields.SPEED) : 1;
    }

    /** How often the loops round this play it, which may be infinitely often. */
    public double rounds() {
        return parent == null
                ? 1
                : parent.rounds() * (parent.isEndless() ? Double.POSITIVE_INFINITY : parent.spec.rounds());
    }

    /** The seconds from the start of its {@link #top} to its own first start, eases and speeds aside. */
    public double startInTop() {
        return isTop() || parent == null ? 0 : offset + parent.startInTop();
    }

    /** The seconds that this takes in its container, and never less than none. */
    public double length() {
        return spec.duration() > FloatMath.EPSILON ? spec.duration() : 0;
    }

    /** The same in the timeline's decimals. */
    public double decimalLength() {
        return Durations.decimal(spec);
    }

    /** The seconds for which this plays: its length, or longer than anything else for a {@code Follow}. */
    public double reach() {
        return spec.is(Trait.ENDLESS) && children.isEmpty() ? Float.MAX_VALUE : length();
    }

    /** The containers of this up to its {@link #top}, the outermost first. */
    public List<ResolvedAction> containers() {
        List<ResolvedAction> containers = new ArrayList<>();
        for (ResolvedAction inner = this; !inner.isTop() && inner.parent != null; inner = inner.parent) {
            containers.add(0, inner.parent);
        }
        return containers;
    }

    /** Visits this action and all below it, parents first. */
    public void forEach(Consumer<ResolvedAction> visitor) {
        visitor.accept(this);
        children.forEach(child -> child.forEach(visitor));
    }

    /** Whether this or one below it passes a test. What a {@code RunAction} runs is not below it: it runs apart. */
    public boolean holds(Predicate<ResolvedAction> test) {
        return test.test(this) || children.stream().anyMatch(child -> !child.isTop() && child.holds(test));
    }

    /** The JSON pointer from its track to this action, or to the instance whose expansion has it. */
    public String pointer() {
        if (instance != null && source == null) {
            return instance.pointer();
        }
        String holder = parent == null ? "" : parent.pointer();
        return holder + "/"
                + (parent != null && parent.spec.isGroup()
                        ? Fields.ACTIONS.name() + "/" + index
                        : Fields.ACTION.name());
    }

    /** The id of the block or track that a timeline draws for this. Wrappers, lanes and gaps have no block of their own. */
    public long drawnId() {
        ResolvedAction core = core();
        if (core.instance != null) {
            return Objects.requireNonNull(core.instance.source).id();
        }
        ResolvedAction holder = core.parent;
        while (holder != null && !holder.spec.isGroup()) {
            holder = holder.parent;
        }
        if (core.spec.has(Fields.LABEL)) {
            return core.spec.id();
        }
        if (holder == null) {
            return core.spec.isGroup() || core.is(Catalog.DELAY_TIME) ? track.id() : core.spec.id();
        }
        boolean isLane = core.is(Catalog.SEQUENCE) && holder.is(Catalog.SPAWN);
        return holder.equals(core.parent) && (isLane || core.is(Catalog.DELAY_TIME))
                ? holder.drawnId()
                : core.spec.id();
    }
}
