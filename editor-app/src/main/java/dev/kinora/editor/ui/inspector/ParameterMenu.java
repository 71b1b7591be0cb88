package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.document.DerivationEdits;
import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.document.UnusedNames;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The button after a number or a point that derives it from a parameter, the screen or Rest, and makes it plain again. */
final class ParameterMenu {
    private static final Texts TEXT = Texts.of(ParameterMenu.class);

    private final WindowServices window;
    private final Editing editing;
    private final long actionId;
    private final Field<?> field;
    private final UnaryOperator<ActionSpec> filled;

    private ParameterMenu(WindowServices window, long actionId, Field<?> field, UnaryOperator<ActionSpec> filled) {
        this.window = window;
        this.filled = filled;
        this.actionId = actionId;
        this.field = field;
        editing = window.state().editing();
    }

    /** The editor with the button beside it. */
    static Editor beside(Editor editor, WindowServices window, ActionSpec action, Field<?> field) {
        return beside(editor, window, action, field, UnaryOperator.identity());
    }

    /** The same for an argument, to which {@code filled} gives the motion's value if the instance has none. */
    static Editor beside(
            Editor editor, WindowServices window, ActionSpec action, Field<?> field, UnaryOperator<ActionSpec> filled) {
        ParameterMenu menu = new ParameterMenu(window, action.id(), field, filled);
        String tip = TEXT.get("parameter.tip");
        MenuButton button = Editors.toolMenu("parameter-" + field.name(), "mdi2v-variable", tip, menu::items);
        if (action.derivation(field).isPresent()) {
            button.getStyleClass().add("tied");
        }
        return editor.with(button);
    }

    private List<MenuItem> items() {
        Optional<ActionSpec> action = BlockTargets.action(editing.timeline(), actionId);
        Optional<Derivation> present = action.flatMap(found -> found.derivation(field));
        Optional<String> tied = present.flatMap(Derivation::parameter);
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.item("parameter-new", new MenuItem(TEXT.get("parameter.new")), this::askForName));
        editing.animation().parameters().forEach((name, value) -> {
            if (Derivation.ofParameter(name)
                            .withInput(value)
                            .valueFor(field, Vec2.ZERO)
                            .isPresent()
                    && !tied.equals(Optional.of(name))) {
                items.add(Controls.item(
                        "parameter-use", new MenuItem(TEXT.get("parameter.use", name)), () -> bind(name)));
            }
        });
        items.add(new SeparatorMenuItem());
        for (Derivation.Source source : Derivation.Source.FROM) {
            MenuItem item = Controls.checkItem(
                    TEXT.get("derived.use." + source.fileName()),
                    present.filter(now -> now.source() == source).isPresent(),
                    () -> derive(source));
            item.setId("derive-" + source.fileName());
            items.add(item);
        }
        if (present.isPresent()) {
            items.add(new SeparatorMenuItem());
            items.add(Controls.item("parameter-untie", new MenuItem(TEXT.get("parameter.untie")), this::unbind));
        }
        if (field.isArgument() && action.filter(found -> found.mentions(field)).isPresent()) {
            String title = TEXT.get("instance.argument.reset");
            items.add(Controls.item(
                    "argument-reset",
                    new MenuItem(title),
                    () -> edit(
                            title,
                            (animation, given) -> ParameterEdits.unbind(animation, given, field)
                                    .mapActions(each -> each.id() == actionId ? each.without(field) : each))));
        }
        return items;
    }

    private void derive(Derivation.Source source) {
        edit(
                TEXT.get("derived.step"),
                (animation, action) -> DerivationEdits.derive(editing.document(), animation, actionId, field, source));
    }

    private void unbind() {
        edit(TEXT.get("parameter.untie"), (animation, action) -> ParameterEdits.unbind(animation, action, field));
    }

    private void askForName() {
        String suggestion = UnusedNames.unique(
                field.isArgument() ? field.parameterName() : field.name(),
                editing.animation().parameters()::containsKey);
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
                .map(filled)
                .ifPresent(action -> editing.editAnimation(
                        step,
                        animation -> change.apply(
                                animation.mapActions(each -> each.id() == actionId ? action : each), action)));
    }
}
