package dev.kinora.editor.formats;

import dev.kinora.editor.files.BadFileException;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;

/** The file that a game loads with {@code action-core}. */
public final class ActionJsonFormat implements Format {
    @Override
    public String id() {
        return "json";
    }

    @Override
    public String title() {
        return "Action JSON";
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
    public void write(ExportRequest request, ExportOutput output) throws BadFileException, IOException {
        Document chosen = request.document().withAnimations(request.animations());
        output.text(request.file(), DocumentWriter.write(ActionExport.of(chosen)));
    }
}
