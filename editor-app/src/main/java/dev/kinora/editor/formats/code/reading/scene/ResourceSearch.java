package dev.kinora.editor.formats.code.reading.scene;

import dev.kinora.editor.assets.atlas.Atlas;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.assets.image.ImageFile;
import dev.kinora.editor.assets.library.FolderScan;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.engine.Vec2;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files and frames that code names, below one folder that may be the game's resources. */
public final class ResourceSearch {
    /** What the engines' templates call that folder. */
    private static final List<String> FOLDER_NAMES =
            List.of("Resources", "Resource", "resources", "res", "Content", "assets/resources", "assets");

    private static final int MOST_LEVELS_UP = 8;

    /** How many of the folders near a source file are searched in depth. */
    private static final int MOST_SCANS = 4;

    private static final int MOST_ATLASES = 500;
    private static final long MOST_ATLAS_BYTES = 16 << 20;

    /**
     * A file, or a frame of it.
     *
     * @param start the folder from which the code's own spelling reaches it, or null if any does, as for a frame
     */
    record Hit(Path file, @Nullable String frame, @Nullable Path start) {
        String from(Path folder) {
            return new AssetPath(PicturePaths.relative(folder, file), frame).toString();
        }

        /** In pixels, if the file can be read. */
        Optional<Vec2> size() {
            return ReadResult.ifReadable(() -> {
                if (frame != null) {
                    return Atlas.read(file).frame(frame).size();
                }
                ImageFile picture = ImageFile.open(file);
                return new Vec2(picture.width(), picture.height());
            });
        }
    }

    final Path folder;
    private final boolean deep;
    private final List<String> loadedAtlases;
    private @Nullable Map<String, List<Path>> filesByName;
    private @Nullable Map<String, Hit> loadedFrames;
    private @Nullable Map<String, Hit> otherFrames;

    /** Unless {@code deep}, it tries only the very paths that the code gives. */
    ResourceSearch(Path folder, boolean deep, List<String> loadedAtlases) {
        this.folder = folder;
        this.deep = deep;
        this.loadedAtlases = loadedAtlases;
    }

    /** The folders where a source file's art may lie, the likeliest first.  */
    static List<ResourceSearch> near(Path sourceFolder, List<String> loadedAtlases) {
        List<ResourceSearch> searches = new ArrayList<>();
        List<ResourceSearch> plain = new ArrayList<>();
        for (Path above : upwardsFrom(sourceFolder)) {
            List<Path> named = FOLDER_NAMES.stream()
                    .map(above::resolve)
                    .filter(Files::isDirectory)
                    .toList();
            named.forEach(each -> searches.add(new ResourceSearch(each, searches.size() < MOST_SCANS, loadedAtlases)));
            // The paths of Cocos2d-JS start with "res/".
            if (above.equals(sourceFolder) || !named.isEmpty()) {
                plain.add(new ResourceSearch(above, false, loadedAtlases));
            }
        }
        searches.addAll(plain);
        return searches;
    }

    /** A folder and those above it, up to the top of its repository. */
    static List<Path> upwardsFrom(Path folder) {
        return Stream.iterate(
                        folder,
                        Objects::nonNull,
                        above -> Files.exists(above.resolve(".git")) ? null : above.getParent())
                .limit(MOST_LEVELS_UP + 1)
                .toList();
    }

    /** The file at that very path. */
    Optional<Hit> exactly(String name) {
        AssetPath path = AssetPath.of(name);
        try {
            return Optional.of(folder.resolve(path.file()).normalize())
                    .filter(file -> file.startsWith(folder) && Files.isRegularFile(file))
                    .map(file -> new Hit(file, path.frame(), folder));
        } catch (InvalidPathException noFileHasThatName) {
            return Optional.empty();
        }
    }

    /** The code does not always tell a frame from a file, so each stands in for the other. */
    Optional<Hit> find(String name, boolean mayBeFrame) {
        if (!mayBeFrame) {
            return exactly(name).or(() -> deeper(name));
        }
        if (name.startsWith("#")) {
            return frame(name.substring(1)).or(() -> find(name.substring(1), false));
        }
        return exactly(name).or(() -> frame(name)).or(() -> deeper(name));
    }

    /** A file in a subfolder, which the game may have among its search paths, or one that is spelt in another case. */
    private Optional<Hit> deeper(String name) {
        AssetPath path = AssetPath.of(name);
        String ending = "/" + lowerCase(path.file());
        return filesByName().getOrDefault(lowerCase(path.fileName()), List.of()).stream()
                .filter(file ->
                        lowerCase("/" + PicturePaths.relative(folder, file)).endsWith(ending))
                .findFirst()
                .map(file -> new Hit(file, path.frame(), startOf(file, path.file())));
    }

    private static Path startOf(Path file, String spelling) {
        long levels = 1 + spelling.chars().filter(each -> each == '/').count();
        return file.resolve("../".repeat((int) levels)).normalize();
    }

    private Map<String, List<Path>> filesByName() {
        if (filesByName == null) {
            filesByName = (deep ? FolderScan.of(folder).files().stream() : Stream.<Path>empty())
                    .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder()))
                    .collect(Collectors.groupingBy(file -> lowerCase(String.valueOf(file.getFileName()))));
        }
        return filesByName;
    }

    /** A game mostly loads its atlases in another file, so those that this one loads only come first. */
    private Optional<Hit> frame(String name) {
        if (loadedFrames == null) {
            loadedFrames = framesOf(loadedAtlases.stream()
                    .flatMap(atlas -> find(atlas, false).stream())
                    .map(Hit::file));
        }
        if (loadedFrames.containsKey(name)) {
            return Optional.of(loadedFrames.get(name));
        }
        if (otherFrames == null) {
            otherFrames = framesOf(filesByName().entrySet().stream()
                    .filter(named -> named.getKey().endsWith(".plist"))
                    .flatMap(named -> named.getValue().stream())
                    .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder())));
        }
        return Optional.ofNullable(otherFrames.get(name));
    }

    private static Map<String, Hit> framesOf(Stream<Path> atlases) {
        Map<String, Hit> frames = new HashMap<>();
        long bytes = 0;
        for (Path file : atlases.limit(MOST_ATLASES).toList()) {
            bytes += file.toFile().length();
            if (bytes > MOST_ATLAS_BYTES) {
                break;
            }
            ReadResult.ifReadable(() -> Atlas.read(file).names())
                    .orElse(List.of())
                    .forEach(name -> frames.putIfAbsent(name, new Hit(file, name, null)));
        }
        return frames;
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
