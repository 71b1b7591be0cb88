package dev.kinora.editor.formats.code.reading.syntax;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives the text that the inside of a string literal stands for. */
public final class Escapes {
    private static final Pattern ESCAPE =
            Pattern.compile("(?s)\\\\(?:u(\\p{XDigit}{4})|x(\\p{XDigit}{2})|(\\d{1,3})|(.))");
    private static final String LETTERS = "nrtbf";
    private static final String MEANINGS = "\n\r\t\b\f";

    private Escapes() {}

    public static String decode(String literal, SourceLanguage language) {
        if (literal.indexOf('\\') < 0) {
            return literal;
        }
        StringBuilder text = new StringBuilder();
        // In C++ and Lua a number stands for one byte of a character.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Matcher escape = ESCAPE.matcher(literal);
        int done = 0;
        while (escape.find()) {
            int code = codeOf(escape, language);
            boolean isByte = language != SourceLanguage.JS && escape.group(1) == null && escape.group(4) == null;
            if (escape.start() > done || !isByte) {
                text.append(bytes.toString(StandardCharsets.UTF_8)).append(literal, done, escape.start());
                bytes.reset();
            }
            if (isByte) {
                bytes.write(code);
            } else {
                text.appendCodePoint(code);
            }
            done = escape.end();
        }
        return text.append(bytes.toString(StandardCharsets.UTF_8))
                .append(literal, done, literal.length())
                .toString();
    }

    private static int codeOf(Matcher escape, SourceLanguage language) {
        if (escape.group(4) != null) {
            int letter = LETTERS.indexOf(escape.group(4));
            return letter < 0 ? escape.group(4).codePointAt(0) : MEANINGS.charAt(letter);
        }
        if (escape.group(3) != null) {
            boolean octal = language != SourceLanguage.LUA && escape.group(3).matches("[0-7]+");
            return Integer.parseInt(escape.group(3), octal ? 8 : 10);
        }
        return Integer.parseInt(escape.group(escape.group(1) == null ? 2 : 1), 16);
    }
}
