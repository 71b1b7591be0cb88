package dev.kinora.editor.assets.files;

import dev.kinora.editor.files.RealPaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds files whose paths differ from a wanted one only in case. It lists each folder once. */
public final class CaseVariants {
    private final Map<Path, Map<String, List<Path>>> listings = new ConcurrentHashMap<>();

    /** What a system that ignores case would open, if nothing has this very path. */
    public Optional<Path> of(Path wanted) {
        Path whole = wanted.toAbsolutePath();
        return Files.exists(wanted)
                ? Optional.empty()
                : below(whole.getRoot(), whole).filter(Files::exists).findFirst();
    }

    /**
     * The entries that a path reaches from a folder when case is ignored, the exact spelling first. Folders such as
     * {@code art} and {@code Art} may lie side by side, so every one is followed.
     */
    public Stream<Path> below(Path root, Path path) {
        List<Path> found = List.of(root);
        for (Path name : path) {
            found = found.stream()
                    .flatMap(folder -> spellings(folder, name))
                    .distinct()
                    .toList();
        }
        return found.stream();
    }

    private Stream<Path> spellings(Path folder, Path name) {
        Path exact = RealPaths.normalized(folder.resolve(name));
        List<Path> listed =
                listings.computeIfAbsent(folder, CaseVariants::list).getOrDefault(lowerCaseName(name), List.of());
        return Stream.concat(Stream.of(exact).filter(Files::exists), listed.stream());
    }

    private static Map<String, List<Path>> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().collect(Collectors.groupingBy(CaseVariants::lowerCaseName));
        } catch (IOException | UncheckedIOException e) {
            return Map.of();
        }
    }

    private static String lowerCaseName(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
