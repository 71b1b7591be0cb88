package dev.kinora.editor.ui.assets;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.library.Asset;
import dev.kinora.editor.assets.library.AssetGroup;
import dev.kinora.editor.assets.library.AssetLibrary;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.UnsavedEffect;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.state.AsyncQuery;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.ProblemSearch;
import dev.kinora.editor.state.Signal;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open document's assets, in groups. It follows changes to the document and on disk, and adds and removes files. */
final class AssetList {
    private static final Texts TEXT = Texts.of(AssetList.class);

    /** Everything that the groups are computed from. */
    private record Sources(
            Assets assets, long version, Set<String> used, List<String> added, List<UnsavedEffect> effects) {}

    private final EditorState state;
    private final AsyncQuery<Sources> sourcesQuery;
    private final AssetLoader loader;
    private final Signal changed = new Signal();
    private List<AssetGroup> groups = List.of();
    private volatile @Nullable Sources sources;

    AssetList(EditorState state, AssetLoader loader) {
        this.state = state;
        this.loader = loader;
        Refresher refresher = new Refresher(this::follow);
        sourcesQuery = new AsyncQuery<>(state.background(), refresher);
        state.preview().changed().listen(refresher);
        state.editing().changed().listen(refresher);
        state.opened().listen(() -> {
            sources = null;
            show(List.of());
        });
    }

    List<AssetGroup> groups() {
        return groups;
    }

    /** Fires when the groups, or their files, have changed. */
    Signal changed() {
        return changed;
    }

    private void follow() {
        if (state.editing().isDrafting()) {
            return;
        }
        Assets assets = state.preview().assets();
        Document document = state.editing().document();
        long version = assets.version();
        sourcesQuery
                .ask(List.of(assets, version, document), work -> {
                    ProblemSearch.announce(document, work);
                    return new Sources(
                            assets,
                            version,
                            PicturePaths.files(document),
                            EditorNotes.assets(document),
                            UnsavedEffects.of(document));
                })
                .ifPresent(now -> read(assets, now));
    }

    private void read(Assets assets, Sources now) {
        if (!now.equals(sources)) {
            sources = now;
            loader.runNamed(
                    TEXT.get("loading.all"),
                    () -> now.equals(sources)
                            ? Optional.of(AssetLibrary.read(assets, now.used(), now.added()))
                            : Optional.<List<AssetGroup>>empty(),
                    read -> read.filter(unused -> now.equals(sources)).ifPresent(this::show));
        }
    }

    private void show(List<AssetGroup> read) {
        groups = read;
        changed.fire();
    }

    /** Reads files and folders, adds those that hold art as one undo step, and passes their paths to {@code added}. */
    void add(List<Path> files, Consumer<List<String>> added) {
        if (files.isEmpty()) {
            return;
        }
        Assets assets = state.preview().assets();
        List<String> paths = files.stream()
                .map(file -> PicturePaths.relative(assets.folder(), file))
                .toList();
        loader.runNamed(String.valueOf(files.get(0).getFileName()), () -> refusals(assets, paths), refused -> {
            if (assets.equals(state.preview().assets())) {
                List<String> accepted = paths.stream()
                        .filter(path -> !refused.containsKey(path))
                        .toList();
                change(
                        "step.add",
                        before -> Stream.concat(before, accepted.stream()).distinct());
                state.notice(refused.entrySet().stream()
                        .findFirst()
                        .map(first -> TEXT.get(
                                "refused",
                                AssetPath.of(first.getKey()).fileName(),
                                first.getValue(),
                                refused.size() - 1))
                        .orElse(TEXT.get("added", accepted.size(), files.get(0).getFileName())));
                added.accept(accepted);
            }
        });
    }

    /** Reads a sound's length, and passes the sound on unless another document has been opened meanwhile. */
    void readSound(String path, Consumer<Asset> read) {
        Assets assets = state.preview().assets();
        loader.runNamed(AssetPath.of(path).fileName(), () -> Asset.SoundFile.of(path, assets), sound -> {
            if (assets.equals(state.preview().assets())) {
                read.accept(sound);
            }
        });
    }

    private static Map<String, String> refusals(Assets assets, List<String> paths) {
        Map<String, String> refusals = new LinkedHashMap<>();
        paths.forEach(path -> AssetLibrary.refusal(assets, path).ifPresent(reason -> refusals.put(path, reason)));
        return refusals;
    }

    /** The added files and folders that put a row into the list. */
    List<String> addedFor(AssetRow row) {
        List<String> added = EditorNotes.assets(state.editing().document());
        List<String> own =
                added.stream().filter(path -> row.paths().contains(path)).toList();
        return own.isEmpty() && row instanceof AssetRow.OfGroup of
                ? added.stream().filter(of.group()::comesFrom).toList()
                : own;
    }

    void remove(Collection<String> paths) {
        change("step.remove", before -> before.filter(path -> !paths.contains(path)));
    }

    private void change(String step, UnaryOperator<Stream<String>> change) {
        state.editing().editDocument(TEXT.get(step), document -> {
            Stream<String> changed = change.apply(EditorNotes.assets(document).stream());
            return EditorNotes.withAssets(document, changed.toList());
        });
    }
}
