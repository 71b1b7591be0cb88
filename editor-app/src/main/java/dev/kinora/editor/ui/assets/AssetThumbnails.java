package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.font.LabelStyle;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.state.Preview;
import dev.kinora.editor.ui.kit.PixelImages;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;

/** Small likenesses of assets, made in the background for the rows that are in view. */
final class AssetThumbnails {
    /** Twice what a row shows, for dense screens. */
    private static final int SIDE = 64;

    /** At most 16 KB each. */
    private static final int MOST_KEPT = 1000;

    private static final float FONT_SIZE = 40;

    private record Key(Assets assets, long version, String path) {}

    private final Preview preview;
    private final AssetLoader loader;
    private final Map<Key, Image> kept = new LinkedHashMap<>(16, 0.75f, true);

    AssetThumbnails(Preview preview, AssetLoader loader) {
        this.preview = preview;
        this.loader = loader;
    }

    /** Fills a view, now or later. {@code wanted} is the view's own, and is set to whatever it was last asked to show. */
    void show(Asset asset, ImageView view, AtomicReference<Object> wanted) {
        Assets assets = preview.assets();
        Key key = new Key(assets, assets.version(), asset.path());
        if (key.equals(wanted.getAndSet(key))) {
            return;
        }
        view.setImage(kept.get(key));
        if (view.getImage() == null) {
            loader.run(
                    // A row that has scrolled away since needs no work.
                    () -> key.equals(wanted.get()) ? Optional.of(draw(asset, assets)) : Optional.<Image>empty(),
                    made -> made.ifPresent(image -> {
                        keep(key, image);
                        if (key.equals(wanted.get())) {
                            view.setImage(image);
                        }
                    }));
        }
    }

    private void keep(Key key, Image image) {
        // An old key would keep all the pictures of its document alive.
        kept.keySet().removeIf(old -> !old.assets().equals(preview.assets()));
        if (key.assets().equals(preview.assets())) {
            kept.put(key, image);
        }
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
    }

    private static Image draw(Asset asset, Assets assets) {
        Picture picture = asset instanceof Asset.Typeface
                ? assets.label(new LabelStyle(assets.specimen(asset.path(), "Ag"), asset.path(), FONT_SIZE), 1)
                : assets.picture(asset.path());
        Pixels pixels = picture.pixels();
        return PixelImages.copy(pixels.shrunk((Math.max(pixels.width(), pixels.height()) + SIDE - 1) / SIDE));
    }
}
