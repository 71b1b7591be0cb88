package dev.kinora.engine;

import dev.kinora.actions.ActionFloat;
import java.util.ArrayList;
import java.util.List;

/** A director, a log, and ways to make nodes and actions that write to it. */
abstract class Fixture {
    final Director director = new Director();
    final ActionManager manager = director.getActionManager();
    final List<String> log = new ArrayList<>();

    final Node node() {
        Node node = new Node();
        director.getScene().addChild(node);
        return node;
    }

    /** Returns a long action that logs its name at every step. */
    final ActionInterval logging(String name) {
        return logging(name, () -> {});
    }

    /** Returns a long action that logs its name at every step, and does something more at its first. */
    final ActionInterval logging(String name, Runnable atFirstStep) {
        return new ActionFloat(100, 0, 100, (node, seconds) -> {
            log.add(name);
            if (seconds < 0.01f) {
                atFirstStep.run();
            }
        });
    }

    /** Ticks for a quarter of a second, and returns what that logged. */
    final List<String> tick() {
        log.clear();
        director.tick(0.25f);
        return List.copyOf(log);
    }

    static Action tagged(int tag, Action action) {
        action.setTag(tag);
        return action;
    }
}
