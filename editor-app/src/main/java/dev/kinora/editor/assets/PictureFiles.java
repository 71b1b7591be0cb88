package dev.kinora.editor.assets;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.assets.atlas.Atlas;
import dev.kinora.editor.assets.atlas.AtlasFrame;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.CaseVariants;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.files.Remedy;
import dev.kinora.editor.assets.font.BitmapFont;
import dev.kinora.editor.assets.font.BitmapFontReader;
import dev.kinora.editor.assets.image.ImageFile;
import dev.kinora.editor.files.AsciiLocale;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Message;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a document's paths name under one folder, reading no more than headers and lists. */
final class PictureFiles {
    private final Path folder;
    private final AssetObserver observer;
    private final Map<Path, ReadResult<Atlas>> atlases = new ConcurrentHashMap<>();
    private final Map<Path, ReadResult<BitmapFont>> bitmapFonts = new ConcurrentHashMap<>();
    private final Map<Path, ReadResult<ImageFile>> headers = new ConcurrentHashMap<>();
    private final CaseVariants caseVariants = new CaseVariants();

    /** A whole file, or a frame of it. */
    record Source(ImageFile file, @Nullable AtlasFrame frame) {
        Vec2 size() {
            return frame == null ? new Vec2(file.width(), file.height()) : frame.size();
        }
    }

    /** Reads one file into a value. */
    interface FileReader<T> {
        T read(Path file) throws AssetException;
    }

    PictureFiles(Path folder, AssetObserver observer) {
        this.folder = folder;
        this.observer = observer;
    }

    Source find(String image) throws AssetException {
        if (image.isEmpty()) {
            throw new AssetException(Remedy.CHOOSE_ANOTHER, "picture.unnamed");
        }
        AssetPath path = AssetPath.of(image);
        String name = path.frame();
        if (name != null) {
            AtlasFrame frame = atlas(path.file()).frame(name);
            if (!(frame.size().x() >= 0 && frame.size().y() >= 0)) {
                throw new AssetException("atlas.negative-size", name);
            }
            return source(frame, CAUSES.remark("atlas.frame", name));
        }
        if (AssetKind.ATLAS.matches(image)) {
            String first = atlas(image).names().stream().findFirst().orElse("frame.png");
            throw new AssetException(Remedy.CHOOSE_ANOTHER, "atlas.name-a-frame", new AssetPath(image, first));
        }
        return new Source(once(headers, resolve(image), ImageFile::open), null);
    }

    /** {@code what} names the frame in a fault. */
    Source source(AtlasFrame frame, Message what) throws AssetException {
        ImageFile sheet;
        try {
            sheet = once(headers, frame.region().sheet(), ImageFile::open);
        } catch (AssetException e) {
            throw e.ofSheet();
        }
        frame.region().requireOn(sheet, what);
        return new Source(sheet, frame);
    }

    /** What is wrong with a frame's atlas, or with its place on the sheet, though it can be shown. */
    List<Message> flaws(String image) throws AssetException {
        AssetPath path = AssetPath.of(image);
        if (path.frame() == null) {
            return List.of();
        }
        Source source = find(image);
        Optional<Message> overhang = Optional.ofNullable(source.frame())
                .flatMap(frame -> frame.region().overhang(source.file(), CAUSES.remark("atlas.frame", path.name())));
        return Stream.concat(overhang.stream(), atlas(path.file()).flaws().stream())
                .toList();
    }

    /** A path of the document with the case that its file and frame really have. */
    String realSpelling(String written) throws AssetException {
        AssetPath path = AssetPath.of(written);
        String file = caseVariant(resolve(path.file())).orElse(path.file());
        String frame = path.frame();
        return new AssetPath(
                        file,
                        frame == null ? null : atlas(file).caseVariant(frame).orElse(frame))
                .toString();
    }

    private Optional<String> caseVariant(Path wanted) {
        return caseVariants
                .of(wanted)
                .map(real -> RealPaths.relative(folder, real))
                .map(real -> real.toString().replace(File.separatorChar, '/'));
    }

    Atlas atlas(String path) throws AssetException {
        return once(atlases, resolve(path), Atlas::read);
    }

    BitmapFont bitmapFont(String path) throws AssetException {
        return once(bitmapFonts, resolve(path), BitmapFontReader::read);
    }

    /** Paths typed on Windows often have backslashes, and a document should open alike everywhere. */
    Path resolve(String relative) throws AssetException {
        try {
            return RealPaths.normalized(folder.resolve(relative.replace('\\', '/')));
        } catch (InvalidPathException e) {
            throw new AssetException(
                    Remedy.CHOOSE_ANOTHER, AsciiLocale.forbids(relative) ? AsciiLocale.CAUSE : "picture.bad-name");
        }
    }

    /** Reads a file, unless its result is already in {@code known}. */
    <T> T once(Map<Path, ReadResult<T>> known, Path file, FileReader<T> reader) throws AssetException {
        return known.computeIfAbsent(file, path -> {
                    observer.reading(path);
                    return caseVariant(path)
                            .map(real -> new AssetException(Remedy.MATCH_CASE, "case.file", path.getFileName(), real))
                            .map(ReadResult::<T>failed)
                            .orElseGet(() -> ReadResult.of(() -> reader.read(path)));
                })
                .get();
    }
}
