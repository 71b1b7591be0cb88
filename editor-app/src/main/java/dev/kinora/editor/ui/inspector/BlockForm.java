package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Wrapped;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.CurveEditors;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;

/** The form of the selected blocks or track: values, times and curve, then the other wrappers from the inside out. */
final class BlockForm {
    private static final Texts TEXT = Texts.of(BlockForm.class);
    private static final Set<Field<?>> SHOWN_APART =
            Set.of(Fields.DURATION, Fields.LABEL, Fields.ACTION, Fields.ACTIONS, Fields.CURVE);

    private final WindowServices window;
    private final EditorState state;
    private final BlockTargets targets;
    private final BlockTools tools;
    private final InstanceRows instances;

    BlockForm(WindowServices window) {
        this.window = window;
        state = window.state();
        targets = new BlockTargets(state);
        tools = new BlockTools(state);
        instances = new InstanceRows(window);
    }

    private Timeline timeline() {
        return state.editing().timeline();
    }

    private List<Long> selected() {
        return Selected.owners(state.editing()).stream()
                .filter(id -> timeline().wrapped(id).isPresent())
                .toList();
    }

    boolean showsInstances() {
        List<Long> ids = selected();
        return !ids.isEmpty()
                && ids.stream()
                        .allMatch(id -> timeline()
                                .item(id)
                                .filter(item -> item.core().is(Catalog.MOTION))
                                .isPresent());
    }

    Object layoutKey() {
        List<Object> layoutKey = new ArrayList<>(List.of(timeline().clock()));
        for (long id : selected()) {
            Wrapped wrapped = timeline().wrapped(id).orElseThrow();
            layoutKey.add(List.of(id, trackOf(id), timeline().item(id).map(Resizing::canResize)));
            Stream.concat(Stream.of(wrapped.core()), wrapped.wrappers().stream())
                    .forEach(action -> layoutKey.add(List.of(
                            action.id(),
                            action.type(),
                            action.get(Fields.CURVE),
                            instances.layoutKey(action),
                            action.fields().stream()
                                    .map(field -> action.derivation(field).map(DerivationRows::layoutKey))
                                    .toList())));
        }
        return layoutKey;
    }

    private long trackOf(long id) {
        return timeline().trackOf(id).map(Track::id).orElse(id);
    }

    void fill(Form form) {
        List<Long> ids = selected();
        List<Item> items =
                ids.stream().flatMap(id -> timeline().item(id).stream()).toList();
        if (ids.isEmpty()) {
            return;
        }
        if (items.isEmpty()) {
            form.heading(Icons.of("mdi2r-ray-start-arrow"), TEXT.get("tracks", ids.size()), tools.wrapMenu(ids));
        } else {
            fillItems(form, ids, items);
        }
        if (ids.size() > 1) {
            curveRow(form, ids);
            return;
        }
        Wrapped wrapped = timeline().wrapped(ids.get(0)).orElseThrow();
        Optional<ActionSpec> ease = wrapped.find(Catalog.EASE);
        if (ease.isPresent() || wrapped.core().type().base() == ActionType.Base.INTERVAL) {
            curveRow(form, ids);
        }
        ease.ifPresent(wrapper -> fieldRows(form, "wrapper", List.of(wrapper.id()), wrapper));
        if (!items.isEmpty()) {
            FieldBinding<ActionSpec> block = targets.actions(ids, Tips.step(Fields.LABEL));
            form.add(Tips.titled(
                    Fields.LABEL, OptionalEditors.text(form.editors(), "block-label", block, Fields.LABEL)));
        }
        fillTrack(form, trackOf(ids.get(0)), items.isEmpty());
        for (int i = wrapped.wrappers().size() - 1; i >= 0; i--) {
            ActionSpec wrapper = wrapped.wrappers().get(i);
            if (ease.filter(shown -> shown.id() == wrapper.id()).isEmpty()) {
                fillWrapper(form, wrapper);
            }
        }
    }

    private void fillItems(Form form, List<Long> ids, List<Item> items) {
        ActionSpec first = items.get(0).core();
        List<Long> itemIds = items.stream().map(Item::id).toList();
        boolean alike = items.stream().allMatch(item -> item.core().is(first.type()));
        ActionType iconType = alike ? first.type() : Catalog.SPAWN;
        boolean motions = alike && first.is(Catalog.MOTION);
        form.heading(
                Icons.of(ActionStyle.icon(iconType), ActionStyle.color(iconType)),
                items.size() == 1
                        ? ActionStyle.title(first.type())
                        : TEXT.get(motions ? "instances" : "blocks", items.size()),
                tools.byToSwitch(items),
                tools.wrapMenu(ids));
        NumberFormat time = NumberFormat.time(timeline().clock());
        if (motions) {
            instances.fill(form, items);
            fieldRow(form, "block", itemIds, first, Fields.TIME_SCALE);
        } else if (alike) {
            fieldRows(form, "block", itemIds, first);
        }
        if (items.stream().allMatch(Resizing::canResize)) {
            Editor duration = form.editors().number("block-duration", targets.duration(itemIds), time);
            valueRow(form, itemIds, first, Fields.DURATION, duration);
        }
        if (items.size() == 1) {
            Editor start = form.editors().number("block-start", targets.start(first.id()), time);
            form.row(TEXT.get("start"), TEXT.get("start.tip"), start.withRoomForTool());
        }
    }

    private void fieldRows(Form form, String prefix, List<Long> ids, ActionSpec action) {
        for (Field<?> field : action.fields()) {
            if (!SHOWN_APART.contains(field)) {
                fieldRow(form, prefix, ids, action, field);
            }
        }
    }

    private <T> void fieldRow(Form form, String prefix, List<Long> ids, ActionSpec action, Field<T> field) {
        String id = prefix + "-" + field.name();
        Editors editors = form.editors();
        FieldBinding<ActionSpec> owners = targets.actions(ids, Tips.step(field));
        Supplier<Editor> plain = () -> new FieldEditors(window, editors, prefix).of(field, targets.field(ids, field));
        if (field.equals(Fields.TAG)) {
            form.add(Tips.titled(field, OptionalEditors.tag(editors, id, owners)));
        } else if (field.equals(Fields.BOUNDS)) {
            Vec2 stage = timeline().document().stage().size();
            Quad initial = new Quad(0, 0, 2 * stage.x(), stage.y());
            form.add(Tips.titled(
                    field, OptionalEditors.switched(editors, id, owners, Fields.BOUNDS, initial, plain.get())));
        } else if (CurveEditors.WITH_SLIDERS.contains(field)) {
            Field<Float> curveField = CurveEditors.WITH_SLIDERS.get(CurveEditors.WITH_SLIDERS.indexOf(field));
            Editor slider = CurveEditors.slider(editors, id, curveField, targets.field(ids, curveField));
            valueRow(form, ids, action, field, slider);
        } else if (field.equals(Fields.CURVE_POINTS) && action.get(Fields.CURVE).equals("CubicBezier")) {
            form.add(CurveEditors.cubicBezier(editors, targets.field(ids, Fields.CURVE_POINTS), window.theme()));
        } else if (!FieldEditors.isWide(field)) {
            valueRow(form, ids, action, field, plain.get());
        } else if (ids.size() == 1) {
            form.add(plain.get());
        }
    }

    private void valueRow(Form form, List<Long> ids, ActionSpec action, Field<?> field, Editor editor) {
        boolean takesParameter = ids.size() == 1
                && field.kind().takesParameter()
                && action.fields().contains(field);
        Editor whole = takesParameter ? ParameterMenu.beside(editor, window, action, field) : editor.withRoomForTool();
        form.add(Tips.titled(field, whole));
        if (takesParameter) {
            action.derivation(field)
                    .ifPresent(derivation -> form.add(
                            new DerivationRows(state.editing(), form.editors(), action.id(), field).of(derivation)));
        }
    }

    private void curveRow(Form form, List<Long> ids) {
        Button button = Styled.as(new Button("", Icons.of(ActionStyle.icon(Catalog.EASE))), "choice-field");
        Controls.button("block-curve", button, () -> state.commands().run(Commands.CURVE));
        Editor editor = new Editor(button, () -> {
            List<String> curves = ids.stream()
                    .flatMap(id -> timeline().wrapped(id).stream())
                    .map(wrapped -> wrapped.find(Catalog.EASE)
                            .map(ease -> ActionStyle.curveTitle(ease.get(Fields.CURVE)))
                            .orElse(TEXT.get("linear")))
                    .distinct()
                    .toList();
            button.setText(curves.size() == 1 ? curves.get(0) : TEXT.get("mixed"));
        });
        form.add(Tips.titled(Fields.CURVE, editor.withRoomForTool()));
    }

    private void fillWrapper(Form form, ActionSpec wrapper) {
        String title = ActionStyle.title(wrapper.type());
        String step = TEXT.get("unwrap", title);
        Runnable unwrap = () -> state.editTimeline(step, timeline -> WrapperEdits.unwrap(timeline, wrapper.id()));
        Button remove = Editors.toolButton("unwrap-" + wrapper.type().name(), "mdi2c-close", step, unwrap);
        form.subheading(
                Icons.of(ActionStyle.icon(wrapper.type())),
                wrapper.is(Catalog.EASE) ? ActionStyle.summary(wrapper) : title,
                remove);
        fieldRows(form, "wrapper", List.of(wrapper.id()), wrapper);
    }

    private void fillTrack(Form form, long track, boolean selectedItself) {
        if (selectedItself) {
            FieldBinding<String> node =
                    targets.track(track, Fields.TARGET).part(Track::target, (old, id) -> old.with(Fields.TARGET, id));
            Editor target = new FieldEditors(window, form.editors(), "track").of(Fields.TARGET, node);
            form.row(ActionStyle.title(Fields.TARGET), "", target.withRoomForTool());
        }
        Editor tag = OptionalEditors.tag(form.editors(), "track-tag", targets.track(track, Fields.TAG));
        form.row(TEXT.get("trackTag"), TEXT.get("trackTag.tip"), tag);
    }
}
