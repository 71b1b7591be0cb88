package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.formats.ImportRefusal;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.reading.evaluation.Evaluator;
import dev.kinora.editor.formats.code.reading.syntax.BracedStatements;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.syntax.LuaStatements;
import dev.kinora.editor.formats.code.reading.syntax.ReaderLimits;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.TokenCursor;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads source code into a document. */
public final class CodeReader {
    /** The most characters of one text, and the most bytes of one file. */
    public static final int MAX_LENGTH = 2 << 20;

    /** The notes that say why code with no actions may have seemed to have some. */
    private static final Set<String> EXPLANATIONS =
            Set.of("tween-without-target", "studio-timeline", "other-build", "not-read");

    private static final Set<String> BEFORE_DEFINITION = Set.of("*", "::", "void", "function");

    private CodeReader() {}

    /**
     * Makes an animation of each function that runs or makes actions, and a node of each thing that they run on. The notes are in the
     * order of the lines.
     *
     * @param name for the animation of the statements that are in no function
     * @throws ImportRefusal if nothing can be made of the code
     */
    public static Imported read(String text, SourceLanguage language, String name, Work work) {
        return read(text, language, name, null, work);
    }

    /** The same for a screen of that size, or for null of the size that an export states, else the default one. */
    static Imported read(String text, SourceLanguage language, String name, @Nullable Vec2 screen, Work work) {
        CodeNotes notes = new CodeNotes();
        if (text.length() > MAX_LENGTH) {
            throw tooLarge();
        }
        if (text.isBlank()) {
            throw CodeNotes.refusal(1, "empty-file");
        }
        // A comment may hold any byte, but no text in a one-byte encoding has a zero byte so near its start.
        if (text.substring(0, Math.min(text.length(), 200)).indexOf(0) >= 0) {
            throw CodeNotes.refusal(1, "not-text");
        }
        work.spend((long) ReaderLimits.COST * text.length());
        SourceTokens source = new SourceTokens(text, language, notes);
        ReaderLimits limits = new ReaderLimits(work);
        TokenCursor cursor = new TokenCursor(source, limits);
        SyntaxNode file = language == SourceLanguage.LUA
                ? new LuaStatements(cursor).block()
                : new BracedStatements(cursor).block();
        ReaderState state = new ReaderState(source, name, screen, notes, limits);
        new Evaluator(state).read(file);
        noteUnreadRuns(state);
        Document document = new DocumentAssembler(state).document();
        if (document.animations().isEmpty() && document.motions().isEmpty()) {
            throw notes.list().stream()
                    .filter(note -> EXPLANATIONS.contains(note.code()))
                    .findFirst()
                    .map(note -> CodeNotes.refusal(
                            note.place().line(), note.code(), note.arguments().toArray()))
                    .orElseGet(() -> CodeNotes.refusal(1, "no-action"));
        }
        return new Imported(document, notes.list());
    }

    static ImportRefusal tooLarge() {
        return CodeNotes.refusal(1, "too-large", MAX_LENGTH >> 20);
    }

    /** Notes each call of {@code runAction} that was not read, so that none is dropped silently. */
    private static void noteUnreadRuns(ReaderState state) {
        SourceTokens source = state.source;
        for (int at = 0; at < source.tokens.size(); at++) {
            if (source.token(at).is("runAction")
                    && source.token(at + 1).is("(")
                    && !source.token(at + 2).is(")")
                    && !source.token(at - 1).isIn(BEFORE_DEFINITION)
                    && !state.runsSeen.get(at)
                    && !state.comments.isInHelpers(source.token(at).line())) {
                state.notes.add(source.token(at).line(), "not-read");
            }
        }
    }
}
