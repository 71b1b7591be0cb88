package dev.kinora.editor.formats.code.reading.scene;

import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.ResourceFolder;
import dev.kinora.editor.files.RealPaths;
import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.code.reading.scene.ResourceSearch.Hit;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Chooses the resources folder of some code, and points its pictures and sounds at the files there. */
public final class CodeArt {
    private final CodeReading code;
    private final Map<String, NodeObject> pictured = new LinkedHashMap<>();
    private final Set<String> names = new LinkedHashSet<>();
    private final Map<String, Hit> hits = new HashMap<>();
    private final Path resources;
    private final boolean statesResources;

    /**
     * Looks in the folder that the options name, or else in that of their scene and in those near the source.
     *
     * @param needsPicture tells by its id whether a node will be in the result
     */
    public CodeArt(CodeReading code, Path sourceFolder, ImportOptions options, Predicate<String> needsPicture) {
        this(code, sourceFolder, options, needsPicture, Set.of());
    }

    private CodeArt(
            CodeReading code,
            Path sourceFolder,
            ImportOptions options,
            Predicate<String> needsPicture,
            Set<String> others) {
        this.code = code;
        for (NodeObject node : code.shown()) {
            if (node.details.picture != null && needsPicture.test(node.details.documentId)) {
                pictured.put(node.details.documentId, node);
                names.add(node.details.picture.name());
            }
        }
        names.addAll(PicturePaths.all(code.document()));
        names.addAll(others);
        Path named = options.resources() == null ? null : RealPaths.normalized(options.resources());
        ImportOptions.PlacedDocument scene = options.onto();
        Path ofScene = scene == null ? null : ResourceFolder.of(scene.document(), scene.folder());
        List<ResourceSearch> searches = new ArrayList<>();
        if (named != null || ofScene != null) {
            searches.add(
                    new ResourceSearch(named != null ? named : Objects.requireNonNull(ofScene), true, code.atlases()));
        }
        if (named == null && !names.isEmpty()) {
            searches.addAll(ResourceSearch.near(sourceFolder, code.atlases()));
            Optional.ofNullable(options.likelyResources())
                    .ifPresent(likely -> searches.add(new ResourceSearch(likely, true, code.atlases())));
        }
        Optional<Path> best = searchAll(searches);
        statesResources = named != null || scene == null || !hasSettledResources(scene.document());
        if (named != null) {
            resources = named;
        } else if (scene != null && ofScene != null && (best.isEmpty() || !statesResources)) {
            resources = ofScene;
        } else {
            resources = best.map(this::narrowed).orElse(sourceFolder);
        }
    }

    /** The sizes in points of those of some pictures that are found. */
    public static Map<String, Vec2> sizesOf(
            Set<String> pictures, CodeReading code, Path sourceFolder, ImportOptions options) {
        Map<String, Vec2> sizes = new HashMap<>();
        if (!pictures.isEmpty()) {
            ImportOptions.PlacedDocument scene = options.onto();
            float scale = scene == null ? 1 : scene.document().settings().get(GameSettings.CONTENT_SCALE);
            Map<String, Hit> hits = new CodeArt(code, sourceFolder, options, node -> true, pictures).hits;
            for (String name : pictures) {
                Optional.ofNullable(hits.get(name))
                        .flatMap(Hit::size)
                        .ifPresent(size -> sizes.put(name, size.times(1 / scale)));
            }
        }
        return sizes;
    }

    /** Another folder would change what the exports of such a scene say. */
    private static boolean hasSettledResources(Document scene) {
        return !scene.settings().get(GameSettings.RESOURCES).isEmpty()
                || !PicturePaths.all(scene).isEmpty();
    }

    /** Keeps the hits of the folder that has the most, those at the very path counting double, and returns it. */
    private Optional<Path> searchAll(List<ResourceSearch> searches) {
        Optional<Path> best = Optional.empty();
        int bestScore = 0;
        for (ResourceSearch search : searches) {
            if (bestScore == 2 * names.size()) {
                break;
            }
            Map<String, Hit> found = new HashMap<>();
            int score = 0;
            for (String name : names) {
                Optional<Hit> hit = search.find(name, !AssetKind.isSoundFile(name));
                hit.ifPresent(each -> found.put(name, each));
                score += hit.map(each -> each.start() == null || search.folder.equals(each.start()) ? 2 : 1)
                        .orElse(0);
            }
            if (score > bestScore) {
                best = Optional.of(search.folder);
                bestScore = score;
                hits.putAll(found);
            } else {
                found.forEach(hits::putIfAbsent);
            }
        }
        return best;
    }

    /** The one subfolder that all the code's paths start from, if there is one: the game has it as a search path. */
    private Path narrowed(Path folder) {
        List<Path> starts = hits.values().stream()
                .map(Hit::start)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return starts.size() == 1
                        && hits.values().stream().allMatch(hit -> hit.file().startsWith(starts.get(0)))
                ? starts.get(0)
                : folder;
    }

    /**
     * The code's document with its pictures, and with paths that start from a folder. What is not found is taken to be
     * in the resources too, so that an export gives its path back.
     */
    public Document placedIn(Path folder, CodeNotes notes) {
        Document document = code.document().withNodes(code.document().nodes().mapAll(node -> withPicture(node, notes)));
        if (PicturePaths.all(document).isEmpty()) {
            return document;
        }
        String start = PicturePaths.relative(folder, resources);
        Document placed = PicturePaths.map(document, name -> {
            Hit hit = hits.get(name);
            if (hit == null) {
                return start.equals(".") ? name : start + "/" + name;
            }
            noteIfMoved(name, hit, notes);
            return hit.from(folder);
        });
        return statesResources ? placed.withSettings(placed.settings().with(GameSettings.RESOURCES, start)) : placed;
    }

    private void noteIfMoved(String name, Hit hit, CodeNotes notes) {
        String inExports = hit.from(resources);
        if (hit.start() == null ? !hit.file().startsWith(resources) : !name.equals(inExports)) {
            notes.add(0, "art-elsewhere", name, inExports);
        }
    }

    private NodeSpec withPicture(NodeSpec node, CodeNotes notes) {
        NodeObject source = pictured.get(node.id());
        if (source == null || !NodeObject.canShowPicture(node) || node.has(NodeFields.IMAGE)) {
            return node;
        }
        NodeDetails.Picture picture = Objects.requireNonNull(source.details.picture);
        String name = picture.name();
        if (picture.isPart() || !hits.containsKey(name)) {
            notes.add(picture.line(), picture.isPart() ? "part-of-picture" : "missing-picture", name);
            return node;
        }
        NodeSpec shown = NodeObject.showing(node, name);
        return source.spec.has(NodeFields.COLOR)
                ? shown.with(NodeFields.COLOR, source.spec.get(NodeFields.COLOR))
                : shown;
    }
}
