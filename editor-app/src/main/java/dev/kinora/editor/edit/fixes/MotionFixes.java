package dev.kinora.editor.edit.fixes;

import dev.kinora.editor.edit.timeline.Deletion;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The changes to an animation that may fix each kind of problem, the best first. */
final class MotionFixes {
    private static final String GENTLE_CURVE = "CubicOut";

    private MotionFixes() {}

    static List<Fix> of(FixContext context) {
        Message problem = context.problem();
        return switch (Rule.of(problem)) {
            case ROOT_ONLY, FOREVER_INSIDE -> toRoot(context);
            case REPEAT_CRASH, EASE_REFIRES, EASE_RESTARTS, OVERSHOOT_GROUP ->
                List.of(
                        new Fix("ease-each", context.onAction(ease -> easeEach(ease, false))),
                        new Fix("ease-each", context.onAction(ease -> easeEach(ease, true))));
            case OVERSHOOT_WRAPS ->
                Stream.of(
                                context.onOtherAction(ease -> easeEach(ease, true)),
                                context.onOtherAction(ease -> ease.withCurve(GENTLE_CURVE)))
                        .map(change -> new Fix("use-curve", change, GENTLE_CURVE))
                        .toList();
            case OVERSHOOT_NAN, NEEDS_INTERVAL ->
                List.of(new Fix("unwrap", context.onAction(MotionFixes::unwrap), problem.argument(0)));
            case ANIMATE_UNDERSHOOT ->
                List.of(new Fix("unwrap", context.onOtherAction(MotionFixes::unwrap), problem.argument(0)));
            case EASE_SKIPS_END, EASE_DRIFTS -> useCurve(context, "QuinticIn");
            case BEZIER_OFF_ENDS -> useCurve(context, "CubicBezier");
            case NO_CASCADE -> List.of(cascade(context.node(), problem.argument(3)));
            case OVERLAP, HANDOVER, MOVES_ADD_UP, SPLINE_DROPS_MOVE, BLINK_UNDOES ->
                List.of(new Fix("one-lane", context.onTimeline(timeline -> oneLane(timeline, problem))));
            case ROTATE_SHORT_WAY -> List.of(new Fix("rotate-by", context.onAction(turn -> rotateBy(turn, problem))));
            case SPLINE_JUMPS -> List.of(new Fix("start-here", context.onAction(spline -> startHere(spline, problem))));
            case FADE_IN_OPAQUE -> startClear(context);
            case REMOVAL_KEEPS_ACTIONS ->
                List.of(new Fix("clean-up", context.onAction(removal -> removal.with(Fields.CLEANUP, true))));
            case FOLLOW_LAGS ->
                List.of(new Fix(
                        "follow-last", context.onAnimation((document, each) -> nodeLast(each, context.track()))));
            case REPEAT_FIRES_FOREVER, REPEAT_NEVER_ENDS, REPEAT_FIRES_ONCE -> EngineFixes.writeRoundsOut(context);
            case REVERSED_REPEAT_CRASH ->
                List.of(
                        new Fix("write-reverse", context.onAction(EngineFixes::reverseWrittenOut)),
                        new Fix("unwrap", context.onAction(MotionFixes::unwrap), Catalog.REVERSE_TIME.name()));
            case FOREVER_RUNS_ONCE -> EngineFixes.waitAFrame(context);
            case PROGRESS_FADES_TWICE -> EngineFixes.stopCascade(context);
            case ORDER_FOLLOW -> EngineFixes.ontoOneNode(context, true);
            case ORDER_WRITES, ORDER_ENDS -> EngineFixes.ontoOneNode(context, false);
            case ORDER_RUN -> EngineFixes.runHere(context);
            case AFTER_REMOVAL, REPEAT_ZERO_FIRES, WRONG_KIND, EMPTY_LIST, EMPTY_ANIMATE, MISSING_TARGET ->
                delete(context);
            default -> List.of();
        };
    }

    private static List<Fix> toRoot(FixContext context) {
        UnaryOperator<ActionSpec> run =
                action -> ActionSpec.of(Catalog.RUN_ACTION).with(Fields.ACTION, action);
        return List.of(
                new Fix("run-apart", context.onAction(run)),
                new Fix("run-apart", context.onInstance(run)),
                new Fix("move-out", context.onWrapper(MotionFixes::insideOut)),
                new Fix("run-apart", context.onWrapper(wrapper -> run.apply(insideOut(wrapper)))));
    }

    /** Swaps a wrapper with the wrapper inside it. */
    private static ActionSpec insideOut(ActionSpec outer) {
        ActionSpec inner = outer.get(Fields.ACTION);
        return inner.has(Fields.ACTION)
                ? inner.with(Fields.ACTION, outer.with(Fields.ACTION, inner.get(Fields.ACTION)))
                : outer;
    }

    private static ActionSpec unwrap(ActionSpec wrapper) {
        return wrapper.get(Fields.ACTION);
    }

    private static List<Fix> useCurve(FixContext context, String curve) {
        return List.of(new Fix("use-curve", context.onAction(ease -> ease.withCurve(curve)), curve));
    }

    /** Moves an ease from a container to each block in it that has none. */
    private static ActionSpec easeEach(ActionSpec ease, boolean gentleColors) {
        return eased(unwrap(ease), ease, gentleColors);
    }

    private static ActionSpec eased(ActionSpec action, ActionSpec ease, boolean gentleColors) {
        if (action.is(Catalog.EASE) || action.is(Catalog.RUN_ACTION)) {
            return action;
        }
        if (!action.children().isEmpty()) {
            return action.mapChildren(child -> eased(child, ease, gentleColors));
        }
        boolean tweens = action.duration() > 0
                && !action.is(Catalog.DELAY_TIME)
                && !action.is(Catalog.ANIMATE)
                && !action.is(Catalog.BLINK);
        if (!tweens) {
            return action;
        }

        ActionSpec own = ActionSpec.of(Catalog.EASE, ease.values()).with(Fields.ACTION, action);
        return gentleColors && action.writesTint() ? own.withCurve(GENTLE_CURVE) : own;
    }

    private static Fix cascade(String node, String field) {
        Field<Boolean> cascade =
                field.equals(NodeFields.CASCADE_OPACITY.name()) ? NodeFields.CASCADE_OPACITY : NodeFields.CASCADE_COLOR;
        UnaryOperator<NodeSpec> cascading = each -> each.children().isEmpty() ? each : each.with(cascade, true);
        return new Fix("cascade", document -> document.updateNode(node, top -> top.mapAll(cascading)), field);
    }

    /** Puts the later of two blocks right after the earlier. */
    private static Edit oneLane(Timeline timeline, Message problem) {
        List<Item> pair = Stream.of(
                        problem.place().otherAction(), problem.place().action())
                .flatMap(id -> timeline.item(timeline.ownerOf(id)).stream())
                .sorted(Comparator.comparingDouble(Item::start)
                        .thenComparingDouble(item -> Math.signum(item.end() - item.start())))
                .toList();
        if (pair.size() < 2 || pair.get(0).equals(pair.get(1))) {
            return Edit.Refused.nothingSelected();
        }
        Item first = pair.get(0);
        Item second = pair.get(1);
        Destination after = new Destination.Beside(first.id(), true);
        double by = first.end() - second.start();
        return Moving.move(timeline, new Moving.Move(List.of(second.id()), second.id(), by, after, false, false));
    }

    /** The pair that a problem gives as its second and third details. */
    private static Vec2 pairOf(Message problem) {
        return new Vec2(Float.parseFloat(problem.argument(1)), Float.parseFloat(problem.argument(2)));
    }

    private static ActionSpec rotateBy(ActionSpec turn, Message problem) {
        return turn.derivation(Fields.ANGLE).isPresent()
                ? turn
                : turn.withType(Catalog.ROTATE_BY).with(Fields.ANGLE, pairOf(problem));
    }

    private static ActionSpec startHere(ActionSpec spline, Message problem) {
        Stream<Vec2> points = Stream.concat(Stream.of(pairOf(problem)), spline.get(Fields.POINTS).stream());
        return spline.with(Fields.POINTS, points.toList());
    }

    /** Prefers a start value in the animation, which is exported to the game, to a change of the node, which is not. */
    private static List<Fix> startClear(FixContext context) {
        ActionSpec clear =
                ActionSpec.of(Catalog.FADE_TO).with(Fields.DURATION, 0f).with(Fields.OPACITY, 0);
        Function<Timeline, Edit> atStart = timeline -> Insertion.at(timeline, context.node(), clear, 0);
        Function<Timeline, Edit> beforeFade = timeline -> timeline.item(
                        context.problem().place().action())
                .map(fade -> Insertion.drop(timeline, new Destination.Beside(fade.id(), false), clear, fade.start()))
                .orElseGet(Edit.Refused::nothingSelected);
        UnaryOperator<Document> onNode =
                document -> document.updateNode(context.node(), node -> node.with(NodeFields.OPACITY, 0));
        return Stream.of(context.onTimeline(atStart), context.onTimeline(beforeFade), onNode)
                .map(change -> new Fix("start-clear", change))
                .toList();
    }

    /** The manager visits nodes in the order of their first tracks, so all the tracks of the node move. */
    private static AnimationSpec nodeLast(AnimationSpec animation, Track track) {
        return animation.withTracks(animation.tracks().stream()
                .sorted(Comparator.comparing(each -> each.target().equals(track.target())))
                .toList());
    }

    private static List<Fix> delete(FixContext context) {
        long action = context.problem().place().action();
        if (action == Location.NO_BLOCK) {
            List<Long> track = List.of(context.track().id());
            return List.of(
                    new Fix("delete-track", context.onTimeline(timeline -> Deletion.delete(timeline, track, false))));
        }
        return List.of(new Fix("delete", context.onTimeline(timeline -> {
            long owner = timeline.ownerOf(action);
            // The owner of an empty lane is its group, which must not be deleted with it.
            boolean whole = timeline.wrapped(owner)
                    .filter(wrapped -> wrapped.core().id() == action
                            || wrapped.core().played().id() == action
                            || wrapped.wrappers().stream().anyMatch(wrapper -> wrapper.id() == action))
                    .isPresent();
            return Deletion.delete(timeline, whole ? List.of(owner) : List.of(), false);
        })));
    }
}
