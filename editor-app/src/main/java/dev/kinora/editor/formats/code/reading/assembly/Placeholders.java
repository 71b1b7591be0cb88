package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeDetails;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the nodes that the code does not fully describe: coloured squares, or whatever kind their actions need. */
public final class Placeholders {
    private static final List<Rgb> COLORS = Stream.of(0xff8844, 0x4fa3ff, 0x5fd38d, 0xf2c94c, 0xbb7cf5, 0xff6b8b)
            .map(Rgb::of)
            .toList();
    private static final List<Field<?>> OF_PROGRESS =
            List.of(NodeFields.PERCENT, NodeFields.FILL, NodeFields.MIDPOINT, NodeFields.BAR_RATE, NodeFields.REVERSE);
    /** Most texts that only the game knows are counts, in a font so large that a node's id would cover the stage. */
    private static final String SOME_TEXT = "123";

    private static final int COLUMNS = 7;
    private static final int ROWS = 5;
    private static final float SPACING = 1.5f * GeometryValues.NODE_SIDE;

    private final ReaderState state;
    private final List<Vec2> spots;
    private int made;
    private int placed;

    /** The {@code outermost} nodes that the code does not place stand round the middle. */
    public Placeholders(ReaderState state, List<NodeObject> outermost, List<AnimationSpec> animations) {
        this.state = state;
        this.spots = freeSpots(outermost, middle(outermost, animations, state));
    }

    /** {@code onStage} tells whether its position is one on the stage, rather than in another node. */
    public NodeSpec of(NodeObject nodeObject, String id, ActionType.Needs asked, boolean onStage) {
        ActionType.Needs needs =
                asked == ActionType.Needs.ANY_NODE && nodeObject.details.family == NodeDetails.Family.LABEL
                        ? ActionType.Needs.LABEL
                        : asked;
        Rgb color = COLORS.get(made++ % COLORS.size());
        NodeDetails details = nodeObject.details;
        NodeSpec known = ordered(nodeObject);

        if (needs == ActionType.Needs.LABEL) {
            known = known.has(NodeFields.TEXT)
                    ? known
                    : known.with(
                            NodeFields.TEXT,
                            details.text.isBlank() && details.family == NodeDetails.Family.LABEL
                                    ? SOME_TEXT
                                    : details.text);
            known = details.fontSize == 0 ? known : known.with(NodeFields.FONT_SIZE, details.fontSize);
        }
        NodeSpec node = meeting(needs, known, id);
        node = node.has(NodeFields.COLOR) || details.family == NodeDetails.Family.LABEL
                ? node
                : node.with(NodeFields.COLOR, color);
        if (needs != ActionType.Needs.LABEL) {
            node = node.without(NodeFields.TEXT);
        }
        if (needs != ActionType.Needs.PROGRESS) {
            for (Field<?> field : OF_PROGRESS) {
                node = node.without(field);
            }
        } else if (!node.has(NodeFields.PERCENT)) {
            node = node.with(NodeFields.PERCENT, 25f);
        }
        if (nodeObject.isPlaced()) {
            return node;
        }
        if (!onStage) {
            int place = made % COLUMNS;
            return node.with(
                    NodeFields.POSITION,
                    new Vec2(GeometryValues.NODE_SIDE + place * SPACING / 4, GeometryValues.NODE_SIDE));
        }
        return node.with(NodeFields.POSITION, spots.get(placed++ % spots.size()));
    }

    /** A node that only holds others. */
    public static NodeSpec container(NodeObject nodeObject) {
        return ordered(nodeObject).with(NodeFields.KIND, NodeKind.NODE.fileName());
    }

    private static NodeSpec ordered(NodeObject nodeObject) {
        NodeSpec node = nodeObject.spec;
        return node.has(NodeFields.Z) ? node : node.with(NodeFields.Z, nodeObject.details.z);
    }

    /** The places for the nodes that the code does not place, from the middle outwards, less those where it has put others. */
    private static List<Vec2> freeSpots(List<NodeObject> outermost, Vec2 middle) {
        List<Vec2> all = IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(place -> new Vec2(outwards(place % COLUMNS), -outwards(place / COLUMNS)))
                .map(step -> middle.plus(step.times(SPACING)))
                .toList();
        List<Vec2> free = all.stream()
                .filter(spot -> outermost.stream()
                        .filter(other -> other.spec.has(NodeFields.POSITION))
                        .map(other -> other.spec.get(NodeFields.POSITION).minus(spot))
                        .allMatch(apart ->
                                Math.max(Math.abs(apart.x()), Math.abs(apart.y())) >= GeometryValues.NODE_SIDE))
                .toList();
        return free.isEmpty() ? all : free;
    }

    /** The side of a square whose scale was meant for a picture of another size, so that it is neither a dot nor past the stage. */
    private static float sideAt(float scale, float stage) {
        float size = Math.abs(scale);
        return size == 0
                ? GeometryValues.NODE_SIDE
                : Math.min(stage / size, Math.max(GeometryValues.NODE_SIDE, GeometryValues.NODE_SIDE / 2 / size));
    }

    /** The code does not say what a label shows or which effect an emitter plays, so those are named after its id. */
    private NodeSpec meeting(ActionType.Needs needs, NodeSpec node, String id) {
        Vec2 scale = node.get(NodeFields.SCALE);
        Vec2 stage = state.stage.size();
        NodeSpec square = node.has(NodeFields.SIZE)
                ? node
                : node.with(NodeFields.SIZE, new Vec2(sideAt(scale.x(), stage.x()), sideAt(scale.y(), stage.y())));
        return switch (needs) {
            case ANY_NODE, SPRITE -> square.with(NodeFields.KIND, NodeKind.RECT.fileName());
            case PROGRESS -> square.with(NodeFields.KIND, NodeKind.PROGRESS.fileName());
            case LABEL ->
                node.with(NodeFields.KIND, NodeKind.LABEL.fileName())
                        .with(NodeFields.TEXT, node.get(NodeFields.TEXT).isBlank() ? id : node.get(NodeFields.TEXT));
            case PARTICLES ->
                node.with(NodeFields.KIND, NodeKind.PARTICLES.fileName())
                        .with(NodeFields.EFFECT, CodeNames.identifier(id) + ".plist");
        };
    }

    /** 0, 1, -1, 2, -2 and so on. */
    private static float outwards(int index) {
        int distance = (index + 1) / 2;
        return index % 2 == 1 ? distance : -distance;
    }

    /** The middle of the stage, or of Creator's canvas if the code names places on that. */
    private static Vec2 middle(List<NodeObject> outermost, List<AnimationSpec> animations, ReaderState state) {
        boolean onCanvas = state.countsFromCentre()
                && (outermost.stream().anyMatch(node -> node.spec.has(NodeFields.POSITION))
                        || animations.stream()
                                .flatMap(animation -> ResolvedAction.allOf(animation).stream())
                                .anyMatch(action -> namesPlace(action.spec)));
        return onCanvas ? Vec2.ZERO : state.stage.size().times(0.5f);
    }

    /** Whether an action goes to numbers of the code's own, rather than to a parameter or by some way from Rest. */
    private static boolean namesPlace(ActionSpec action) {
        return action.writes(Property.POSITION)
                && !action.type().isRelative()
                && action.type()
                        .endField()
                        .flatMap(action::derivation)
                        .map(goal -> goal.source() == Derivation.Source.POSITION
                                && !goal.times().asPair().equals(new Vec2(1, 1)))
                        .orElse(true);
    }
}
