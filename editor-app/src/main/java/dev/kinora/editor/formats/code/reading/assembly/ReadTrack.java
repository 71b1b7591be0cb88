package dev.kinora.editor.formats.code.reading.assembly;

import dev.kinora.editor.formats.code.reading.state.FunctionAnimation;
import dev.kinora.editor.formats.code.reading.syntax.CodeNotes;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiPredicate;

/**
 * What becomes one track.
 *
 * @param line where its action is made
 * @param number how many calls of {@code runAction} come before it in its function
 */
public record ReadTrack(NodeObject node, ActionSpec action, OptionalInt tag, int line, int number) {
    /** An action that holds no others, with the key of the node that it acts on. */
    record Leaf(String node, ActionSpec action) {}

    /**
     * The tracks of what a function runs. One action object that is run several times plays on its last node alone, and
     * is stepped once for each run.
     */
    public static List<ReadTrack> allOf(FunctionAnimation animation, CodeNotes notes) {
        Map<ActionObject, List<FunctionAnimation.Run>> byAction = new LinkedHashMap<>();
        animation.runs.forEach(run -> byAction.computeIfAbsent(run.action(), unused -> new ArrayList<>())
                .add(run));
        List<ReadTrack> tracks = new ArrayList<>();
        byAction.forEach((action, runs) -> {
            FunctionAnimation.Run last = runs.get(runs.size() - 1);
            if (runs.size() > 1) {
                runs.forEach(run -> notes.add(run.conditions().line(), "shared-action", runs.size()));
            }
            tracks.add(new ReadTrack(
                    last.nodeObject(), stepped(action.spec(), runs.size()), action.tag, action.line, last.number()));
        });
        noteSharedParts(
                byAction.values().stream()
                        .map(runs -> runs.get(runs.size() - 1))
                        .toList(),
                notes);
        tracks.sort(Comparator.comparingInt(ReadTrack::number));
        return tracks;
    }

    /** What the engine makes of a part of two nodes' actions depends on when each comes to it. */
    private static void noteSharedParts(List<FunctionAnimation.Run> runs, CodeNotes notes) {
        Map<ActionObject, NodeObject> users = new HashMap<>();
        for (FunctionAnimation.Run run : runs) {
            Deque<ActionObject> waiting = new ArrayDeque<>(List.of(run.action()));
            while (!waiting.isEmpty()) {
                ActionObject part = waiting.pop();
                NodeObject other = users.putIfAbsent(part, run.nodeObject());
                if (other == null) {
                    waiting.addAll(part.parts);
                } else if (!other.equals(run.nodeObject())
                        && !part.name.isEmpty()
                        && part.core.anyMatch(ReadTrack::keepsItsNode)) {
                    notes.add(run.conditions().line(), "shared-part", part.name);
                }
            }
        }
    }

    private static boolean keepsItsNode(ActionSpec action) {
        return action.type().writes().isPresent() && !action.isInstant();
    }

    private static ActionSpec stepped(ActionSpec action, int times) {
        if (times == 1 || action.isInstant() || action.is(Catalog.FOLLOW)) {
            return action;
        }
        return action.is(Catalog.SPEED)
                ? action.derivedBy(Fields.SPEED, action.derivation(Fields.SPEED).map(speed -> speed.multiplied(times)))
                        .with(Fields.SPEED, action.get(Fields.SPEED) * times)
                : ActionSpec.of(Catalog.SPEED).with(Fields.SPEED, (float) times).with(Fields.ACTION, action);
    }

    ReadTrack playing(ActionSpec other) {
        return new ReadTrack(node, other, tag, line, number);
    }

    /** The actions that write a property, in the order in which they are written. */
    List<Leaf> writers() {
        return writers((holder, held) -> true);
    }

    /** The same, looking only into the children that pass a test. */
    List<Leaf> writers(BiPredicate<ActionSpec, ActionSpec> enters) {
        List<Leaf> found = new ArrayList<>();
        collect(action, node.key, enters, found);
        return found;
    }

    private static void collect(
            ActionSpec action, String node, BiPredicate<ActionSpec, ActionSpec> enters, List<Leaf> found) {
        if (action.type().writes().isPresent()) {
            found.add(new Leaf(node, action));
        }
        for (ActionSpec child : action.children()) {
            if (enters.test(action, child)) {
                collect(child, action.nodeWithin(node), enters, found);
            }
        }
    }
}
