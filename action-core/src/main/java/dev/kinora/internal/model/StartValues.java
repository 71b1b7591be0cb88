package dev.kinora.internal.model;

import dev.kinora.engine.Action;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the values that an animation sets on its frame 0, so that a game can show them from the call on. Played from a
 * timer or a callback, it would else be drawn once as it stood before. A value that would change any frame by coming
 * early is left out.
 */
public final class StartValues {
    private static final float SAME_ANGLE = 1e-3f;

    /** An action of no length, with the id of the node that it acts on. */
    public record StartValue(String node, ActionSpec action) {}

    private StartValues() {}

    /** The values to apply before any track starts. Each sets another property, and stays in its track too. */
    public static List<StartValue> of(Document document, AnimationSpec animation) {
        List<ResolvedAction> all = ResolvedAction.allOf(animation);
        if (all.stream().noneMatch(StartValues::setsAtOnce)) {
            return List.of();
        }
        FirstFrame frame = new FirstFrame(animation.played(), all, document);
        List<ResolvedAction> found = new ArrayList<>();
        usersOf(all, frame).forEach((property, users) -> {
            List<ResolvedAction> opening = opening(users, frame);
            NodeSpec rest = document.rest(property.node()).orElseGet(() -> NodeSpec.of("", NodeKind.NODE));
            if (!opening.isEmpty()
                    && !isReadByProgress(property, document, all, frame)
                    && endsAlike(opening, rest, frame)
                    && truncatesAlike(opening, rest, frame)) {
                found.add(opening.get(opening.size() - 1));
            }
        });
        // Siblings of equal z are drawn in the order of their changes, so these come early together or not at all.
        List<ResolvedAction> reorders = all.stream()
                .filter(action -> action.is(Catalog.SET_Z) && frame.endOf(action) != FirstFrame.LATER)
                .toList();
        if (reorders.stream().map(action -> action.node).distinct().count() > 1
                && !new HashSet<>(found).containsAll(reorders)) {
            found.removeIf(action -> action.is(Catalog.SET_Z));
        }
        return found.stream()
                .sorted(Comparator.comparingInt(frame::endOf))
                .map(action -> new StartValue(action.node, action.spec))
                .toList();
    }

    /** Runs an action of no length on a node, outside any manager. */
    public static void apply(Action action, Node node) {
        action.startWithTarget(node);
        action.update(1);
        action.stop();
    }

    private static boolean setsAtOnce(ResolvedAction action) {
        boolean sets =
                action.aimsAtGoal() ? action.length() == 0 && !action.spec.has(Fields.POINTS) : readsNothing(action);
        // An emitter shows nothing new until it is updated, so starting it early gains nothing.
        return sets && !isTimedByGame(action) && !action.spec.writes(Property.EMITTING);
    }

    private static boolean readsNothing(ResolvedAction action) {
        return action.spec.isInstant() && action.written().isPresent() && !action.spec.is(Trait.REFIRING);
    }

    /** Whether a value of the game's says how long this or something before it takes. */
    private static boolean isTimedByGame(ResolvedAction action) {
        return action.spec.values().derivations().keySet().stream()
                .anyMatch(field -> field.kind() == FieldKind.SECONDS);
    }

    private static boolean waitsForGame(ResolvedAction action) {
        ResolvedAction parent = action.parent;
        return parent != null
                && (waitsForGame(parent)
                        || (parent.is(Catalog.SEQUENCE)
                                && parent.children.subList(0, action.index).stream()
                                        .anyMatch(earlier -> earlier.holds(StartValues::isTimedByGame))));
    }

    /** The actions that have written or read each property by the end of frame 0, the earliest first. */
    private static Map<NodeProperty, List<ResolvedAction>> usersOf(List<ResolvedAction> all, FirstFrame frame) {
        Map<NodeProperty, List<ResolvedAction>> users = new LinkedHashMap<>();
        all.stream()
                .filter(action -> firstUse(action, frame) != FirstFrame.LATER)
                .sorted(Comparator.comparingInt(action -> firstUse(action, frame)))
                .forEach(action -> {
                    action.written()
                            .ifPresent(written -> users.computeIfAbsent(written, unused -> new ArrayList<>())
                                    .add(action));
                    if (action.is(Catalog.FOLLOW)) {
                        NodeProperty followed = new NodeProperty(action.spec.get(Fields.TARGET), Property.POSITION);
                        users.computeIfAbsent(followed, unused -> new ArrayList<>())
                                .add(action);
                    }
                });
        return users;
    }

    private static int firstUse(ResolvedAction action, FirstFrame frame) {
        return readsNothing(action) ? frame.endOf(action) : frame.startOf(action);
    }

    /** The first users, for as long as each sets the property outright before the next one looks at it. */
    private static List<ResolvedAction> opening(List<ResolvedAction> users, FirstFrame frame) {
        int count = 0;
        while (count < users.size()) {
            ResolvedAction action = users.get(count);
            int next = count + 1 < users.size() ? firstUse(users.get(count + 1), frame) : FirstFrame.LATER;
            if (!setsAtOnce(action) || frame.endOf(action) >= next || waitsForGame(action)) {
                break;
            }
            count++;
        }
        return users.subList(0, count);
    }

    /** In Axmol a fade on a progress node starts from its cascaded opacity, which an early value would change. */
    private static boolean isReadByProgress(
            NodeProperty property, Document document, List<ResolvedAction> all, FirstFrame frame) {
        if (property.property() != Property.OPACITY || !document.engine().cascadesProgressOpacity()) {
            return false;
        }
        return all.stream()
                .filter(fade -> fade.spec.writes(Property.OPACITY) && frame.startOf(fade) != FirstFrame.LATER)
                .filter(fade -> !fade.node.equals(property.node()) && isBelow(fade.node, property.node(), document))
                .anyMatch(fade -> document.nodes()
                        .find(fade.node)
                        .map(node -> node.descriptor().keepsTintToItself())
                        .orElse(true));
    }

    private static boolean isBelow(String id, String ancestor, Document document) {
        Map<String, List<String>> paths = document.targets();
        if (paths != null) {
            List<String> path = paths.getOrDefault(id, List.of());
            List<String> above = paths.getOrDefault(ancestor, path);
            return above.size() < path.size() && path.subList(0, above.size()).equals(above);
        }
        int index = document.nodes().indexOf(id);
        int above = document.nodes().indexOf(ancestor);
        return above >= 0 && above < index && index < document.nodes().subtreeEnd(above);
    }

    /** An action that turns the short way may end a whole turn apart when it starts from its own goal. */
    private static boolean endsAlike(List<ResolvedAction> opening, NodeSpec rest, FirstFrame frame) {
        ResolvedAction last = opening.get(opening.size() - 1);
        if (!last.spec.is(Trait.SHORT_WAY)) {
            return true;
        }
        Node plain = turnedAs(rest);
        Node early = turnedAs(rest);
        apply(frame.build(last.spec, early), early);
        for (ResolvedAction action : opening) {
            apply(frame.build(action.spec, plain), plain);
            apply(frame.build(action.spec, early), early);
        }
        return Math.abs(plain.getRotationX() - early.getRotationX()) < SAME_ANGLE
                && Math.abs(plain.getRotationY() - early.getRotationY()) < SAME_ANGLE
                && Math.abs(plain.getSkewX() - early.getSkewX()) < SAME_ANGLE
                && Math.abs(plain.getSkewY() - early.getSkewY()) < SAME_ANGLE;
    }

    /** A rising opacity or colour that stops just short of its end is truncated to one less, which the frame must keep. */
    private static boolean truncatesAlike(List<ResolvedAction> opening, NodeSpec rest, FirstFrame frame) {
        ResolvedAction last = opening.get(opening.size() - 1);
        if (last.spec.type().writes().filter(Property::isBytes).isEmpty()) {
            return true;
        }
        Node plain = new Node();
        plain.setOpacity(rest.get(NodeFields.OPACITY));
        plain.setColor(rest.get(NodeFields.COLOR));
        for (ResolvedAction action : opening) {
            Action built = frame.build(action.spec, plain);
            built.startWithTarget(plain);
            built.update(frame.endTimeOf(action));
        }
        int opacity = plain.getOpacity();
        int color = plain.getPackedColor();
        apply(frame.build(last.spec, plain), plain);
        return plain.getOpacity() == opacity && plain.getPackedColor() == color;
    }

    private static Node turnedAs(NodeSpec rest) {
        Node node = new Node();
        node.setRotation(
                rest.get(NodeFields.ROTATION).x(), rest.get(NodeFields.ROTATION).y());
        node.setSkew(rest.get(NodeFields.SKEW).x(), rest.get(NodeFields.SKEW).y());
        return node;
    }
}
