package dev.kinora.editor.assets;

import dev.kinora.draw.ParticleTexture;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.editor.assets.image.ImageFile;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Tints;
import dev.kinora.particles.EffectException;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.EffectTextures;
import dev.kinora.particles.ParticleEffect;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The textures of particle effects in one state of the files, with their pixels as the engine holds them. */
final class TextureStore {
    private static final long BYTES = Math.min(128L << 20, Runtime.getRuntime().maxMemory() / 4);
    private static final int ENTRY_BYTES = 1000;

    /** An effect that is being edited keeps its texture while only its numbers change. */
    private record TextureKey(String effectPath, String file, String embedded) {}

    private final PictureFiles files;
    private final Map<Path, ReadResult<ImageFile>> headers = new ConcurrentHashMap<>();
    private final LruCache<TextureKey, ReadResult<ParticleTexture<Picture>>> textures =
            new LruCache<>(BYTES, TextureStore::bytesOf);

    TextureStore(PictureFiles files) {
        this.files = files;
    }

    ReadResult<ParticleTexture<Picture>> texture(String path, ParticleEffect effect) {
        return textures.get(
                new TextureKey(path, effect.getText(EffectKey.TEXTURE_FILE), effect.getText(EffectKey.TEXTURE_DATA)),
                () -> ReadResult.of(() -> load(path, effect)));
    }

    /** The file that the engine tries first, whether or not it is there. A backslash in its name separates nothing. */
    Optional<Path> fileOf(String path, ParticleEffect effect) {
        try {
            Path folder = files.resolve("");
            return EffectTextures.fileOf(path.replace('\\', '/'), effect)
                    .map(file -> folder.resolve(file).normalize());
        } catch (AssetException | InvalidPathException noFileHasThatName) {
            return Optional.empty();
        }
    }

    private ParticleTexture<Picture> load(String path, ParticleEffect effect) throws AssetException {
        Optional<Path> file = fileOf(path, effect);
        if (file.isPresent()) {
            try {
                return decode(files.once(headers, file.get(), ImageFile::open));
            } catch (AssetException e) {
                if (!EffectTextures.isEmbedded(effect)) {
                    throw e;
                }
            }
        }
        if (!EffectTextures.isEmbedded(effect)) {
            throw new AssetException("effect.no-texture");
        }
        try {
            Path name = files.resolve(path).resolveSibling(EffectKey.TEXTURE_DATA.getPlistName());
            byte[] picture = EffectTextures.unpack(effect, path);
            return held(ImageFile.decodeTexture(name, picture), ImageFile.isPremultiplied(name, picture));
        } catch (EffectException e) {
            throw new AssetException(Remedy.EXPORT_AGAIN, "effect." + e.getReason(), e.getDetail());
        }
    }

    private static ParticleTexture<Picture> decode(ImageFile file) throws AssetException {
        return held(file.decodeTexture(), file.premultiplied());
    }

    private static ParticleTexture<Picture> held(Pixels pixels, boolean premultiplied) {
        return new ParticleTexture<>(
                Picture.of(premultiplied ? pixels.map(argb -> Tints.dim(argb, 255)) : pixels), premultiplied);
    }

    private static long bytesOf(ReadResult<ParticleTexture<Picture>> result) {
        return ENTRY_BYTES
                + Optional.ofNullable(result.value())
                        .map(ParticleTexture::picture)
                        .map(picture -> picture.pixels().bytes())
                        .orElse(0L);
    }
}
