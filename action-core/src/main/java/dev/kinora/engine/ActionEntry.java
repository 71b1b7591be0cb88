package dev.kinora.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One node's top-level actions and paused flag. It lives on the node, so it needs no lookup and can exist before the
 * node has met a manager.
 */
final class ActionEntry {
    private static final @Nullable Action[] NONE = {};

    final Node node;
    boolean paused;

    @Nullable
    ActionManager manager;

    /** The position in the manager's {@link EntryList}. */
    int index;

    /** The group whose actions alone the present visit steps, if it is not the manager's. */
    @Nullable
    ActionGroup visitor;

    // Most nodes have one action, so the first slot needs no array. A removal leaves a null until settle(), so that
    // nothing moves under the cursor.
    private @Nullable Action first;
    private @Nullable Action[] others = NONE;

    private int size;
    private int count;
    private int cursor;
    private boolean visiting;
    private boolean currentRemoved;

    private ActionEntry(Node node, boolean paused) {
        this.node = node;
        this.paused = paused;
    }

    /** Appends and starts an action, creating the node's entry if need be. Without a manager, the entry waits for one. */
    static void add(Action action, Node node, boolean paused, @Nullable ActionManager manager) {
        action.requireFreeFor(null);
        if (manager != null) {
            manager.countAddition();
        }
        ActionEntry entry = node.entry;
        if (entry == null) {
            entry = new ActionEntry(node, paused);
            node.entry = entry;
        }
        if (manager != null) {
            entry.moveTo(manager);
        }
        entry.append(action);
        boolean started = false;
        try {
            action.begin(node, null);
            started = true;
        } finally {
            if (!started) {
                entry.remove(action);
            }
        }
    }

    void moveTo(ActionManager destination) {
        if (manager != destination) {
            if (manager != null) {
                manager.entries.remove(this);
            }
            manager = destination;
            destination.entries.add(this);
        }
    }

    /** Steps each action once, those added meanwhile included. */
    void visit(float dt) {
        visiting = true;
        boolean finished = false;
        try {
            // Outside the loop, since it is usually the only one.
            cursor = 0;
            step(first, dt);
            for (cursor++; cursor < size; cursor++) {
                step(get(cursor), dt);
            }
            finished = true;
        } finally {
            if (!finished) {
                // An action that threw would most likely throw in every later tick too.
                removeCurrent();
            }
            visiting = false;
            settle();
        }
    }

    void visitFor(ActionGroup group, float dt) {
        visitor = group;
        try {
            visit(dt);
        } finally {
            visitor = null;
        }
    }

    int count() {
        return count;
    }

    int countByTag(int tag) {
        int found = 0;
        for (int i = 0; i < size; i++) {
            Action action = get(i);
            if (action != null && action.getTag() == tag) {
                found++;
            }
        }
        return found;
    }

    @Nullable
    Action firstByTag(int tag) {
        for (int i = 0; i < size; i++) {
            Action action = get(i);
            if (action != null && action.getTag() == tag) {
                return action;
            }
        }
        return null;
    }

    void remove(Action action) {
        for (int i = 0; i < size; i++) {
            if (get(i) == action) {
                vacate(i);
            }
        }
        settle();
    }

    /** Removes the actions that have {@code tag}, if it is a valid one, or share a bit with {@code flags}. */
    void removeMatching(int tag, int flags) {
        for (int i = 0; i < size; i++) {
            Action action = get(i);
            if (action != null
                    && ((tag != Action.INVALID_TAG && action.getTag() == tag) || (action.getFlags() & flags) != 0)) {
                vacate(i);
            }
        }
        settle();
    }

    void removeAll() {
        // The engine leaves its cursor where it was, so as many new actions as it had passed wait for the next tick.
        int gapsPassed = 0;
        for (int i = 0; i < size; i++) {
            if (get(i) != null) {
                vacate(i);
            } else if (i <= cursor) {
                gapsPassed++;
            }
        }
        size = 0;
        cursor -= gapsPassed;
        settle();
    }

    private void step(@Nullable Action current, float dt) {
        if (current != null) {
            currentRemoved = false;
            if (advance(current, dt) && !currentRemoved && current.isDone()) {
                current.stop();
                removeCurrent();
            }
        }
    }

    /** Returns false if the action is to be passed over. */
    private boolean advance(Action action, float dt) {
        ActionGroup group = action.group();
        if (group == visitor) {
            action.step(dt);
            return true;
        }
        return visitor == null && group != null && manager != null && group.stepInPass(action, dt, manager.pass);
    }

    private @Nullable Action get(int slot) {
        return slot == 0 ? first : others[slot - 1];
    }

    private void put(int slot, @Nullable Action action) {
        if (slot == 0) {
            first = action;
        } else {
            others[slot - 1] = action;
        }
    }

    private void append(Action action) {
        if (size > others.length) {
            others = Arrays.copyOf(others, size * 2);
        }
        put(size++, action);
        count++;
        action.topLevel = true;
        ActionGroup group = action.group();
        if (group != null) {
            group.noteAddition(this);
        }
    }

    private void removeCurrent() {
        if (!currentRemoved) {
            vacate(cursor);
        }
    }

    private void vacate(int slot) {
        Action action = get(slot);
        if (action != null) {
            action.topLevel = false;
            put(slot, null);
            count--;
            currentRemoved |= slot == cursor;
            if (manager != null) {

                manager.noteEnd(action);
            }
        }
    }

    /** Closes the gaps and retires an empty entry, unless a visit is under way. */
    private void settle() {
        if (!visiting && (count != size || count == 0)) {
            closeGaps();
        }
    }

    private void closeGaps() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Action action = get(i);
            put(i, null);
            if (action != null) {
                put(kept++, action);
            }
        }
        size = kept;
        if (kept == 0 && node.entry == this) {
            node.entry = null;
            if (manager != null) {
                manager.entries.remove(this);
            }
        }
    }
}
