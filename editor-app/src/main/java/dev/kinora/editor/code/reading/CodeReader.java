package dev.kinora.editor.code.reading;

import dev.kinora.internal.document.Document;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The way in: source code to a document. */
public final class CodeReader {
    /** The most characters of one text, and the most bytes of one file. */
    public static final int MAX_LENGTH = 2 << 20;

    /** The notes that say why code with no actions may have seemed to have some. */
    private static final Set<String> EXPLANATIONS =
            Set.of("tween", "studio-timeline", "shortcut", "other-build", "not-read");

    private static final Set<String> BEFORE_DEFINITION = Set.of("*", "::", "void", "function");

    /** A document, and all that was guessed at or left out on the way, in the order of the lines. */
    public record Result(Document document, List<CodeNote> notes) {}

    private CodeReader() {}

    /**
     * Makes an animation of each function that runs or makes actions, and a node of all that they run on.
     *
     * @param name for the animation of the statements that are in no function
     * @param locale the language of the notes
     * @throws CodeRefusal if nothing can be made of the code
     */
    public static Result read(String text, Language language, String name, Locale locale) {
        Notes notes = new Notes(locale);
        if (text.length() > MAX_LENGTH) {
            throw tooLarge(locale);
        }
        if (text.isBlank()) {
            throw notes.refusal(1, "empty-file");
        }
        // A comment may hold any byte, but no text in a one-byte encoding starts with a zero so soon.
        if (text.substring(0, Math.min(text.length(), 200)).indexOf(0) >= 0) {
            throw notes.refusal(1, "not-text");
        }
        Source source = new Source(text, language, notes);
        Limits limits = new Limits(notes);
        Cursor cursor = new Cursor(source, limits);
        Syntax file =
                language == Language.LUA ? new LuaStatements(cursor).block() : new BracedStatements(cursor).block();
        Reading reading = new Reading(source, name, notes, limits);
        new Evaluator(reading).read(file);
        noteUnreadRuns(reading);
        Document document = new Assembly(reading).document();
        if (document.animations().isEmpty()) {
            throw notes.list().stream()
                    .filter(note -> EXPLANATIONS.contains(note.code()))
                    .findFirst()
                    .map(CodeRefusal::new)
                    .orElseGet(() -> notes.refusal(1, "no-action"));
        }
        return new Result(document, notes.list());
    }

    public static CodeRefusal tooLarge(Locale locale) {
        return new Notes(locale).refusal(1, "too-large", MAX_LENGTH >> 20);
    }

    /** However strange the code round it, no call that starts an action is lost in silence. */
    private static void noteUnreadRuns(Reading reading) {
        Source source = reading.source;
        for (int at = 0; at < source.tokens.size(); at++) {
            if (source.token(at).is("runAction")
                    && source.token(at + 1).is("(")
                    && !source.token(at + 2).is(")")
                    && !source.token(at - 1).isIn(BEFORE_DEFINITION)
                    && !reading.runsSeen.get(at)
                    && !reading.remarks.isInHelpers(source.token(at).line())) {
                reading.notes.add(source.token(at).line(), "not-read");
            }
        }
    }
}
