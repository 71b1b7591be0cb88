package dev.kinora.editor.ui.assets;

import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.LruCache;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.sound.Waveform;
import dev.kinora.editor.paint.EffectStill;
import dev.kinora.editor.state.Preview;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.PixelImages;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.particles.ParticleEffect;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Thumbnails of assets, made in the background for the rows that are in view. */
final class AssetThumbnails {
    /** Twice what a row shows, for dense screens. */
    private static final int SIDE = 64;

    private static final int MOST_BYTES_EACH = SIDE * SIDE * Integer.BYTES;
    private static final int MOST_KEPT = 1000;

    private static final float FONT_SIZE = 40;

    /** A thumbnail of one state of the files. */
    private record Key(Assets assets, long version, String path, Optional<ParticleEffect> effect) {}

    private final Preview preview;
    private final AssetLoader loader;
    private LruCache<Key, Image> kept = emptyCache();

    AssetThumbnails(Preview preview, AssetLoader loader) {
        this.preview = preview;
        this.loader = loader;
        // An old key would keep all the pictures of its document alive.
        preview.folderChanged().listen(() -> kept = emptyCache());
    }

    private static LruCache<Key, Image> emptyCache() {
        return new LruCache<>((long) MOST_KEPT * MOST_BYTES_EACH, image -> MOST_BYTES_EACH);
    }

    /** Puts a thumbnail in a view, now or later. Each view has its own {@code wanted}, which holds its newest request. */
    void show(Asset asset, ImageView view, AtomicReference<Object> wanted) {
        Assets assets = preview.assets();
        Key key = new Key(assets, assets.version(), asset.path(), asset.particles());
        if (key.equals(wanted.getAndSet(key))) {
            return;
        }
        view.setImage(kept.find(key));
        if (view.getImage() == null) {
            loader.run(
                    // A row that has scrolled away since needs no work.
                    () -> key.equals(wanted.get()) ? Optional.of(draw(asset, assets)) : Optional.<Image>empty(),
                    made -> made.ifPresent(image -> {
                        if (assets.equals(preview.assets())) {
                            kept.keep(key, image);
                        }
                        if (key.equals(wanted.get())) {
                            view.setImage(image);
                        }
                    }));
        }
    }

    private static Image draw(Optional<Waveform> found) {
        WritableImage image = new WritableImage(SIDE, SIDE);
        Color color = ActionStyle.color(Catalog.PLAY_SOUND);
        found.ifPresent(waveform -> {
            double step = waveform.seconds() / SIDE;
            for (int x = 0; x < SIDE; x++) {
                int reach = Math.max(1, (int) (waveform.peak(x * step, (x + 1) * step) * SIDE * 0.42));
                for (int y = SIDE / 2 - reach; y < SIDE / 2 + reach; y++) {
                    image.getPixelWriter().setColor(x, y, color);
                }
            }
        });
        return image;
    }

    private static Image draw(Asset asset, Assets assets) {
        if (asset instanceof Asset.Starter starter) {
            return PixelImages.copy(EffectStill.of(starter.effect().effect(), SIDE));
        }
        if (asset instanceof Asset.Effect) {
            return PixelImages.copy(EffectStill.of(assets, asset.path(), SIDE));
        }
        if (asset instanceof Asset.SoundFile) {
            return draw(assets.sounds().waveform(asset.path()));
        }
        Picture picture = asset instanceof Asset.Typeface
                ? assets.label(new LabelStyle(assets.specimen(asset.path(), "Ag"), asset.path(), FONT_SIZE), 1)
                : assets.picture(asset.path());
        Pixels pixels = picture.pixels();
        return PixelImages.copy(pixels.shrunk((Math.max(pixels.width(), pixels.height()) + SIDE - 1) / SIDE));
    }
}
