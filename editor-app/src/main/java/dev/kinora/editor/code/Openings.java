package dev.kinora.editor.code;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Follows what the tracks of one animation do at its very start. In cocos2d-x an action outside any sequence reads its node as
 * it is run, before the first tick of an earlier track has set anything.
 */
final class Openings {
    /** These keep whatever else has moved the node, so it is all one when they read it. */
    private static final Set<String> ADDING_UP = Set.of("MoveBy", "JumpBy", "BezierBy");

    private record Slot(String node, Property property) {}

    private final Set<Slot> set = new HashSet<>();

    /** Takes the next track, and returns those of its actions that read a value just before an earlier track sets it. */
    List<ActionSpec> add(ActionSpec action, String node) {
        List<ActionSpec> early = new ArrayList<>();
        findReaders(action, node, early);
        noteSetters(action, node);
        return early;
    }

    /** The same among the members of a {@code Spawn}. */
    static List<ActionSpec> within(ActionSpec spawn, String node) {
        Openings openings = new Openings();
        List<ActionSpec> early = new ArrayList<>();
        for (ActionSpec member : spawn.children()) {
            if (startsWith(member, spawn)) {
                openings.findReaders(member, node, early);
            }
            openings.noteSetters(member, node);
        }
        return early;
    }

    /** A {@code Spawn} puts each of its shorter members in a sequence. */
    private static boolean startsWith(ActionSpec child, ActionSpec parent) {
        return !parent.is(Catalog.SPAWN) || child.duration() >= parent.duration();
    }

    private void findReaders(ActionSpec action, String node, List<ActionSpec> early) {
        if (action.is(Catalog.SEQUENCE) || Quirks.isInstant(action)) {
            return;
        }
        boolean reads = action.is(Catalog.ANIMATE)
                ? action.get(Fields.RESTORE)
                : !Quirks.takesNoTime(action)
                        && !action.has(Fields.FROM)
                        && !ADDING_UP.contains(action.type().name());
        if (reads && slotOf(action, node).filter(set::contains).isPresent()) {
            early.add(action);
        }
        for (ActionSpec child : action.children()) {
            if (startsWith(child, action)) {
                findReaders(child, Writes.nodeWithin(action, node), early);
            }
        }
    }

    private void noteSetters(ActionSpec action, String node) {
        if (Quirks.takesNoTime(action) || action.is(Catalog.ANIMATE)) {
            slotOf(action, node).ifPresent(set::add);
        }
        for (ActionSpec child : action.children()) {
            noteSetters(child, Writes.nodeWithin(action, node));
            if (action.is(Catalog.SEQUENCE) && !Quirks.takesNoTime(child)) {
                return;
            }
        }
    }

    private static Optional<Slot> slotOf(ActionSpec action, String node) {
        return action.type().writes().map(property -> new Slot(node, property));
    }
}
