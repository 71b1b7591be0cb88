package dev.kinora.engine;

import org.jspecify.annotations.Nullable;

/**
 * Something that happens to a node over time. Hand it to {@link Node#runAction}.
 *
 * <p>An action holds its own progress, so one object plays in one place at a time: {@link #clone()} it for a second.
 * To write your own, extend {@link ActionInterval} or {@link ActionInstant}.
 */
public abstract class Action {
    /** The tag of an action that was given none. It cannot be searched for. */
    public static final int INVALID_TAG = -1;

    private static final EngineProfile[] ENGINES = EngineProfile.values();

    private @Nullable Node node;

    /** The action that started this one as its child, if one did. */
    private @Nullable Action container;

    /** Whether this is one of its node's top-level actions, which the node's {@link ActionEntry} steps. */
    boolean topLevel;

    private @Nullable Options options;

    private boolean started;

    /** The ordinal, since a byte makes no action larger and a reference would. */
    private byte engine;

    /** The settings that few actions have, in an object of their own so that the others stay small. */
    private static final class Options {
        int tag = INVALID_TAG;
        int flags;

        @Nullable
        UpdateHook hook;

        @Nullable
        Runnable endListener;

        @Nullable
        ActionGroup group;
    }

    /** Creates an action that has not started. */
    protected Action() {}

    /** Creates a container that follows an engine, which should be that of the actions in it. */
    protected Action(EngineProfile engine) {
        this.engine = placeOf(engine);
    }

    /** Returns the engine whose rules this action plays by. */
    public final EngineProfile getEngine() {
        return ENGINES[engine];
    }

    /**
     * Returns a fresh copy that plays, with all that it contains, as if it had been made in that engine. A container
     * of your own overrides this to pass the call on to its children.
     */
    public Action forEngine(EngineProfile other) {
        Action copy = alike(clone());
        copy.engine = placeOf(other);
        return copy;
    }

    /** Gives this action's engine to the new action that {@link #clone} or {@link #reverse} has made, and returns that. */
    protected final <A extends Action> A alike(A copy) {
        copy.takeAfter(this);
        return copy;
    }

    @SuppressWarnings("EnumOrdinal") // It is only ever an index into ENGINES.
    private static byte placeOf(EngineProfile engine) {
        return (byte) engine.ordinal();
    }

    void takeAfter(Action original) {
        engine = original.engine;
    }

    /**
     * Starts, or starts again, on {@code target}. The manager calls this when the action is added.
     *
     * @throws IllegalStateException if a manager is already playing this object
     */
    public final void startWithTarget(Node target) {
        requireFreeFor(null);
        begin(target, null);
    }

    /** Advances by {@code dt} seconds. The manager calls this once a tick on each top-level action. */
    public abstract void step(float dt);

    /** Shows progress {@code t}: 0 is the start and 1 the end, and an ease may pass either. Containers call this. */
    public final void update(float t) {
        Node target = node;
        if (target == null) {
            return;
        }
        if (options != null && options.hook != null && options.hook.onUpdate(this, t)) {
            onTakenOver();
        } else if (started) {
            onUpdate(target, t);
        } else {
            onUpdateAfterStop(target, t);
        }
    }

    /**
     * Ends the action, as the manager does once it is done. This does not take it out of the manager: to cut an action
     * short, use {@link Node#stopAction}.
     */
    public final void stop() {
        if (started && node != null) {
            started = false;

            onStop(node);
        }
    }

    /** Returns whether the action has played to its end. */
    public abstract boolean isDone();

    /** Returns a fresh copy, without this one's tag, flags, hook, listener or progress. */
    @Override
    public abstract Action clone();

    /**
     * Returns a new action that plays the other way.
     *
     * @throws NotReversibleException if this action, or one inside it, has no reverse
     */
    public Action reverse() {
        throw new NotReversibleException(name());
    }

    /** Returns the node being acted on, or null before the start and after the stop. */
    public final @Nullable Node getTarget() {
        return started ? node : null;
    }

    /** Returns the tag, or {@link #INVALID_TAG}. */
    public final int getTag() {
        return options == null ? INVALID_TAG : options.tag;
    }

    /** Sets a number by which to find or remove this action while it is a node's top-level action. */
    public final void setTag(int tag) {
        options().tag = tag;
    }

    /** Returns the flags, 0 unless set. */
    public final int getFlags() {
        return options == null ? 0 : options.flags;
    }

    /** Sets bits by which {@link Node#stopActionsByFlags} can remove this action. */
    public final void setFlags(int flags) {
        options().flags = flags;
    }

    /** Sets the hook that sees each {@link #update} first, inside a container too. Null removes it. */
    public final void setUpdateHook(@Nullable UpdateHook hook) {
        options().hook = hook;
    }

    /**
     * Sets what to call when this top-level action has left its manager, whether it was done or was removed. The call
     * comes at the end of the manager's update: the present one, or else the next. Null removes the listener.
     */
    public final void setEndListener(@Nullable Runnable listener) {
        options().endListener = listener;
    }

    /** Runs at every start, of which a loop makes many. Read the node's starting values here. */
    protected void onStart(Node target) {}

    /** Runs for each {@link #update} between a start and a stop. */
    protected void onUpdate(Node target, float t) {}

    /**
     * Runs for an update that comes after the stop, as when an overshooting ease drives a finished repeat. It does
     * nothing by default.
     *
     * @param target the node that the action last started on
     */
    protected void onUpdateAfterStop(Node target, float t) {}

    /** Runs when the action ends or its container leaves it, but not when it is removed from the manager. */
    protected void onStop(Node target) {}

    /**
     * Starts an action that this one contains.
     *
     * @throws IllegalStateException if that object is playing as part of something else
     */
    protected final void startChild(Action child, Node target) {
        if (child.container != this) {
            child.requireFreeFor(this);
        }
        child.begin(target, this);
    }

    /** Clears the progress that a base class keeps. */
    void rewind() {}

    /** Tells a base class that a hook took an update in its place. */
    void onTakenOver() {}

    final void begin(Node target, @Nullable Action container) {
        node = target;
        this.container = container;

        started = true;

        rewind();
        onStart(target);
    }

    /** Throws if a manager is playing this object, unless as part of the same tree as {@code within}. */
    final void requireFreeFor(@Nullable Action within) {
        if (!started && !topLevel) {
            return;
        }
        Action root = root();
        if (root.topLevel && (within == null || within.root() != root)) {
            throw new IllegalStateException("this " + name()
                    + " is already running; an action plays in one place at a time, so run its clone()");
        }
    }

    /** Returns the entry that holds this as a top-level action, if one does. */
    final @Nullable ActionEntry entry() {
        return topLevel && node != null ? node.entry : null;
    }

    final @Nullable Runnable endListener() {
        return options == null ? null : options.endListener;
    }

    final void join(ActionGroup group) {
        options().group = group;
    }

    final @Nullable ActionGroup group() {
        return options == null ? null : options.group;
    }

    final String name() {
        return getClass().isAnonymousClass() ? getClass().getName() : getClass().getSimpleName();
    }

    private Action root() {
        Action root = this;
        while (root.container != null) {
            root = root.container;
        }
        return root;
    }

    private Options options() {
        if (options == null) {
            options = new Options();
        }
        return options;
    }
}
