package dev.kinora.editor.ui.files;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.AtomicFiles;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The samples inside the jar. They are unpacked into a folder, so that their pictures are ordinary files. */
public final class Samples {
    public static final List<String> NAMES = List.of("popup", "coins", "harbour", "trail");

    private static final String RESOURCES = "/dev/kinora/editor/samples/";

    private final Path folder;

    public Samples(Path folder) {
        this.folder = RealPaths.normalized(folder);
    }

    boolean isFolder(Path candidate) {
        return folder.equals(candidate);
    }

    boolean holds(Path file) {
        return file.startsWith(folder);
    }

    /** Unpacks a sample with its pictures, and returns its document. */
    public Path unpack(String name) throws BadFileException {
        Path file = unpackFile(name + ".kinora.json");
        unpackArt(DocumentFile.read(file).document());
        return file;
    }

    /** Unpacks the pictures that a document takes from the samples, and returns the folder that its paths start from. */
    public Path unpackArt(Document document) throws BadFileException {
        for (String file : filesOf(document)) {
            unpackFile(file);
        }
        for (String sheet : sheetsOf(document)) {
            unpackFile(sheet);
        }
        return folder;
    }

    /** The files that a document uses, or that were added to its assets. */
    private static Set<String> filesOf(Document document) {
        Set<String> files = new LinkedHashSet<>(PicturePaths.files(document));
        files.addAll(EditorNotes.assets(document));
        return files;
    }

    /** The pictures that the document's atlases and fonts draw from. */
    private List<String> sheetsOf(Document document) {
        Assets assets = new Assets(folder);
        return filesOf(document).stream()
                .flatMap(file -> assets.parts().of(file).stream())
                .map(sheet -> PicturePaths.relative(folder, sheet))
                .toList();
    }

    private Path unpackFile(String path) throws BadFileException {
        Path file = folder.resolve(path);
        try (InputStream in = Samples.class.getResourceAsStream(RESOURCES + path)) {
            if (in == null) {
                throw new NoSuchFileException(path);
            }
            byte[] content = in.readAllBytes();
            if (!Files.exists(file) || !Arrays.equals(content, Files.readAllBytes(file))) {
                AtomicFiles.write(file, out -> out.write(content));
            }
            return file;
        } catch (IOException e) {
            throw BadFileException.cannotRead(file, e);
        }
    }

    /**
     * Copies the pictures of a document that began as a sample to where it is being saved. Copies nothing, and returns
     * false, if it uses other pictures too or if different files are in the way.
     */
    public boolean copyArt(Document document, Path to) throws BadFileException {
        Set<String> pictures = filesOf(document);
        pictures.addAll(sheetsOf(document));
        try {
            for (String picture : pictures) {
                Path source = RealPaths.normalized(folder.resolve(picture));
                Path copy = to.resolve(picture);
                if (!source.startsWith(folder)
                        || !Files.isRegularFile(source)
                        || (Files.exists(copy) && Files.mismatch(source, copy) >= 0)) {
                    return false;
                }
            }
        } catch (IOException | InvalidPathException e) {
            return false;
        }
        for (String picture : pictures) {
            AtomicFiles.write(to.resolve(picture), out -> Files.copy(folder.resolve(picture), out));
        }
        return true;
    }
}
