package dev.kinora.editor.edit.document;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.SharedLists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What the animations of a document do to each node, for edits that give a node another origin. */
final class NodeMotion {
    private static final List<Field<Vec2>> POSITION_FIELDS =
            List.of(Fields.POSITION, Fields.CONTROL1, Fields.CONTROL2, Fields.END);

    private final Map<String, List<ActionSpec>> actions = new HashMap<>();
    private final Set<String> fixed = new HashSet<>();

    NodeMotion(Document document) {
        for (AnimationSpec animation : document.animations()) {
            for (ResolvedAction action : ResolvedAction.allOf(animation)) {
                read(action.spec, action.node);
                // A motion's coordinates serve other nodes too. Those that follow Rest move with the node by
                // themselves.
                if (action.instance != null && setsPosition(action.spec) && !followsRest(action.spec)) {
                    fixed.add(action.node);
                }
            }
        }
    }

    private void read(ActionSpec action, String node) {
        if (action.type().writes().isPresent() || action.is(Catalog.REMOVE_SELF)) {
            actions.computeIfAbsent(node, id -> new ArrayList<>()).add(action);
        }
        if (action.is(Catalog.FOLLOW)) {
            fixed.add(node);
            fixed.add(action.get(Fields.TARGET));
        } else if (!action.type().isKnown()
                || (setsPosition(action)
                        && hasPositionParameter(action)
                        && action.origin().isEmpty())) {
            fixed.add(node);
        }
    }

    private static boolean followsRest(ActionSpec action) {
        return !action.has(Fields.POINTS)
                && POSITION_FIELDS.stream()
                        .filter(action::has)
                        .allMatch(field -> action.derivation(field)
                                .filter(derivation -> derivation.source() == Derivation.Source.POSITION
                                        && derivation.withPlus(Derivation.ZERO).isPlain())
                                .isPresent());
    }

    private static boolean hasPositionParameter(ActionSpec action) {
        return POSITION_FIELDS.stream()
                .anyMatch(field -> action.derivation(field).isPresent());
    }

    boolean isAnimated(String node) {
        return actions.containsKey(node);
    }

    boolean changesAny(String node, Set<Property> properties) {
        return actions.getOrDefault(node, List.of()).stream()
                .anyMatch(action -> properties.stream().anyMatch(action::writes));
    }

    /** Whether a node's coordinates cannot be rewritten, since the game supplies them or a {@code Follow} reads or sets them. */
    boolean hasFixedPositions(String node) {
        return fixed.contains(node);
    }

    /** Adds each node's offset to the positions that its actions aim at. */
    static Document shifted(Document document, Function<String, Vec2> offsetOf) {
        return document.mapAnimations(animation ->
                animation.mapTracks(track -> track.mapAction(action -> shifted(action, track.target(), offsetOf))));
    }

    private static ActionSpec shifted(ActionSpec action, String node, Function<String, Vec2> offsetOf) {
        if (!setsPosition(action)) {
            return action.mapChildren(child -> shifted(child, action.nodeWithin(node), offsetOf));
        }
        Vec2 offset = offsetOf.apply(node);
        if (offset.equals(Vec2.ZERO)) {
            return action;
        }
        ActionSpec moved = action;
        for (Field<Vec2> field : POSITION_FIELDS) {
            moved = action.has(field) ? moved.with(field, Reparenting.sum(action.get(field), offset)) : moved;
        }
        List<Vec2> points = SharedLists.map(action.get(Fields.POINTS), point -> Reparenting.sum(point, offset));
        return action.has(Fields.POINTS) ? moved.with(Fields.POINTS, points) : moved;
    }

    private static boolean setsPosition(ActionSpec action) {
        return action.writes(Property.POSITION) && !action.type().isRelative();
    }
}
