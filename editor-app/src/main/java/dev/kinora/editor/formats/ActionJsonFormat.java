package dev.kinora.editor.formats;

import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The file that a game loads with {@code action-core}. */
final class ActionJsonFormat implements Format {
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
    public void write(Document document, OutputStream out) throws IOException {
        out.write(DocumentWriter.write(ActionExport.of(document)).getBytes(StandardCharsets.UTF_8));
    }
}
