package dev.kinora.editor.assets;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.particles.EffectTextures;
import dev.kinora.particles.ParticleEffect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds the files that must go with a file: the sheets of an atlas or a bitmap font, or the texture of an effect. */
public final class AssetParts {

    private final Assets assets;
    private final LoadedAssets loaded;

    AssetParts(Assets assets, LoadedAssets loaded) {
        this.assets = assets;
        this.loaded = loaded;
    }

    public List<Path> of(String path) {
        if (!assets.faults().isEffect(path)) {
            return sheetsOf(path);
        }
        ParticleEffect effect = assets.effect(path);
        return loaded.textures.fileOf(path, effect).stream()
                .filter(file -> Files.exists(file) || !EffectTextures.isEmbedded(effect))
                .toList();
    }

    /** The pictures that an atlas or a bitmap font draws from: none for any other file, or one that cannot be read. */
    public List<Path> sheetsOf(String path) {
        try {
            if (AssetKind.BITMAP_FONT.matches(path)) {
                return loaded.files.bitmapFont(path).pages();
            }
            return AssetKind.ATLAS.matches(path) ? loaded.files.atlas(path).sheets() : List.of();
        } catch (AssetException e) {
            return List.of();
        }
    }
}
