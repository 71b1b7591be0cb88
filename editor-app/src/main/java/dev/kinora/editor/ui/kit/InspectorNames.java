package dev.kinora.editor.ui.kit;

import dev.kinora.internal.check.Problem;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.text.Texts;
import dev.kinora.internal.text.Vocabulary;
import java.util.Locale;
import java.util.Optional;

/** What the inspector calls actions, curves, fields and kinds, so that problems and their fixes call them the same. */
public enum InspectorNames implements Vocabulary {
    VOCABULARY;

    private static final Texts TEXT = Texts.of(InspectorNames.class);

    public static String message(Problem problem) {
        return problem.message(Locale.getDefault(), VOCABULARY);
    }

    public static String advice(Problem problem) {
        return problem.advice(Locale.getDefault(), VOCABULARY);
    }

    @Override
    public Optional<String> title(String name) {
        return text("action." + name)
                .or(() -> CurveType.named(name).map(curve -> ActionStyle.curveTitle(name)))
                .or(() -> text("field." + name));
    }

    @Override
    public Optional<String> kindTitle(String name) {
        return text("kind." + name);
    }

    private static Optional<String> text(String key) {
        return TEXT.has(key) ? Optional.of(TEXT.get(key)) : Optional.empty();
    }
}
