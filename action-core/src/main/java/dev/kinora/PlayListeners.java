package dev.kinora;

import dev.kinora.actions.ActionFloat;
import dev.kinora.engine.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Those who hear the events, values and sounds of one play. */
final class PlayListeners {
    static final SoundListener NO_SOUNDS = (path, volume) -> {};

    private static final System.Logger LOG = System.getLogger(RunningAnimation.class.getName());

    private record Source(String name, Node node) {}

    private final AnimationInfo animation;
    private SoundListener sounds;
    private BiConsumer<String, Node> events = (name, node) -> {};
    private final Map<String, ActionFloat.Listener> values = new HashMap<>();

    /** The last value from each source, while nobody is to hear anything. */
    private @Nullable Map<Source, Float> heldBack;

    PlayListeners(AnimationInfo animation, SoundListener sounds) {
        this.sounds = sounds;
        this.animation = animation;
    }

    void addForAnyEvent(BiConsumer<String, Node> listener) {
        events = events.andThen(listener);
    }

    void addForEvent(String name, Consumer<Node> listener) {
        warnIfUnknown("event", name, animation.getEventNames());
        addForAnyEvent((fired, node) -> {
            if (fired.equals(name)) {
                listener.accept(node);
            }
        });
    }

    void addForValue(String name, ActionFloat.Listener listener) {
        warnIfUnknown("value", name, animation.getValueNames());
        values.merge(name, listener, (first, second) -> (node, value) -> {
            first.onValue(node, value);
            second.onValue(node, value);
        });
    }

    private void warnIfUnknown(String what, String name, Set<String> known) {
        if (!known.contains(name)) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    animation + " has no " + what + " \"" + name + "\", so its listener is never called; it has "
                            + (known.isEmpty() ? "none" : known));
        }
    }

    void event(String name, Node node) {
        if (heldBack == null) {
            events.accept(name, node);
        }
    }

    void sound(String path, float volume) {
        if (heldBack == null && !path.isEmpty()) {
            sounds.onSound(path, Math.max(0, Math.min(1, volume)));
        }
    }

    /** Runs steps whose events are heard, but whose sounds would all play at once. */
    void withoutSounds(Runnable steps) {
        SoundListener heard = sounds;
        sounds = NO_SOUNDS;
        try {
            steps.run();
        } finally {
            sounds = heard;
        }
    }

    void value(String name, Node node, float value) {
        ActionFloat.Listener listener = values.get(name);
        if (listener == null) {
            return;
        }
        if (heldBack == null) {
            listener.onValue(node, value);
        } else {
            Source source = new Source(name, node);
            heldBack.remove(source);
            heldBack.put(source, value);
        }
    }

    /** Runs a replay that nobody hears. A value is part of the picture, so the last of each is reported afterwards. */
    void withoutListeners(Runnable replay) {
        Map<Source, Float> last = new LinkedHashMap<>();
        heldBack = last;
        try {
            replay.run();
        } finally {
            heldBack = null;
        }
        last.forEach((source, value) -> value(source.name, source.node, value));
    }

    /** Lets go of the listeners, and of the values that a replay has still to report. */
    void clear() {
        events = (name, node) -> {};
        values.clear();
    }
}
