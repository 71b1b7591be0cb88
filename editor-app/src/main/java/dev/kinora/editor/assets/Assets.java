package dev.kinora.editor.assets;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.NodeFields;
import dev.kinora.internal.document.NodeKind;
import dev.kinora.internal.document.NodeSpec;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The pictures and fonts of one document, read when first asked for. Safe on any thread. Nothing here throws for a bad
 * file: a picture that cannot be shown is a placeholder, and {@link #fault} says why.
 */
public final class Assets implements PictureCheck {
    /** The longest side of a picture, in pixels. A larger one is refused before it is decoded. */
    public static final int MAX_SIDE = 8192;

    private static final long PICTURE_BYTES =
            Math.min(384L << 20, Runtime.getRuntime().maxMemory() / 4);
    private static final long LABEL_BYTES = 32L << 20;
    private static final long TINT_BYTES = 64L << 20;
    private static final double LEAST_DENSITY = 0.125;
    private static final double MOST_DENSITY = 16;

    private final Path folder;
    private volatile Loaded loaded;

    private record LabelKey(Lettering lettering, float density) {}

    private record TintKey(Picture picture, int color, boolean ghost) {}

    /** All that is known of the files. It is replaced whole, so that a read in progress cannot bring old pixels back. */
    private static final class Loaded {
        final long version;
        final PictureFiles files;
        final Map<String, Outcome<PictureFiles.Source>> sources = new ConcurrentHashMap<>();
        final Map<ImageFile, Optional<String>> decodeFaults = new ConcurrentHashMap<>();
        final PictureCache<PictureFiles.Source> pictures = new PictureCache<>(PICTURE_BYTES);
        final PictureCache<LabelKey> labels = new PictureCache<>(LABEL_BYTES);
        final PictureCache<TintKey> tints = new PictureCache<>(TINT_BYTES);
        private @Nullable Typesetter typesetter;

        Loaded(Path folder, long version) {
            this.version = version;
            this.files = new PictureFiles(folder);
        }

        Outcome<PictureFiles.Source> source(String image) {
            return sources.computeIfAbsent(image, name -> Outcome.of(() -> files.find(name)));
        }

        Picture picture(PictureFiles.Source source) {
            AtlasFrame frame = source.frame();
            if (frame == null) {
                return pictures.get(source, () -> decode(source.file()));
            }
            return pictures.get(source, () -> {
                Picture sheet = picture(new PictureFiles.Source(source.file(), null));
                return sheet.equals(Placeholder.PICTURE) ? sheet : frame.cutFrom(sheet.pixels());
            });
        }

        private Picture decode(ImageFile file) {
            Outcome<Pixels> decoded = Outcome.of(file::decode);
            decodeFaults.put(file, decoded.fault());
            Pixels pixels = decoded.value();
            return pixels == null ? Placeholder.PICTURE : Picture.of(pixels);
        }

        /** Made late, since fonts take long to start. */
        synchronized Typesetter typesetter() {
            if (typesetter == null) {
                typesetter = new Typesetter(files);
            }
            return typesetter;
        }
    }

    /** Takes the folder that the document's paths start from, on any file system. */
    public Assets(Path folder) {
        this.folder = folder;
        this.loaded = new Loaded(folder, 0);
    }

    public Path folder() {
        return folder;
    }

    /** The picture that a path or {@code atlas.plist#frame} names, or the placeholder. */
    public Picture picture(String image) {
        Loaded now = loaded;
        PictureFiles.Source source = now.source(image).value();
        return source == null ? Placeholder.PICTURE : now.picture(source);
    }

    /** The own size of a node that shows the picture. It decodes nothing. */
    public Vec2 size(String image) {
        PictureFiles.Source source = loaded.source(image).value();
        return source == null ? Placeholder.SIZE : source.size();
    }

    /** The size that a node has when its document gives none. */
    public Vec2 ownSize(NodeSpec node) {
        if (node.kind() == NodeKind.LABEL) {
            return measure(Lettering.of(node));
        }
        boolean pictured =
                node.kind() == NodeKind.SPRITE || (node.kind() == NodeKind.PROGRESS && node.has(NodeFields.IMAGE));
        return pictured ? size(node.get(NodeFields.IMAGE)) : Vec2.ZERO;
    }

    @Override
    public Optional<String> fault(String image) {
        Loaded now = loaded;
        Outcome<PictureFiles.Source> found = now.source(image);
        PictureFiles.Source source = found.value();
        if (source == null) {
            return found.fault();
        }
        if (!now.decodeFaults.containsKey(source.file())) {
            now.picture(source);
        }
        return now.decodeFaults.getOrDefault(source.file(), Optional.empty());
    }

    /** Like {@link #fault}, for those who need only sizes: it decodes nothing, so it misses damage past the header. */
    public Optional<String> sizeFault(String image) {
        return loaded.source(image).fault();
    }

    /** A label's own size. */
    public Vec2 measure(Lettering lettering) {
        return loaded.typesetter().measure(lettering);
    }

    /** A label in white, dense enough to be sharp at {@code scale} pixels to a unit. Near scales share one picture. */
    public Picture label(Lettering lettering, double scale) {
        double wanted = scale > LEAST_DENSITY ? Math.min(scale, MOST_DENSITY) : LEAST_DENSITY;
        // The allowance keeps a scale that is 1 but for rounding in the bucket of 1.
        float density = (float) Math.pow(2, Math.ceil(2 * Math.log(wanted) / Math.log(2) - 0.01) / 2);
        Loaded now = loaded;
        return now.labels.get(
                new LabelKey(lettering, density), () -> now.typesetter().draw(lettering, density));
    }

    /** The picture multiplied by a colour, as the engine tints. */
    public Picture tinted(Picture picture, Rgb color) {
        return color.equals(Rgb.WHITE)
                ? picture
                : loaded.tints.get(
                        new TintKey(picture, color.packed(), false),
                        () -> recoloured(picture, argb -> Tints.multiply(argb, color)));
    }

    /** The picture in shades of one colour, for an onion skin. */
    public Picture ghost(Picture picture, Rgb color) {
        return loaded.tints.get(
                new TintKey(picture, color.packed(), true),
                () -> recoloured(picture, argb -> Tints.shade(argb, color)));
    }

    private static Picture recoloured(Picture picture, IntUnaryOperator change) {
        return new Picture(picture.pixels().map(change), picture.size(), picture.margin(), picture.density());
    }

    /** Forgets all that was read, after files have changed. Record the animation again afterwards: sizes may differ. */
    public synchronized void invalidate() {
        loaded = new Loaded(folder, loaded.version + 1);
    }

    /** Counts the calls of {@link #invalidate}. */
    public long version() {
        return loaded.version;
    }
}
