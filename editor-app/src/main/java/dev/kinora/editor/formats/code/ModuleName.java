package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.code.cocos.CppDialect;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Identifiers;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The name of an exported file's namespace, module or class.
 *
 * @param chosen whether the user gave it, rather than the file's name
 */
record ModuleName(String text, boolean chosen) {
    private static final String ENDING = "Animations";
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

    /** The name for a file of that name. */
    static ModuleName after(String stem) {
        String words = Identifiers.capitalized(stem.replaceFirst("^[^A-Za-z]+", ""));
        return new ModuleName(words.endsWith(ENDING) ? words : words + ENDING, false);
    }

    /** Why the code would not work under this name. */
    Optional<Message> refusal(Dialect dialect) {
        boolean nests = dialect instanceof CppDialect;
        List<String> parts = nests ? List.of(text.split(CppDialect.SCOPE, -1)) : List.of(text);
        if (!parts.stream().allMatch(IDENTIFIER.asMatchPredicate())) {
            return Optional.of(Exports.TEXT.error(nests ? "bad-cpp-namespace" : "bad-namespace", text));
        }
        return parts.stream()
                .filter(part -> chosen && dialect.reserves(part))
                .findFirst()
                .map(part -> Exports.TEXT.error("taken-namespace", part));
    }
}
