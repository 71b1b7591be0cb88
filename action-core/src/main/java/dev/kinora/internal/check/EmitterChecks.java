package dev.kinora.internal.check;

import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.drawing.ParticleBlend;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.Optional;

/** Checks the emitters of one document, in its order, for effects that cannot be read, break the engine or pass a limit. */
final class EmitterChecks {
    private final PictureCheck pictures;
    private final ProblemCollector collector;
    private long particles;

    EmitterChecks(PictureCheck pictures, ProblemCollector collector) {
        this.pictures = pictures;
        this.collector = collector;
    }

    void check(NodeSpec emitter, ProblemSite site) {
        String field = NodeFields.EFFECT.name();
        if (emitter.has(NodeFields.EFFECT)) {
            String path = emitter.get(NodeFields.EFFECT);
            pictures.effectFault(path).ifPresent(fault -> {
                Optional<Message> wayOut = pictures.effectWayOut(path);
                collector.add(Rule.MISSING_EFFECT, site.at(field), path, fault, wayOut.isPresent() ? wayOut.get() : "");
            });
            pictures.knownEffect(path).ifPresent(effect -> check(effect, path, site.at(field)));
        } else if (!emitter.extras().containsKey(field)) {
            collector.addAt(Rule.MISSING_FIELD, site, field, field, Rule.TEXT.remark("object.emitter"));
        }
    }

    private void check(ParticleEffect effect, String path, ProblemSite site) {
        effect.getBrokenKey().ifPresent(key -> {
            String value = effect.getText(key).strip();
            if (key == EffectKey.MAX_PARTICLES && effect.get(key) > 0) {
                collector.add(Rule.EFFECT_TOO_LARGE, site, path, value, ParticleEffect.MAX_PARTICLES);
            } else {
                collector.add(Rule.BAD_EFFECT, site, path, key.getPlistName(), value);
            }
        });
        int limit = ParticleEffect.MAX_PARTICLES_IN_DOCUMENT;
        if (particles <= limit && particles + effect.getCapacity() > limit) {
            collector.add(Rule.TOO_MANY_PARTICLES, site, limit);
        }
        particles += effect.getCapacity();
        int source = effect.getWhole(EffectKey.BLEND_SOURCE);
        int destination = effect.getWhole(EffectKey.BLEND_DESTINATION);
        if (ParticleBlend.stated(effect).isEmpty()) {
            collector.add(Rule.EFFECT_BLEND, site, path, source, destination);
        }
        pictures.textureFault(path).ifPresent(fault -> collector.add(Rule.MISSING_TEXTURE, site, path, fault));
    }
}
