package dev.kinora.editor.assets.library;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.atlas.Atlas;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.assets.files.ReadResult;
import dev.kinora.internal.text.Message;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sorts the files that a document uses, and those added to it, into groups. It reads lists and headers, but no pixels.
 */
public final class AssetLibrary {
    private final Assets assets;
    private final Set<String> files = new LinkedHashSet<>();
    private final List<AssetGroup> groups = new ArrayList<>();

    private AssetLibrary(Assets assets) {
        this.assets = assets;
    }

    /**
     * Lists the groups in natural order.
     *
     * @param used the files that the document names
     * @param added files and folders
     */
    public static List<AssetGroup> read(Assets assets, Collection<String> used, Collection<String> added) {
        AssetLibrary library = new AssetLibrary(assets);
        added.forEach(library::add);
        library.dropSheets();
        library.files.addAll(used);
        library.groupFiles();
        return NaturalOrder.sorted(library.groups, AssetGroup::path);
    }

    /** Why a file or folder cannot be added. */
    public static Optional<String> refusal(Assets assets, String path) {
        List<AssetGroup> found = read(assets, List.of(), List.of(path));
        List<Asset> all =
                found.stream().flatMap(group -> group.assets().stream()).toList();
        if (all.stream().anyMatch(asset -> asset.fault().isEmpty())) {
            return Optional.empty();
        }
        return Stream.concat(found.stream().map(AssetGroup::fault), all.stream().map(Asset::fault))
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> Optional.of(CAUSES.error("library.no-art")))
                .map(Message::text);
    }

    static String folderOf(String file) {
        int slash = file.lastIndexOf('/');
        return slash < 0 ? "." : file.substring(0, slash);
    }

    private void add(String path) {
        try {
            Path place = assets.resolve(path);
            if (Files.isDirectory(place)) {
                addFolder(path, place);
            } else if (AssetKind.of(path).isPresent() || AssetKind.isSoundFile(path)) {
                files.add(path);
            } else {
                assets.observer().reading(place);
                Message missing = assets.faults()
                        .realSpelling(path)
                        .map(real -> CAUSES.error("case.file", nameOf(path), real))
                        .orElse(CAUSES.error("library.no-folder"));
                groups.add(faulty(
                        path, Files.exists(place) ? CAUSES.error("library.other-kind", allExtensions()) : missing));
            }
        } catch (AssetException e) {
            groups.add(faulty(path, e.message()));
        }
    }

    private static String allExtensions() {
        return Arrays.stream(AssetKind.values())
                .flatMap(kind -> kind.extensions().stream())
                .collect(Collectors.joining(" "));
    }

    private void addFolder(String path, Path folder) {
        FolderScan scan = FolderScan.of(folder);
        scan.folders().forEach(assets.observer()::reading);
        scan.fault().ifPresent(fault -> groups.add(faulty(path, fault)));
        for (Path file : scan.files()) {
            String below = folder.relativize(file).toString().replace(File.separatorChar, '/');
            String found = path.equals(".") ? below : path + "/" + below;
            if (isArt(found)) {
                files.add(found);
            }
        }
    }

    /** A game's folders hold many JSON and plist files that are not atlases. Those are skipped without a fault. */
    private boolean isArt(String file) {
        try {
            return !isAtlas(file)
                    || (!file.endsWith(".kinora.json")
                            && !assets.atlas(file).names().isEmpty());
        } catch (AssetException e) {
            return !e.isOtherKindOfFile();
        }
    }

    /** The sheet of an atlas or a font is not a picture of its own. */
    private void dropSheets() {
        Set<Path> sheets = files.stream()
                .flatMap(file -> assets.parts().sheetsOf(file).stream())
                .collect(Collectors.toSet());
        files.removeIf(file -> AssetKind.PICTURE.matches(file)
                && placeOf(file).filter(sheets::contains).isPresent());
    }

    private Optional<Path> placeOf(String path) {
        return ReadResult.ifReadable(() -> assets.resolve(path));
    }

    /** An effect has an atlas's extension. A file that is neither counts as a faulty atlas. */
    private boolean isAtlas(String file) {
        return AssetKind.ATLAS.matches(file)
                && (ReadResult.ifReadable(() -> assets.atlas(file)).isPresent()
                        || assets.knownEffect(file).isEmpty());
    }

    private void groupFiles() {
        files.stream().filter(this::isAtlas).map(this::atlasGroup).forEach(groups::add);
        files.stream()
                .filter(file -> !isAtlas(file))
                .collect(Collectors.groupingBy(AssetLibrary::folderOf))
                .forEach((folder, loose) -> groups.add(folderGroup(folder, loose)));
    }

    private AssetGroup atlasGroup(String path) {
        Atlas atlas;
        try {
            atlas = assets.atlas(path);
        } catch (AssetException e) {
            return faulty(path, e.message());
        }
        Function<String, Asset.Still> still = name -> Asset.Still.of(new AssetPath(path, name).toString(), assets);
        List<Asset.Still> pictures = atlas.names().stream().map(still).toList();
        List<Asset.Strip> strips = atlas.tags().isEmpty()
                ? FrameStrips.numbered(pictures, nameOf(path).replaceFirst("\\..*", ""), assets)
                : atlas.tags().stream()
                        .map(tag -> FrameStrips.of(
                                tag.name(), tag.frames().stream().map(still).toList(), assets))
                        .toList();
        boolean allFaulty = !pictures.isEmpty()
                && pictures.stream().allMatch(picture -> picture.fault().isPresent());
        return allFaulty
                ? faulty(path, pictures.get(0).fault().orElseThrow())
                : new AssetGroup(path, nameOf(path), arranged(strips, pictures, List.of()), Optional.empty());
    }

    private AssetGroup folderGroup(String folder, List<String> loose) {
        List<Asset.Still> pictures = loose.stream()
                .filter(file ->
                        !AssetKind.isFontFile(file) && !AssetKind.isSoundFile(file) && !AssetKind.ATLAS.matches(file))
                .map(file -> Asset.Still.of(file, assets))
                .toList();
        List<Asset.Typeface> fonts = loose.stream()
                .filter(AssetKind::isFontFile)
                .map(file -> new Asset.Typeface(file, assets.fontFault(file)))
                .toList();
        List<Asset.Strip> strips = FrameStrips.numbered(pictures, nameOf(folder), assets);
        List<Asset> all = new ArrayList<>(arranged(strips, pictures, fonts));
        NaturalOrder.sorted(loose.stream().filter(AssetKind.ATLAS::matches).toList(), file -> file)
                .forEach(file -> all.add(new Asset.Effect(file, assets.effect(file))));
        NaturalOrder.sorted(loose.stream().filter(AssetKind::isSoundFile).toList(), file -> file)
                .forEach(file -> all.add(Asset.SoundFile.of(file, assets)));
        return new AssetGroup(folder, nameOf(folder), List.copyOf(all), Optional.empty());
    }

    private static List<Asset> arranged(
            List<Asset.Strip> strips, List<Asset.Still> pictures, List<Asset.Typeface> fonts) {
        Set<Asset.Still> single = new LinkedHashSet<>(pictures);
        strips.forEach(strip -> strip.pictures().forEach(single::remove));
        List<Asset> all = new ArrayList<>(strips);
        all.addAll(NaturalOrder.sorted(single, Asset::name));
        all.addAll(NaturalOrder.sorted(fonts, Asset::name));
        return List.copyOf(all);
    }

    private AssetGroup faulty(String path, Message fault) {
        return new AssetGroup(path, nameOf(path), List.of(), Optional.of(fault));
    }

    /** The last name of a path, also where that is {@code .} or {@code ..}. */
    private String nameOf(String path) {
        return placeOf(path).map(Path::getFileName).map(Path::toString).orElse(path);
    }
}
