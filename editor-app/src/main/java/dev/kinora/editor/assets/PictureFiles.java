package dev.kinora.editor.assets;

import dev.kinora.engine.Vec2;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds what an {@code image} string names under one folder, reading no more than headers and atlas lists. */
final class PictureFiles {
    private static final List<AtlasFormat> ATLAS_FORMATS = List.of(new PlistAtlasFormat());

    private final Path folder;
    private final Map<Path, Outcome<Map<String, AtlasFrame>>> atlases = new ConcurrentHashMap<>();
    private final Map<Path, Outcome<ImageFile>> headers = new ConcurrentHashMap<>();

    /** A whole file, or a frame of it. */
    record Source(ImageFile file, @Nullable AtlasFrame frame) {
        Vec2 size() {
            return frame == null ? new Vec2(file.width(), file.height()) : frame.size();
        }
    }

    PictureFiles(Path folder) {
        this.folder = folder;
    }

    Source find(String image) throws AssetException {
        if (image.isEmpty()) {
            throw new AssetException("no picture is named");
        }
        try {
            for (AtlasFormat format : ATLAS_FORMATS) {
                for (int mark = image.indexOf('#'); mark >= 0; mark = image.indexOf('#', mark + 1)) {
                    if (isAtlas(image.substring(0, mark), format)) {
                        return frame(format, resolve(image.substring(0, mark)), image.substring(mark + 1));
                    }
                }
                if (isAtlas(image, format)) {
                    throw new AssetException("name one frame of the atlas, as in " + image + "#frame.png");
                }
            }
            return new Source(header(resolve(image)), null);
        } catch (InvalidPathException e) {
            throw new AssetException("this system cannot use that file name");
        }
    }

    /** Paths typed on Windows often have backslashes, and a document should open alike everywhere. */
    Path resolve(String relative) {
        return folder.resolve(relative.replace('\\', '/'));
    }

    private static boolean isAtlas(String path, AtlasFormat format) {
        return path.toLowerCase(Locale.ROOT).endsWith(format.extension());
    }

    private Source frame(AtlasFormat format, Path atlas, String name) throws AssetException {
        AtlasFrame frame = atlases.computeIfAbsent(atlas, path -> Outcome.of(() -> format.read(path)))
                .get()
                .get(name);
        if (frame == null) {
            throw new AssetException(atlas.getFileName() + " has no frame named " + name);
        }
        ImageFile sheet = header(frame.sheet());
        if (!frame.liesWithin(sheet)) {
            throw new AssetException("the frame lies outside " + sheet.path().getFileName() + ", which is "
                    + sheet.width() + " x " + sheet.height() + " pixels");
        }
        return new Source(sheet, frame);
    }

    private ImageFile header(Path file) throws AssetException {
        return headers.computeIfAbsent(file, path -> Outcome.of(() -> ImageFile.open(path)))
                .get();
    }
}
