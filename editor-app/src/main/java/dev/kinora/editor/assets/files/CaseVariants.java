package dev.kinora.editor.assets.files;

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
        return Files.exists(wanted)
                ? Optional.empty()
                : spellings(wanted.toAbsolutePath()).filter(Files::exists).findFirst();
    }

    /** Folders such as {@code art} and {@code Art} may lie side by side, so every one is followed. */
    private Stream<Path> spellings(Path path) {
        Path parent = path.getParent();
        if (parent == null) {
            return Stream.of(path);
        }
        return spellings(parent).flatMap(folder -> {
            Path exact = folder.resolve(path.getFileName());
            List<Path> listed =
                    listings.computeIfAbsent(folder, CaseVariants::list).getOrDefault(lowerCaseName(path), List.of());
            return Stream.concat(Stream.of(exact).filter(Files::exists), listed.stream())
                    .distinct();
        });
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
