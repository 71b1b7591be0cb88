package dev.kinora.editor.playback.emitters;

import dev.kinora.draw.Pictures;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.Emission;
import dev.kinora.particles.ParticleEffect;
import java.util.Map;
import java.util.TreeMap;

/** All that decides how an emitter plays, apart from its cues. {@code emitting} is whether it does so at Rest. */
public record EmitterInput(String id, ParticleEffect effect, int seed, boolean emitting, float tick) {
    /** A document's emitters by their index. Those that take it past its limit of particles emit nothing. */
    public static Map<Integer, EmitterInput> allOf(Document document, Pictures<?> art) {
        Map<Integer, EmitterInput> inputs = new TreeMap<>();
        long particles = 0;
        for (int index = 0; index < document.nodes().size(); index++) {
            NodeSpec node = document.nodes().get(index);
            if (node.descriptor().emits()) {
                ParticleEffect effect = art.effect(node.get(NodeFields.EFFECT));
                particles += effect.getCapacity();
                inputs.put(
                        index,
                        new EmitterInput(
                                node.id(),
                                particles > ParticleEffect.MAX_PARTICLES_IN_DOCUMENT ? ParticleEffect.NONE : effect,
                                node.get(NodeFields.SEED),
                                node.get(NodeFields.EMITTING),
                                document.stage().tick()));
            }
        }
        return inputs;
    }

    /** The emitter before its first tick. */
    public Emission atRest() {
        Emission emission = new Emission(effect, seed);
        if (!emitting) {
            emission.stop();
        }
        return emission;
    }
}
