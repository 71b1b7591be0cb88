package dev.kinora.internal.model;

import dev.kinora.engine.Action;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the values that an animation sets on its frame 0, so that a game can show them from the call on. Played from a
 * timer or a callback, it would else be drawn once as it stood before. A value that would change any frame by coming
 * early is left out.
 */
public final class StartValues {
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
        List<List<ResolvedAction>> openings = usersOf(all, frame).values().stream()
                .map(users -> opening(users, frame))
                .filter(opening -> !opening.isEmpty())
                .toList();
        return new EarlyValues(document, all, frame)
                .harmlessAmong(openings).stream()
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
}
