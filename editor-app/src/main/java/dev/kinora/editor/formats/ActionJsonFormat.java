package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.formats.code.printing.SiblingNames;
import dev.kinora.editor.formats.conversion.EngineConversion;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The file that a game loads with {@code action-core}. */
public final class ActionJsonFormat implements Format {
    @Override
    public String id() {
        return "json";
    }

    @Override
    public String extension() {
        return ".actions.json";
    }

    @Override
    public boolean recognises(Path file) throws IOException {
        return FileContents.isActionJson(file);
    }

    @Override
    public List<Field<?>> options() {
        return List.of(TargetEngine.OPTION);
    }

    @Override
    public List<Message> notes(ExportRequest request) {
        NodeTree nodes = request.document().nodes();
        SiblingNames twins = new SiblingNames(request.document());
        Stream<Message> twinPaths = request.animations().stream()
                .flatMap(animation -> ActionExport.targetsOf(animation).stream())
                .distinct()
                .filter(id -> !twins.isFoundByPath(nodes.indexOf(id)))
                .map(id -> Exports.TEXT.warning("twin-path", id).onNode(id));
        return Stream.of(
                        twinPaths.toList(),
                        RelativeArt.notes(request, false),
                        conversion(request).warnings())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        Document chosen = conversion(request).target();
        output.text(request.file(), DocumentWriter.write(ActionExport.of(chosen)));
    }

    private static EngineConversion conversion(ExportRequest request) {
        return EngineConversion.of(RelativeArt.documentOf(request), TargetEngine.of(request), false);
    }
}
