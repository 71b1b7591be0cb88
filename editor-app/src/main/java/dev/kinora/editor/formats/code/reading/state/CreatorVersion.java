package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SourceTokens;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The version of Cocos Creator that some code is written for. */
public enum CreatorVersion {
    NONE,
    TWO,
    THREE;

    private static final Set<String> CLASSES = Set.of("Vec2", "Vec3", "v2", "v3", "tween");
    private static final Set<String> OF_SCRIPTS = Set.of("Component", "_decorator", "tween");

    /** Creator 3 imports its classes from "cc", so its code names them with no {@code cc.} before them. */
    static CreatorVersion of(SourceTokens source) {
        if (source.language != SourceLanguage.JS) {
            return NONE;
        }
        if (has(
                source,
                at -> source.token(at).is("from") && source.token(at + 1).text().equals("cc"))) {
            return THREE;
        }
        if (has(
                source,
                at -> isInNamespace(source, at, OF_SCRIPTS)
                        && !source.token(at + 1).is("."))) {
            return TWO;
        }
        if (has(
                source,
                at -> source.token(at).isIn(CLASSES)
                        && source.token(at + 1).is("(")
                        && !source.token(at - 1).is("."))) {
            return THREE;
        }
        return has(source, at -> isInNamespace(source, at, CLASSES)) ? TWO : NONE;
    }

    private static boolean has(SourceTokens source, IntPredicate place) {
        return IntStream.range(0, source.tokens.size()).anyMatch(place);
    }

    private static boolean isInNamespace(SourceTokens source, int at, Set<String> names) {
        return source.token(at).isIn(names) && source.token(at - 2).is("cc");
    }
}
