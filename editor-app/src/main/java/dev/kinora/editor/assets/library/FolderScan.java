package dev.kinora.editor.assets.library;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The files of art in a folder and all below it. Hidden files and links to folders are skipped.
 *
 * @param folders the folder and those below it
 */
public record FolderScan(List<Path> files, List<Path> folders, Optional<Message> fault) {
    /** The most files and folders of any kind that are looked at. */
    static final int MAX_ENTRIES = 20_000;

    public static FolderScan of(Path root) {
        List<Path> files = new ArrayList<>();
        List<Path> folders = new ArrayList<>(List.of(root));
        Optional<Message> fault = Optional.empty();
        int seen = 0;
        for (int next = 0; next < folders.size(); next++) {
            Path folder = folders.get(next);
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "[!.]*")) {
                for (Path entry : entries) {
                    if (++seen > MAX_ENTRIES) {
                        return new FolderScan(
                                List.of(),
                                List.of(),
                                Optional.of(CAUSES.error("library.too-many-files", root.getFileName(), MAX_ENTRIES)));
                    }
                    if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                        folders.add(entry);
                    } else if (AssetKind.of(entry.toString()).isPresent() && Files.isRegularFile(entry)) {
                        files.add(entry);
                    }
                }
            } catch (IOException | DirectoryIteratorException e) {
                fault = Optional.of(CAUSES.error("library.unreadable", folder.getFileName()));
            }
        }
        return new FolderScan(files, folders, fault);
    }
}
