package dev.kinora.editor.edit.timeline;

import dev.kinora.editor.edit.timeline.draft.GroupNames;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Counts;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.RgbDelta;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The action that is added when the user picks a type: half a second of a visible change. */
public final class DefaultActions {
    private static final float LENGTH = 0.5f;
    private static final float DISTANCE = 120;
    private static final Map<Field<?>, Vec2> CONTROLS =
            Map.of(Fields.CONTROL1, new Vec2(0.25f, 0.75f), Fields.CONTROL2, new Vec2(0.75f, 0.75f));

    private DefaultActions() {}

    /**
     * A new, complete action of a type. A wrapper holds a move, and a {@code Sequence} or {@code Spawn} is a labelled
     * group.
     *
     * @param current the node, with the values that it has at the playhead
     */
    public static ActionSpec of(ActionType type, NodeSpec current, Document document) {
        ActionSpec action = ActionSpec.of(type);
        for (Field<?> field : type.fields()) {
            if (field.isRequired()) {
                action = with(action, field, value(type, field, current, document));
            }
        }
        if (action.is(Catalog.SET_TEXT)) {
            return action.with(Fields.TEXT, current.get(NodeFields.TEXT));
        } else if (action.is(Catalog.COUNT_TEXT)) {
            return countTo(action, current.get(NodeFields.TEXT));
        } else if (action.is(Catalog.SET_Z)) {
            return action.with(Fields.Z, inFront(current, document.nodes()));
        }
        if (action.isGroup()) {
            return action.with(Fields.LABEL, type.name());
        }
        // Without a label, a wait would read as empty space.
        return action.is(Catalog.DELAY_TIME) ? action.with(Fields.LABEL, GroupNames.TEXT.get("wait")) : action;
    }

    /** Counts from 0 to the number that the label shows, written as it is there. If that is 0, it counts to 100. */
    private static ActionSpec countTo(ActionSpec count, String shown) {
        return Counts.read(shown)
                .map(number -> Counts.styled(count, number.style())
                        .with(Fields.TO, number.value() == 0 ? count.get(Fields.TO) : number.value()))
                .orElse(count);
    }

    /** A z above the node's own and those that its siblings have at Rest. */
    private static int inFront(NodeSpec current, NodeTree nodes) {
        int index = nodes.indexOf(current.id());
        List<Integer> siblings = index < 0 ? List.of() : nodes.childrenOf(nodes.parentOf(index));
        int highest = siblings.stream()
                .mapToInt(sibling -> nodes.get(sibling).get(NodeFields.Z))
                .reduce(current.get(NodeFields.Z), Math::max);
        return Math.max(highest, highest + 1);
    }

    private static <T> ActionSpec with(ActionSpec action, Field<T> field, Object value) {
        return action.with(field, field.cast(value));
    }

    private static Object value(ActionType type, Field<?> field, NodeSpec current, Document document) {
        return switch (field.kind()) {
            case SECONDS -> field.equals(Fields.DELAY) ? 0.0833f : LENGTH;
            case NUMBER -> number(type, field, current);
            case INTEGER ->
                field.equals(Fields.OPACITY)
                        ? (current.get(NodeFields.OPACITY) > 127 ? 0 : 255)
                        : field.equals(Fields.JUMPS) ? 1 : type.equals(Catalog.BLINK) ? 3 : 2;
            case BOOLEAN -> !current.get(type.equals(Catalog.FLIP_X) ? NodeFields.FLIP_X : NodeFields.FLIP_Y);
            case TEXT -> type.equals(Catalog.CALL_FUNC) ? "event" : "value";
            case PAIR, NUMBER_OR_PAIR -> pair(type, field, current, document);
            case POINTS ->
                Stream.of(Vec2.ZERO, new Vec2(0.5f, 0.5f), new Vec2(1, -0.25f), new Vec2(1.5f, 0.25f))
                        .map(step -> along(type, step, current, document))
                        .toList();
            case COLOR -> current.get(NodeFields.COLOR).equals(Rgb.WHITE) ? Rgb.of(0xff5a5a) : Rgb.WHITE;
            case COLOR_DELTA ->
                new RgbDelta(
                        channelChange(current.get(NodeFields.COLOR).red()) / 4,
                        channelChange(current.get(NodeFields.COLOR).green()),
                        channelChange(current.get(NodeFields.COLOR).blue()));
            case NODE ->
                document.nodes().all().stream()
                        .map(NodeSpec::id)
                        .filter(id -> !id.equals(current.id()))
                        .findFirst()
                        .orElse(current.id());
            case FRAMES -> frames(current, document);
            case CURVE -> "SineInOut";
            case ACTION -> of(Catalog.MOVE_BY, current, document);
            case ACTIONS -> List.of(of(Catalog.MOVE_BY, current, document), of(Catalog.ROTATE_BY, current, document));
            case CHOICE, BLEND, QUAD, IMAGE, SOUND -> field.fallback();
        };
    }

    private static float number(ActionType type, Field<?> field, NodeSpec current) {
        if (field.equals(Fields.TO)) {
            return type.equals(Catalog.PROGRESS_TO) && current.get(NodeFields.PERCENT) > 50 ? 0 : 100;
        }
        return field.equals(Fields.HEIGHT) ? 80 : field.equals(Fields.SPEED) ? 2 : 0;
    }

    /** A change of a colour channel that stays within 0 to 255. */
    private static int channelChange(int channel) {
        return channel > 127 ? -120 : 120;
    }

    private static Vec2 pair(ActionType type, Field<?> field, NodeSpec current, Document document) {
        Vec2 scale = current.get(NodeFields.SCALE);
        return switch (type.writes().orElseThrow()) {
            case ROTATION -> from(type, current.get(NodeFields.ROTATION), new Vec2(90, 90));
            case SCALE ->
                type.isRelative()
                        ? new Vec2(1.5f, 1.5f)
                        : scale.equals(new Vec2(1, 1)) ? scale.times(1.5f) : new Vec2(1, 1);
            case SKEW -> from(type, current.get(NodeFields.SKEW), new Vec2(20, 0));
            case SIZE -> from(type, current.get(NodeFields.SIZE), new Vec2(60, 40));
            default -> along(type, CONTROLS.getOrDefault(field, new Vec2(1, 0)), current, document);
        };
    }

    /** A point of a path that heads right, or left for a node near the right of the stage. */
    private static Vec2 along(ActionType type, Vec2 step, NodeSpec current, Document document) {
        Vec2 position = current.get(NodeFields.POSITION);
        float heading = position.x() + 1.5f * DISTANCE > document.stage().size().x() ? -1 : 1;
        return from(type, position, new Vec2(step.x() * DISTANCE * heading, step.y() * DISTANCE));
    }

    private static Vec2 from(ActionType type, Vec2 present, Vec2 change) {
        return type.isRelative() ? change : present.plus(change);
    }

    /** The node's picture, then others that the document shows. */
    private static List<FrameSpec> frames(NodeSpec current, Document document) {
        return Stream.concat(Stream.of(current), document.nodes().all().stream())
                .map(node -> node.get(NodeFields.IMAGE))
                .filter(image -> !image.isEmpty())
                .distinct()
                .limit(6)
                .map(image -> new FrameSpec(image, 1))
                .toList();
    }
}
