package dev.kinora.internal.document;

import dev.kinora.engine.Action;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.spec.Values;
import java.util.List;
import java.util.function.UnaryOperator;

/** One {@code runAction} of an animation. Its {@link #id()} survives changes and takes no part in equality. */
public final class Track extends Spec<Track> {
    public static final List<Field<?>> FIELDS = List.of(Fields.TARGET, Fields.TAG, Fields.ACTION);

    private final long id;

    private Track(long id, Values values) {
        super(FIELDS, values);
        this.id = id;
    }

    public static Track of(Values values) {
        return new Track(nextId(), values);
    }

    public static Track of(String target, ActionSpec action) {
        return of(Values.NONE.with(Fields.TARGET, target).with(Fields.ACTION, action));
    }

    public long id() {
        return id;
    }

    public String target() {
        return get(Fields.TARGET);
    }

    public ActionSpec action() {
        return get(Fields.ACTION);
    }

    /** The tag that its action runs with, which is {@link Action#INVALID_TAG} if it has none. */
    public int tag() {
        return has(Fields.TAG) ? get(Fields.TAG) : Action.INVALID_TAG;
    }

    /** This track with its action changed. A faulty track that has none stays as it is. */
    public Track mapAction(UnaryOperator<ActionSpec> change) {
        return has(Fields.ACTION) ? with(Fields.ACTION, change.apply(action())) : this;
    }

    /** An equal track of new blocks, as for a copy. */
    public Track withFreshIds() {
        return of(values()).mapAction(ActionSpec::withFreshIds);
    }

    @Override
    public Track withValues(Values changed) {
        return new Track(id, changed);
    }

    @Override
    public String toString() {
        return target() + ": " + action();
    }
}
