package dev.kinora;

import dev.kinora.engine.Node;
import dev.kinora.internal.spec.Property;
import dev.kinora.particles.Emission;
import dev.kinora.particles.ParticleSystem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The emitters that one play can reach: its targets, and those below them, which it may move or remove. */
final class PlayEmitters {
    private final IdentityHashMap<ParticleSystem, Emission> atCall = new IdentityHashMap<>();

    /** Those that the animation starts or stops. */
    private final List<Node> cued;

    PlayEmitters(AnimationInfo animation, PlayBindings bindings) {
        cued = animation.written().entrySet().stream()
                .filter(written -> written.getValue().contains(Property.EMITTING))
                .map(written -> bindings.node(written.getKey()))
                .toList();
        Set<Node> seen = new HashSet<>(bindings.nodes().values());
        Deque<Node> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            Node node = waiting.remove();
            if (node instanceof ParticleSystem emitter) {
                atCall.put(emitter, emitter.copyEmission());
            }
            for (Node child : node.getChildren()) {
                if (seen.add(child)) {
                    waiting.add(child);
                }
            }
        }
    }

    /** Puts them back as they were at the call. */
    void restore() {
        atCall.forEach(ParticleSystem::restoreEmission);
    }

    void update(float dt, Predicate<Node> isAway) {
        for (ParticleSystem emitter : atCall.keySet()) {
            if (!isAway.test(emitter)) {
                emitter.update(dt);
            }
        }
    }

    boolean areOver() {
        return atCall.keySet().stream().allMatch(ParticleSystem::isOver);
    }

    /** Skips what is left of each effect that the animation starts or stops, unless it would go on for ever. */
    void finish() {
        for (Node node : cued) {
            if (node instanceof ParticleSystem emitter
                    && !(emitter.isActive() && emitter.getEffect().isEndless())) {
                emitter.rewind(false);
            }
        }
    }
}
