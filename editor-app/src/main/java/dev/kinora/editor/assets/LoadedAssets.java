package dev.kinora.editor.assets;

import java.nio.file.Path;

/** All that is known of the files. It is replaced whole, so that a read in progress cannot bring old pixels back. */
final class LoadedAssets {
    final long version;
    final PictureFiles files;
    final PictureStore pictures;
    final Typesetter typesetter;
    final SoundStore sounds;
    final PixelPictures inPixels;
    final EffectFiles effects;
    final TextureStore textures;
    final TintedPictures tints = new TintedPictures();

    LoadedAssets(Path folder, AssetObserver observer, long version) {
        this.version = version;
        files = new PictureFiles(folder, observer);
        pictures = new PictureStore(files, observer);
        typesetter = new Typesetter(files, pictures);
        sounds = new SoundStore(files, observer);
        inPixels = new PixelPictures(pictures, typesetter);
        effects = new EffectFiles(files);
        textures = new TextureStore(files);
    }
}
