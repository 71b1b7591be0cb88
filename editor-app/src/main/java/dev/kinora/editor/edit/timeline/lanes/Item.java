package dev.kinora.editor.edit.timeline.lanes;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Property;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing in a lane. Its id is that of its innermost action, so wrapping and unwrapping keep it. */
public final class Item {
    /** How an item is drawn. */
    public enum Kind {
        BLOCK,
        /** An instant, or an interval of no length. */
        MARKER,
        GROUP,
        /** The wait at a lane's end, which sets a loop's period. */
        HOLD
    }

    private final Lane lane;
    private final Wrapped wrapped;
    private final Kind kind;
    private final double localStart;
    private final StageSpan span;
    private final String node;
    private final @Nullable Container inside;

    Item(Lane lane, ResolvedAction action, double localStart, boolean hold) {
        Container container = lane.container();
        this.lane = lane;
        this.wrapped = Wrapped.peel(action.spec);
        this.kind = hold ? Kind.HOLD : kindOf(wrapped.core());
        this.localStart = localStart;
        this.span = StageSpan.of(wrapped, container.toStage(localStart), container.scale());
        this.node = action.core().node;
        this.inside = kind == Kind.GROUP ? new Container(action.core(), this, wrapped, span) : null;
    }

    /** The kind of item that an unwrapped action makes. */
    public static Kind kindOf(ActionSpec core) {
        if (core.isGroup()) {
            return Kind.GROUP;
        }
        if (core.link().isPresent() && core.needsRoot()) {
            return Kind.BLOCK;
        }
        return core.duration() > 0 || core.is(Catalog.FOLLOW) ? Kind.BLOCK : Kind.MARKER;
    }

    public long id() {
        return wrapped.core().id();
    }

    public Kind kind() {
        return kind;
    }

    public boolean isHold() {
        return kind == Kind.HOLD;
    }

    public static List<Item> withoutHolds(Collection<Item> items) {
        return items.stream().filter(item -> !item.isHold()).toList();
    }

    /** The innermost action. */
    public ActionSpec core() {
        return wrapped.core();
    }

    /** The innermost action with its wrappers, which show as chips. */
    public Wrapped wrapped() {
        return wrapped;
    }

    public Optional<Property> property() {
        return core().type().writes();
    }

    /** The node that this acts on: the track's, unless a {@code TargetedAction} lies between. */
    public String node() {
        return node;
    }

    public Lane lane() {
        return lane;
    }

    public Container container() {
        return lane.container();
    }

    public Track track() {
        return container().track();
    }

    /** A group's lanes. */
    public Optional<Container> inside() {
        return Optional.ofNullable(inside);
    }

    public StageSpan span() {
        return span;
    }

    /** The start in stage time, in the first pass of whatever repeats it. */
    public double start() {
        return span.start();
    }

    /** The end of the counted passes in stage time. */
    public double end() {
        return span.end();
    }

    /** The start in the time of its container. */
    public double localStart() {
        return localStart;
    }

    /** The end in the time of its container. */
    public double localEnd() {
        return localStart + Durations.decimal(wrapped.action());
    }

    /** Whether this is all that its track runs, from time 0. */
    public boolean isWholeTrack() {
        return track().action().id() == wrapped.action().id();
    }

    /** The same point of the first pass, for a time in a later pass of this or of anything that holds it. */
    public double inFirstPass(double time) {
        return span.inFirstPass(container().inFirstPass(time));
    }

    @Override
    public String toString() {
        return core().type() + "@" + start();
    }
}
