package dev.kinora.editor.ui.inspector;

import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.text.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Offers the usual blends by name, and shows the two factors of any that is a pair. */
final class BlendEditor {
    private static final Texts TEXT = Texts.of(BlendEditor.class);

    private enum Choice {
        NORMAL,
        ADD,
        MULTIPLY,
        SCREEN,
        CUSTOM;

        static Choice of(BlendSpec blend) {
            return Arrays.stream(values())
                    .filter(choice -> choice.blend().equals(blend))
                    .findFirst()
                    .orElse(CUSTOM);
        }

        BlendSpec blend() {
            return switch (this) {
                case NORMAL -> BlendSpec.NORMAL;
                case ADD -> BlendSpec.ADD;
                case MULTIPLY -> BlendSpec.MULTIPLY;
                case SCREEN -> BlendSpec.SCREEN;
                case CUSTOM -> BlendSpec.pair(BlendFactor.SRC_ALPHA, BlendFactor.ONE);
            };
        }
    }

    private BlendEditor() {}

    static Editor of(Editors editors, String id, FieldBinding<BlendSpec> blend) {
        Editor choice = editors.choice(
                id,
                blend.part(Choice::of, (old, chosen) -> Choice.of(old) == chosen ? old : chosen.blend()),
                () -> List.of(Choice.values()),
                each -> TEXT.get("choice." + each.name().toLowerCase(Locale.ROOT)));
        Editor factors = Editor.column(
                factor(
                        editors,
                        id,
                        "source",
                        blend.part(BlendSpec::source, (old, to) -> BlendSpec.pair(to, old.destination()))),
                factor(
                        editors,
                        id,
                        "destination",
                        blend.part(BlendSpec::destination, (old, to) -> BlendSpec.pair(old.source(), to))));
        return Editor.column(
                choice, factors.shownIf(() -> blend.values().stream().allMatch(BlendSpec::isPair)));
    }

    private static Editor factor(Editors editors, String id, String side, FieldBinding<BlendFactor> factor) {
        return editors.choice(
                id + "-" + side,
                factor,
                () -> List.of(BlendFactor.values()),
                each -> TEXT.get("blend." + side, TEXT.get("factor." + each.gl())));
    }
}
