package dev.kinora.editor.formats;

import dev.kinora.editor.code.Twins;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.util.List;

/** The file that a game loads with {@code action-core}. */
public final class ActionJsonFormat implements Format {
    @Override
    public String id() {
        return "json";
    }

    @Override
    public String title() {
        return ExportWords.title(id());
    }

    @Override
    public String extension() {
        return ".actions.json";
    }

    @Override
    public boolean isText() {
        return true;
    }

    @Override
    public boolean takesEveryAnimation() {
        return true;
    }

    @Override
    public List<ExportNote> notes(ExportRequest request) {
        NodeTree nodes = request.document().nodes();
        Twins twins = new Twins(nodes);
        return request.animations().stream()
                .flatMap(animation -> ActionExport.targetsOf(animation).stream())
                .distinct()
                .filter(id -> !twins.isFoundByPath(nodes.indexOf(id)))
                .map(id -> ExportNote.loss("twin-path", id).onNode(id))
                .toList();
    }

    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        Document chosen = request.document().withAnimations(request.animations());
        output.text(request.file(), DocumentWriter.write(ActionExport.of(chosen)));
    }
}
