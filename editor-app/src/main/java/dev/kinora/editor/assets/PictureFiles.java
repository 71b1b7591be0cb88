package dev.kinora.editor.assets;

import dev.kinora.editor.files.Causes;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.engine.Vec2;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds what a document's paths name under one folder, reading no more than headers and lists. */
final class PictureFiles {
    private final Path folder;
    private final AssetObserver observer;
    private final Map<Path, Outcome<Atlas>> atlases = new ConcurrentHashMap<>();
    private final Map<Path, Outcome<BitmapFont>> bitmapFonts = new ConcurrentHashMap<>();
    private final Map<Path, Outcome<ImageFile>> headers = new ConcurrentHashMap<>();

    /** A whole file, or a frame of it. */
    record Source(ImageFile file, @Nullable AtlasFrame frame) {
        Vec2 size() {
            return frame == null ? new Vec2(file.width(), file.height()) : frame.size();
        }
    }

    /** Makes something of one file. */
    interface FileReader<T> {
        T read(Path file) throws AssetException;
    }

    PictureFiles(Path folder, AssetObserver observer) {
        this.folder = folder;
        this.observer = observer;
    }

    Source find(String image) throws AssetException {
        if (image.isEmpty()) {
            throw new AssetException(Causes.of("picture.unnamed"));
        }
        AssetPath path = AssetPath.of(image);
        String name = path.frame();
        if (name != null) {
            AtlasFrame frame = atlas(path.file()).frame(name);
            if (!(frame.size().x() >= 0 && frame.size().y() >= 0)) {
                throw new AssetException(Causes.of("atlas.negative-size", name));
            }
            return source(frame, Causes.of("atlas.frame", name));
        }
        if (AssetKind.ATLAS.matches(image)) {
            String first = atlas(image).names().stream().findFirst().orElse("frame.png");
            throw new AssetException(Causes.of("atlas.name-a-frame", new AssetPath(image, first)));
        }
        return new Source(once(headers, resolve(image), ImageFile::open), null);
    }

    /** {@code what} names the frame in a fault. */
    Source source(AtlasFrame frame, String what) throws AssetException {
        ImageFile sheet = once(headers, frame.region().sheet(), ImageFile::open);
        frame.region().requireWithin(sheet, what);
        return new Source(sheet, frame);
    }

    Atlas atlas(String path) throws AssetException {
        return once(atlases, resolve(path), AtlasFormat::readFile);
    }

    BitmapFont bitmapFont(String path) throws AssetException {
        return once(bitmapFonts, resolve(path), BitmapFontReader::read);
    }

    /** Paths typed on Windows often have backslashes, and a document should open alike everywhere. */
    Path resolve(String relative) throws AssetException {
        try {
            return RealPaths.normalized(folder.resolve(relative.replace('\\', '/')));
        } catch (InvalidPathException e) {
            throw new AssetException(Causes.of("picture.bad-name"));
        }
    }

    /** Reads a file unless what came of it is known. */
    <T> T once(Map<Path, Outcome<T>> known, Path file, FileReader<T> reader) throws AssetException {
        return known.computeIfAbsent(file, path -> {
                    observer.reading(path);
                    return Outcome.of(() -> reader.read(path));
                })
                .get();
    }
}
