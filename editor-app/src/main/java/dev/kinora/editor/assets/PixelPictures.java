package dev.kinora.editor.assets;

import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.Pictures;
import dev.kinora.editor.assets.image.NineSlice;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Placeholder;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Quad;

/** The pictures of one state of the files, with those that are drawn rather than read, all measured in pixels of art. */
final class PixelPictures implements Pictures<Picture> {
    private static final long DRAWN_BYTES = 64L << 20;
    private static final double MIN_DENSITY = 0.125;
    private static final double MAX_DENSITY = 16;

    private sealed interface DrawnKey {}

    private record LabelKey(LabelStyle style, float density) implements DrawnKey {}

    private record SliceKey(String image, Quad slice, int width, int height) implements DrawnKey {}

    private final PictureStore pictures;
    private final Typesetter typesetter;
    private final LruCache<DrawnKey, Picture> drawn = PictureStore.cacheOf(DRAWN_BYTES);

    PixelPictures(PictureStore pictures, Typesetter typesetter) {
        this.pictures = pictures;
        this.typesetter = typesetter;
    }

    @Override
    public Picture picture(String image) {
        PictureFiles.Source source = pictures.source(image).value();
        return source == null ? Placeholder.PICTURE : pictures.pictureOrBlank(source);
    }

    @Override
    public Vec2 sizeOf(Picture picture) {
        return picture.size();
    }

    @Override
    public Vec2 size(String image) {
        PictureFiles.Source source = pictures.source(image).value();
        return source == null ? Placeholder.SIZE : source.size();
    }

    @Override
    public Matrix placement(Picture picture) {
        return picture.placement();
    }

    /** A placeholder stays as it is. */
    @Override
    public Picture sliced(String image, Vec2 corner, Vec2 middle, Vec2 size) {
        Quad slice = new Quad(corner.x(), corner.y(), middle.x(), middle.y());
        Picture whole = picture(image);
        if (whole.equals(Placeholder.PICTURE) || whole.pixels().equals(Pixels.CLEAR)) {
            return whole;
        }
        int width = Math.max(1, Math.round(Math.abs(size.x())));
        int height = Math.max(1, Math.round(Math.abs(size.y())));
        return drawn.get(
                new SliceKey(image, slice, width, height), () -> NineSlice.stretch(whole, slice, width, height));
    }

    @Override
    public Vec2 measure(LabelStyle style) {
        return typesetter.measure(style);
    }

    /** Near scales share one picture. */
    @Override
    public Picture label(LabelStyle style, double scale) {
        double wanted = scale > MIN_DENSITY ? Math.min(scale, MAX_DENSITY) : MIN_DENSITY;
        // The allowance keeps a scale that is 1 but for rounding in the bucket of 1.
        float density = (float) Math.pow(2, Math.ceil(2 * Math.log(wanted) / Math.log(2) - 0.01) / 2);
        return drawn.get(new LabelKey(style, density), () -> typesetter.draw(style, density));
    }
}
