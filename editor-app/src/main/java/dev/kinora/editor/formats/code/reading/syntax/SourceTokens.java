package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.ImportRefusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The tokens of one text, with their brackets paired. */
public final class SourceTokens {
    private static final int LONGEST_EXCERPT = 200;
    private static final Pattern SPACE = Pattern.compile("\\s++");

    public final SourceLanguage language;
    public final List<Token> tokens;
    public final List<Token> comments;

    private final String text;
    private final int[] partners;
    final Token end;
    private final Map<String, Integer> writes = new HashMap<>();

    public SourceTokens(String text, SourceLanguage language, CodeNotes notes, UndecodableText undecodable) {
        String lines = text.replace("\r\n", "\n").replace('\r', '\n');
        this.text = UndecodableText.shown(lines);
        this.language = language;
        try {
            Lexer lexer = new Lexer(lines, language, notes, undecodable);
            tokens = lexer.tokens;
            comments = lexer.comments;
            partners = Brackets.match(tokens, language);
        } catch (ImportRefusal fault) {
            throw undecodable.causeOf(fault);
        }
        int lastLine = tokens.isEmpty() ? 1 : tokens.get(tokens.size() - 1).line();
        end = new Token(Token.Kind.END, "", lastLine, this.text.length(), this.text.length());
    }

    public Token token(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : end;
    }

    /** The index after a token, or after all that it opens. */
    int after(int index) {
        return (index < partners.length ? partners[index] : index) + 1;
    }

    /** The line that closes the first braces to open after a line. */
    public int endOfBracesAfter(int line) {
        int at = 0;
        while (at < tokens.size() && (token(at).line() <= line || !token(at).is("{"))) {
            at++;
        }
        return token(after(at) - 1).line();
    }

    public int line(SyntaxNode syntax) {
        return token(syntax.from()).line();
    }

    /** The start of the code as it is written, on one line. */
    public String excerpt(SyntaxNode syntax) {
        int start = token(syntax.from()).start();
        int stop = Math.min(token(syntax.to() - 1).end(), start + LONGEST_EXCERPT);
        String written = text.substring(start, Math.max(start, stop));
        return written.indexOf('\n') < 0 ? written : SPACE.matcher(written).replaceAll(" ");
    }

    /** A quick test of whether a piece of code has one of some words. */
    public Predicate<SyntaxNode> mentioning(Predicate<String> words) {
        Map<String, Boolean> known = new HashMap<>();
        return holding(
                at -> token(at).isWord() && known.computeIfAbsent(token(at).text(), words::test));
    }

    /** The same for the tokens whose indexes pass a test. */
    public Predicate<SyntaxNode> holding(IntPredicate counts) {
        int[] before = new int[tokens.size() + 1];
        for (int at = 0; at < tokens.size(); at++) {
            before[at + 1] = before[at] + (counts.test(at) ? 1 : 0);
        }
        return syntax -> before[Math.min(syntax.to(), tokens.size())] > before[Math.min(syntax.from(), tokens.size())];
    }

    void countWrite(String name) {
        writes.merge(name, 1, Integer::sum);
    }

    /** How many assignments, declarations aside, the code has to variables and members of that name. */
    public int writes(String name) {
        return writes.getOrDefault(name, 0);
    }
}
