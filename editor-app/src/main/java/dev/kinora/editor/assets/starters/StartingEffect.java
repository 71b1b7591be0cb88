package dev.kinora.editor.assets.starters;

import dev.kinora.internal.text.Texts;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/** The effects to start from. Their numbers are in {@code effects.txt}, under their file names. */
public enum StartingEffect {
    SPARKLE(ParticleShape.TWINKLE),
    CONFETTI(ParticleShape.PAPER),
    STAR_BURST(ParticleShape.STAR),
    SPARKS(ParticleShape.STREAK),
    EXPLOSION(ParticleShape.PUFF),
    FIRE(ParticleShape.PUFF),
    SMOKE(ParticleShape.PUFF),
    SNOW(ParticleShape.FLAKE),
    MAGIC_TRAIL(ParticleShape.TWINKLE),
    VORTEX(ParticleShape.GLOW);

    private static final Texts TEXT = Texts.of(StartingEffect.class);
    private static final String MAKER_KEY = "generator";
    private static final String MAKER = "Kinora";
    private static final Map<StartingEffect, ParticleEffect> MADE = new EnumMap<>(StartingEffect.class);

    private final ParticleShape shape;

    StartingEffect(ParticleShape shape) {
        this.shape = shape;
    }

    public static Optional<StartingEffect> named(String stem) {
        return Arrays.stream(values()).filter(each -> each.stem().equals(stem)).findFirst();
    }

    /** The name of its file, without the extension. */
    public String stem() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return TEXT.get(name());
    }

    public ParticleEffect effect() {
        synchronized (MADE) {
            return MADE.computeIfAbsent(this, each -> EmbeddedTextures.embed(signed(numbers()), shape.draw()));
        }
    }

    /** An effect with the key that says that Kinora made its file. */
    public static ParticleEffect signed(ParticleEffect effect) {
        return effect.withText(MAKER_KEY, MAKER);
    }

    public static boolean isSigned(ParticleEffect effect) {
        return effect.getText(MAKER_KEY).equals(MAKER);
    }

    /** Every key is written, since other editors expect them all. */
    private ParticleEffect numbers() {
        Map<String, Float> stated = stated();
        ParticleEffect effect = ParticleEffect.NONE;
        for (EffectKey key : EffectKey.values()) {
            if (key.getKind() != EffectKey.Kind.TEXT) {
                effect = effect.with(key, stated.getOrDefault(key.getPlistName(), effect.get(key)));
            }
        }
        return effect;
    }

    private Map<String, Float> stated() {
        try (InputStream in = StartingEffect.class.getResourceAsStream("effects.txt")) {
            Properties all = new Properties();
            all.load(in);
            return Arrays.stream(all.getProperty(stem()).split("\\s+"))
                    .map(pair -> pair.split("=", 2))
                    .collect(Collectors.toMap(pair -> pair[0], pair -> Float.valueOf(pair[1])));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
