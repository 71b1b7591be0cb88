package dev.kinora.internal.check;

import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One action with what surrounds it. */
final class Block implements Site {
    /** The longest duration that the engine takes for none. */
    static final float EPSILON = 1e-6f;

    private static final int CURVE_STEPS = 32;

    final ActionSpec spec;
    final Track track;
    final @Nullable Block parent;
    final List<Block> children;

    /** The id of the node that this acts on. */
    final String node;

    /** The action that the manager holds for this one: the top of its track, or what a {@code RunAction} runs. */
    final Block top;

    /** The place among its parent's children. */
    final int index;

    /** The seconds from its parent's start to its own. */
    final double offset;

    /** The outermost block that holds this with no {@code Spawn} or {@code RunAction} between: a lane plays in turn. */
    final Block lane;

    private final Site trackSite;
    private final int order;
    private float @Nullable [] curveSteps;

    private Block(
            ActionSpec spec,
            Track track,
            Site trackSite,
            @Nullable Block parent,
            int index,
            double offset,
            Findings findings) {
        this.spec = spec;
        this.track = track;
        this.trackSite = trackSite;
        this.parent = parent;
        this.index = index;
        this.offset = offset;
        this.order = findings.nextOrder();
        this.top = parent == null || parent.is(Catalog.RUN_ACTION) ? this : parent.top;
        this.lane = parent == null || parent.is(Catalog.RUN_ACTION) || parent.is(Catalog.SPAWN) ? this : parent.lane;
        this.node = parent == null
                ? track.target()
                : parent.is(Catalog.TARGETED_ACTION) ? parent.spec.get(Fields.TARGET) : parent.node;
        List<ActionSpec> held = spec.children();
        this.children = held.isEmpty() ? List.of() : new ArrayList<>(held.size());
        double elapsed = 0;
        for (int child = 0; child < held.size(); child++) {
            children.add(new Block(held.get(child), track, trackSite, this, child, elapsed, findings));
            elapsed += spec.is(Catalog.SEQUENCE) ? children.get(child).length() : 0;
        }
    }

    static Block read(Track track, Site trackSite, Findings findings) {
        return new Block(track.action(), track, trackSite, null, 0, 0, findings);
    }

    boolean is(ActionType type) {
        return spec.is(type);
    }

    boolean isTop() {
        return top.order == order;
    }

    boolean isInstant() {
        return spec.type().base() == ActionType.Base.INSTANT;
    }

    boolean isGroup() {
        return is(Catalog.SEQUENCE) || is(Catalog.SPAWN);
    }

    boolean isSpline() {
        return spec.has(Fields.POINTS);
    }

    boolean writes(Property property) {
        return spec.type().writes().orElse(null) == property;
    }

    /** Whether this is a To action that takes its node from wherever it is to a goal. */
    boolean aimsAtGoal() {
        return writes(Property.OPACITY)
                || (spec.type().endField().isPresent() && !spec.type().isRelative() && !isInstant());
    }

    /** Whether this is an instant that does more when it fires twice. */
    boolean countsEachFiring() {
        return is(Catalog.CALL_FUNC) || is(Catalog.RUN_ACTION) || is(Catalog.TOGGLE_VISIBILITY);
    }

    /** Whether this is a {@code Spawn} that puts a shorter child into a {@code Sequence} with a wait. */
    boolean padsChildren() {
        return is(Catalog.SPAWN)
                && children.stream().anyMatch(child -> child.length() < length() && !child.is(Catalog.DELAY_TIME));
    }

    /** Whether this gets the ticks' own time, rather than a share of its container's. */
    boolean isStepped() {
        return isTop()
                || (parent != null
                        && (parent.is(Catalog.SPEED) || parent.is(Catalog.REPEAT_FOREVER))
                        && parent.isStepped());
    }

    /** Whether this goes on until it is stopped. */
    boolean isEndless() {
        return is(Catalog.FOLLOW) ? isTop() : is(Catalog.REPEAT_FOREVER) && isStepped();
    }

    /** The factor of the {@code Speed} that this plays under. */
    double pace() {
        return top.is(Catalog.SPEED) ? top.spec.get(Fields.SPEED) : 1;
    }

    /** How often the loops round this play it, which may be infinitely often. */
    double rounds() {
        double rounds = 1;
        for (Block outer = parent; outer != null; outer = outer.parent) {
            rounds *= outer.isEndless()
                    ? Double.POSITIVE_INFINITY
                    : outer.is(Catalog.REPEAT) ? outer.spec.get(Fields.TIMES) : 1;
        }
        return rounds;
    }

    /** The seconds from the start of its {@link #top} to its own first start, eases and speeds aside. */
    double startInTop() {
        return isTop() || parent == null ? 0 : offset + parent.startInTop();
    }

    /** The seconds for which this plays: its length, or longer than anything else for a {@code Follow}. */
    double reach() {
        return is(Catalog.FOLLOW) ? Float.MAX_VALUE : length();
    }

    /** The values of an ease's curve at even steps from 0 to 1; none if the curve is faulty. */
    float[] curveSteps() {
        if (curveSteps == null) {
            curveSteps = new float[spec.isComplete() ? CURVE_STEPS + 1 : 0];
            for (int step = 1; step < curveSteps.length; step++) {
                curveSteps[step] = CurveType.curveOf(spec).apply((float) step / CURVE_STEPS);
            }
        }
        return curveSteps;
    }

    String typeName() {
        return spec.type().name();
    }

    /** The seconds that this takes in its container, and never less than none. */
    double length() {
        return spec.duration() > EPSILON ? spec.duration() : 0;
    }

    /** Visits this block and all below it, parents first. */
    void forEach(Consumer<Block> visitor) {
        visitor.accept(this);
        for (Block child : children) {
            child.forEach(visitor);
        }
    }

    /** Whether this block or one below it passes a test. What a {@code RunAction} runs is not below it: it runs apart. */
    boolean holds(Predicate<Block> test) {
        if (test.test(this)) {
            return true;
        }
        for (Block child : children) {
            if (!child.isTop() && child.holds(test)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int order() {
        return order;
    }

    @Override
    public long action() {
        return spec.id();
    }

    @Override
    public Location location() {
        Deque<String> path = new ArrayDeque<>();
        for (Block block = this; block != null; block = block.parent) {
            boolean listed = block.parent != null && block.parent.isGroup();
            path.addFirst(listed ? Fields.ACTIONS.name() + "/" + block.index : Fields.ACTION.name());
        }
        Location at = trackSite.location();
        return new Location(at.pointer() + "/" + String.join("/", path), node, at.animation(), badge());
    }

    /** The id of what a timeline draws for this: wrappers are chips on what they hold, and lanes and gaps are not drawn. */
    private long badge() {
        Block core = this;
        while (core.spec.has(Fields.ACTION)) {
            core = core.children.get(0);
        }
        Block holder = core.parent;
        while (holder != null && !holder.isGroup()) {
            holder = holder.parent;
        }
        if (core.spec.has(Fields.LABEL)) {
            return core.spec.id();
        }
        if (holder == null) {
            return core.isGroup() || core.is(Catalog.DELAY_TIME) ? track.id() : core.spec.id();
        }
        boolean bare = holder.equals(core.parent);
        boolean lane = core.is(Catalog.SEQUENCE) && holder.is(Catalog.SPAWN);
        return bare && (lane || core.is(Catalog.DELAY_TIME)) ? holder.badge() : core.spec.id();
    }
}
