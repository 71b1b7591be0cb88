package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Texts;

/** The inspector's tooltips and undo labels for fields. */
final class Tips {
    private static final Texts TEXT = Texts.of(Tips.class);

    private Tips() {}

    /** What a field means, or the empty string if its title says it all. */
    static String of(Field<?> field) {
        return TEXT.has("tip." + field.name()) ? TEXT.get("tip." + field.name()) : "";
    }

    /** The name of the undo step that changes a field. */
    static String step(Field<?> field) {
        return TEXT.get("step.change", ActionStyle.title(field));
    }
}
