package dev.kinora.scene;

import dev.kinora.RunningAnimation;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.particles.ParticleSystem;
import java.util.List;

/** What a scene does for its emitters beyond building them. */
final class SceneEmitters {
    /** The last frame that the editor plays, so that both give the same length. */
    private static final int MAX_FRAME = 1_000_000;

    private SceneEmitters() {}

    static List<NodeSpec> of(NodeTree nodes) {
        return nodes.all().stream().filter(node -> node.descriptor().emits()).toList();
    }

    /** Without this check, a game would see a broken effect only as an emitter that does nothing. */
    static void requirePlayable(NodeTree nodes, Pictures<?> pictures) {
        long particles = 0;
        for (NodeSpec emitter : of(nodes)) {
            String path = emitter.get(NodeFields.EFFECT);
            ParticleEffect effect = pictures.effect(path);
            effect.getBrokenKey().ifPresent(key -> {
                throw new IllegalArgumentException("the effect \"" + path + "\" cannot be played: its "
                        + key.getPlistName() + " is " + effect.getText(key).strip() + ", and must be "
                        + rangeOf(key));
            });
            particles += effect.getCapacity();
            if (particles > ParticleEffect.MAX_PARTICLES_IN_DOCUMENT) {
                throw new IllegalArgumentException("the emitter \"" + emitter.id()
                        + "\" takes the document past the limit of " + ParticleEffect.MAX_PARTICLES_IN_DOCUMENT
                        + " particles");
            }
        }
    }

    private static String rangeOf(EffectKey key) {
        return Double.isFinite(key.getMax())
                ? "from " + (int) key.getMin() + " to " + (int) key.getMax()
                : "at least " + (int) key.getMin();
    }

    /** Follows a later version of the document. Another effect or seed begins anew. */
    static void restate(ParticleSystem emitter, NodeSpec old, NodeSpec spec, Pictures<?> pictures) {
        ParticleEffect effect = pictures.effect(spec.get(NodeFields.EFFECT));
        boolean reseeded = !old.get(NodeFields.SEED).equals(spec.get(NodeFields.SEED));
        if (reseeded || !effect.equals(emitter.getEffect())) {
            emitter.setEffect(effect);
            emitter.setSeed(reseeded ? spec.get(NodeFields.SEED) : emitter.getSeed());
            emitter.rewind(spec.get(NodeFields.EMITTING));
        }
        if (NodeFields.positionTypeOf(old) != NodeFields.positionTypeOf(spec)) {
            emitter.setPositionType(NodeFields.positionTypeOf(spec));
        }
    }

    /** Plays to its end a finite animation that has just been started on a director of its own. */
    static float lengthOf(RunningAnimation play, List<ParticleSystem> emitters, Director director, float tick) {
        for (int frame = 0; frame < MAX_FRAME; frame++) {
            director.tick(tick);
            if (play.isRunning()) {
                continue;
            }
            List<ParticleSystem> left = emitters.stream()
                    .filter(Node::isRunning)
                    .filter(emitter -> !emitter.isOver())
                    .toList();
            float timeLeft = (MAX_FRAME - frame) * tick;
            if (left.isEmpty()) {
                return frame * tick;
            } else if (left.stream().anyMatch(emitter -> emitter.outlasts(timeLeft))) {
                break;
            }
        }
        return Float.POSITIVE_INFINITY;
    }
}
