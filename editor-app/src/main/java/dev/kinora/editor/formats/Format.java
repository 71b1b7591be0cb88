package dev.kinora.editor.formats;

import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.io.OutputStream;

/** One thing that a document can be exported as. {@link Formats} lists them. */
public interface Format {
    /** The word after {@code --to}. Scripts rely on it. */
    String id();

    /** The name in menus. */
    String title();

    /** How a suggested file name ends, from its first dot. */
    String extension();

    /** Writes all the document's animations. */
    void write(Document document, OutputStream out) throws IOException;
}
