package dev.kinora.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Steps every node's actions, once a tick. A {@link Director} has one, and {@link Node} has shortcuts for most of
 * what is here. It also works alone: add actions and call {@link #update}.
 *
 * <p>Nodes are visited in the order in which they got their actions, and a node's actions in the order of adding.
 * Callbacks may add and remove actions and nodes freely. Removing an action does not {@linkplain Action#stop stop} it,
 * so a blink or frame animation that is cut short restores nothing. Counts and tags see top-level actions only.
 *
 * <p>A node outside the scene is not kept alive by its actions: once the game lets go of it, both are collected.
 * Use a manager and its nodes from one thread.
 */
public final class ActionManager {
    /** The most actions that callbacks may add during one {@link #update}. More is taken for a runaway loop. */
    private static final int MAX_ACTIONS_ADDED_PER_UPDATE = 1_000_000;

    final EntryList entries = new EntryList();

    /** End listeners and the like wait for the end of a pass, since a step goes on after its action's removal. */
    final Queue<Runnable> afterPass = new ArrayDeque<>();

    /** How many updates have begun. */
    long pass;

    /** Whether an update is still among the actions. */
    boolean stepping;

    private boolean updating;
    private int addedInUpdate;

    /** Creates a manager with no actions. */
    public ActionManager() {}

    /**
     * Adds an action to a node and starts it at once.
     *
     * @param paused whether the node starts paused; ignored if it already has actions
     * @throws IllegalStateException if the action is already running, another manager is playing the node, or this
     *     update has added a million actions, which is taken for a runaway loop
     */
    public void addAction(Action action, Node target, boolean paused) {
        ActionEntry entry = target.entry;
        if (entry != null && entry.manager != null && entry.manager != this) {
            throw new IllegalStateException("the node has actions in another ActionManager; remove those first");
        }
        ActionEntry.add(action, target, paused, this);
    }

    /**
     * Steps the actions of every node that is not paused by {@code dt} seconds.
     *
     * <p>If a callback throws, its top-level action is removed and the exception ends this update. The next update
     * carries on with all other actions.
     *
     * @throws IllegalStateException if called from inside an update
     */
    public void update(float dt) {
        if (updating) {
            throw new IllegalStateException("the ActionManager cannot be updated from inside its own update");
        }
        updating = true;
        stepping = true;
        pass++;
        addedInUpdate = 0;
        try {
            for (int i = 0; i < entries.size(); i++) {

                ActionEntry entry = entries.get(i);
                if (entry != null && !entry.paused) {
                    entry.visit(dt);
                }
            }
            stepping = false;
            for (int due = afterPass.size(); due > 0; due--) {
                afterPass.remove().run();
            }
        } finally {
            updating = false;
            stepping = false;
            entries.compact();
        }
    }

    /** Removes an action. Null, or one that is not running here, is ignored. */
    public void removeAction(@Nullable Action action) {
        if (action != null) {
            ActionEntry entry = action.entry();
            if (entry != null && entry.manager == this) {
                entry.remove(action);
            }
        }
    }

    /** Removes every action of every node. */
    public void removeAllActions() {
        for (int i = 0; i < entries.size(); i++) {
            ActionEntry entry = entries.get(i);
            if (entry != null) {
                entry.removeAll();
            }
        }
    }

    /** Removes every action of a node. Null is ignored. */
    public void removeAllActionsFromTarget(@Nullable Node target) {
        if (target != null && holds(target)) {
            target.stopAllActions();
        }
    }

    /** Removes the node's first action with {@code tag}, which must not be {@link Action#INVALID_TAG}. */
    public void removeActionByTag(int tag, Node target) {
        removeAction(getActionByTag(tag, target));
    }

    /** Removes all the node's actions with {@code tag}, which must not be {@link Action#INVALID_TAG}. */
    public void removeAllActionsByTag(int tag, Node target) {
        requireValid(tag);
        if (holds(target)) {
            target.stopAllActionsByTag(tag);
        }
    }

    /** Removes the node's actions whose flags share a bit with {@code flags}. */
    public void removeActionsByFlags(int flags, Node target) {
        if (holds(target)) {
            target.stopActionsByFlags(flags);
        }
    }

    /** Returns the node's first action with {@code tag}, which must not be {@link Action#INVALID_TAG}, or null. */
    public @Nullable Action getActionByTag(int tag, Node target) {
        requireValid(tag);
        return holds(target) ? target.getActionByTag(tag) : null;
    }

    /** Returns how many actions all nodes have, paused ones included. */
    public int getNumberOfRunningActions() {
        int count = 0;
        for (int i = 0; i < entries.size(); i++) {
            ActionEntry entry = entries.get(i);
            if (entry != null) {
                count += entry.count();
            }
        }
        return count;
    }

    /** Returns how many actions a node has, paused or not. */
    public int getNumberOfRunningActionsInTarget(Node target) {
        return holds(target) ? target.getNumberOfRunningActions() : 0;
    }

    /** Returns how many of a node's actions have {@code tag}, which must not be {@link Action#INVALID_TAG}. */
    public int getNumberOfRunningActionsInTargetByTag(Node target, int tag) {
        requireValid(tag);
        return holds(target) ? target.getNumberOfRunningActionsByTag(tag) : 0;
    }

    /** Pauses a node's actions, which lose no time. A node without actions is not affected. */
    public void pauseTarget(Node target) {
        setPaused(target, true);
    }

    /** Resumes a node's actions. */
    public void resumeTarget(Node target) {
        setPaused(target, false);
    }

    /** Pauses every node, and returns those that were not paused before, for {@link #resumeTargets}. */
    public List<Node> pauseAllRunningActions() {
        List<Node> paused = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            ActionEntry entry = entries.get(i);
            if (entry != null && !entry.paused) {
                entry.paused = true;
                paused.add(entry.node);
            }
        }
        return paused;
    }

    /** Resumes the actions of each of the nodes. */
    public void resumeTargets(Collection<? extends Node> targets) {
        targets.forEach(this::resumeTarget);
    }

    /** Called before each action is added. */
    void countAddition() {
        if (!updating) {
            entries.compact();
        } else if (addedInUpdate < MAX_ACTIONS_ADDED_PER_UPDATE) {
            addedInUpdate++;
        } else {
            throw new IllegalStateException("more than " + MAX_ACTIONS_ADDED_PER_UPDATE
                    + " actions were added in one tick; look for a callback that keeps running actions with no delay");
        }
    }

    /** Called when an action has been taken out. */
    void noteEnd(Action action) {
        Runnable listener = action.endListener();
        if (listener != null) {
            afterPass.add(listener);
        }
    }

    static void requireValid(int tag) {
        if (tag == Action.INVALID_TAG) {
            throw new IllegalArgumentException("tag -1 means \"no tag\" and cannot be searched for");
        }
    }

    private boolean holds(Node target) {
        return target.entry != null && target.entry.manager == this;
    }

    private void setPaused(Node target, boolean paused) {
        if (target.entry != null && target.entry.manager == this) {
            target.entry.paused = paused;
        }
    }
}
