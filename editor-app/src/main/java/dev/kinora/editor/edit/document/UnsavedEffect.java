package dev.kinora.editor.edit.document;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * How an effect differs from its file until the document is saved. It holds only the changed values, so whatever else
 * another program changes in the file meanwhile is kept.
 *
 * @param path the effect, as nodes name it
 * @param starter for an effect that has no file yet, the {@linkplain StartingEffect#stem starting effect} that it is; else empty
 * @param copyOf for an effect that has no file yet, the path of the one that it copies; else empty
 * @param imported whether an import made it. Nobody asked for its file, so that goes beside the document and nowhere else
 */
public record UnsavedEffect(
        String path, String starter, String copyOf, boolean imported, Map<EffectKey, String> values) {
    public UnsavedEffect {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    public static UnsavedEffect unchanged(String path) {
        return new UnsavedEffect(path, "", "", false, Map.of());
    }

    public static UnsavedEffect starting(String path, StartingEffect effect) {
        return new UnsavedEffect(path, effect.stem(), "", false, Map.of());
    }

    /** Whether saving makes its file. */
    public boolean isNew() {
        return !starter.isEmpty() || !copyOf.isEmpty();
    }

    /** An effect with the same values that will get a file of its own. */
    public UnsavedEffect copiedTo(String other) {
        return new UnsavedEffect(other, starter, isNew() ? copyOf : path, imported, values);
    }

    public UnsavedEffect asImported() {
        return new UnsavedEffect(path, starter, copyOf, true, values);
    }

    UnsavedEffect mapPaths(UnaryOperator<String> change) {
        return new UnsavedEffect(
                change.apply(path), starter, copyOf.isEmpty() ? "" : change.apply(copyOf), imported, values);
    }

    /** The effect before the changes, unless its file cannot be read. */
    public Optional<ParticleEffect> base(Assets assets) {
        return starter.isEmpty()
                ? assets.savedEffect(copyOf.isEmpty() ? path : copyOf)
                : StartingEffect.named(starter).map(StartingEffect::effect);
    }

    public ParticleEffect appliedTo(ParticleEffect base) {
        ParticleEffect effect = base;
        for (Map.Entry<EffectKey, String> value : values.entrySet()) {
            EffectKey key = value.getKey();
            effect = key.getKind() == EffectKey.Kind.TEXT
                    ? effect.withText(key, value.getValue())
                    : effect.with(key, Float.parseFloat(value.getValue()));
        }
        return effect;
    }

    /** This with the values that turn one effect into another. */
    public UnsavedEffect leading(ParticleEffect from, ParticleEffect to) {
        Map<EffectKey, String> changed = Arrays.stream(EffectKey.values())
                .filter(key ->
                        Float.isFinite(to.get(key)) && !valueOf(from, key).equals(valueOf(to, key)))
                .collect(Collectors.toMap(key -> key, key -> valueOf(to, key)));
        return new UnsavedEffect(path, starter, copyOf, imported, changed);
    }

    private static String valueOf(ParticleEffect effect, EffectKey key) {
        return key.getKind() == EffectKey.Kind.TEXT ? effect.getText(key) : Float.toString(effect.get(key));
    }
}
