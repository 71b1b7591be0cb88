package dev.kinora.editor.formats.studio;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.Importer;
import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.ProjectFiles;
import dev.kinora.editor.formats.studio.source.StudioFile;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import java.nio.file.Path;
import java.util.List;

/** Imports a Cocos Studio scene, layer, node or skeleton, as saved or as published, with the files that it nests. */
public final class StudioImporter implements Importer {
    @Override
    public List<String> extensions() {
        return List.of(".csd", ".csb");
    }

    /** Also accepts Studio's other files, so that the error can say which file to import instead. */
    @Override
    public boolean takes(Path file) {
        return Importer.super.takes(file) || String.valueOf(file.getFileName()).matches("(?i).*\\.(ccs|csi)");
    }

    @Override
    public Imported read(Path path, ImportOptions options) throws BadFileException {
        try {
            ImportLimits limits = new ImportLimits(path);
            StudioNotes notes = new StudioNotes();
            StudioFile file = StudioFile.read(path, limits);
            ProjectFiles project = new ProjectFiles(path, options.resources(), notes, limits);
            TreeBuilder builder = new TreeBuilder(project, notes, limits);
            TreeBuilder.Tree tree = builder.build(file);
            Document document = Document.EMPTY
                    .withSettings(GameSettings.DEFAULT.with(GameSettings.RESOURCES, project.resources()))
                    .withNodes(new NodeTree(List.of(tree.root().with(NodeFields.ROOT, true))))
                    .withAnimations(new AnimationBuilder(tree, notes, limits).build());
            return new Imported(
                    StageChoice.withStage(builder.withEffects(document), file, project.assets, options.stage()),
                    notes.list());
        } catch (ImportRefusal refusal) {
            throw new BadFileException(refusal.message());
        }
    }
}
