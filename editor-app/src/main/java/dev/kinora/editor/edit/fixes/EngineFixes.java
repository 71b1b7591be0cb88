package dev.kinora.editor.edit.fixes;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.model.ResolvedAction;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Durations;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Reversal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The fixes for the traps that only cocos2d-x 4 or Axmol has. */
final class EngineFixes {
    /** More blocks than this would be too many to edit. */
    private static final int MOST_WRITTEN_OUT = 100;

    private EngineFixes() {}

    static List<Fix> writeRoundsOut(FixContext context) {
        return List.of(new Fix("write-rounds", context.onAction(EngineFixes::writtenOutIfSmall)));
    }

    private static ActionSpec writtenOutIfSmall(ActionSpec action) {
        return sizeWrittenOut(action) <= MOST_WRITTEN_OUT ? writtenOut(action) : action;
    }

    private static double sizeWrittenOut(ActionSpec action) {
        if (action.is(Catalog.REPEAT) && action.derivation(Fields.TIMES).isPresent()) {
            return Double.POSITIVE_INFINITY;
        }
        return action.children().isEmpty() || action.isInstant()
                ? 1
                : action.rounds()
                        * action.children().stream()
                                .mapToDouble(EngineFixes::sizeWrittenOut)
                                .sum();
    }

    private static ActionSpec writtenOut(ActionSpec action) {
        if (action.isInstant() || action.rounds() == 0) {
            return action;
        }
        if (!action.is(Catalog.REPEAT)) {
            return action.mapChildren(EngineFixes::writtenOut);
        }
        ActionSpec round = writtenOut(action.get(Fields.ACTION));
        return ActionSpec.sequence(
                Stream.generate(round::withFreshIds).limit(action.rounds()).toList());
    }

    /** The opposite blocks in place of a {@code ReverseTime}, or the same action if they have no opposite. */
    static ActionSpec reverseWrittenOut(ActionSpec reversal) {
        try {
            return Reversal.of(reversal.get(Fields.ACTION));
        } catch (Reversal.RefusedException e) {
            return reversal;
        }
    }

    static List<Fix> waitAFrame(FixContext context) {
        double steps = Math.ceil(context.document().stage().tick() * Durations.STEPS_A_SECOND);
        return List.of(new Fix("wait-a-frame", context.onAction(loop -> {
            ActionSpec wait = ActionSpec.delay((float) (steps / Durations.STEPS_A_SECOND));
            return loop.with(
                    Fields.ACTION, ActionSpec.sequence(List.of(writtenOutIfSmall(loop.get(Fields.ACTION)), wait)));
        })));
    }

    static List<Fix> stopCascade(FixContext context) {
        String node = context.problem().argument(2);
        return List.of(new Fix(
                "no-cascade",
                document -> document.updateNode(node, each -> each.with(NodeFields.CASCADE_OPACITY, false)),
                NodeFields.CASCADE_OPACITY.name(),
                node));
    }

    /** Lets the node that fires a {@code RunAction} run its action too. Stops and removals would then miss it. */
    static List<Fix> runHere(FixContext context) {
        String target = context.problem().argument(1);
        String runner = context.problem().argument(2);
        if (!endAlike(context.document(), context.animation(), target, runner)) {
            return List.of();
        }
        return List.of(new Fix(
                "run-here",
                context.onAction(run -> isMovable(run.get(Fields.ACTION))
                        ? ActionSpec.targeted(runner, run.with(Fields.ACTION, aimedAt(target, run.get(Fields.ACTION))))
                        : run),
                runner));
    }

    /** Moves the tracks of either node onto the other, whose actions keep their order in every engine. */
    static List<Fix> ontoOneNode(FixContext context, boolean otherFirst) {
        String own = context.problem().argument(4);
        String other = context.problem().argument(5);
        AnimationSpec animation = context.animation();
        // What a RunAction runs joins the end of its node's list, so it would come after the tracks that are moved
        // there.
        boolean runsMore = ResolvedAction.allOf(animation).stream()
                .anyMatch(
                        block -> block.is(Catalog.RUN_ACTION) && (block.node.equals(own) || block.node.equals(other)));
        if ((runsMore && !otherFirst) || !endAlike(context.document(), animation, own, other)) {
            return List.of();
        }
        List<String> turns = animation.tracks().stream().map(Track::target).toList();
        List<String> inTurn =
                otherFirst || turns.indexOf(other) < turns.indexOf(own) ? List.of(other, own) : List.of(own, other);
        return Stream.of(own, other)
                .filter(host -> animation.tracks().stream()
                        .filter(track -> inTurn.contains(track.target())
                                && !track.target().equals(host))
                        .allMatch(track -> track.has(Fields.ACTION) && isMovable(track.action())))
                .map(host ->
                        new Fix("one-node", context.onAnimation((document, each) -> joined(each, inTurn, host)), host))
                .toList();
    }

    private static AnimationSpec joined(AnimationSpec animation, List<String> inTurn, String host) {
        List<Track> joined = inTurn.stream()
                .flatMap(node -> animation.tracks().stream()
                        .filter(track -> track.target().equals(node)))
                .map(track -> track.target().equals(host)
                        ? track
                        : track.mapAction(action -> aimedAt(track.target(), action))
                                .with(Fields.TARGET, host))
                .toList();
        List<Track> tracks = new ArrayList<>();
        boolean placed = false;
        for (Track track : animation.tracks()) {
            if (!inTurn.contains(track.target())) {
                tracks.add(track);
            } else if (!placed) {
                placed = tracks.addAll(joined);
            }
        }
        return animation.withTracks(tracks);
    }

    /** Whether an action plays the same when it is {@link #aimedAt} its node from another. */
    private static boolean isMovable(ActionSpec action) {
        return !action.played().anyMatch(each -> each.is(Catalog.FOLLOW) || each.is(Catalog.RUN_ACTION))
                && !action.anyMatch(each -> each.is(Catalog.MOTION) && each.needsRoot());
    }

    /** What must stay at the top of a track keeps its place round the {@code TargetedAction}. */
    private static ActionSpec aimedAt(String node, ActionSpec action) {
        if (action.needsRoot()) {
            return action.mapChildren(child -> aimedAt(node, child));
        }
        return action.is(Catalog.TARGETED_ACTION) ? action : ActionSpec.targeted(node, action);
    }

    /** Whether nothing stops or removes the actions of one node without those of the other. */
    private static boolean endAlike(Document document, AnimationSpec animation, String one, String other) {
        return ResolvedAction.allOf(animation).stream()
                .allMatch(block -> block.is(Catalog.STOP_ACTION)
                        ? !block.node.equals(one) && !block.node.equals(other)
                        : !block.is(Catalog.REMOVE_SELF) || removesAlike(document.nodes(), block, one, other));
    }

    /** Without cleanup, the later tracks of the node that runs a removal still get its tick, and no other node's do. */
    private static boolean removesAlike(NodeTree nodes, ResolvedAction removal, String one, String other) {
        boolean removesOne = holds(nodes, removal.node, one);
        return removesOne == holds(nodes, removal.node, other) && (!removesOne || removal.spec.get(Fields.CLEANUP));
    }

    private static boolean holds(NodeTree nodes, String ancestor, String node) {
        return ancestor.equals(node) || nodes.isBelow(node, ancestor);
    }
}
