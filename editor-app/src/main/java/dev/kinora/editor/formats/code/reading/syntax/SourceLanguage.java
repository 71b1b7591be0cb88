package dev.kinora.editor.formats.code.reading.syntax;

import java.util.List;
import java.util.regex.Pattern;

/** A language that action code is read from. */
public enum SourceLanguage {
    CPP(".cpp", ".cc", ".cxx", ".h", ".hpp", ".mm"),
    LUA(".lua"),
    JS(".js", ".mjs", ".ts");

    private static final Pattern CPP_SIGNS = Pattern.compile(
            "\\w::[A-Za-z~]|->\\w|#include|\\bnullptr\\b|\\bNULL\\b|\\bauto\\b|\\d\\.\\d*+f\\b|(?<!:)//");
    private static final Pattern LUA_SIGNS = Pattern.compile(
            "[\\w)\\]]:(?!function)\\w++ ?[({]|\\blocal \\w|\\bend\\b(?! ?[,;=.(-])|\\bthen\\b(?!\\()|\\bnil\\b"
                    + "|\\bself[.:]|(?<![\\w)\\]])--[ \\[]");
    private static final Pattern JS_SIGNS = Pattern.compile(
            "\\bcc\\.[A-Z]\\w*+\\.create|\\bcc\\.(?!p\\(|size|rect|c[34])[a-z]\\w*+\\(|\\.runAction\\(|\\bnew cc\\."
                    + "|\\bexport \\w|\\?\\?=|\\bplayback\\.run\\([\\w.]++, [a-z]\\w*+\\("
                    + "|\\b(?:var|let) \\w|\\bthis\\.|=>|\\btween\\(|\\bfunction ?\\([^()]{0,80}\\) ?\\{|(?<!:)//");

    /** What follows these, on their line or in their block, may be in any language. */
    private static final Pattern COMMENTS =
            Pattern.compile("(?m)(?<=//|(?<![\\w)\\]])-- ).*|/\\*(?s:.*?)(?:\\*/|\\z)|\"[^\"\\n]{0,200}+\"");

    private static final int FIRST_SAMPLE = 3_200;
    private static final int LONGEST_SAMPLE = 50_000;

    /** With so many signs, and three times as many as the others have together, no more of a text need be read. */
    private static final int ENOUGH_SIGNS = 20;

    private final String endings;

    SourceLanguage(String... extensions) {
        this.endings = String.join(" ", extensions);
    }

    /** How the names of its files end, in lower case and with the dot. */
    public List<String> extensions() {
        return List.of(endings.split(" "));
    }

    /** The language that the start of a text has the most signs of. */
    public static SourceLanguage of(String text) {
        int longest = Math.min(text.length(), LONGEST_SAMPLE);
        for (int length = FIRST_SAMPLE; ; length *= 4) {
            String code = COMMENTS.matcher(text.substring(0, Math.min(length, longest)))
                    .replaceAll(" ");
            long cpp = CPP_SIGNS.matcher(code).results().count();
            long lua = LUA_SIGNS.matcher(code).results().count();
            long js = JS_SIGNS.matcher(code).results().count();
            long most = Math.max(cpp, Math.max(lua, js));
            if (length >= longest || most >= Math.max(ENOUGH_SIGNS, 3 * (cpp + lua + js - most))) {
                return lua > Math.max(cpp, js) ? LUA : js > cpp ? JS : CPP;
            }
        }
    }
}
