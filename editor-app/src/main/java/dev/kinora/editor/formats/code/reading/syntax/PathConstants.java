package dev.kinora.editor.formats.code.reading.syntax;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Finds the names to which JavaScript gives a file's path as a plain string. */
public final class PathConstants {
    private static final Set<String> AFTER_VALUE = Set.of(",", ";", "}");

    private PathConstants() {}

    /** Those at the top of a file, and those in its objects, which are named as in {@code res.hero}. */
    public static Map<String, String> in(SourceTokens source) {
        Map<String, String> paths = new HashMap<>();
        String object = "";
        int depth = 0;
        for (int at = 0; at < source.tokens.size(); at++) {
            Token token = source.token(at);
            String name = source.token(at - 2).text();
            boolean isAssigned = source.token(at - 1).is("=");
            if (token.is("{") && depth++ == 0) {
                object = isAssigned ? name : "";
            } else if (token.is("}")) {
                depth--;
            } else if (token.kind() == Token.Kind.TEXT
                    && token.text().contains(".")
                    && endsValue(source.token(at + 1))) {
                if (depth == 0 && isAssigned) {
                    paths.put(
                            source.token(at - 3).is(".") ? source.token(at - 4).text() + "." + name : name,
                            token.text());
                } else if (depth == 1 && source.token(at - 1).is(":") && !object.isEmpty()) {
                    paths.put(object + "." + name, token.text());
                }
            }
        }
        return paths;
    }

    private static boolean endsValue(Token next) {
        return next.isIn(AFTER_VALUE) || next.isWord() || next.kind() == Token.Kind.END;
    }
}
