package dev.kinora.editor.assets.starters;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.image.ImageFile;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/** Puts a texture inside an effect, so that the effect is one file. */
public final class EmbeddedTextures {
    private EmbeddedTextures() {}

    public static ParticleEffect embed(ParticleEffect effect, BufferedImage texture) {
        try {
            return embed(effect, out -> ImageIO.write(texture, "png", out));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Embeds the file's own bytes, since its format decides whether the engine premultiplies it. */
    public static ParticleEffect embed(ParticleEffect effect, ImageFile texture) throws AssetException {
        try {
            return embed(effect, out -> Files.copy(texture.path(), out));
        } catch (IOException e) {
            throw AssetException.unreadable(texture.path(), e);
        }
    }

    private static ParticleEffect embed(ParticleEffect effect, AtomicFiles.Content texture) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            texture.writeTo(out);
        }
        String data = Base64.getEncoder().encodeToString(packed.toByteArray());
        // The engine prefers a file of this name, and Cocos2d-JS caches textures by it, so it follows the content.
        return effect.withText(EffectKey.TEXTURE_FILE, "kinora-" + Integer.toHexString(data.hashCode()) + ".png")
                .withText(EffectKey.TEXTURE_DATA, data);
    }
}
