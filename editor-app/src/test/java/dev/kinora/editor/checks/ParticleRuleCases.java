package dev.kinora.editor.checks;

import static dev.kinora.editor.checks.RuleCases.BY_HAND;
import static dev.kinora.editor.checks.RuleCases.on;

import dev.kinora.editor.checks.RuleCases.Case;
import dev.kinora.internal.check.Rule;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The cases of the rules about emitters. */
final class ParticleRuleCases {
    private static final String FADE = "{'type': 'FadeOut', 'duration': 1}";
    private static final String STOP = "{'type': 'StopParticles'}";

    private ParticleRuleCases() {}

    /** Each effect is as large as one may be, and its name says what is wrong with it. */
    static ParticleEffect effect(String path) {
        ParticleEffect sound = ParticleEffect.NONE
                .with(EffectKey.MAX_PARTICLES, ParticleEffect.MAX_PARTICLES)
                .with(EffectKey.BLEND_SOURCE, 770);
        return switch (path) {
            case "mode.plist" -> sound.with(EffectKey.EMITTER_TYPE, 2);
            case "count.plist" -> sound.with(EffectKey.MAX_PARTICLES, -1);
            case "life.plist" -> sound.with(EffectKey.LIFESPAN, -0.5f);
            case "storm.plist" -> sound.with(EffectKey.MAX_PARTICLES, ParticleEffect.MAX_PARTICLES + 1);
            case "glow.plist" -> sound.with(EffectKey.BLEND_SOURCE, 1000);
            default -> sound;
        };
    }

    static List<Case> all() {
        String good = emitter("hero", "sparks");
        String group = "{'id': 'hero', 'cascadeOpacity': true, 'children': [%s]}";
        return List.of(
                new Case(Rule.BAD_EFFECT, "", BY_HAND, on(emitter("hero", "mode")), on(good)),
                new Case(Rule.BAD_EFFECT, "", BY_HAND, on(emitter("hero", "count")), on(good)),
                new Case(Rule.BAD_EFFECT, "", BY_HAND, on(emitter("hero", "life")), on(good)),
                new Case(Rule.EFFECT_TOO_LARGE, "", BY_HAND, on(emitter("hero", "storm")), on(good)),
                new Case(Rule.TOO_MANY_PARTICLES, "", BY_HAND, on(emitters(12)), on(emitters(10))),
                new Case(Rule.MISSING_EFFECT, "", BY_HAND, on(emitter("hero", "gone")), on(good)),
                new Case(Rule.MISSING_TEXTURE, "", BY_HAND, on(emitter("hero", "bare")), on(good)),
                new Case(Rule.EFFECT_BLEND, "", BY_HAND, on(emitter("hero", "glow")), on(good)),
                new Case(Rule.MISSING_FIELD, "", BY_HAND, on("{'id': 'hero', 'kind': 'particles'}"), on(good)),
                new Case(Rule.WRONG_KIND, "StopParticles", RuleCases.FIXED, on("{'id': 'hero'}", STOP), on(good, STOP)),
                new Case(Rule.PARTICLES_UNTINTED, "FadeOut", BY_HAND, on(good, FADE), on(good, STOP)),
                new Case(
                        Rule.PARTICLES_UNTINTED,
                        "FadeOut",
                        BY_HAND,
                        on(group.formatted(emitter("fx", "sparks")), FADE),
                        on(group.formatted(""), FADE)));
    }

    private static String emitter(String id, String effect) {
        return "{'id': '%s', 'kind': 'particles', 'effect': '%s.plist'}".formatted(id, effect);
    }

    private static String emitters(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> emitter("fx" + index, "sparks"))
                .collect(Collectors.joining(", "));
    }
}
