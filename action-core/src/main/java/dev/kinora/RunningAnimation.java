package dev.kinora;

import dev.kinora.actions.ActionFloat;
import dev.kinora.actions.CallFunc;
import dev.kinora.engine.Action;
import dev.kinora.engine.Node;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Bindings;
import dev.kinora.internal.spec.BuildContext;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Workload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * One play of an animation, from {@link Animator#play}. Nothing fires before the next tick, so listeners that are added
 * at once miss nothing:
 *
 * <pre>{@code
 * RunningAnimation running = animator.play("collect")
 *         .onEvent("coin", node -> wallet.add(10))
 *         .onValue("score", (node, value) -> label.setText("" + (int) value))
 *         .onEnd(() -> animator.play("idle"));
 *
 * running.stop();
 * }</pre>
 *
 * <p>Listeners run inside the tick, in the order of adding, and may play or stop any animation. A game need not keep
 * this object: the animation plays on without it.
 */
public final class RunningAnimation {
    private final Set<Action> tracks = Collections.newSetFromMap(new IdentityHashMap<>());
    private BiConsumer<String, Node> eventListeners = (name, node) -> {};
    private final Map<String, ActionFloat.Listener> valueListeners = new HashMap<>();
    private final List<Runnable> endListeners = new ArrayList<>();
    private boolean stopped;

    RunningAnimation(AnimationSpec animation, PlayBindings cast) {
        // A game's parameters can raise the load above that which was checked at loading.
        Workload.sideBySide(animation.tracks().stream().map(Track::action)).requireWithinLimits();
        Bindings bindings = new Wiring(cast);
        List<Action> actions = animation.tracks().stream()
                .map(track -> new BuildContext(bindings, cast.node(track.target())).build(track.action()))
                .toList();
        for (int i = 0; i < actions.size(); i++) {
            Track track = animation.tracks().get(i);
            Action action = follow(actions.get(i));
            action.setTag(track.has(Fields.TAG) ? track.get(Fields.TAG) : Action.INVALID_TAG);
            cast.node(track.target()).runAction(action);
        }
    }

    /**
     * Listens for the {@code CallFunc}s of one name. The listener gets the node on which it fired.
     *
     * @return this object
     */
    public RunningAnimation onEvent(String name, Consumer<Node> listener) {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(listener, "listener");
        return onAnyEvent((fired, node) -> {
            if (fired.equals(name)) {
                listener.accept(node);
            }
        });
    }

    /**
     * Listens for every {@code CallFunc}. The listener gets its name and the node on which it fired.
     *
     * @return this object
     */
    public RunningAnimation onAnyEvent(BiConsumer<String, Node> listener) {
        eventListeners = eventListeners.andThen(listener);
        return this;
    }

    /**
     * Listens for the values that the {@code ActionFloat}s of one name report, in each tick while they play.
     *
     * @return this object
     */
    public RunningAnimation onValue(String name, ActionFloat.Listener listener) {
        valueListeners.merge(name, listener, (first, second) -> (node, value) -> {
            first.onValue(node, value);
            second.onValue(node, value);
        });
        return this;
    }

    /**
     * Calls back once, when none of the animation's actions is left: each is done, or was removed, as with its node.
     * That includes those started by a {@code RunAction}. The call comes after all the actions of that tick, or at once
     * if the end is already past. It never comes after {@link #stop}.
     *
     * @return this object
     */
    public RunningAnimation onEnd(Runnable listener) {
        Objects.requireNonNull(listener, "listener");
        if (isRunning()) {
            endListeners.add(listener);
        } else if (!stopped) {
            listener.run();
        }
        return this;
    }

    /** Returns false once the animation has ended or was stopped. One whose nodes are paused is still running. */
    public boolean isRunning() {
        return !tracks.isEmpty();
    }

    /**
     * Removes the animation's actions, and no others, leaving the nodes as they now are. Nothing more fires. It does
     * nothing after the end.
     */
    public void stop() {
        stopped |= isRunning();
        for (Action action : tracks) {
            Node node = action.getTarget();
            if (node != null) {
                node.stopAction(action);
            }
        }
        tracks.clear();
    }

    private Action follow(Action action) {
        tracks.add(action);
        action.setEndListener(() -> {
            if (tracks.remove(action) && tracks.isEmpty()) {
                endListeners.forEach(Runnable::run);
            }
        });
        return action;
    }

    /** A stop from a listener leaves the present step to run on, so what that step still reaches is ignored here. */
    private final class Wiring implements Bindings {
        private final PlayBindings cast;

        Wiring(PlayBindings cast) {
            this.cast = cast;
        }

        @Override
        public Node node(String id) {
            return cast.node(id);
        }

        @Override
        public SpriteFrame frame(String image) {
            return cast.frame(image);
        }

        @Override
        public Vec2 stageSize() {
            return cast.stageSize();
        }

        @Override
        public void event(Node node, ActionSpec call) {
            if (!stopped) {
                eventListeners.accept(call.get(Fields.NAME), node);
            }
        }

        @Override
        public void value(Node node, ActionSpec source, float value) {
            ActionFloat.Listener listener = valueListeners.get(source.get(Fields.NAME));
            if (listener != null && !stopped) {
                listener.onValue(node, value);
            }
        }

        @Override
        public Action adopt(Action action) {
            return stopped ? new CallFunc(() -> {}) : follow(action);
        }
    }
}
