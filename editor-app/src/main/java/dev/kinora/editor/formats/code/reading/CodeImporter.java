package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.Importer;
import dev.kinora.editor.formats.code.reading.scene.CodeArt;
import dev.kinora.editor.formats.code.reading.scene.CodeReading;
import dev.kinora.editor.formats.code.reading.scene.ResourceNames;
import dev.kinora.editor.formats.code.reading.scene.SceneMerge;
import dev.kinora.editor.formats.code.reading.state.KnownArt;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.syntax.SourceFiles;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.UndecodableText;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Imports the actions of a source file in one language, as a new document or onto a scene. */
public record CodeImporter(SourceLanguage language) implements Importer {
    @Override
    public List<String> extensions() {
        return language.extensions();
    }

    @Override
    public boolean readsCode() {
        return true;
    }

    @Override
    public Imported read(Path file, ImportOptions options) throws BadFileException {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
        try {
            String text = UndecodableText.decode(SourceFiles.bytesOf(file), options.encoding());
            ImportOptions.PlacedDocument scene = options.onto();
            Vec2 stage = options.stage() == null && scene != null
                    ? scene.document().stage().size()
                    : options.stage();
            Path folder = Importer.folderOf(file);
            Map<String, String> names =
                    language == SourceLanguage.JS ? ResourceNames.near(folder, options.encoding()) : Map.of();
            Function<KnownArt, CodeReading> reader =
                    art -> CodeReader.read(text, language, name, options.withStage(stage), art, Work.unlimited());
            KnownArt unmeasured = new KnownArt(names, Map.of());
            CodeReading code = reader.apply(unmeasured);
            // Code lays nodes out by the sizes of their pictures, which can be looked for only once it is read.
            Map<String, Vec2> sizes = CodeArt.sizesOf(unmeasured.wanted, code, folder, options);
            if (!sizes.isEmpty()) {
                code = reader.apply(new KnownArt(names, sizes));
            }
            CodeNotes notes = new CodeNotes();
            notes.addAll(code.notes());
            Document document = documentOf(code, folder, options, notes);
            return new Imported(
                    document, notes.list().stream().map(note -> note.in(file)).toList());
        } catch (IOException e) {
            throw BadFileException.cannotRead(file, e);
        } catch (ImportRefusal refusal) {
            throw new BadFileException(refusal.message().in(file));
        }
    }

    /** Whether a refusal might not be met if the file were read in another encoding. */
    public static boolean mayBeOtherEncoding(Message refusal) {
        return refusal.code().equals(UndecodableText.CODE) || refusal.code().equals(CodeReader.NOT_TEXT);
    }

    private static Document documentOf(CodeReading code, Path sourceFolder, ImportOptions options, CodeNotes notes) {
        ImportOptions.PlacedDocument onto = options.onto();
        if (onto == null) {
            return new CodeArt(code, sourceFolder, options, node -> true).placedIn(sourceFolder, notes);
        }
        Document scene = onto.document();
        Vec2 stage = options.stage();
        SceneMerge merge = new SceneMerge(
                code, stage == null ? scene : scene.withStage(scene.stage().withSize(stage)), notes);
        CodeArt art = new CodeArt(code, sourceFolder, options, node -> !merge.isMatched(node));
        return merge.adding(art.placedIn(onto.folder(), notes));
    }
}
