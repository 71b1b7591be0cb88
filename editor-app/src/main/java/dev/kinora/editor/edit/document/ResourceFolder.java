package dev.kinora.editor.edit.document;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The folder from which a document's game loads files. {@code folder} is always the document's own. */
public final class ResourceFolder {
    private ResourceFolder() {}

    /** The folder that {@code resources} names, or the document's if no folder can have that name. */
    public static Path of(Document document, Path folder) {
        try {
            return RealPaths.normalized(folder.resolve(
                    document.settings().get(GameSettings.RESOURCES).replace('\\', '/')));
        } catch (InvalidPathException e) {
            return folder;
        }
    }

    /** Sets {@code resources} to a path as it was typed or pasted, which is made relative. Blank, it is the default. */
    public static Document set(Document document, Path folder, String typed) {
        Document asTyped = with(document, typed.strip());
        return typed.isBlank() ? asTyped : with(document, PicturePaths.relative(folder, of(asTyped, folder)));
    }

    private static Document with(Document document, String resources) {
        return document.withSettings(document.settings().with(GameSettings.RESOURCES, resources));
    }

    /**
     * Copies a file of the document's art into the resources, and the others that it uses from the same folder. They go
     * with their sheets to a folder of the same name, and no file is replaced.
     *
     * @return the document with the paths of the copies
     * @throws BadFileException if any cannot be copied; then none is
     */
    public static Document copyIn(Document document, Assets assets, String file) throws BadFileException {
        Path resources = of(document, assets.folder());
        Path from = folderOf(assets, file);
        Path to = from.getFileName() == null ? resources : resources.resolve(from.getFileName());
        Map<String, String> copied = new HashMap<>();
        Map<Path, Path> copies = new LinkedHashMap<>();
        for (String each : PicturePaths.files(document)) {
            if (folderOf(assets, each).equals(from)) {
                Path source = locate(assets, each);
                Stream.concat(
                                Stream.of(source),
                                assets.parts().of(each).stream().map(RealPaths::normalized))
                        .forEach(part -> copies.put(
                                part, to.resolve(from.relativize(part)).normalize()));
                copied.put(each, PicturePaths.relative(assets.folder(), to.resolve(from.relativize(source))));
            }
        }
        copyAll(copies, resources);
        return PicturePaths.map(document, path -> {
            AssetPath parts = AssetPath.of(path);
            return parts.withFile(copied.getOrDefault(parts.file(), parts.file()))
                    .toString();
        });
    }

    private static void copyAll(Map<Path, Path> copies, Path resources) throws BadFileException {
        try (AtomicFiles files = new AtomicFiles()) {
            for (Map.Entry<Path, Path> copy : copies.entrySet()) {
                Path source = copy.getKey();
                Path target = copy.getValue();
                try {
                    if (!target.startsWith(resources)) {
                        throw refusal("copy.far-sheet", source);
                    }
                    if (!Files.isRegularFile(source)) {
                        throw refusal("copy.missing", source);
                    }
                    if (!Files.exists(target)) {
                        Files.createDirectories(target.getParent());
                        files.add(target, out -> Files.copy(source, out));
                    } else if (Files.mismatch(source, target) >= 0) {
                        throw refusal("copy.taken", target);
                    }
                } catch (IOException e) {
                    throw new BadFileException(target, "cannot-write", String.valueOf(e.getMessage()));
                }
            }
            files.commit();
        }
    }

    private static BadFileException refusal(String key, Path file) {
        return new BadFileException(
                FileFaults.CAUSES.error(key, file.toString()).in(file));
    }

    private static Path folderOf(Assets assets, String file) {
        Path path = locate(assets, file);
        return Objects.requireNonNullElse(path.getParent(), path);
    }

    /** A path that no file can have counts as the document's folder, which is no file either. */
    private static Path locate(Assets assets, String file) {
        return RealPaths.normalized(
                ReadResult.ifReadable(() -> assets.resolve(file)).orElse(assets.folder()));
    }
}
