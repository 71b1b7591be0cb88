package dev.kinora.editor.formats.registry;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.Importer;
import dev.kinora.editor.formats.code.reading.CodeImporter;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.studio.StudioImporter;
import java.nio.file.Path;
import java.util.List;

/** The one list of importers, which feeds the File menu, drops on the window and the command line. */
public final class Importers {
    public static final List<Importer> ALL = List.of(
            new StudioImporter(),
            new CodeImporter(SourceLanguage.CPP),
            new CodeImporter(SourceLanguage.LUA),
            new CodeImporter(SourceLanguage.JS));

    private Importers() {}

    public static List<String> extensions() {
        return ALL.stream().flatMap(importer -> importer.extensions().stream()).toList();
    }

    public static boolean takes(Path file) {
        return ALL.stream().anyMatch(importer -> importer.takes(file));
    }

    public static boolean isCode(Path file) {
        return ALL.stream().anyMatch(importer -> importer.readsCode() && importer.takes(file));
    }

    /** Imports a file as a document that is to lie in {@code folder}, where its paths then start. */
    public static Imported read(Path file, Path folder) throws BadFileException {
        return read(file, folder, ImportOptions.DEFAULT);
    }

    public static Imported read(Path file, Path folder, ImportOptions options) throws BadFileException {
        Imported read = ALL.stream()
                .filter(importer -> importer.takes(file))
                .findFirst()
                .orElseThrow(
                        () -> new BadFileException(CAUSES.error("import.other-kind", String.join(", ", extensions()))
                                .coded("unknown-source")
                                .in(file)))
                .read(file, options);
        ImportOptions.PlacedDocument scene = options.onto();
        if (scene != null && scene.folder().equals(folder)) {
            return read;
        }
        Path from = scene == null ? Importer.folderOf(file) : scene.folder();
        return new Imported(PicturePaths.moved(read.document(), from, folder), read.notes());
    }
}
