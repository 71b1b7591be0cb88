package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;

/** The parameters of the current animation or the open motion, with the values that the editor plays. */
final class ParametersForm {
    private static final Texts TEXT = Texts.of(ParametersForm.class);

    private final Editing editing;

    ParametersForm(Editing editing) {
        this.editing = editing;
    }

    static Optional<String> nameFault(AnimationSpec animation, String name) {
        if (name.isEmpty()) {
            return Optional.of(TEXT.get("parameter.empty"));
        }
        return animation.parameters().containsKey(name)
                ? Optional.of(TEXT.get("parameter.taken", name))
                : Optional.empty();
    }

    Object layoutKey() {
        return List.of(
                editing.snapshot().subject(),
                editing.animation().parameters().entrySet().stream()
                        .map(entry -> List.of(entry.getKey(), entry.getValue().pair()))
                        .toList());
    }

    void fill(Form form) {
        editing.snapshot().openMotion().ifPresent(open -> {
            form.heading(Icons.of(ActionStyle.icon(Catalog.MOTION), ActionStyle.color(Catalog.MOTION)), open.name());
            form.add(InstanceRows.followsRest(editing, open.name(), open.node()));
        });
        Map<String, ParameterValue> parameters = editing.animation().parameters();
        if (!parameters.isEmpty()) {
            form.heading(Icons.of("mdi2v-variable"), TEXT.get("parameters"));
            parameters.forEach((name, value) -> form.add(row(form.editors(), name, value.pair())));
            form.note(TEXT.get(editing.snapshot().open() == null ? "parameters.note" : "parameters.motion.note"));
        }
    }

    private Editor row(Editors editors, String name, boolean pair) {
        FieldBinding<ParameterValue> binding = FieldBinding.drafted(
                editing,
                TEXT.get("step.change", name),
                () -> Stream.ofNullable(editing.animation().parameters().get(name))
                        .toList(),
                (base, change) -> Optional.ofNullable(
                                base.animation().parameters().get(name))
                        .map(old ->
                                base.withAnimation(ParameterEdits.setValue(base.animation(), name, change.apply(old))))
                        .orElse(base));
        Editor title =
                editors.text("parameter-title", () -> Optional.of(name), typed -> rename(name, typed.strip()), "");
        FieldBinding<Vec2> point = binding.part(ParameterValue::asPair, (old, typed) -> ParameterValue.of(typed));
        FieldBinding<Float> number = binding.part(ParameterValue::x, (old, typed) -> ParameterValue.of(typed));
        Editor value = pair
                ? editors.pair("parameter-value", point, NumberFormat.decimal(1), "X", "Y")
                : editors.number("parameter-value", number, NumberFormat.decimal(0.01));
        Runnable remove = () -> editing.editAnimation(
                TEXT.get("parameter.delete"), animation -> ParameterEdits.delete(animation, name));
        Button delete = Editors.toolButton("parameter-delete", "mdi2c-close", TEXT.get("parameter.delete.tip"), remove);
        return Editor.column(title.with(delete), value.withRoomForTool());
    }

    private Optional<String> rename(String name, String wanted) {
        Optional<String> refusal = wanted.equals(name) ? Optional.empty() : nameFault(editing.animation(), wanted);
        if (refusal.isEmpty()) {
            editing.editAnimation(
                    TEXT.get("parameter.rename"), animation -> ParameterEdits.rename(animation, name, wanted));
        }
        return refusal;
    }
}
