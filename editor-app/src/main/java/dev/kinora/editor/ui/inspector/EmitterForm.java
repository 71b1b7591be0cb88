package dev.kinora.editor.ui.inspector;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.edit.effects.EffectEdits;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.AssetPlacing;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.fields.Editor;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.editor.ui.kit.fields.FieldBinding;
import dev.kinora.editor.ui.kit.fields.Form;
import dev.kinora.editor.ui.kit.fields.NumberFormat;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.text.Texts;
import dev.kinora.particles.ParticleEffect;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The form of the selected emitters: their own fields, and all the values of their effects. */
final class EmitterForm {
    private static final Texts TEXT = Texts.of(EmitterForm.class);

    /** The node fields that this form shows. */
    static final List<Field<?>> FIELDS =
            List.of(NodeFields.EFFECT, NodeFields.SEED, NodeFields.POSITION_TYPE, NodeFields.EMITTING);

    private static final int SHUFFLED_SEEDS = 100_000;

    private final WindowServices window;
    private final EditorState state;
    private final Editing editing;

    EmitterForm(WindowServices window) {
        this.window = window;
        state = window.state();
        editing = state.editing();
        Commands.Adder menu = state.commands().in(CommandMenu.NODE, TEXT);
        Supplier<Optional<String>> whyNot = () -> Optional.of(TEXT.get("emitter.none"));
        menu.add(Commands.SHUFFLE_SEED, 16)
                .does(() -> !emitters().isEmpty(), this::shuffle)
                .explains(whyNot);
        menu.add(Commands.COPY_EFFECT, 16)
                .does(() -> !readablePaths().isEmpty(), this::copy)
                .explains(whyNot);
    }

    /** The selected nodes, if all are emitters. */
    private List<NodeSpec> emitters() {
        List<NodeSpec> nodes = Selected.nodes(editing);
        return nodes.stream().allMatch(node -> node.descriptor().emits()) ? nodes : List.of();
    }

    private Assets assets() {
        return state.preview().assets();
    }

    private List<String> readablePaths() {
        return emitters().stream()
                .map(node -> node.get(NodeFields.EFFECT))
                .distinct()
                .filter(path -> assets().knownEffect(path).isPresent())
                .toList();
    }

    Object layoutKey() {
        return List.of(
                emitters().stream().map(NodeSpec::id).toList(), readablePaths().isEmpty());
    }

    void fill(Form form) {
        if (emitters().isEmpty()) {
            return;
        }
        form.heading(Icons.of(ActionStyle.icon(NodeKind.PARTICLES)), ActionStyle.title(NodeKind.PARTICLES));
        FieldBinding<String> typed = own(NodeFields.EFFECT)
                .part(path -> path, (old, path) -> path.strip().replace('\\', '/'));
        Button choose = Editors.toolButton(
                "node-effect-choose", "mdi2f-folder-search-outline", TEXT.get("effect.choose"), this::choose);
        row(
                form,
                NodeFields.EFFECT,
                form.editors().text("node-effect", typed, "").with(choose));
        Button shuffle = Editors.toolButton(
                "node-seed-shuffle", "mdi2d-dice-5-outline", TEXT.get(Commands.SHUFFLE_SEED), this::shuffle);
        row(
                form,
                NodeFields.SEED,
                form.editors()
                        .integer("node-seed", own(NodeFields.SEED), NumberFormat.integer(0.1))
                        .with(shuffle));
        row(
                form,
                NodeFields.POSITION_TYPE,
                form.editors()
                        .choice(
                                "node-positionType",
                                own(NodeFields.POSITION_TYPE),
                                NodeFields.POSITION_TYPE::choices,
                                choice -> TEXT.get("choice." + choice))
                        .withRoomForTool());
        row(
                form,
                NodeFields.EMITTING,
                Editor.column(
                        form.editors().flag("node-emitting", own(NodeFields.EMITTING), TEXT.get("effect.emitting"))));
        if (readablePaths().isEmpty()) {
            form.note(TEXT.get("effect.unreadable"));
            return;
        }
        form.add(sharing());
        new EffectSections(window, new EffectRows(form.editors(), effects(), window.overlay())).addTo(form);
    }

    private static void row(Form form, Field<?> field, Editor editor) {
        form.row(ActionStyle.title(field), TEXT.get("effect.tip." + field.name()), editor);
    }

    /** Says who else a change would reach, and offers a copy. */
    private Editor sharing() {
        Label note = Styled.note("");
        note.setId("effect-sharing");
        Button copy = Controls.button(
                "effect-copy", Styled.as(new Button(TEXT.get("effect.copy")), Styles.SMALL), this::copy);
        VBox box = Styled.as(new VBox(4, note, copy), "derivation");
        return new Editor(box, () -> note.setText(sharingNote().orElse("")))
                .shownIf(() -> sharingNote().isPresent());
    }

    private Optional<String> sharingNote() {
        Document document = editing.document();
        List<String> others = readablePaths().stream()
                .flatMap(path -> UnsavedEffects.users(document, path).stream())
                .filter(id -> !editing.selection().nodes().contains(id))
                .toList();
        if (!others.isEmpty()) {
            return Optional.of(TEXT.get("effect.shared", others.get(0), others.size() - 1));
        }
        boolean foreign = readablePaths().stream()
                .anyMatch(path -> !StartingEffect.isSigned(assets().effect(path))
                        && !UnsavedEffects.of(document, path).isNew());
        return foreign ? Optional.of(TEXT.get("effect.foreign")) : Optional.empty();
    }

    /** These fields belong to the node as it is saved, whatever the playhead shows. */
    private <T> FieldBinding<T> own(Field<T> field) {
        return FieldBinding.drafted(
                editing,
                Tips.step(field),
                () -> emitters().stream().map(node -> node.get(field)).toList(),
                (base, change) -> base.withDocument(base.document()
                        .withNodes(base.document()
                                .nodes()
                                .mapAll(node -> base.selection().nodes().contains(node.id())
                                        ? node.with(field, change.apply(node.get(field)))
                                        : node))));
    }

    private FieldBinding<ParticleEffect> effects() {
        return FieldBinding.drafted(
                editing,
                TEXT.get("step.effect"),
                () -> readablePaths().stream().map(assets()::effect).toList(),
                (base, change) -> base.withDocument(forEachEffect(
                        base.document(), (document, path) -> EffectEdits.change(document, assets(), path, change))));
    }

    private Document forEachEffect(Document start, BiFunction<Document, String, Document> change) {
        Document document = start;
        for (String path : readablePaths()) {
            document = change.apply(document, path);
        }
        return document;
    }

    private void shuffle() {
        own(NodeFields.SEED)
                .update(seed ->
                        Math.floorMod(seed + ThreadLocalRandom.current().nextInt(1, SHUFFLED_SEEDS), SHUFFLED_SEEDS));
    }

    private void copy() {
        Set<String> selected = editing.selection().nodes();
        editing.editDocument(
                TEXT.get(Commands.COPY_EFFECT),
                start -> forEachEffect(start, (document, path) -> {
                    List<String> users = UnsavedEffects.users(document, path).stream()
                            .filter(selected::contains)
                            .toList();
                    return EffectEdits.copy(document, assets().folder(), path, users);
                }));
    }

    private void choose() {
        List<String> ids = emitters().stream().map(NodeSpec::id).toList();
        window.pickAsset(
                AssetChoice.EFFECT,
                effect -> editing.editDocument(
                        Tips.step(NodeFields.EFFECT),
                        document -> AssetPlacing.provide(state, document, effect)
                                .map(provided -> EffectEdits.repointed(provided.document(), ids, provided.path()))
                                .orElse(document)));
    }
}
