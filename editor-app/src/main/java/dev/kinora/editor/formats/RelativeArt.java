package dev.kinora.editor.formats;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.EffectTextures;
import dev.kinora.particles.ParticleEffect;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names the art in exports as the game loads it: from the resources folder, with none of the author's own folders. */
public final class RelativeArt {
    /** The code of the warning about a file outside the resources. Its arguments are the file, and a folder that holds all. */
    public static final String OUTSIDE = "outside-resources";

    /** From a root, a drive or a server, as any system spells it. */
    private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[A-Za-z]:[/\\\\]");

    private static final String UP = "../";

    private final Document document;
    private final Path folder;
    private final Path resources;
    private final Map<String, Optional<String>> gamePaths = new HashMap<>();

    private RelativeArt(Document document, Path folder) {
        this.document = document;
        this.folder = folder.toAbsolutePath();
        // The paths of action JSON start at the resources already.
        resources = document.targets() == null ? ResourceFolder.of(document, this.folder) : this.folder;
    }

    private static RelativeArt of(ExportRequest request) {
        Document chosen = request.document().withAnimations(request.animations());
        return new RelativeArt(
                request.chosen() == null
                        ? chosen
                        : chosen.withMotions(chosen.motions().playedIn(chosen.animations())),
                request.assets().folder());
    }

    /**
     * The document with just the chosen animation and its motions, if one is chosen, and all art named from its resources. A file that no such path
     * reaches keeps only its name. Sizes that a reset needs are measured first, while the art can still be found.
     */
    public static Document documentOf(ExportRequest request) {
        RelativeArt art = of(request);
        return PicturePaths.map(RestSizes.statedIn(art.document, request.assets()), path -> {
            AssetPath parts = AssetPath.of(path);
            return parts.withFile(art.gamePath(parts.file()).orElse(parts.fileName()))
                    .toString();
        });
    }

    /** A warning for each file that keeps only its name, or that lies outside the resources. */
    public static List<Message> notes(ExportRequest request, boolean withNodes) {
        RelativeArt art = of(request);
        Map<String, Location> named = art.named(withNodes);
        Stream<Message> unreached = named.keySet().stream()
                .filter(file -> art.gamePath(file).isEmpty())
                .map(file -> Exports.TEXT.warning("other-drive", file));
        Stream<Message> textures = withNodes ? art.texturesElsewhere(request.assets()) : Stream.empty();
        return Stream.of(unreached, art.outside(named).stream(), textures)
                .flatMap(Function.identity())
                .toList();
    }

    /** The names of the PVR sheets that an export's pictures, atlases and fonts draw from, each with its first use. */
    public static Map<String, Location> pvrSheets(ExportRequest request, boolean withNodes) {
        Map<String, Location> sheets = new LinkedHashMap<>();
        of(request)
                .named(withNodes)
                .forEach((file, place) -> Stream.concat(
                                Stream.of(AssetPath.of(file).fileName()),
                                request.assets().parts().of(file).stream()
                                        .map(part -> String.valueOf(part.getFileName())))
                        .filter(AssetKind::isPvrFile)
                        .forEach(sheet -> sheets.putIfAbsent(sheet, place)));
        return sheets;
    }

    /** The engine drops the folders of a texture's name only if the effect's path has one, and the game's path may differ in that. */
    private Stream<Message> texturesElsewhere(Assets assets) {
        return document.nodes().all().stream()
                .filter(node -> node.descriptor().emits())
                .flatMap(node -> {
                    String path = node.get(NodeFields.EFFECT).replace('\\', '/');
                    ParticleEffect effect = assets.effect(path);
                    return gamePath(path)
                            .filter(inGame -> inGame.contains("/") != path.contains("/")
                                    && effect.getText(EffectKey.TEXTURE_FILE).contains("/")
                                    && !assets.parts().of(path).isEmpty())
                            .flatMap(inGame -> EffectTextures.fileOf(inGame, effect))
                            .map(texture -> Exports.TEXT
                                    .warning("texture-elsewhere", path, texture)
                                    .advising(Exports.TEXT.remark("advice.texture-elsewhere"))
                                    .at(Location.ROOT.onNode(node.id())))
                            .stream();
                });
    }

    /** The warnings about art outside the resources that any export of the animations would give, in their places. */
    public static List<Message> problems(Document document, Path folder) {
        RelativeArt art = new RelativeArt(document, folder);
        List<Message> outside = art.outside(art.named(false));
        return outside.isEmpty()
                ? outside
                : outside.stream().map(new ExportPlaces(document)::placed).toList();
    }

    /** The files that an export names, each with its first use. Putting a node back to Rest may name its picture. */
    private Map<String, Location> named(boolean withNodes) {
        Map<String, Location> named = new LinkedHashMap<>();
        document.playable().stream()
                .flatMap(animation -> animation.tracks().stream())
                .forEach(track -> track.action()
                        .played()
                        .forEach(action -> PicturePaths.filesOf(action)
                                .forEach(file -> named.putIfAbsent(file, Location.ROOT.onBlock(action.id())))));
        Stream<NodeSpec> nodes = withNodes
                ? document.nodes().all().stream()
                : RestValues.of(document).values().stream()
                        .filter(rest -> rest.properties().contains(Property.PICTURE))
                        .map(RestValues::node);
        nodes.forEach(node ->
                PicturePaths.filesOf(node).forEach(file -> named.putIfAbsent(file, Location.ROOT.onNode(node.id()))));
        return named;
    }

    private List<Message> outside(Map<String, Location> named) {
        List<String> files =
                named.keySet().stream().filter(file -> climbs(file) > 0).toList();
        if (files.isEmpty() || document.targets() != null) {
            return List.of();
        }
        int most = files.stream().mapToInt(this::climbs).max().orElseThrow();
        String common = PicturePaths.relative(folder, resources.resolve(UP.repeat(most)));
        return files.stream()
                .map(file -> Exports.TEXT
                        .warning(OUTSIDE, file, common)
                        .advising(Exports.TEXT.remark("advice." + OUTSIDE, common))
                        .at(Objects.requireNonNull(named.get(file))))
                .toList();
    }

    /** How many folders the way to a file leads out of the resources. */
    private int climbs(String file) {
        String path = gamePath(file).orElse("");
        int count = 0;
        while (path.startsWith(UP, count * UP.length())) {
            count++;
        }
        return count;
    }

    private Optional<String> gamePath(String file) {
        return gamePaths.computeIfAbsent(file, this::relative);
    }

    private static boolean isAbsolute(String path) {
        return ABSOLUTE.matcher(path).lookingAt();
    }

    private Optional<String> relative(String file) {
        String slashed = file.replace('\\', '/');
        boolean absolute = isAbsolute(file);
        if (file.isEmpty() || (!absolute && document.targets() != null)) {
            return Optional.of(slashed);
        }
        try {
            Path path = folder.getFileSystem().getPath(slashed);
            return absolute && (path.getRoot() == null || file.startsWith("\\\\"))
                    ? Optional.empty()
                    : Optional.of(PicturePaths.relative(resources, folder.resolve(path)))
                            .filter(found -> !isAbsolute(found));
        } catch (InvalidPathException e) {
            return absolute ? Optional.empty() : Optional.of(slashed);
        }
    }
}
