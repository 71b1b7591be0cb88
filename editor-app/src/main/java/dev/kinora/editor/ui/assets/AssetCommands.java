package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.document.NewNodes;
import dev.kinora.editor.edit.document.Relinking;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.SoundPreview;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.AssetPlacing;
import dev.kinora.editor.ui.kit.FileDialogs;
import dev.kinora.editor.ui.kit.Relink;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.kinds.KindDescriptor;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.stage.FileChooser.ExtensionFilter;

/** The commands that add, use, remove and relink assets. */
final class AssetCommands {
    static final String ADD = "assets.add";
    static final String ADD_FOLDER = "assets.addFolder";
    static final String PLACE = "assets.place";
    static final String APPLY = "assets.apply";
    static final String REMOVE = "assets.remove";
    static final String LISTEN = "assets.listen";

    private static final Texts TEXT = Texts.of(AssetCommands.class);

    private final EditorState state;
    private final AssetBrowser browser;

    AssetCommands(WindowServices window, AssetList list, AssetBrowser browser, Consumer<List<Path>> add) {

        this.browser = browser;

        state = window.state();
        Commands.Adder fileMenu = state.commands().in(CommandMenu.FILE, TEXT);
        Commands.Adder nodeMenu = state.commands().in(CommandMenu.NODE, TEXT);
        FileDialogs choosers = window.fileDialogs();
        ExtensionFilter art = AssetChoice.filter(List.of(AssetKind.values()));
        fileMenu.add(ADD, 27)
                .keys("Shortcut+Shift+I")
                .does(() -> add.accept(choosers.openSeveral(TEXT.get("add.title"), folder(), art)));
        fileMenu.add(ADD_FOLDER, 27)
                .does(() -> choosers.folder(TEXT.get("addFolder.title"), folder())
                        .map(List::of)
                        .ifPresent(add));
        fileMenu.add(Relink.COMMAND, 27)
                .actsOn(this::firstMissing, path -> Relink.ask(window, path))
                .explains(() -> Optional.of(TEXT.get("relink.none")));
        for (StartingEffect effect : StartingEffect.values()) {
            state.commands()
                    .add(
                            Commands.EFFECT_PREFIX + effect.stem(),
                            TEXT.get("effect.add", effect.title()),
                            CommandMenu.NODE,
                            16)
                    .does(() -> place(state, List.of(new Asset.Starter(effect))));
        }
        nodeMenu.add(PLACE, 15)
                .does(() -> !browser.selectedAssets().isEmpty(), () -> place(state, browser.selectedAssets()))
                .explains(() -> Optional.of(TEXT.get("place.none")));
        nodeMenu.add(APPLY, 15)
                .does(() -> !applicableNodes().isEmpty(), this::apply)
                .explains(() -> Optional.of(TEXT.get("apply.none")));
        state.commands()
                .in(CommandMenu.PLAY, TEXT)
                .add(LISTEN, 55)
                .actsOn(this::selectedSound, file -> listen(state, file))
                .explains(() -> Optional.of(TEXT.get("listen.none")));
        fileMenu.add(REMOVE, 27)
                .does(() -> !removable(list).isEmpty(), () -> list.remove(removable(list)))
                .explains(() -> Optional.of(TEXT.get("remove.none")));
    }

    private Path folder() {
        return state.origin().get().folder();
    }

    static void place(EditorState state, List<Asset> assets) {
        AssetPlacing.place(
                state, assets, state.editing().document().stage().size().times(0.5f));
    }

    private Optional<Asset.SoundFile> selectedSound() {
        return browser.selectedAssets().stream()
                .flatMap(asset -> asset instanceof Asset.SoundFile file ? Stream.of(file) : Stream.empty())
                .filter(file -> file.fault().isEmpty())
                .findFirst();
    }

    /** Plays a sound on its own, or stops it if it is playing. */
    static void listen(EditorState state, Asset.SoundFile file) {
        SoundPreview sound = state.sound();
        if (sound.auditioned().get().equals(file.path())) {
            sound.stop();
        } else if (sound.isSilenced()) {
            state.notice(TEXT.get("listen.muted"));
        } else {
            sound.audition(file.path(), file.seconds());
        }
    }

    static void relink(WindowServices window, AssetRow row) {
        Assets assets = window.state().preview().assets();
        Optional<String> missing =
                row.paths().stream().filter(assets.faults()::isMissing).findFirst();
        Relink.ask(window, missing.orElse(row.paths().get(0)));
    }

    /** The selection's missing path comes first. */
    private Optional<String> firstMissing() {
        List<String> missing =
                Relinking.missing(state.editing().document(), state.preview().assets());
        return Selected.nodes(state.editing()).stream()
                .flatMap(node ->
                        Stream.of(node.get(NodeFields.IMAGE), node.get(NodeFields.FONT), node.get(NodeFields.EFFECT)))
                .filter(missing::contains)
                .findFirst()
                .or(() -> missing.stream().findFirst());
    }

    private Set<String> removable(AssetList list) {
        return browser.selectedRows().stream()
                .flatMap(row -> list.addedFor(row).stream())
                .collect(Collectors.toSet());
    }

    /** The selected nodes that can show the one selected asset. */
    private List<String> applicableNodes() {
        List<Asset> assets = browser.selectedAssets();
        return Selected.nodes(state.editing()).stream()
                .filter(node -> assets.size() == 1 && canShow(node.descriptor(), assets.get(0)))
                .map(NodeSpec::id)
                .toList();
    }

    private static boolean canShow(KindDescriptor kind, Asset asset) {
        if (asset instanceof Asset.Effect) {
            return kind.emits();
        }
        if (asset instanceof Asset.Typeface) {
            return kind.uses(NodeFields.FONT);
        }
        return !(asset instanceof Asset.SoundFile)
                && !(asset instanceof Asset.Starter)
                && kind.uses(NodeFields.IMAGE)
                && (asset instanceof Asset.Still || kind.meets(ActionType.Needs.SPRITE));
    }

    /** A strip becomes a block at the playhead; a picture or font replaces the node's own. */
    private void apply() {
        Asset asset = browser.selectedAssets().get(0);
        List<String> nodes = applicableNodes();
        String label = TEXT.get("step.apply", asset.name());
        if (asset instanceof Asset.Strip strip) {
            int frame = Math.max(0, state.playhead().frame());
            Set<Long> selected = state.editing().selection().blocks();
            state.editTimeline(label, timeline -> {
                Edit edit = new Edit.Done(timeline.animation(), List.of());
                for (String node : nodes) {
                    edit = edit.then(
                            timeline,
                            (next, added) -> Insertion.atPlayhead(next, node, strip.animate(), frame, selected));
                }
                return edit;
            });
        } else {
            Field<String> field = asset instanceof Asset.Typeface
                    ? NodeFields.FONT
                    : asset instanceof Asset.Effect ? NodeFields.EFFECT : NodeFields.IMAGE;
            Assets assets = state.preview().assets();
            UnaryOperator<NodeSpec> change = node ->
                    nodes.contains(node.id()) ? NewNodes.measured(node.with(field, asset.path()), assets) : node;
            state.editing()
                    .editDocument(
                            label,
                            document -> document.withNodes(document.nodes().mapAll(change)));
        }
    }
}
