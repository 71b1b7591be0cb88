package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.document.RestTies;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.editor.ui.kit.motions.MotionManaging;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;

/** The rows of the selected instances: their motion, its tie to Rest, their arguments and their time scale. */
final class InstanceRows {
    private static final Texts TEXT = Texts.of(InstanceRows.class);

    private final WindowServices window;
    private final Editing editing;
    private final BlockTargets targets;

    InstanceRows(WindowServices window) {
        this.window = window;
        editing = window.state().editing();
        targets = new BlockTargets(window.state());
    }

    private Optional<MotionSpec> motionOf(ActionSpec block) {
        return block.is(Catalog.MOTION) ? editing.document().motions().find(block.get(Fields.NAME)) : Optional.empty();
    }

    /** What decides the rows of a block, beside its own fields. */
    Object layoutKey(ActionSpec block) {
        return motionOf(block).map(motion -> List.of(motion.name(), motion.parameters()));
    }

    void fill(Form form, List<Item> items) {
        List<Long> ids = AnimationDraft.ids(items);
        ActionSpec first = items.get(0).core();
        String name = first.get(Fields.NAME);
        FieldBinding<String> played =
                targets.actions(ids, TEXT.get("instance.step")).part(block -> block.get(Fields.NAME), this::playing);
        Editor choice = form.editors().choice("block-name", played, this::choices, each -> each);
        Optional<MotionSpec> motion = motionOf(first)
                .filter(found -> items.stream()
                        .allMatch(item -> item.core().get(Fields.NAME).equals(name)));
        form.row(
                TEXT.get("instance.motion"),
                TEXT.get("instance.motion.tip"),
                motion.isEmpty()
                        ? choice.withRoomForTool()
                        : choice.with(Editors.toolButton(
                                "motion-open",
                                "mdi2p-pencil-outline",
                                TEXT.get("instance.open"),
                                () -> new MotionManaging(window).open(name))));
        motion.ifPresent(found -> {
            found.parameters().forEach((parameter, declared) -> argumentRow(form, ids, first, parameter, declared));
            form.add(followsRest(editing, name, items.get(0).node()));
        });
    }

    private List<String> choices() {
        Document document = editing.document();
        return document.motions().names().stream()
                .filter(name -> editing.snapshot()
                        .openMotion()
                        .filter(open -> MotionEdits.makesCircle(document, open.name(), name))
                        .isEmpty())
                .toList();
    }

    /** An instance of another motion, with those of its arguments that this one takes too. */
    private ActionSpec playing(ActionSpec instance, String name) {
        ActionSpec changed = instance.with(Fields.NAME, name);
        Set<String> taken =
                motionOf(changed).map(motion -> motion.parameters().keySet()).orElse(Set.of());
        for (Field<Vec2> argument : Instances.arguments(instance)) {
            changed = taken.contains(argument.parameterName()) ? changed : changed.without(argument);
        }
        return editing.document()
                .derivedValues()
                .resolve(
                        changed,
                        editing.timeline().item(instance.id()).map(Item::node).orElse(""));
    }

    /** The box that ties a motion's goals to Rest, as they are on a node. */
    static Editor followsRest(Editing editing, String name, String node) {
        CheckBox box = new CheckBox(TEXT.get("instance.followsRest"));
        box.setTooltip(CommandControls.tooltip(TEXT.get("instance.followsRest.tip")));
        Controls.button(
                "motion-follows-rest",
                box,
                () -> editing.editDocument(
                        TEXT.get("instance.followsRest.step"),
                        document -> document.motions()
                                .find(name)
                                .map(motion -> RestTies.set(document, motion, node, box.isSelected()))
                                .orElse(document)));
        return new Editor(
                box,
                () -> editing.document().motions().find(name).ifPresent(motion -> {
                    RestTies.State now = RestTies.of(editing.document(), motion, node);
                    box.setSelected(now != RestTies.State.FIXED);
                    box.setVisible(now != RestTies.State.NO_GOALS);
                    box.setManaged(box.isVisible());
                }));
    }

    private void argumentRow(Form form, List<Long> ids, ActionSpec first, String parameter, ParameterValue declared) {
        Field<Vec2> field = Field.argument(parameter);
        UnaryOperator<ActionSpec> given = block -> block.mentions(field) ? block : block.with(field, declared.asPair());
        FieldBinding<Vec2> value = targets.actions(ids, Tips.step(field))
                .part(block -> given.apply(block).get(field), (block, typed) -> block.with(field, typed));
        String id = "argument-" + parameter;
        Editor editor = declared.pair()
                ? form.editors().pair(id, value, NumberFormat.decimal(1), "X", "Y")
                : form.editors()
                        .number(
                                id,
                                value.part(Vec2::x, (old, typed) -> new Vec2(typed, typed)),
                                NumberFormat.decimal(Math.abs(declared.x()) > 5 ? 1 : 0.01));
        // The parameters of the built-in motions have a word in the editor's language.
        String word = "parameter.word." + parameter;
        form.row(
                TEXT.has(word) ? TEXT.get(word) : parameter,
                TEXT.get("instance.argument.tip", parameter),
                ids.size() == 1 ? ParameterMenu.beside(editor, window, first, field, given) : editor.withRoomForTool());
        first.derivation(field)
                .filter(found -> ids.size() == 1)
                .ifPresent(derivation ->
                        form.add(new DerivationRows(editing, form.editors(), first.id(), field).of(derivation)));
    }
}
