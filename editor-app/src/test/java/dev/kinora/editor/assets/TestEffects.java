package dev.kinora.editor.assets;

import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Particle effects for tests. */
public final class TestEffects {
    private TestEffects() {}

    /** One orange square, 10 points wide, which stands on its emitter from the third frame on. */
    public static ParticleEffect square(int source, int destination) {
        return ParticleEffect.NONE
                .with(EffectKey.MAX_PARTICLES, 1)
                .with(EffectKey.DURATION, -1)
                .with(EffectKey.LIFESPAN, 0)
                .with(EffectKey.LIFESPAN_VARIANCE, 1000)
                .with(EffectKey.START_SIZE, 10)
                .with(EffectKey.FINISH_SIZE, -1)
                .with(EffectKey.START_RED, 1)
                .with(EffectKey.START_GREEN, 0.5f)
                .with(EffectKey.START_ALPHA, 1)
                .with(EffectKey.FINISH_RED, 1)
                .with(EffectKey.FINISH_GREEN, 0.5f)
                .with(EffectKey.FINISH_ALPHA, 1)
                .with(EffectKey.BLEND_SOURCE, source)
                .with(EffectKey.BLEND_DESTINATION, destination);
    }

    public static Path write(Path file, ParticleEffect effect) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, effect.toPlist());
    }

    /** Bytes as {@code textureImageData} has them. */
    public static String packed(byte[] picture) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(picture);
        }
        return Base64.getMimeEncoder().encodeToString(bytes.toByteArray());
    }
}
