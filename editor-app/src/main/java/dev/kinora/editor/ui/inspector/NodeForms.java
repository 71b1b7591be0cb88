package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.edit.document.NewNodes;
import dev.kinora.editor.edit.document.RootEdits;
import dev.kinora.editor.edit.stage.Anchoring;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Posing;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.NodeRenaming;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.kinds.LabelKind;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.text.Texts;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;

/** The forms of the selected nodes: the pose, which stays at the top, and all the rest. */
final class NodeForms {
    private static final Texts TEXT = Texts.of(NodeForms.class);
    private static final List<Field<?>> POSE =
            List.of(NodeFields.POSITION, NodeFields.ROTATION, NodeFields.SCALE, NodeFields.OPACITY, NodeFields.COLOR);

    private final WindowServices window;
    private final Editing editing;

    NodeForms(WindowServices window) {
        this.window = window;
        editing = window.state().editing();
    }

    private List<NodeSpec> find(Collection<String> ids) {
        return ids.stream()
                .flatMap(id -> editing.document().nodes().find(id).stream())
                .toList();
    }

    Object layoutKey() {
        return List.of(
                editing.selection().nodes(),
                rootCandidate(),
                Selected.nodes(editing).stream()
                        .map(node -> List.of(node.kind(), unusedFields(node)))
                        .toList());
    }

    void fillPose(Form form) {
        List<NodeSpec> nodes = Selected.nodes(editing);
        if (!nodes.isEmpty()) {
            NodeSpec first = nodes.get(0);
            form.heading(
                    Icons.of(ActionStyle.icon(first.kind())),
                    nodes.size() == 1 ? first.id() : TEXT.get("nodes", nodes.size()));
            POSE.forEach(field -> row(form, field));
        }
    }

    void fillRest(Form form) {
        List<NodeSpec> nodes = Selected.nodes(editing);
        if (nodes.isEmpty()) {
            return;
        }
        form.heading(Icons.of("mdi2t-tune-variant"), TEXT.get("node"));
        Label legend = Styled.note(TEXT.get("recording.legend"));
        legend.visibleProperty().bind(window.state().posing().recording());
        legend.managedProperty().bind(legend.visibleProperty());
        form.add(new Editor(legend, () -> {}));
        rootCandidate().ifPresent(id -> rootRow(form, id));
        List<Field<?>> naming = List.of(NodeFields.ID, NodeFields.NAME, NodeFields.KIND, NodeFields.ROOT);
        NodeFields.ALL.stream()
                .filter(field ->
                        !POSE.contains(field) && !naming.contains(field) && !EmitterForm.FIELDS.contains(field))
                .filter(field -> nodes.stream()
                        .allMatch(node -> node.has(field)
                                || (node.descriptor().uses(field)
                                        && !unusedFields(node).contains(field))))
                .forEach(field -> row(form, field));
        if (nodes.size() == 1) {
            String id = nodes.get(0).id();
            Function<String, Optional<String>> rename = typed -> NodeRenaming.rename(editing, id, typed);
            Editor editor = form.editors().text("node-id", () -> Optional.of(id), rename, "");
            row(form, NodeFields.ID, editor.withRoomForTool());
        }
        row(form, NodeFields.NAME);
        row(form, NodeFields.KIND);
    }

    /** The one selected node, if it can be the root or claims to be. */
    private Optional<String> rootCandidate() {
        List<NodeSpec> nodes = Selected.nodes(editing);
        return nodes.stream()
                .filter(node -> nodes.size() == 1)
                .filter(node -> node.get(NodeFields.ROOT)
                        || RootEdits.canBeRoot(editing.document().nodes(), node.id()))
                .map(NodeSpec::id)
                .findFirst();
    }

    private void rootRow(Form form, String id) {
        FieldBinding<Boolean> binding = savedNodes(Set.of(id), NodeFields.ROOT)
                .part(node -> node.get(NodeFields.ROOT), (node, on) -> node.with(NodeFields.ROOT, on));
        row(form, NodeFields.ROOT, form.editors().flag("node-root", binding, ""));
    }

    /** The fields that the node's other values leave without effect. */
    private static Set<Field<?>> unusedFields(NodeSpec node) {
        Set<Field<?>> unused = new HashSet<>();
        unused.add(node.get(NodeFields.FILL).equals("bar") ? NodeFields.REVERSE : NodeFields.BAR_RATE);
        if (!node.get(NodeFields.WRAP)) {
            unused.add(NodeFields.VERTICAL_ALIGN);
        }
        if (AssetKind.BITMAP_FONT.matches(node.get(NodeFields.FONT))) {
            unused.addAll(List.of(NodeFields.FONT_SIZE, NodeFields.OUTLINE, NodeFields.OUTLINE_COLOR));
        }
        return unused;
    }

    private <T> void row(Form form, Field<T> field) {
        Set<String> ids = editing.selection().nodes();
        FieldBinding<T> binding = LabelKind.STYLE_FIELDS.contains(field) && !field.equals(NodeFields.TEXT)
                ? measured(ids, field)
                : poseBinding(ids, field);
        Editor editor = new FieldEditors(window, form.editors(), "node").of(field, binding);
        if (field.equals(NodeFields.SLICE)) {
            editor = OptionalEditors.switched(
                    form.editors(), "node-slice", savedNodes(ids, field), NodeFields.SLICE, Quad.ZERO, editor);
        }
        boolean hasTool = field.kind() == FieldKind.NUMBER_OR_PAIR
                || field.kind() == FieldKind.IMAGE
                || field.equals(NodeFields.FONT);
        row(form, field, hasTool ? editor : editor.withRoomForTool());
    }

    /** While Record is on, a row shows whether its value is keyed or goes to the node. */
    private void row(Form form, Field<?> field, Editor editor) {
        boolean keyable = Selected.nodes(editing).stream()
                .allMatch(node -> Property.of(field, node.descriptor()::meets).isPresent());
        Editor row = Tips.titled(field, editor);
        row.control().getStyleClass().add(keyable ? "keyable" : "unkeyable");
        form.add(row);
    }

    /** A value that is changed as the stage's handles change it, so that Record applies. */
    private <T> FieldBinding<T> poseBinding(Set<String> ids, Field<T> field) {
        Posing posing = window.state().posing();
        Supplier<List<T>> values = () ->
                find(ids).stream().map(node -> posing.value(node.id(), field)).toList();
        return new FieldBinding<>(values, () -> {
            Posing.PoseChange gesture = posing.begin();
            Pose before = posing.pose();
            Map<String, T> start = new LinkedHashMap<>();
            find(ids).forEach(node -> start.put(node.id(), posing.value(node.id(), field)));
            Consumer<UnaryOperator<T>> show = change -> {
                Map<String, T> changed = new LinkedHashMap<>(start);
                changed.replaceAll((id, value) -> change.apply(value));
                gesture.show(field, changed);
                if (field.equals(NodeFields.ANCHOR)) {
                    Map<String, Vec2> inPlace = new LinkedHashMap<>();
                    changed.forEach((id, anchor) -> inPlace.put(id, Anchoring.positionFor(before, id, (Vec2) anchor)));
                    gesture.show(NodeFields.POSITION, inPlace);
                }
            };
            return new FieldBinding.Change<>(show, () -> gesture.commit(Tips.step(field)), gesture::cancel);
        });
    }

    /** A value of a label's text, which changes the label's size too. */
    private <T> FieldBinding<T> measured(Set<String> ids, Field<T> field) {
        BiFunction<NodeSpec, T, NodeSpec> write = (node, value) -> NewNodes.measured(
                node.with(field, value), window.state().preview().assets());
        return savedNodes(ids, field).part(node -> node.get(field), write);
    }

    /** The nodes as they are in the document, whatever the playhead shows. */
    private FieldBinding<NodeSpec> savedNodes(Set<String> ids, Field<?> field) {
        return FieldBinding.drafted(editing, Tips.step(field), () -> find(ids), (base, change) -> {
            NodeTree nodes =
                    base.document().nodes().mapAll(node -> ids.contains(node.id()) ? change.apply(node) : node);
            return base.withDocument(base.document().withNodes(nodes));
        });
    }
}
