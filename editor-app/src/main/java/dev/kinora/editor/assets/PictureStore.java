package dev.kinora.editor.assets;

import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.image.ImageFile;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Placeholder;
import dev.kinora.engine.Vec2;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/** The pictures of one state of the files, decoded and cut when first asked for. */
final class PictureStore {
    private static final long BYTES = Math.min(384L << 20, Runtime.getRuntime().maxMemory() / 4);

    /** What a picture costs beyond its pixels. */
    private static final int ENTRY_BYTES = 200;

    private final PictureFiles files;
    private final AssetObserver observer;
    private final Map<String, ReadResult<PictureFiles.Source>> sources = new ConcurrentHashMap<>();
    private final Map<ImageFile, Optional<AssetException>> decodeFaults = new ConcurrentHashMap<>();
    private final Map<ImageFile, Object> decodeLocks = new ConcurrentHashMap<>();
    private final LruCache<PictureFiles.Source, Picture> pictures = cacheOf(BYTES);

    PictureStore(PictureFiles files, AssetObserver observer) {
        this.files = files;
        this.observer = observer;
    }

    static <K> LruCache<K, Picture> cacheOf(long bytes) {
        return new LruCache<>(bytes, picture -> picture.pixels().bytes() + ENTRY_BYTES);
    }

    /** Takes over the pixels of files that have not changed. */
    void inherit(PictureStore earlier, Predicate<Path> changed) {
        earlier.pictures.forEach((source, picture) -> {
            if (source.frame() == null && !changed.test(source.file().path()) && !picture.equals(Placeholder.PICTURE)) {
                pictures.keep(source, picture);
                decodeFaults.put(source.file(), Optional.empty());
            }
        });
    }

    ReadResult<PictureFiles.Source> source(String image) {
        ReadResult<PictureFiles.Source> known = sources.get(image);
        if (known == null) {
            // Not inside computeIfAbsent, where a long atlas would hold up other names too.
            known = ReadResult.of(() -> files.find(image));
            sources.put(image, known);
        }
        return known;
    }

    /** The picture, or a blank of its size while it is decoded elsewhere. */
    Picture pictureOrBlank(PictureFiles.Source source) {
        return isDeferred(source.file()) ? new Picture(Pixels.CLEAR, source.size(), Vec2.ZERO, 1) : picture(source);
    }

    Picture picture(PictureFiles.Source source) {
        AtlasFrame frame = source.frame();
        if (frame == null) {
            return whole(source.file());
        }
        return pictures.get(source, () -> {
            Picture sheet = whole(source.file());
            return sheet.equals(Placeholder.PICTURE) ? sheet : frame.cutFrom(sheet.pixels());
        });
    }

    /** Why a file whose header is sound cannot be decoded. Nothing, too, while it is decoded elsewhere. */
    Optional<AssetException> decodeFault(ImageFile file) {
        if (!decodeFaults.containsKey(file) && !isDeferred(file)) {
            whole(file);
        }
        return decodeFaults.getOrDefault(file, Optional.empty());
    }

    private boolean isDeferred(ImageFile file) {
        return file.isLarge() && !decodeFaults.containsKey(file) && observer.defer(file.path(), () -> whole(file));
    }

    private Picture whole(ImageFile file) {
        PictureFiles.Source source = new PictureFiles.Source(file, null);

        synchronized (decodeLocks.computeIfAbsent(file, key -> new Object())) {
            Picture picture = pictures.find(source);
            if (picture == null) {
                ReadResult<Pixels> decoded = decode(file);
                Pixels pixels = decoded.value();
                picture = pictures.keep(source, pixels == null ? Placeholder.PICTURE : Picture.of(pixels));
                decodeFaults.put(file, decoded.fault());
            }
            return picture;
        }
    }

    private ReadResult<Pixels> decode(ImageFile file) {
        DoubleConsumer progress = file.isLarge() ? share -> observer.decoding(file.path(), share) : share -> {};
        try {
            return ReadResult.of(() -> file.decode(progress));
        } finally {
            progress.accept(1);
        }
    }
}
