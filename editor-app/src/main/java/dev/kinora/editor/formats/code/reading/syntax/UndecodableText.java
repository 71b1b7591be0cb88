package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.formats.ImportRefusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The places where a file is not text in the encoding that it was read in. They are harmless unless the import uses
 * them, so each token that has one gets a stand-in word with its line, which is then looked for in the result.
 */
public final class UndecodableText {
    /** The code of the refusal. */
    public static final String CODE = "wrong-encoding";

    /** Stands for such bytes. Unicode keeps it for a program's own use, whereas a file may well hold U+FFFD. */
    static final char MARK = '\uFFFF';

    private static final char REPLACEMENT = '\uFFFD';
    private static final Pattern STAND_IN = Pattern.compile("[uU]ndecodable(\\d{1,9})x");

    /** In Shift JIS, GBK and Big5, the second byte of a character may be that of one of these. */
    private static final Pattern FALSE_PUNCTUATION = Pattern.compile("[^\\x00-\\x7f][\\\\\\[\\]{}`]");

    private static final Pattern AFTER_STRING = Pattern.compile("[ \\t]*+(?:[),;\\]}+.:]|$)");
    private static final int LONGEST_LOOKAHEAD = 400;

    private final String encoding;
    private final boolean marked;

    /** Also true of pasted text that another program has decoded wrongly. */
    private final boolean garbled;

    private int standIns;
    private int firstFalsePunctuationLine;

    public UndecodableText(String text, Charset encoding) {
        this.encoding = encoding.name();
        marked = text.indexOf(MARK) >= 0;
        garbled = marked || text.indexOf(REPLACEMENT) >= 0;
    }

    public static String decode(byte[] bytes, Charset encoding) throws CharacterCodingException {
        return encoding.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(MARK))
                .decode(ByteBuffer.wrap(bytes))
                .toString();
    }

    /** The text as a message may quote it. */
    static String shown(String text) {
        return text.replace(MARK, REPLACEMENT);
    }

    /** Whether the character at an index may be the second half of another. */
    boolean maySplitCharacter(String text, int index) {
        return garbled && index > 0 && text.charAt(index - 1) > 0x7f;
    }

    /** Whether the punctuation at an index is rather half of a character of the word before it. */
    boolean continuesWord(String text, int index) {
        if (!marked || !maySplitCharacter(text, index) || text.charAt(index) < '@') {
            return false;
        }
        boolean undecodable = text.substring(Math.max(0, index - 2), index).indexOf(MARK) >= 0;
        boolean isBracket = "[]{}".indexOf(text.charAt(index)) >= 0;
        return undecodable && (!isBracket || (index + 1 < text.length() && text.charAt(index + 1) > 0x7f));
    }

    /** Whether a backslash before a quote is half of the string's last character, going by the rest of the line. */
    boolean endsString(String text, int backslash, char quote) {
        if (!maySplitCharacter(text, backslash) || !text.startsWith(String.valueOf(quote), backslash + 1)) {
            return false;
        }
        String rest = text.substring(backslash + 2, Math.min(text.length(), backslash + LONGEST_LOOKAHEAD))
                .lines()
                .findFirst()
                .orElse("");
        return AFTER_STRING.matcher(rest).lookingAt()
                && rest.chars().filter(each -> each == quote).count() % 2 == 0;
    }

    /** The token, with a stand-in for its undecodable part if it has one. */
    Token standingIn(Token token, String source) {
        if (!marked) {
            return token;
        }
        String written = source.substring(token.start(), token.end());
        if (written.indexOf(MARK) < 0) {
            return token;
        }
        // What follows a word is among the bytes of its last character too.
        String touched =
                token.isWord() ? source.substring(token.start(), Math.min(token.end() + 1, source.length())) : written;
        if (firstFalsePunctuationLine == 0
                && token.kind() != Token.Kind.COMMENT
                && FALSE_PUNCTUATION.matcher(touched).find()) {
            firstFalsePunctuationLine = token.line();
        }
        String text = token.text();
        int from = 0;
        while (from < text.length() && text.charAt(from) <= 0x7f) {
            from++;
        }
        int to = text.length();
        while (to > from && text.charAt(to - 1) <= 0x7f) {
            to--;
        }
        to += to < text.length() && text.charAt(to) >= '@' ? 1 : 0;
        String standIn = "undecodable" + token.line() + "x" + standIns++;
        return new Token(
                token.kind(),
                text.substring(0, from) + standIn + text.substring(to),
                token.line(),
                token.start(),
                token.end());
    }

    /** The true cause of a fault in the code's brackets or quotes. */
    ImportRefusal causeOf(ImportRefusal fault) {
        return firstFalsePunctuationLine == 0 ? fault : CodeNotes.refusal(firstFalsePunctuationLine, CODE, encoding);
    }

    /** Refuses the code, at the first such line, if what was made of it holds a stand-in. */
    public void refuseIfUsedIn(Supplier<String> result) {
        if (standIns == 0) {
            return;
        }
        int first = Integer.MAX_VALUE;
        for (Matcher standIn = STAND_IN.matcher(result.get()); standIn.find(); ) {
            first = Math.min(first, Integer.parseInt(standIn.group(1)));
        }
        if (first < Integer.MAX_VALUE) {
            throw CodeNotes.refusal(first, CODE, encoding);
        }
    }
}
