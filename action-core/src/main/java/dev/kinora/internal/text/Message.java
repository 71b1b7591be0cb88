package dev.kinora.internal.text;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Anything that Kinora has to say about a document or a file: a problem, a note of an import or export, or a refusal.
 * {@link Texts} makes one, and words it when it is shown.
 *
 * @param code a stable word for the kind, which scripts rely on. It is the key unless {@link #coded} gave another.
 * @param key names the pattern in {@code texts}
 * @param arguments strings, {@link Excerpt}s, and messages that are worded in their place
 * @param wayOut the advice, if there is any
 */
public record Message(
        Severity severity,
        String code,
        Texts texts,
        String key,
        List<Object> arguments,
        Location place,
        @Nullable Message wayOut) {

    public Message coded(String other) {
        return new Message(severity, other, texts, key, arguments, place, wayOut);
    }

    public Message advising(Message advice) {
        return new Message(severity, code, texts, key, arguments, place, advice);
    }

    public Message at(Location other) {
        return new Message(severity, code, texts, key, arguments, other, wayOut);
    }

    public Message in(Path file, int line) {
        return at(place.onLine(file.toString(), line));
    }

    public Message in(Path file) {
        return in(file, place.line());
    }

    public Message onLine(int line) {
        return at(place.onLine(place.file(), line));
    }

    public Message onNode(String id) {
        return at(place.onNode(id));
    }

    public Message onBlock(long id) {
        return at(place.onBlock(id));
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** One of the names and numbers that the message mentions, in full. */
    public String argument(int index) {
        return String.valueOf(arguments.get(index) instanceof Excerpt excerpt ? excerpt.whole() : arguments.get(index));
    }

    /** The words in the program's language and the file's names. */
    public String text() {
        return text(Locale.getDefault());
    }

    public String text(Locale locale) {
        return text(locale, Vocabulary.FILE);
    }

    public String text(Locale locale, Vocabulary vocabulary) {
        return texts.word(key, arguments, locale, vocabulary);
    }

    /** The way out in the file's names, or the empty string if the text says it all. */
    public String advice(Locale locale) {
        return wayOut == null ? "" : wayOut.text(locale);
    }

    /** One line, {@code file:line: error code: text (place)}, whatever the names in it hold. */
    public String report(Locale locale) {
        String line = place.line() == Location.NO_LINE ? "" : ":" + place.line();
        String part = place.pointer().isEmpty() && place.node() != null ? "node " + place.node() : place.pointer();
        String report = place.file() + line + ": " + severity.code() + " " + code + ": " + text(locale)
                + (part.isEmpty() ? "" : " (" + part + ")");
        return report.replaceAll("\\p{Cc}", " ");
    }

    @Override
    public String toString() {
        return report(Locale.getDefault());
    }
}
