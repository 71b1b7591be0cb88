package dev.kinora.editor.formats.code.creator;

import dev.kinora.editor.formats.code.printing.EngineDifferences;
import dev.kinora.internal.model.NodeProperty;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the actions that read a value too early at the start of an animation. In cocos2d-x an action outside any
 * sequence reads its node when it is run, before the first tick of an earlier track has set anything.
 */
final class EarlyReads {
    private final Set<NodeProperty> set = new HashSet<>();

    /** Takes the next track's action, and returns those in it that read a value just before an earlier track sets it. */
    List<ActionSpec> add(ResolvedAction action) {
        List<ActionSpec> early = new ArrayList<>();
        findReaders(action, early);
        noteSetters(action);
        return early;
    }

    /** The same among the members of a {@code Spawn}. */
    static List<ActionSpec> within(ResolvedAction spawn) {
        EarlyReads earlyReads = new EarlyReads();
        List<ActionSpec> early = new ArrayList<>();
        for (ResolvedAction member : spawn.children) {
            if (startsWith(member.spec, spawn.spec)) {
                earlyReads.findReaders(member, early);
            }
            earlyReads.noteSetters(member);
        }
        return early;
    }

    /** A {@code Spawn} puts each of its shorter members in a sequence. */
    private static boolean startsWith(ActionSpec child, ActionSpec parent) {
        return !parent.is(Catalog.SPAWN) || child.duration() >= parent.duration();
    }

    private void findReaders(ResolvedAction action, List<ActionSpec> early) {
        if (action.is(Catalog.SEQUENCE) || action.spec.isInstant()) {
            return;
        }
        if (dependsOnStart(action.spec)
                && action.written().filter(set::contains).isPresent()) {
            early.add(action.spec);
        }
        for (ResolvedAction child : action.children) {
            if (startsWith(child.spec, action.spec)) {
                findReaders(child, early);
            }
        }
    }

    /** A relative move that stacks keeps whatever else has moved the node, so it does not matter when it reads it. */
    private static boolean dependsOnStart(ActionSpec action) {
        return action.is(Catalog.ANIMATE)
                ? action.get(Fields.RESTORE)
                : !EngineDifferences.takesNoTime(action)
                        && !action.has(Fields.FROM)
                        && !(action.is(Trait.STACKING) && action.type().isRelative());
    }

    private void noteSetters(ResolvedAction action) {
        if (EngineDifferences.takesNoTime(action.spec) || action.is(Catalog.ANIMATE)) {
            action.written().ifPresent(set::add);
        }
        for (ResolvedAction child : action.children) {
            noteSetters(child);
            if (action.is(Catalog.SEQUENCE) && !EngineDifferences.takesNoTime(child.spec)) {
                return;
            }
        }
    }
}
