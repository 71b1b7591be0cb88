package dev.kinora.internal.model;

import dev.kinora.engine.Action;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Trait;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/**
 * Tells which values change no frame if they are set before frame 0 as well as on it. One can do so in two ways: its
 * own node ends the frame otherwise, or another node depends on when it was set.
 *
 * @param all the animation's actions
 */
record EarlyValues(Document document, List<ResolvedAction> all, FirstFrame frame) {

    private static final float SAME_ANGLE = 1e-3f;

    /** Each opening is the actions that set one property on frame 0. Gives the last of each that may come early. */
    List<ResolvedAction> harmlessAmong(List<List<ResolvedAction>> openings) {
        List<ResolvedAction> values = openings.stream()
                .filter(this::endsAlike)
                .map(opening -> opening.get(opening.size() - 1))
                .toList();
        boolean keepsOrder = keepsOrderOfSiblings(values);
        return values.stream()
                .filter(value -> value.is(Catalog.SET_Z)
                        ? keepsOrder
                        : !isReadByProgress(value.written().orElseThrow()))
                .toList();
    }

    /**
     * Plays an opening from Rest and from its own goal. Only two sorts can differ: a turn the short way, by a whole turn,
     * and a rising opacity or colour, which is truncated to one less if it stops just short of its end.
     */
    private boolean endsAlike(List<ResolvedAction> opening) {
        ResolvedAction last = opening.get(opening.size() - 1);
        if (!last.spec.is(Trait.SHORT_WAY) && !last.spec.writesTint()) {
            return true;
        }
        Node plain = atRest(last.node);
        Node early = atRest(last.node);
        StartValues.apply(frame.build(last.spec, early), early);
        for (Node node : List.of(plain, early)) {
            for (ResolvedAction action : opening) {
                Action built = frame.build(action.spec, node);
                built.startWithTarget(node);
                built.update(frame.endTimeOf(action));
            }
        }
        return Math.abs(plain.getRotationX() - early.getRotationX()) < SAME_ANGLE
                && Math.abs(plain.getRotationY() - early.getRotationY()) < SAME_ANGLE
                && Math.abs(plain.getSkewX() - early.getSkewX()) < SAME_ANGLE
                && Math.abs(plain.getSkewY() - early.getSkewY()) < SAME_ANGLE
                && plain.getOpacity() == early.getOpacity()
                && plain.getPackedColor() == early.getPackedColor();
    }

    private Node atRest(String id) {
        NodeSpec rest = document.rest(id).orElseGet(() -> NodeSpec.of("", NodeKind.NODE));
        Node node = new Node();
        for (Property property : List.of(Property.ROTATION, Property.SKEW, Property.OPACITY, Property.COLOR)) {
            NodeSnapshot.write(node, property, rest.get(property.field()));
        }
        return node;
    }

    /** Siblings of equal z are drawn in the order of their changes, so these come early together or not at all. */
    private boolean keepsOrderOfSiblings(List<ResolvedAction> values) {
        List<ResolvedAction> reorders = all.stream()
                .filter(action -> action.is(Catalog.SET_Z) && frame.endOf(action) != FirstFrame.LATER)
                .toList();
        return reorders.stream().map(action -> action.node).distinct().count() <= 1
                || new HashSet<>(values).containsAll(reorders);
    }

    /** In Axmol a fade on a progress node starts from its cascaded opacity, which an early value would change. */
    private boolean isReadByProgress(NodeProperty property) {
        if (property.property() != Property.OPACITY || !document.engine().cascadesProgressOpacity()) {
            return false;
        }
        return all.stream()
                .filter(fade -> fade.spec.writes(Property.OPACITY) && frame.startOf(fade) != FirstFrame.LATER)
                .filter(fade -> !fade.node.equals(property.node()) && isBelow(fade.node, property.node()))
                .anyMatch(fade -> document.nodes()
                        .find(fade.node)
                        .map(node -> node.descriptor().keepsTintToItself())
                        .orElse(true));
    }

    private boolean isBelow(String id, String ancestor) {
        Map<String, List<String>> paths = document.targets();
        if (paths != null) {
            List<String> path = paths.getOrDefault(id, List.of());
            List<String> above = paths.getOrDefault(ancestor, path);
            return above.size() < path.size() && path.subList(0, above.size()).equals(above);
        }
        return document.nodes().isBelow(id, ancestor);
    }
}
