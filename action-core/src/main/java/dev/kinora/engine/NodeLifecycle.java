package dev.kinora.engine;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Links nodes to their parents, and takes subtrees through entering, leaving and cleanup in the engine's order. */
final class NodeLifecycle {
    private NodeLifecycle() {}

    static void add(Node parent, Node child, @Nullable Node next) {
        requireAddable(parent, child);
        link(parent, child, next);
        Cascade.opacity(child);
        Cascade.color(child);
        Director director = parent.director;
        if (parent.running && director != null) {
            enter(child, director);
            if (parent.settled) {
                finishEntering(child);
            }
        }
    }

    static void remove(Node child, boolean cleanup) {
        Node parent = child.parent;
        // A callback below may well remove the node that is already leaving.
        if (parent == null || child.leaving) {
            return;
        }
        child.leaving = true;
        try {
            if (child.running) {
                parentsFirst(child, Node::onExitTransitionDidStart);
                parentsFirst(child, NodeLifecycle::exit);
            }
            if (cleanup) {
                cleanup(child);
            }
            unlink(parent, child);
        } finally {
            child.leaving = false;
        }
    }

    static void enter(Node root, Director director) {
        parentsFirst(root, node -> {
            // A child added by its parent's onEnter has entered already, and that callback may have removed the parent.
            if (node.running || (node != root && (node.parent == null || !node.parent.running))) {
                return;
            }
            node.director = director;
            node.running = true;
            if (node.entry != null) {
                node.entry.moveTo(director.getActionManager());
                director.getActionManager().entries.hold(node.entry);
            }
            for (Timer timer : node.timers) {
                if (timer.isScheduled()) {
                    director.getScheduler().add(timer);
                }
            }
            node.resume();
            node.onEnter();
        });
    }

    static void finishEntering(Node root) {
        parentsFirst(root, node -> {
            if (node.running && !node.settled) {
                node.settled = true;
                node.onEnterTransitionDidFinish();
            }
        });
    }

    static void cleanup(Node root) {
        parentsFirst(root, node -> {
            node.stopAllActions();
            node.unscheduleAllCallbacks();
            node.onCleanup();
        });
    }

    private static void exit(Node node) {
        if (!node.running) {
            return;
        }
        node.running = false;
        node.settled = false;
        node.pause();
        node.timers.forEach(Timer::leaveScheduler);
        if (node.entry != null && node.entry.manager != null) {
            node.entry.manager.entries.hold(node.entry);
        }
        node.onExit();
    }

    private static void parentsFirst(Node node, Consumer<Node> visitor) {
        visitor.accept(node);
        for (Node child : node.getChildren()) {
            if (child.parent == node) {
                parentsFirst(child, visitor);
            }
        }
    }

    private static void requireAddable(Node parent, Node child) {
        if (child.parent != null || child.running) {
            throw new IllegalArgumentException("the node already has a parent, or is a scene; remove it first");
        }
        boolean cycle = parent == child;
        if (child.firstChild != null) {
            for (Node above = parent.parent; above != null; above = above.parent) {
                cycle |= above == child;
            }
        }
        if (cycle) {
            throw new IllegalArgumentException("a node cannot be added to itself or to one of its descendants");
        }
    }

    private static void link(Node parent, Node child, @Nullable Node next) {
        Node previous = next == null ? parent.lastChild : next.previousSibling;
        child.parent = parent;
        child.addedAt = next == null ? parent.reorders : next.addedAt;
        child.arrival = child.addedAt;
        child.previousSibling = previous;
        child.nextSibling = next;
        if (previous == null) {
            parent.firstChild = child;
        } else {
            previous.nextSibling = child;
        }
        if (next == null) {
            parent.lastChild = child;
        } else {
            next.previousSibling = child;
        }
    }

    private static void unlink(Node parent, Node child) {
        if (child.previousSibling == null) {
            parent.firstChild = child.nextSibling;
        } else {
            child.previousSibling.nextSibling = child.nextSibling;
        }
        if (child.nextSibling == null) {
            parent.lastChild = child.previousSibling;
        } else {
            child.nextSibling.previousSibling = child.previousSibling;
        }
        child.parent = null;
        child.previousSibling = null;
        child.nextSibling = null;
    }
}
