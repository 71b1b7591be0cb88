package dev.kinora.editor.formats.code.reading;

import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.reading.assembly.DocumentAssembler;
import dev.kinora.editor.formats.code.reading.evaluation.Evaluator;
import dev.kinora.editor.formats.code.reading.scene.CodeReading;
import dev.kinora.editor.formats.code.reading.state.KnownArt;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.BracedStatements;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.syntax.LuaStatements;
import dev.kinora.editor.formats.code.reading.syntax.ReaderLimits;
import dev.kinora.editor.formats.code.reading.syntax.SourceFiles;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.TokenCursor;
import dev.kinora.editor.formats.code.reading.syntax.UndecodableText;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import java.util.List;
import java.util.Set;

/** Reads source code into a document. */
public final class CodeReader {
    /** The code of the refusal of a file that is binary, or in an encoding such as UTF-16. */
    static final String NOT_TEXT = "not-text";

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
        CodeReading code = read(text, language, name, ImportOptions.DEFAULT, KnownArt.none(), work);
        return new Imported(code.document(), code.notes());
    }

    /** The screen has the size that the options give, else the one that an export states, else the default one. */
    static CodeReading read(
            String text, SourceLanguage language, String name, ImportOptions options, KnownArt art, Work work) {
        CodeNotes notes = new CodeNotes();
        if (text.length() > SourceFiles.MAX_LENGTH) {
            throw SourceFiles.tooLarge();
        }
        if (text.isBlank()) {
            throw CodeNotes.refusal(1, "empty-file");
        }
        // A comment may hold any byte, but no text in a one-byte encoding has a zero byte so near its start.
        if (text.substring(0, Math.min(text.length(), 200)).indexOf(0) >= 0) {
            throw CodeNotes.refusal(1, NOT_TEXT, options.encoding().name());
        }
        work.spend((long) ReaderLimits.COST * text.length());
        UndecodableText undecodable = new UndecodableText(text, options.encoding());
        SourceTokens source = new SourceTokens(text, language, notes, undecodable);
        ReaderLimits limits = new ReaderLimits(work);
        TokenCursor cursor = new TokenCursor(source, limits);
        SyntaxNode file = language == SourceLanguage.LUA
                ? new LuaStatements(cursor).block()
                : new BracedStatements(cursor).block();
        ReaderState state = new ReaderState(source, name, options.stage(), art, notes, limits);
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
        CodeReading code = new CodeReading(
                document, notes.list(), List.copyOf(state.nodeObjects.all()), List.copyOf(state.atlases));
        undecodable.refuseIfUsedIn(code::allText);
        return code;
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
