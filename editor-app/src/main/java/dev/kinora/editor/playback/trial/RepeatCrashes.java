package dev.kinora.editor.playback.trial;

import dev.kinora.engine.Action;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds, by playing, the repeats that are updated after their last round while they hold what the real engine then crashes on. */
public final class RepeatCrashes {
    private final Set<Long> reversals = new HashSet<>();
    private final Map<Long, Action> lastBuilt = new HashMap<>();
    private final Set<Long> crashing = new HashSet<>();

    private RepeatCrashes() {}

    /** The ids of those repeats. */
    public static Set<Long> in(Document document, AnimationSpec animation, int frames) {
        if (animation.tracks().stream().noneMatch(track -> track.action().anyMatch(RepeatCrashes::isAtRisk))) {
            return Set.of();
        }
        RepeatCrashes search = new RepeatCrashes();
        AnimationSpec watched =
                animation.mapTracks(track -> track.mapAction(action -> search.uncloned(action, track.target())));
        new Trial(document, watched, search::watch).play(frames);
        return search.crashing;
    }

    /** A {@code ReverseTime} plays a clone, which has no hooks, so a wrapper that keeps its child does its work here. */
    private ActionSpec uncloned(ActionSpec action, String node) {
        ActionSpec changed = action.mapChildren(child -> uncloned(child, action.nodeWithin(node)));
        if (!action.is(Catalog.REVERSE_TIME)) {
            return changed;
        }
        reversals.add(action.id());
        return changed.withType(Catalog.TARGETED_ACTION).with(Fields.TARGET, node);
    }

    private void watch(ActionSpec spec, Action action) {
        if (reversals.contains(spec.id())) {
            Action inner = lastBuilt.get(spec.get(Fields.ACTION).id());
            if (inner != null) {
                action.setUpdateHook((reversal, t) -> {
                    inner.update(1 - t);
                    return true;
                });
            }
        } else if (isAtRisk(spec)) {
            action.setUpdateHook((repeat, t) -> {
                if (repeat.isDone() && spec.rounds() > 0) {
                    crashing.add(spec.id());
                }
                return false;
            });
        }
        lastBuilt.put(spec.id(), action);
    }

    private static boolean isAtRisk(ActionSpec action) {
        return action.is(Catalog.REPEAT) && needsItsNode(action);
    }

    private static boolean needsItsNode(ActionSpec action) {
        boolean padded = action.is(Catalog.SPAWN)
                && action.children().stream().anyMatch(child -> child.duration() < action.duration());
        return padded
                || action.is(Catalog.SEQUENCE)
                || action.has(Fields.POINTS)
                || action.writes(Property.SKEW)
                || action.writes(Property.PICTURE)
                || action.writes(Property.PROGRESS)
                || (!action.isInstant() && action.children().stream().anyMatch(RepeatCrashes::needsItsNode));
    }
}
