package dev.kinora.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Top-level actions on one clock, which can pause, change speed or run ahead without their nodes' other actions. They
 * stay ordinary actions of their nodes, with their own tags.
 *
 * <p>A pause or a speed that is set in the middle of a tick counts from the next, so that the actions keep in step.
 */
public final class ActionGroup {
    private final List<Node> nodes;
    private final Queue<Runnable> afterStep = new ArrayDeque<>();

    /** Those still to be visited in a {@link #step}, after those that have been. */
    private final List<ActionEntry> round = new ArrayList<>();

    private final Set<ActionEntry> inRound = new HashSet<>();
    private boolean stepping;
    private boolean paused;
    private float speed = 1;
    private double time;
    private boolean started;
    private long pass = -1;
    private boolean pausedInPass;
    private float speedInPass = 1;

    /** Creates a group whose actions will run on these nodes. */
    public ActionGroup(Collection<? extends Node> nodes) {
        this.nodes = List.copyOf(nodes);
    }

    /** Makes an action a member, before it is run on one of the group's nodes. */
    public void add(Action action) {
        action.join(this);
    }

    /** Returns whether an action is a member that a node still holds. */
    public boolean isPlaying(Action action) {
        return action.topLevel && action.group() == this;
    }

    /** Returns whether ticks pass the group by. */
    public boolean isPaused() {
        return paused;
    }

    /** Sets whether ticks pass the group by. */
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    /** Returns the factor on the length of ticks. */
    public float getSpeed() {
        return speed;
    }

    /** Sets the factor on the length of ticks. One below 0, or NaN, counts as 0. */
    public void setSpeed(float speed) {
        this.speed = speed > 0 ? Math.min(speed, Float.MAX_VALUE) : 0;
    }

    /** Returns the seconds that the group has played. As for an action, its first tick counts none. */
    public double getTime() {
        return time;
    }

    /** Puts the clock back to before its first tick. */
    public void resetTime() {
        time = 0;
        started = false;
    }

    /**
     * Gives the group's actions alone a tick, in their manager's order, whatever is paused and whatever the speed.
     *
     * @param passedOver the nodes whose actions are to get none
     * @throws IllegalStateException if one of the nodes is in the middle of a tick: see {@link #betweenTicks}
     */
    public void step(float dt, Predicate<Node> passedOver) {
        if (queueAfterStep() != null) {
            throw new IllegalStateException("an ActionGroup cannot be stepped from inside a step");
        }
        count(dt);
        stepping = true;
        try {
            for (Node node : nodes) {
                if (node.entry != null) {
                    noteAddition(node.entry);
                }
            }
            round.sort(Comparator.comparingInt(entry -> entry.index));
            for (int i = 0; i < round.size(); i++) {
                if (!passedOver.test(round.get(i).node)) {
                    round.get(i).visitFor(this, dt);
                }
            }
        } finally {
            stepping = false;
            round.clear();
            inRound.clear();
        }
        while (!afterStep.isEmpty()) {
            afterStep.remove().run();
        }
    }

    /** Runs a job at once or, if the nodes' actions are being stepped, as soon as all have had that tick. */
    public void betweenTicks(Runnable job) {
        Queue<Runnable> waiting = queueAfterStep();
        if (waiting == null) {
            job.run();
        } else {
            waiting.add(() -> betweenTicks(job));
        }
    }

    private @Nullable Queue<Runnable> queueAfterStep() {
        if (stepping) {
            return afterStep;
        }
        for (Node node : nodes) {
            ActionEntry entry = node.entry;
            ActionManager manager =
                    entry != null ? entry.manager : node.director != null ? node.director.getActionManager() : null;
            if (manager != null && manager.stepping) {
                return manager.afterPass;
            }
            if (entry != null && entry.visitor != null) {
                return entry.visitor.afterStep;
            }
        }
        return null;
    }

    /** Called for each entry that gets a member. */
    void noteAddition(ActionEntry entry) {
        if (stepping && inRound.add(entry)) {
            round.add(entry);
        }
    }

    /** Steps a member in a manager's pass, unless the group is paused. Returns whether it did. */
    boolean stepInPass(Action member, float dt, long managersPass) {
        if (pass != managersPass) {
            pass = managersPass;
            pausedInPass = paused;
            speedInPass = speed;
            if (!paused) {
                count(dt * speed);
            }
        }
        if (!pausedInPass) {
            member.step(dt * speedInPass);
        }
        return !pausedInPass;
    }

    private void count(float dt) {
        time += started ? dt : 0;
        started = true;
    }
}
