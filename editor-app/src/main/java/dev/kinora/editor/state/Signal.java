package dev.kinora.editor.state;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells its listeners that something has changed. They read the new state themselves. */
public final class Signal {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }
}
