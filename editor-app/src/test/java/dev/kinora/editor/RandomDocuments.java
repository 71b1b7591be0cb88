package dev.kinora.editor;

import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Seeded scenes that use every type of action, in any nesting, legal or not. What ties nodes together is favoured. Their
 * pictures are in {@link Conformance#FOLDER}.
 */
public final class RandomDocuments {
    private static final List<String> IMAGES =
            List.of("art/red.png", "art/wide.png", "art/tall.png", "art/atlas.plist#trimmed.png");
    private static final List<NodeKind> KINDS =
            List.of(NodeKind.NODE, NodeKind.RECT, NodeKind.ELLIPSE, NodeKind.SPRITE, NodeKind.PROGRESS);
    private static final List<ActionType> LEAVES = Catalog.ALL.stream()
            .filter(type ->
                    !type.fields().contains(Fields.ACTION) && !type.fields().contains(Fields.ACTIONS))
            .toList();
    private static final List<ActionType> FAVOURED_LEAVES = List.of(
            Catalog.REMOVE_SELF,
            Catalog.STOP_ACTION,
            Catalog.CALL_FUNC,
            Catalog.FADE_TO,
            Catalog.TINT_TO,
            Catalog.MOVE_BY);
    private static final List<ActionType> FAVOURED_PARENTS =
            List.of(Catalog.SEQUENCE, Catalog.SEQUENCE, Catalog.SEQUENCE, Catalog.TARGETED_ACTION, Catalog.RUN_ACTION);
    private static final List<ActionType> PARENTS =
            Catalog.ALL.stream().filter(type -> !LEAVES.contains(type)).toList();

    private final Random random;
    private final List<String> ids = new ArrayList<>();

    public RandomDocuments(long seed) {
        random = new Random(seed);
    }

    /** A new scene with one animation. */
    public Document document() {
        ids.clear();
        List<NodeSpec> roots = some(1, 3, () -> node(3));
        List<Track> tracks = some(1, ids.size() + 2, this::track);
        return Document.EMPTY.withNodes(new NodeTree(roots)).withAnimations(List.of(AnimationSpec.of("main", tracks)));
    }

    /** The last scene, or an edit of it, with one more change. */
    public Document edit(Document document) {
        String id = pick(ids);
        return switch (random.nextInt(9)) {
            case 0 ->
                document.updateNode(
                        id,
                        node -> node.with(NodeFields.POSITION, pair(300))
                                .with(NodeFields.OPACITY, random.nextInt(256)));
            case 1 ->
                document.updateNode(
                        id, node -> node.with(NodeFields.CASCADE_OPACITY, !node.get(NodeFields.CASCADE_OPACITY)));
            case 2 ->
                document.withStage(document.stage()
                        .with(StageSpec.FPS, pick(List.of(24f, 60f)))
                        .with(StageSpec.WIDTH, 400f + random.nextInt(2)));
            case 3 -> reparent(document, document.nodes().find(id).orElseThrow());
            default -> document.mapAnimations(animation -> animation.withTracks(edit(animation.tracks())));
        };
    }

    private Document reparent(Document document, NodeSpec moved) {
        List<NodeSpec> others = document
                .nodes()
                .mapAll(node -> node.withChildren(node.children().stream()
                        .filter(child -> !child.equals(moved))
                        .toList()))
                .roots()
                .stream()
                .filter(root -> !root.equals(moved))
                .toList();
        NodeTree rest = new NodeTree(others);
        if (rest.size() == 0 || random.nextBoolean()) {
            return document.withNodes(new NodeTree(
                    Stream.concat(Stream.of(moved), others.stream()).toList()));
        }
        return document.withNodes(rest.update(
                pick(rest.all()).id(),
                parent -> parent.withChildren(Stream.concat(parent.children().stream(), Stream.of(moved))
                        .toList())));
    }

    private List<Track> edit(List<Track> tracks) {
        List<Track> edited = new ArrayList<>(tracks);
        int at = random.nextInt(tracks.size());
        switch (random.nextInt(tracks.size() > 1 ? 5 : 4)) {
            case 0 -> edited.add(at, track());
            case 1 -> edited.set(at, track());
            case 2 -> edited.set(at, tracks.get(at).withFreshIds());
            case 3 -> Collections.swap(edited, at, random.nextInt(tracks.size()));
            default -> edited.remove(at);
        }
        return edited;
    }

    private NodeSpec node(int depth) {
        String id = "n" + ids.size();
        ids.add(id);
        NodeSpec node = NodeSpec.of(id, pick(KINDS))
                .with(NodeFields.POSITION, pair(300))
                .with(NodeFields.ROTATION, pair(40))
                .with(NodeFields.OPACITY, random.nextInt(256))
                .with(NodeFields.COLOR, Rgb.of(random.nextInt()))
                .with(NodeFields.Z, random.nextInt(3) - 1)
                .with(NodeFields.CASCADE_OPACITY, random.nextInt(3) > 0)
                .with(NodeFields.CASCADE_COLOR, random.nextBoolean());
        node = node.descriptor().sizesItself()
                ? node.with(NodeFields.IMAGE, pick(IMAGES))
                : node.with(NodeFields.SIZE, new Vec2(40, 30));
        return depth == 0 ? node : node.withChildren(some(0, 2, () -> node(depth - 1)));
    }

    private Track track() {
        ActionSpec action = switch (random.nextInt(10)) {
            case 0 -> action(Catalog.FOLLOW, 0);
            case 1, 2 -> action(Catalog.REPEAT_FOREVER, 2);
            case 3, 4, 5 -> action(Catalog.SEQUENCE, 2);
            default -> action(3);
        };
        Track track = Track.of(pick(ids), action);
        return random.nextBoolean() ? track.with(Fields.TAG, random.nextInt(3)) : track;
    }

    private ActionSpec action(int depth) {
        boolean favoured = random.nextInt(5) < 2;
        boolean leaf = depth <= 0 || random.nextInt(5) < 2;
        return action(
                pick(leaf ? (favoured ? FAVOURED_LEAVES : LEAVES) : (favoured ? FAVOURED_PARENTS : PARENTS)), depth);
    }

    private ActionSpec action(ActionType type, int depth) {
        ActionSpec action = ActionSpec.of(type);
        if (action.is(Catalog.EASE)) {
            action = action.withCurve(pick(CurveType.ALL).name());
        }
        for (Field<?> field : action.fields()) {
            if (!action.has(field) && (field.isRequired() || random.nextBoolean())) {
                action = fill(action, field, depth);
            }
        }
        return action;
    }

    private <T> ActionSpec fill(ActionSpec action, Field<T> field, int depth) {
        Object value = switch (field.kind()) {
            case SECONDS -> random.nextInt(8) == 0 ? 0f : random.nextInt(1, 90) / 100f;
            case NUMBER -> random.nextInt(1, field.equals(Fields.VOLUME) ? 10 : 30) / 10f;
            case INTEGER -> random.nextInt(field.equals(Fields.OPACITY) ? 256 : 4);
            case BOOLEAN -> random.nextBoolean();
            case TEXT -> "e" + random.nextInt(5);
            case CHOICE -> pick(field.choices());
            case PAIR -> pair(100);
            case NUMBER_OR_PAIR -> pair(2);
            case POINTS -> some(2, 4, () -> pair(100));
            case BLEND -> pick(List.of(BlendSpec.NORMAL, BlendSpec.ADD, BlendSpec.MULTIPLY));
            case QUAD ->
                field.equals(Fields.BOUNDS)
                        ? new Quad(-200, -200, 1500, 1200)
                        : new Quad(random.nextFloat(), random.nextFloat(), random.nextFloat(), 1);
            case COLOR -> Rgb.of(random.nextInt());
            case COLOR_DELTA -> new RgbDelta(random.nextInt(-200, 200), random.nextInt(-200, 200), 0);
            case NODE -> pick(ids);
            case IMAGE -> pick(IMAGES);
            case SOUND -> "sounds/pop.wav";
            case FRAMES -> some(1, 3, () -> new FrameSpec(pick(IMAGES), 1));
            case CURVE -> pick(CurveType.ALL).name();
            case ACTION -> action(depth - 1);
            case ACTIONS -> some(1, 4, () -> action(depth - 1));
        };
        return action.with(field, field.cast(value));
    }

    private Vec2 pair(float reach) {
        return new Vec2(random.nextFloat(-reach, reach), random.nextFloat(-reach, reach));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> List<T> some(int least, int most, Supplier<T> maker) {
        return Stream.generate(maker).limit(random.nextInt(least, most + 1)).toList();
    }
}
