package dev.kinora;

import dev.kinora.actions.ActionFloat;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.AnimationSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    /** The most seconds into an animation that {@link #seek} goes. It plays every frame on the way, so it has to stop somewhere. */
    public static final int FARTHEST_SEEK = 3600;

    private final AnimationInfo animation;
    private final AnimationSpec called;
    private final PlayListeners listeners;
    private final PlayTracks tracks;
    private final List<Runnable> endListeners = new ArrayList<>();
    private boolean running;
    private boolean stopped;
    private boolean finishing;

    RunningAnimation(
            AnimationInfo animation,
            AnimationSpec called,
            PlayBindings bindings,
            Removals removals,
            SoundListener sounds) {
        this.animation = animation;
        this.called = called;
        listeners = new PlayListeners(animation, sounds);
        tracks = new PlayTracks(animation, called, bindings, listeners, removals);
        tracks.setOnEmpty(this::end);
    }

    void start() {
        tracks.start();
        running = !tracks.isEmpty();
    }

    Map<String, Node> nodes() {
        return tracks.nodes();
    }

    /** Returns the animation that this is a play of. */
    public AnimationInfo getAnimation() {
        return animation;
    }

    /**
     * Listens for the {@code CallFunc}s of one name. The listener gets the node on which it fired. A name that the animation lacks is logged as a warning.
     *
     * @return this object
     */
    public RunningAnimation onEvent(String name, Consumer<Node> listener) {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(listener, "listener");
        listeners.addForEvent(name, listener);
        return this;
    }

    /**
     * Listens for every {@code CallFunc}. The listener gets its name and the node on which it fired.
     *
     * @return this object
     */
    public RunningAnimation onAnyEvent(BiConsumer<String, Node> listener) {
        listeners.addForAnyEvent(listener);
        return this;
    }

    /**
     * Listens for the values that the {@code ActionFloat}s of one name report, in each tick while they play.
     *
     * @return this object
     */
    public RunningAnimation onValue(String name, ActionFloat.Listener listener) {
        listeners.addForValue(name, listener);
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

    /** Returns false once the animation has ended or was stopped. One that is paused, or whose nodes are, is still running. */
    public boolean isRunning() {
        return running;
    }

    /**
     * Removes the animation's actions, and no others, leaving the nodes as they now are. Nothing more fires. It does
     * nothing after the end.
     */
    public void stop() {
        if (running) {
            running = false;
            stopped = true;
            tracks.removeAll();
            listeners.clear();
        }
    }

    /**
     * Goes to the end pose, paused or not. The events still to come fire in order, no sound plays, endless actions are stopped, and the
     * end is told. An emitter that the animation starts or stops is emptied, unless it is left emitting for ever. Called from an action's callback, it happens once all actions have had that tick.
     */
    public void finish() {
        if (!running || finishing) {
            return;
        }
        finishing = true;
        tracks.clock.betweenTicks(() -> {
            try {
                listeners.withoutSounds(tracks::stepToEnd);
            } finally {
                finishing = false;
            }
            tracks.removeAll();
            tracks.emitters.finish();
            end();
        });
    }

    /**
     * Shows the pose of a time, before or after the present one, and goes on from there unless paused. It replays from
     * the pose at the call to {@code play}, 60 frames a second, so the values are those of playing to the last bit. No
     * event fires, no sound plays, and each value listener hears only its latest value. Emitters at or below its
     * targets are replayed too, also past the end of the actions.
     *
     * <p>A time past the end is the end, which a paused play reaches once it resumes. A play that has ended can seek
     * back, but one that was stopped stays so. Called from an action's callback, it happens once all actions have had
     * that tick.
     *
     * @throws IllegalArgumentException for NaN, or a time more than an hour into the animation
     */
    public void seek(float seconds) {
        if (Float.isNaN(seconds) || (seconds > FARTHEST_SEEK && animation.lengthOf(called) > FARTHEST_SEEK)) {
            throw new IllegalArgumentException("cannot seek to " + seconds + " s; the limit is " + FARTHEST_SEEK);
        }
        tracks.clock.betweenTicks(() -> {
            if (stopped) {
                return;
            }
            running = true;
            listeners.withoutListeners(() -> tracks.replayTo(Math.min(Math.max(seconds, 0), FARTHEST_SEEK)));
            if (tracks.isEmpty() && !isPaused()) {
                end();
            }
        });
    }

    /** Returns the seconds played since frame 0, at the animation's own pace. */
    public float getTime() {
        return (float) tracks.clock.getTime();
    }

    /** Holds this play, and no other action of its nodes. A tick that it is in the middle of is completed. */
    public void pause() {
        tracks.clock.setPaused(true);
    }

    /** Lets this play go on. */
    public void resume() {
        tracks.clock.setPaused(false);
        if (tracks.isEmpty()) {
            tracks.clock.betweenTicks(this::end);
        }
    }

    /** Returns whether it is running and has been paused. */
    public boolean isPaused() {
        return running && tracks.clock.isPaused();
    }

    /** Sets the pace of this play alone: 2 is twice as fast. A speed below 0, or NaN, counts as 0. */
    public void setSpeed(float speed) {
        tracks.clock.setSpeed(speed);
    }

    /** Returns the speed, 1 unless set. */
    public float getSpeed() {
        return tracks.clock.getSpeed();
    }

    private void end() {
        if (running && tracks.isEmpty()) {
            running = false;
            List<Runnable> due = List.copyOf(endListeners);
            endListeners.clear();
            due.forEach(Runnable::run);
        }
    }
}
