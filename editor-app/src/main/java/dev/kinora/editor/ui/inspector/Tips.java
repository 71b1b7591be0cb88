package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Texts;

/** The inspector's titles, tooltips and undo labels for fields. */
final class Tips {
    private static final Texts TEXT = Texts.of(Tips.class);

    private Tips() {}

    /** An editor after its field's title, which has a tooltip unless it says all that the field means. */
    static Editor titled(Field<?> field, Editor editor) {
        String tip = "tip." + field.name();
        return Form.titled(ActionStyle.title(field), TEXT.has(tip) ? TEXT.get(tip) : "", editor);
    }

    /** The name of the undo step that changes a field. */
    static String step(Field<?> field) {
        return TEXT.get("step.change", ActionStyle.title(field));
    }
}
