package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** The button after a number or a point that turns it into a named parameter, and back. */
final class ParameterMenu {
    private static final Texts TEXT = Texts.of(ParameterMenu.class);

    private final WindowServices window;
    private final Editing editing;
    private final long actionId;
    private final Field<?> field;

    private ParameterMenu(WindowServices window, long actionId, Field<?> field) {
        this.window = window;
        this.actionId = actionId;
        this.field = field;
        editing = window.state().editing();
    }

    /** The editor with the button beside it and, if the field uses a parameter, that parameter's name under it. */
    static Editor beside(Editor editor, WindowServices window, ActionSpec action, Field<?> field) {
        ParameterMenu menu = new ParameterMenu(window, action.id(), field);
        String tip = TEXT.get("parameter.tip");
        MenuButton button = Editors.toolMenu("parameter-" + field.name(), "mdi2v-variable", tip, menu::items);
        Optional<String> name = action.parameter(field);
        if (name.isEmpty()) {
            return editor.with(button);
        }
        button.getStyleClass().add("tied");
        return Editor.column(
                editor.with(button),
                new Editor(Styled.label(TEXT.get("parameter.tied", name.get()), "parameter-name"), () -> {}));
    }

    private List<MenuItem> items() {
        Optional<String> tied =
                BlockTargets.action(editing.timeline(), actionId).flatMap(action -> action.parameter(field));
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.item("parameter-new", new MenuItem(TEXT.get("parameter.new")), this::askForName));
        editing.animation().parameters().forEach((name, value) -> {
            if (field.fromParameter(value).isPresent() && !tied.equals(Optional.of(name))) {
                items.add(Controls.item(
                        "parameter-use", new MenuItem(TEXT.get("parameter.use", name)), () -> bind(name)));
            }
        });
        tied.ifPresent(name ->
                items.add(Controls.item("parameter-untie", new MenuItem(TEXT.get("parameter.untie")), this::unbind)));
        return items;
    }

    private void unbind() {
        edit(TEXT.get("parameter.untie"), (animation, action) -> ParameterEdits.unbind(animation, action, field));
    }

    private void askForName() {
        String suggestion = UnusedNames.unique(field.name(), editing.animation().parameters()::containsKey);
        Prompt.show(window.overlay(), TEXT.get("parameter.name"), suggestion, typed -> {
            Optional<String> refusal = ParametersForm.nameFault(editing.animation(), typed.strip());
            if (refusal.isEmpty()) {
                bind(typed.strip());
            }
            return refusal;
        });
    }

    private void bind(String name) {
        edit(TEXT.get("parameter.step"), (animation, action) -> ParameterEdits.bind(animation, action, field, name));
    }

    private void edit(String step, BiFunction<AnimationSpec, ActionSpec, AnimationSpec> change) {
        BlockTargets.action(editing.timeline(), actionId)
                .ifPresent(action -> editing.editAnimation(step, animation -> change.apply(animation, action)));
    }
}
