package dev.kinora.editor.assets.starters;

import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Puts a texture inside an effect, so that the effect is one file. */
public final class EmbeddedTextures {
    private EmbeddedTextures() {}

    public static ParticleEffect embed(ParticleEffect effect, BufferedImage texture) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            ImageIO.write(texture, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String data = Base64.getEncoder().encodeToString(packed.toByteArray());
        // The engine prefers a file of this name, and Cocos2d-JS caches textures by it, so it follows the content.
        return effect.withText(EffectKey.TEXTURE_FILE, "kinora-" + Integer.toHexString(data.hashCode()) + ".png")
                .withText(EffectKey.TEXTURE_DATA, data);
    }
}
