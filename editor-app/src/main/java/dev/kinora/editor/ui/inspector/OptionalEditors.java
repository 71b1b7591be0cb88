package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Spec;
import dev.kinora.internal.text.Texts;
import java.util.Optional;
import java.util.function.Function;

/** Editors for fields that may be absent, where that differs from having the default value. */
final class OptionalEditors {
    private static final Texts TEXT = Texts.of(OptionalEditors.class);

    private OptionalEditors() {}

    /** A text that is absent while it is empty. */
    static <S extends Spec<S>> Editor text(Editors editors, String id, FieldBinding<S> owners, Field<String> field) {
        FieldBinding<String> shown = owners.part(
                owner -> owner.get(field),
                (owner, text) -> text.isBlank() ? owner.without(field) : owner.with(field, text));
        return editors.text(id, shown, TEXT.get("none")).withRoomForTool();
    }

    static <S extends Spec<S>> Editor tag(Editors editors, String id, FieldBinding<S> owners) {
        FieldBinding<String> shown = owners.part(
                owner -> owner.has(Fields.TAG) ? owner.get(Fields.TAG).toString() : "", (owner, unused) -> owner);
        Function<String, Optional<String>> accept = entry -> {
            if (entry.isBlank()) {
                owners.update(owner -> owner.without(Fields.TAG));
                return Optional.empty();
            }
            return NumberFormat.integer(1)
                    .between(0, Integer.MAX_VALUE)
                    .read(entry, tag -> owners.update(owner -> owner.with(Fields.TAG, (int) tag)));
        };
        return editors.text(id, shown::common, accept, TEXT.get("none")).withRoomForTool();
    }

    /** A tick box, with the field's editor under it while it is ticked. */
    static <S extends Spec<S>, T> Editor switched(
            Editors editors, String id, FieldBinding<S> owners, Field<T> field, T initial, Editor editor) {
        FieldBinding<Boolean> present = owners.part(
                owner -> owner.has(field), (owner, on) -> on ? owner.with(field, initial) : owner.without(field));
        editor.control().managedProperty().bind(editor.control().visibleProperty());
        return Editor.column(editors.flag(id + "-on", present, ""), new Editor(editor.control(), () -> {
            editor.control().setVisible(present.common().orElse(false));
            editor.refresh().run();
        }));
    }
}
