package dev.kinora.editor.formats.code.reading.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Pairs brackets, and in Lua the words that open and close a block. */
final class Brackets {
    private static final Map<String, String> MARKS = Map.of("(", ")", "[", "]", "{", "}");
    private static final Map<String, String> LUA =
            Map.of("(", ")", "[", "]", "{", "}", "function", "end", "if", "end", "do", "end", "repeat", "until");

    private Brackets() {}

    /** For each token that opens something, the index of the one that closes it; for any other, its own index. */
    static int[] match(List<Token> tokens, SourceLanguage language) {
        Map<String, String> pairs = language == SourceLanguage.LUA ? LUA : MARKS;
        Set<String> closers = Set.copyOf(pairs.values());
        int[] partners = new int[tokens.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            partners[at] = at;
            if (token.isIn(pairs.keySet())) {
                open.push(at);
                if (open.size() > ReaderLimits.MAX_NESTING) {
                    throw CodeNotes.refusal(token.line(), "too-deep", ReaderLimits.MAX_NESTING);
                }
            } else if (token.isIn(closers)) {
                if (open.isEmpty()) {
                    throw CodeNotes.refusal(token.line(), "unopened-bracket", token.text());
                }
                Token opening = tokens.get(open.element());
                if (!token.text().equals(pairs.get(opening.text()))) {
                    throw CodeNotes.refusal(
                            opening.line(), "crossed-brackets", opening.text(), token.text(), token.line());
                }
                partners[open.pop()] = at;
            }
        }
        if (!open.isEmpty()) {
            Token opening = tokens.get(open.element());
            throw CodeNotes.refusal(opening.line(), "unclosed-bracket", opening.text());
        }
        return partners;
    }

    static boolean balance(List<Token> tokens) {
        Deque<String> awaited = new ArrayDeque<>();
        for (Token token : tokens) {
            if (token.isIn(MARKS.keySet())) {
                awaited.push(Objects.requireNonNull(MARKS.get(token.text())));
            } else if (token.kind() == Token.Kind.MARK
                    && MARKS.containsValue(token.text())
                    && !token.text().equals(awaited.poll())) {
                return false;
            }
        }
        return awaited.isEmpty();
    }
}
