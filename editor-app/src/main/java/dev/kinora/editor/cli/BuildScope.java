package dev.kinora.editor.cli;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.RealPaths;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The documents that a build reads, and the folders in which it may write. */
final class BuildScope {
    private final List<Path> given;
    private final List<Path> writable;

    BuildScope(List<Path> given) {
        this.given = given;
        writable = Stream.concat(Stream.of(Path.of("")), given.stream().filter(Files::isDirectory))
                .map(RealPaths::of)
                .toList();
    }

    /** Whether a file lies in the working folder or a given one, wherever links on the way lead. */
    boolean mayWrite(Path file) {
        return writable.stream().anyMatch(RealPaths.of(file)::startsWith);
    }

    /** Each document once, named as the user would. {@code entering} hears of each folder before it is listed. */
    Set<Path> documents(Consumer<Path> entering) throws BadFileException {
        Map<Path, Path> byRealPath = new LinkedHashMap<>();
        for (Path path : given) {
            for (Path document : Files.isDirectory(path) ? below(path, entering) : Set.of(path)) {
                byRealPath.putIfAbsent(RealPaths.of(document), document);
            }
        }
        return new LinkedHashSet<>(byRealPath.values());
    }

    /** Hidden folders hold copies and caches, and a link to a folder may lead anywhere, so both are passed over. */
    private static Set<Path> below(Path folder, Consumer<Path> entering) throws BadFileException {
        Path real = RealPaths.of(folder);
        Set<Path> found = new TreeSet<>();
        try {
            Files.walkFileTree(real, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    if (!inner.equals(real) && isHidden(inner)) {
                        return FileVisitResult.SKIP_SUBTREE;
                    }
                    entering.accept(inner);
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (!isHidden(file)
                            && file.toString().toLowerCase(Locale.ROOT).endsWith(".kinora.json")
                            && Files.isRegularFile(file)) {
                        found.add(folder.resolve(real.relativize(file)));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException fault) throws IOException {
                    // The draft of a save is there for a moment only.
                    return fault instanceof NoSuchFileException || isHidden(file)
                            ? FileVisitResult.CONTINUE
                            : super.visitFileFailed(file, fault);
                }
            });
        } catch (IOException e) {
            throw BadFileException.cannotRead(folder, e);
        }
        return found;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
