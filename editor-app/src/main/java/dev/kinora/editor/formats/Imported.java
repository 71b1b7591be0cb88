package dev.kinora.editor.formats;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import java.util.List;

/** What an import gives: a document, and a note of all that it changed, guessed or left out. */
public record Imported(Document document, List<Message> notes) {}
