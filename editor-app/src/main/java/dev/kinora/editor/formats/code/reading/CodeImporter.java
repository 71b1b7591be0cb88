package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.FileFaults;
import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.Importer;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Imports the actions of a source file in one language. */
public record CodeImporter(SourceLanguage language) implements Importer {
    @Override
    public List<String> extensions() {
        return language.extensions();
    }

    @Override
    public Imported read(Path file, ImportOptions options) throws BadFileException {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        try (InputStream in = FileFaults.open(file)) {
            byte[] bytes = in.readNBytes(CodeReader.MAX_LENGTH + 1);
            if (bytes.length > CodeReader.MAX_LENGTH) {
                throw CodeReader.tooLarge();
            }
            // Bytes that are not UTF-8 become one harmless character each.
            Imported read = CodeReader.read(
                    new String(bytes, StandardCharsets.UTF_8), language, name, options.stage(), Work.unlimited());
            return new Imported(
                    withResources(read.document()),
                    read.notes().stream().map(note -> note.in(file)).toList());
        } catch (IOException e) {
            throw BadFileException.cannotRead(file, e);
        } catch (ImportRefusal refusal) {
            throw new BadFileException(refusal.message().in(file));
        }
    }

    /** Paths in code are the game's own, so an export must give them back as they are, wherever the document is saved. */
    private static Document withResources(Document document) {
        return PicturePaths.all(document).isEmpty()
                ? document
                : document.withSettings(document.settings().with(GameSettings.RESOURCES, "."));
    }
}
