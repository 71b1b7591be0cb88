package dev.kinora.editor.formats.studio;

import dev.kinora.editor.formats.studio.source.ImportLimits;
import dev.kinora.editor.formats.studio.source.NodeKeys;
import dev.kinora.editor.formats.studio.source.ProjectFiles;
import dev.kinora.editor.formats.studio.source.StudioElement;
import dev.kinora.editor.formats.studio.source.StudioFile;
import dev.kinora.editor.formats.studio.source.StudioKey;
import dev.kinora.editor.formats.studio.source.StudioNotes;
import dev.kinora.editor.formats.studio.source.StudioResource;
import dev.kinora.editor.formats.studio.source.TweenedProperty;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the document's nodes, with nested files copied in, and pairs each with its keys. */
final class TreeBuilder {
    private static final int STUDIO_FPS = 60;

    /** The root node, and the keys of all that it holds. */
    record Tree(NodeSpec root, FileInstance instance) {}

    /**
     * Where a node is being built.
     *
     * @param owners for each tag, the node that gets its keys
     * @param tinted whether a node above may be other than white and opaque
     */
    private record Context(FileInstance instance, Map<Integer, StudioElement> owners, int depth, boolean tinted) {}

    private final ProjectFiles project;
    private final StudioNotes notes;
    private final ImportLimits limits;
    private final NodeMaker maker;
    private final NestedFiles nestedFiles;
    private final NodeAppearance appearance;
    private final RestPose restPose;

    TreeBuilder(ProjectFiles project, StudioNotes notes, ImportLimits limits) {
        this.project = project;
        this.notes = notes;
        this.limits = limits;
        maker = new NodeMaker(limits);
        nestedFiles = new NestedFiles(project, notes, limits);
        appearance = new NodeAppearance(project, maker, notes, limits);
        restPose = new RestPose(notes);
    }

    Tree build(StudioFile file) {
        FileInstance top = new FileInstance(file, null, "", rate("", file.animation(), "Speed"));
        return new Tree(node(file.root(), new Context(top, owners(file, List.of(file.root())), 1, false)), top);
    }

    /** A document of the built tree, with the effects that its emitters need files for. */
    Document withEffects(Document document) {
        return appearance.particles.addEffectsTo(document);
    }

    private double rate(String node, StudioElement source, String attribute) {
        double speed = source.decimal(attribute, 1);
        if (speed <= 0) {
            notes.add(node, source, "no-speed", attribute, source.text(attribute));
            return STUDIO_FPS;
        }
        return STUDIO_FPS * speed;
    }

    /** As in the engine, keys go to the last node that has their tag. */
    private Map<Integer, StudioElement> owners(StudioFile file, List<StudioElement> nodes) {
        Map<Integer, StudioElement> owners = new HashMap<>();
        nodes.forEach(node -> addOwners(node, owners));
        limits.spend(
                ImportLimits.Item.KEYS, owners.size() + (long) file.keysByTag().size());
        file.keysByTag().forEach((tag, keys) -> {
            if (!owners.containsKey(tag)) {
                notes.add("", keys.source, "no-such-node", tag);
            }
        });
        return owners;
    }

    private static void addOwners(StudioElement node, Map<Integer, StudioElement> owners) {
        owners.put(node.integer("ActionTag", 0), node);
        StudioNode.childrenOf(node).forEach(child -> addOwners(child, owners));
    }

    private NodeSpec node(StudioElement source, Context context) {
        if (context.depth() > ImportLimits.MAX_DEPTH) {
            throw ImportLimits.tooDeep(source);
        }
        String name = limits.counted(source.text("Name"));
        StudioNode studio =
                new StudioNode(maker.id(context.instance().prefix + (name.isBlank() ? "Node" : name)), source);
        NodeKeys keys = keysOf(studio, context);
        List<StudioKey<String>> pictures = pictureKeys(studio, keys);
        boolean tinted = context.tinted() || RestPose.mayTint(source, keys);
        NodeSpec node = restPose.apply(appearance.of(studio, pictures, tinted), studio, keys);
        if (!name.isEmpty()) {
            node = node.with(NodeFields.NAME, name);
        }
        if (context.instance().outer != null) {
            node = RestPose.atFrameZero(node, studio, keys, pictures);
        }
        FileInstance nested = nested(studio, keys, context.instance());
        if (keys.count() > 0 || nested != null) {
            context.instance()
                    .members
                    .add(new FileInstance.Member(node, source, keys, pictures, studio.mirror(), nested));
        }

        List<NodeSpec> children = new ArrayList<>();
        if (nested != null) {
            List<StudioElement> inner = StudioNode.childrenOf(nested.file.root());
            children.addAll(nodes(inner, new Context(nested, owners(nested.file, inner), context.depth() + 1, tinted)));
        }
        List<NodeSpec> own = nodes(
                StudioNode.childrenOf(source),
                new Context(context.instance(), context.owners(), context.depth() + 1, tinted));
        children.addAll(scrolled(studio, own, context.instance().file));
        children.addAll(0, namedApart(node.children(), children));
        return node.withChildren(children);
    }

    /** The game has no node for a widget's part, so a part must not be the first to bear a real child's name. */
    private static List<NodeSpec> namedApart(List<NodeSpec> parts, List<NodeSpec> children) {
        return parts.stream()
                .map(part -> children.stream().anyMatch(child -> child.name().equals(part.name()))
                        ? part.without(NodeFields.NAME)
                        : part)
                .toList();
    }

    /**
     * The engine finds a view's children by name right below the view, so no node may stand between to scroll them.
     * They are moved instead, unless position keys tie them to the game's coordinates.
     */
    private List<NodeSpec> scrolled(StudioNode view, List<NodeSpec> children, StudioFile file) {
        float hidden = NodeAppearance.hiddenHeight(view);
        if (hidden == 0) {
            return children;
        }
        boolean keyed = StudioNode.childrenOf(view.source()).stream()
                .map(child -> file.keysByTag().get(child.integer("ActionTag", 0)))
                .anyMatch(keys -> keys != null && keys.tweened.containsKey(TweenedProperty.POSITION));
        notes.add(view.id(), view.source(), keyed ? "not-scrolled" : "scrolled", Numbers.shortest(hidden));
        Vec2 scroll = new Vec2(0, keyed ? 0 : -hidden);
        return children.stream()
                .map(child -> child.with(
                        NodeFields.POSITION, child.get(NodeFields.POSITION).plus(scroll)))
                .toList();
    }

    private List<NodeSpec> nodes(List<StudioElement> sources, Context context) {
        return sources.stream().map(source -> node(source, context)).toList();
    }

    private NodeKeys keysOf(StudioNode studio, Context context) {
        int tag = studio.source().integer("ActionTag", 0);
        NodeKeys keys = context.instance().file.keysByTag().get(tag);
        if (keys == null) {
            return new NodeKeys(studio.source());
        }
        if (!studio.source().equals(context.owners().get(tag))) {
            notes.add(studio.id(), studio.source(), "twin-tag", tag);
            return new NodeKeys(studio.source());
        }
        limits.spend(ImportLimits.Item.KEYS, keys.count());
        keys.report(studio.id(), notes);
        return keys;
    }

    private List<StudioKey<String>> pictureKeys(StudioNode studio, NodeKeys keys) {
        List<StudioKey<String>> pictures = new ArrayList<>();
        Map<StudioResource, String> images = new HashMap<>();
        for (StudioKey<StudioResource> key : keys.pictures) {
            if (!studio.type().equals("Sprite")) {
                notes.add(studio.id(), key.source(), "not-a-sprite");
                break;
            }
            if (key.value().isEmpty()) {
                notes.add(studio.id(), key.source(), "empty-picture-key", key.frame());
            } else {
                String image = images.computeIfAbsent(
                        key.value(), picture -> project.picture(studio.id(), key.source(), picture));
                pictures.add(new StudioKey<>(key.frame(), image, key.source()));
            }
        }
        return pictures;
    }

    private @Nullable FileInstance nested(StudioNode studio, NodeKeys keys, FileInstance outer) {
        if (!studio.type().equals("ProjectNode")) {
            if (!keys.innerActions.isEmpty()) {
                notes.add(studio.id(), keys.innerActions.get(0).source(), "unknown-timeline", "ActionValue");
            }
            return null;
        }
        return nestedFiles
                .read(studio.id(), studio.source().child("FileData"), outer)
                .map(file -> new FileInstance(
                        file, outer, studio.id() + ".", rate(studio.id(), studio.source(), "InnerActionSpeed")))
                .orElse(null);
    }
}
