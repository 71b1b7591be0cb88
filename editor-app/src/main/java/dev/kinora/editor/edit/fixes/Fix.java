package dev.kinora.editor.edit.fixes;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import dev.kinora.internal.text.Vocabulary;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** A change to a document that removes a problem. */
public final class Fix {
    private static final Texts TEXT = Texts.of(Fix.class);

    private final Message label;
    private final UnaryOperator<Document> change;

    Fix(String key, UnaryOperator<Document> change, Object... arguments) {
        this.label = TEXT.remark(key, arguments);
        this.change = change;
    }

    /** This fix as a step of a larger change, whose words take this one's as their argument. */
    Fix within(String key, UnaryOperator<Document> larger) {
        return new Fix(key, larger, label);
    }

    /** The words for a button and for the undo step. */
    public String label(Vocabulary vocabulary) {
        return label.text(Locale.getDefault(), vocabulary);
    }

    /** Applies the fix to the document in which the problem was found. */
    public Document apply(Document document) {
        return change.apply(document);
    }
}
