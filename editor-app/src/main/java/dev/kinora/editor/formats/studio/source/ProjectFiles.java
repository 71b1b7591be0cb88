package dev.kinora.editor.formats.studio.source;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.CaseVariants;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.Importer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that a Studio file names. Their paths start at a folder above it, which the file does not name. */
public final class ProjectFiles {
    private final Path folder;
    private final @Nullable Path given;
    public final Assets assets;
    private final StudioNotes notes;
    private final ImportLimits limits;
    private final List<Path> roots = new ArrayList<>();
    private final Map<String, Optional<Path>> found = new HashMap<>();
    private final Map<Path, Integer> filesFound = new HashMap<>();
    private final CaseVariants caseVariants = new CaseVariants();
    private final Map<StudioResource, String> images = new HashMap<>();
    private final Set<String> missingFonts = new HashSet<>();

    /** {@code resources} is the folder that the user says the paths start from, if any. */
    public ProjectFiles(Path file, @Nullable Path resources, StudioNotes notes, ImportLimits limits) {
        this.folder = Importer.folderOf(file);
        this.given = resources == null ? null : RealPaths.normalized(resources);
        this.assets = new Assets(folder);
        this.notes = notes;
        this.limits = limits;
        // A linked folder has two sets of folders around it, and the project may be in either.
        Stream.of(RealPaths.of(folder), folder)
                .flatMap(start -> Stream.iterate(start, Objects::nonNull, Path::getParent))
                .distinct()
                .forEach(roots::add);
        roots.sort(Comparator.comparing(root -> !"cocosstudio".equalsIgnoreCase(String.valueOf(root.getFileName()))));
    }

    /** The document's {@code image} for a picture. One that cannot be shown keeps its path, and is reported. */
    public String picture(String node, StudioElement at, StudioResource picture) {
        String image = images.computeIfAbsent(picture, this::image);
        assets.sizeFault(image).ifPresent(fault -> {
            if (picture.isStudiosOwn()) {
                notes.add(node, at, "studio-picture", picture.path());
            } else {
                notes.add(node, at, "missing-picture", picture.path(), fault.text());
            }
        });
        return limits.counted(image);
    }

    /** The folder that the file's paths start from, as the game's will: the given one, or the one that held the most of them. */
    public String resources() {
        Path root = roots.stream()
                .max(Comparator.comparingInt(each -> filesFound.getOrDefault(each, 0)))
                .orElse(folder);
        return PicturePaths.relative(folder, given == null ? root : given);
    }

    public boolean canShow(String image) {
        return assets.sizeFault(image).isEmpty();
    }

    private String image(StudioResource picture) {
        if (!picture.atlas().isEmpty() && isPacked(picture)) {
            limits.spend(ImportLimits.Item.FILES, 1);
            return relative(picture.atlas()) + "#" + picture.path();
        }
        return relative(picture.path());
    }

    /** A picture that publishing packs may be there in either form. Each kind of file prefers its own. */
    private boolean isPacked(StudioResource picture) {
        return switch (picture.type()) {
            case "PlistSubImage" -> true;
            case StudioResource.PUBLISHED_FRAME ->
                find(picture.atlas()).isPresent() || find(picture.path()).isEmpty();
            default -> find(picture.path()).isEmpty() && find(picture.atlas()).isPresent();
        };
    }

    /** The document's {@code font} for a font file. One that is not there keeps its path, and is reported once. */
    public String font(String node, StudioElement at) {
        String path = StudioResource.of(at).path();
        if (find(path).isEmpty() && missingFonts.add(path)) {
            notes.add(node, at, "missing-font", path);
        }
        return limits.counted(relative(path));
    }

    /** The document's {@code effect} for a particle file, whether or not it is there. */
    public String effect(StudioResource file) {
        return limits.counted(relative(file.path()));
    }

    /** The path from the document to a file, or to where it most likely belongs. */
    private String relative(String path) {
        try {
            return PicturePaths.relative(
                    folder, find(path).orElseGet(() -> (given == null ? roots.get(0) : given).resolve(path)));
        } catch (InvalidPathException e) {
            return path;
        }
    }

    public Optional<Path> find(String path) {
        return found.computeIfAbsent(path, this::search);
    }

    private Optional<Path> search(String path) {
        limits.spend(ImportLimits.Item.FILES, 1);
        Optional<Path> inGiven = Optional.ofNullable(given).flatMap(root -> under(root, path));
        if (inGiven.isPresent()) {
            return inGiven;
        }
        for (Path root : roots) {
            Optional<Path> file = under(root, path);
            if (file.isPresent()) {
                // The folder that held one file is the best guess for the rest.
                roots.remove(root);
                roots.add(0, root);
                filesFound.merge(root, 1, Integer::sum);
                return file;
            }
        }
        return Optional.empty();
    }

    /** Studio ran on systems that ignore case, so a path's spelling often differs from its file's. */
    private Optional<Path> under(Path root, String path) {
        try {
            return caseVariants
                    .below(root, root.getFileSystem().getPath(path))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
