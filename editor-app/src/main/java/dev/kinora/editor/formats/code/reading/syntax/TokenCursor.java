package dev.kinora.editor.formats.code.reading.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A parser's place among the tokens. Inside a bracket it sees nothing past the closing one, so a fault stays there. */
public final class TokenCursor {
    /** How far a guess about a type or a function's head may look ahead. */
    static final int LOOKAHEAD = 64;

    private static final Set<String> IN_TYPE_ARGUMENTS = Set.of("::", "*", "&", ",", ".", "(", "[");

    final SourceTokens source;
    final ReaderLimits limits;
    int at;

    private int end;

    public TokenCursor(SourceTokens source, ReaderLimits limits) {
        this.source = source;
        this.limits = limits;
        this.end = source.tokens.size();
    }

    boolean in(SourceLanguage language) {
        return source.language == language;
    }

    boolean hasMore() {
        return at < end;
    }

    Token token(int index) {
        return index < end ? source.token(index) : source.end;
    }

    Token peek() {
        return token(at);
    }

    boolean sees(String spelling) {
        return peek().is(spelling);
    }

    boolean takes(String spelling) {
        boolean seen = sees(spelling);
        at += seen ? 1 : 0;
        return seen;
    }

    /** Skips a token, or all that it opens. */
    Token skip() {
        Token token = peek();
        at = Math.min(end, source.after(at));
        return token;
    }

    boolean startsLine() {
        return peek().line() != source.token(at - 1).line();
    }

    /** Parses what the next token opens, and skips the token that closes it. */
    <T> T inside(Supplier<T> parser) {
        int outer = end;
        int after = Math.min(end, source.after(at));
        end = Math.max(at, after - 1);
        at = Math.min(at + 1, end);
        T parsed = parser.get();
        end = outer;
        at = after;
        return parsed;
    }

    /** Parses one thing after another, skipping any token that the parser makes nothing of. */
    List<SyntaxNode> until(Set<String> stops, Supplier<SyntaxNode> parser) {
        List<SyntaxNode> parsed = new ArrayList<>();
        while (hasMore() && !peek().isIn(stops)) {
            int before = at;
            SyntaxNode next = parser.get();
            if (at == before) {
                skip();
            }
            parsed.add(next);
        }
        return parsed;
    }

    /** The index after the type arguments that start at an index, or that very index if none do. */
    int afterTypeArguments(int index) {
        int depth = 0;
        for (int next = index; token(index).is("<") && next < index + LOOKAHEAD; next = source.after(next)) {
            Token token = token(next);
            limits.spend(1, token.line());
            if (token.is("<")) {
                depth++;
            } else if (token.is(">")) {
                if (--depth == 0) {
                    return next + 1;
                }
            } else if (!token.isWord() && token.kind() != Token.Kind.NUMBER && !token.isIn(IN_TYPE_ARGUMENTS)) {
                break;
            }
        }
        return index;
    }

    SyntaxNode node(SyntaxNode.Kind kind, String text, int from, SyntaxNode... parts) {
        return node(kind, text, from, List.of(parts));
    }

    SyntaxNode node(SyntaxNode.Kind kind, String text, int from, List<SyntaxNode> parts) {
        return new SyntaxNode(kind, text, parts, from, at);
    }

    SyntaxNode name(String text) {
        return node(SyntaxNode.Kind.NAME, text, at);
    }

    SyntaxNode nothing() {
        return node(SyntaxNode.Kind.OTHER, "", at);
    }

    /** The one piece, or else all of them as a node whose value is unknown. */
    SyntaxNode joined(int from, List<SyntaxNode> pieces) {
        return pieces.size() == 1 ? pieces.get(0) : node(SyntaxNode.Kind.OTHER, "", from, pieces);
    }

    /** A loop that has no counter. */
    SyntaxNode loop(int from, SyntaxNode head, SyntaxNode body) {
        return node(SyntaxNode.Kind.LOOP, "", from, head, nothing(), nothing(), body);
    }

    SyntaxNode assignment(String operator, SyntaxNode target, SyntaxNode value) {
        source.countWrite(target.text());
        return node(SyntaxNode.Kind.ASSIGNMENT, operator, target.from(), target, value);
    }
}
