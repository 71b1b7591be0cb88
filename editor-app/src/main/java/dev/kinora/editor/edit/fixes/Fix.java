package dev.kinora.editor.edit.fixes;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Vocabulary;
import dev.kinora.internal.text.Wording;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** A change to a document that removes a problem. */
public final class Fix {
    private static final Wording WORDS = new Wording(Fix.class.getPackageName() + ".text");

    private final String key;
    private final List<String> arguments;
    private final UnaryOperator<Document> change;

    Fix(String key, UnaryOperator<Document> change, String... arguments) {
        this.key = key;
        this.arguments = List.of(arguments);
        this.change = change;
    }

    /** The words for a button and for the undo step. */
    public String label(Vocabulary vocabulary) {
        return WORDS.get(Locale.getDefault(), vocabulary, key, arguments);
    }

    /** Applies the fix to the document in which the problem was found. */
    public Document apply(Document document) {
        return change.apply(document);
    }
}
