package dev.kinora.editor.formats.code.reading.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts source into tokens. It refuses only a comment or long string that never ends, which would hide all the rest. */
final class Lexer {
    private static final List<String> LUA_MARKS = List.of("...", "..", "==", "~=", "<=", ">=", "::");
    private static final List<String> C_MARKS = List.of(
            "===", "!==", "??=", "||=", "&&=", "...", "::", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "??", "++",
            "--", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<");
    private static final Pattern NUMBER =
            Pattern.compile("0[xXbB][0-9a-fA-F']++\\w*+|[\\d_']*+(?:\\.(?!\\.)\\d*+)?+(?:[eE][+-]?\\d++)?+\\w*+");
    private static final Pattern LONG_BRACKET = Pattern.compile("\\[(=*+)\\[");
    private static final Pattern RAW_STRING = Pattern.compile("(?:u8|[LuU])?R\"([^\\s()\\\\]{0,16})\\(");
    private static final Set<String> STRING_PREFIXES = Set.of("u8", "L", "u", "U");
    private static final Set<String> BEFORE_REGEX = Set.of("return", "typeof", "case");
    private static final Set<String> BEFORE_DIVISION = Set.of(")", "]", "}", "++", "--");
    private static final int LONGEST_REGEX = 2000;

    private final String text;
    private final SourceLanguage language;
    private final Matcher number;
    final List<Token> tokens = new ArrayList<>();
    /** The comments that run to the end of their line. */
    final List<Token> comments = new ArrayList<>();

    private final Directives directives;
    private final UndecodableText undecodable;
    private int at;

    /** No regular expression starts before this index, which saves searching the same text again. */
    private int noRegexBefore;

    private int line = 1;

    /** {@code text} must end its lines with a line feed. */
    Lexer(String text, SourceLanguage language, CodeNotes notes, UndecodableText undecodable) {
        this.undecodable = undecodable;
        this.text = text;
        this.language = language;
        this.number = NUMBER.matcher(text);
        this.directives = new Directives(notes);
        while (at < text.length()) {
            Token token = next();
            if (token != null && token.is("#") && language == SourceLanguage.CPP) {
                directives.read(restOfDirective());
            } else if (token != null && directives.keeps(token)) {
                tokens.add(token);
            }
        }
        tokens.addAll(0, directives.definitions());
    }

    private List<Token> restOfDirective() {
        List<Token> directive = new ArrayList<>();
        while (at < text.length() && peek(0) != '\n') {
            if (text.startsWith("\\\n", at) && !undecodable.maySplitCharacter(text, at)) {
                advanceTo(at + 2);
            } else {
                Optional.ofNullable(next()).ifPresent(directive::add);
            }
        }
        return directive;
    }

    private @Nullable Token next() {
        char first = peek(0);
        if (text.startsWith(language == SourceLanguage.LUA ? "--" : "//", at)) {
            comment();
            return null;
        }
        if (language != SourceLanguage.LUA && text.startsWith("/*", at)) {
            advanceTo(endOf("*/", at + 2) + 2);
            return null;
        }
        if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            number.region(at, text.length()).lookingAt();
            return take(Token.Kind.NUMBER, number.group(), number.end());
        }
        if (first == '"' || first == '\'' || (first == '`' && language == SourceLanguage.JS)) {
            return quoted(first);
        }
        if (isLetter(first)) {
            return word();
        }
        if (first <= ' ' || Character.isSpaceChar(first) || Character.getType(first) == Character.FORMAT) {
            advanceTo(at + 1);
            return null;
        }
        Token special = first == '[' && language == SourceLanguage.LUA ? longString() : first == '/' ? regex() : null;
        return special == null ? mark() : special;
    }

    /** A final backslash does not continue it: that is far more often half of a character in a legacy encoding. */
    private void comment() {
        at += 2;
        if (peek(0) != '[' || longString() == null) {
            int lineFeed = text.indexOf('\n', at);
            int end = lineFeed < 0 ? text.length() : lineFeed;
            comments.add(take(Token.Kind.COMMENT, text.substring(at, end).strip(), end));
        }
    }

    private @Nullable Token word() {
        int end = at;
        while (end < text.length()
                && (isLetter(text.charAt(end)) || isDigit(text.charAt(end)) || undecodable.continuesWord(text, end))) {
            end++;
        }
        String word = text.substring(at, end);
        if (language == SourceLanguage.CPP && text.startsWith("\"", end)) {
            Matcher raw = RAW_STRING.matcher(text).region(at, text.length());
            if (raw.lookingAt()) {
                return upTo(")" + raw.group(1) + "\"", raw.end());
            }
            if (STRING_PREFIXES.contains(word)) {
                at = end;
                return null;
            }
        }
        return take(Token.Kind.WORD, word, end);
    }

    private Token mark() {
        for (String mark : language == SourceLanguage.LUA ? LUA_MARKS : C_MARKS) {
            if (mark.charAt(0) == peek(0) && text.startsWith(mark, at)) {
                return take(Token.Kind.MARK, mark, at + mark.length());
            }
        }
        if (language == SourceLanguage.JS && text.startsWith("?.", at) && isLetter(peek(2))) {
            return take(Token.Kind.MARK, ".", at + 2);
        }
        if (language == SourceLanguage.JS && (text.startsWith("?.(", at) || text.startsWith("?.[", at))) {
            return take(Token.Kind.MARK, String.valueOf(peek(2)), at + 3);
        }
        if (language == SourceLanguage.JS && text.startsWith("**", at)) {
            return take(Token.Kind.MARK, "^", at + 2);
        }
        // Only in Lua is ^ a power. Elsewhere it works on bits, which the reader does not follow.
        boolean isXor = peek(0) == '^' && language != SourceLanguage.LUA;
        return take(Token.Kind.MARK, isXor ? "|" : String.valueOf(peek(0)), at + 1);
    }

    private Token quoted(char quote) {
        int end = at + 1;
        int doubtful = -1;
        while (end < text.length() && text.charAt(end) != quote && (text.charAt(end) != '\n' || quote == '`')) {
            if (text.charAt(end) == '\\') {
                // In Shift JIS, GBK and Big5 the second byte of a character may be that of a backslash.
                if (undecodable.endsString(text, end, quote)) {
                    end++;
                    break;
                }
                if (undecodable.maySplitCharacter(text, end) && text.startsWith(String.valueOf(quote), end + 1)) {
                    doubtful = end + 1;
                }
                end++;
            }
            end++;
        }
        boolean closed = end < text.length() && text.charAt(end) == quote;
        int last = !closed && doubtful >= 0 ? doubtful : Math.min(end, text.length());
        String content = Escapes.decode(text.substring(at + 1, last), language);
        return take(Token.Kind.TEXT, content, closed || doubtful >= 0 ? last + 1 : last);
    }

    private @Nullable Token longString() {
        Matcher opening = LONG_BRACKET.matcher(text).region(at, text.length());
        return language == SourceLanguage.LUA && opening.lookingAt()
                ? upTo("]" + opening.group(1) + "]", opening.end())
                : null;
    }

    private @Nullable Token regex() {
        Token before = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
        if (language != SourceLanguage.JS
                || before == null
                || at < noRegexBefore
                || (before.is("!") && before.start() > 0 && isLetter(text.charAt(before.start() - 1)))
                || (before.kind() == Token.Kind.MARK ? before.isIn(BEFORE_DIVISION) : !before.isIn(BEFORE_REGEX))) {
            return null;
        }
        boolean inClass = false;
        for (int ahead = 1; ahead < LONGEST_REGEX && peek(ahead) != '\n'; ahead += peek(ahead) == '\\' ? 2 : 1) {
            inClass = peek(ahead) == '[' || (inClass && peek(ahead) != ']');
            if (peek(ahead) == '/' && !inClass) {
                noRegexBefore = at;
                return take(Token.Kind.TEXT, "", at + ahead + 1);
            }
            noRegexBefore = at + ahead;
        }
        return null;
    }

    private Token upTo(String closing, int from) {
        int end = endOf(closing, from);
        return take(Token.Kind.TEXT, text.substring(from, end), end + closing.length());
    }

    private int endOf(String closing, int from) {
        int end = text.indexOf(closing, from);
        if (end < 0) {
            throw CodeNotes.refusal(line, "unclosed-text", closing);
        }
        // The second byte of the last character may be that of a bracket.
        return undecodable.maySplitCharacter(text, end) && text.startsWith(closing, end + 1) ? end + 1 : end;
    }

    private Token take(Token.Kind kind, String content, int end) {
        Token token = undecodable.standingIn(new Token(kind, content, line, at, end), text);
        advanceTo(end);
        return token;
    }

    private void advanceTo(int end) {
        for (; at < end; at++) {
            line += peek(0) == '\n' ? 1 : 0;
        }
    }

    private char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : '\n';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isLetter(char character) {
        return Character.isLetter(character)
                || character == '_'
                || character == '$'
                || character == UndecodableText.MARK;
    }
}
