package dev.kinora.editor.edit.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What the animations of a document do to each node, for edits that give a node another origin. */
final class NodeMotion {
    private static final List<Field<Vec2>> PLACES =
            List.of(Fields.POSITION, Fields.CONTROL1, Fields.CONTROL2, Fields.END);

    private final Map<String, List<ActionSpec>> actions = new HashMap<>();
    private final Set<String> fixed = new HashSet<>();

    NodeMotion(Document document) {
        document.animations()
                .forEach(animation -> animation.tracks().forEach(track -> read(track.action(), track.target())));
    }

    private void read(ActionSpec action, String node) {
        if (action.type().writes().isPresent() || action.is(Catalog.REMOVE_SELF)) {
            actions.computeIfAbsent(node, id -> new ArrayList<>()).add(action);
        }
        if (action.is(Catalog.FOLLOW)) {
            fixed.add(node);
            fixed.add(action.get(Fields.TARGET));
        } else if (!action.type().isKnown() || (setsPosition(action) && takesPlaceFromParameter(action))) {
            fixed.add(node);
        }
        action.children().forEach(child -> read(child, nodeInside(action, node)));
    }

    private static boolean takesPlaceFromParameter(ActionSpec action) {
        return PLACES.stream().anyMatch(field -> action.parameter(field).isPresent());
    }

    boolean isAnimated(String node) {
        return actions.containsKey(node);
    }

    boolean changesAny(String node, Set<Property> properties) {
        return actions.getOrDefault(node, List.of()).stream()
                .anyMatch(action ->
                        action.type().writes().filter(properties::contains).isPresent());
    }

    /** Whether a node's coordinates cannot be rewritten, since the game supplies them or a {@code Follow} reads or sets them. */
    boolean hasFixedPositions(String node) {
        return fixed.contains(node);
    }

    /** Adds each node's offset to the positions that its actions aim at. */
    static Document shifted(Document document, Function<String, Vec2> offsetOf) {
        return document.mapAnimations(animation -> animation.mapTracks(track -> {
            ActionSpec action = shifted(track.action(), track.target(), offsetOf);
            return action.equals(track.action()) ? track : track.with(Fields.ACTION, action);
        }));
    }

    private static ActionSpec shifted(ActionSpec action, String node, Function<String, Vec2> offsetOf) {
        if (!setsPosition(action)) {
            return action.mapChildren(child -> shifted(child, nodeInside(action, node), offsetOf));
        }
        Vec2 offset = offsetOf.apply(node);
        if (offset.x() == 0 && offset.y() == 0) {
            return action;
        }
        ActionSpec moved = action;
        for (Field<Vec2> field : PLACES) {
            moved = action.has(field) ? moved.with(field, Reparenting.sum(action.get(field), offset)) : moved;
        }
        return action.has(Fields.POINTS)
                ? moved.with(
                        Fields.POINTS,
                        action.get(Fields.POINTS).stream()
                                .map(point -> Reparenting.sum(point, offset))
                                .toList())
                : moved;
    }

    private static boolean setsPosition(ActionSpec action) {
        return action.type().writes().filter(Property.POSITION::equals).isPresent()
                && !action.type().isRelative();
    }

    private static String nodeInside(ActionSpec action, String node) {
        return action.nodeWithin(node);
    }
}
