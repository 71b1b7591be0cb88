package dev.kinora.editor.edit.fixes;

import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A problem of a track or action, with the means to change that part of a document and to check the result. For one
 * in a motion, the animation is that motion alone.
 */
record FixContext(Message problem, Document document, AnimationSpec animation, Track track) {
    private static final Pattern TRACK = Pattern.compile("/animations/(\\d+)/tracks/(\\d+)");

    static Optional<FixContext> of(Message problem, Document document) {
        Optional<MotionSpec> motion = Fixes.motionOf(problem, document);
        if (motion.isPresent()) {
            return motion.filter(document.motions().innermostFirst()::contains)
                    .map(document::alone)
                    .map(alone -> new FixContext(
                            problem, document, alone, alone.tracks().get(0)));
        }
        Matcher place = TRACK.matcher(problem.place().pointer());
        return place.lookingAt()
                ? element(document.animations(), place.group(1))
                        .flatMap(animation -> element(animation.tracks(), place.group(2))
                                .map(track -> new FixContext(problem, document, animation, track)))
                : Optional.empty();
    }

    private static <T> Optional<T> element(List<T> list, String index) {
        return list.stream().skip(Long.parseLong(index)).findFirst();
    }

    /** The id of the node that the action acts on. */
    String node() {
        return Objects.requireNonNullElse(problem.place().node(), track.target());
    }

    private boolean isInMotion() {
        return Fixes.motionOf(problem, document).isPresent();
    }

    /** A change to the animation that has the track, or to the motion. */
    UnaryOperator<Document> onAnimation(BiFunction<Document, AnimationSpec, AnimationSpec> change) {
        if (isInMotion()) {
            return given -> given.motions()
                    .find(animation.name())
                    .map(motion -> change.apply(given, given.alone(motion)))
                    .map(edited -> MotionEdits.replace(given, animation.name(), edited, MotionSpec.OWN_NODE))
                    .orElse(given);
        }
        return given -> given.mapAnimations(each ->
                each.tracks().stream().anyMatch(other -> other.id() == track.id()) ? change.apply(given, each) : each);
    }

    /** A change that the timeline makes. One that it refuses changes nothing. */
    UnaryOperator<Document> onTimeline(Function<Timeline, Edit> edit) {
        return onAnimation((given, each) ->
                edit.apply(Timeline.of(given, each)) instanceof Edit.Done done ? done.animation() : each);
    }

    /** A change to the action at fault. */
    UnaryOperator<Document> onAction(UnaryOperator<ActionSpec> change) {
        return where(action -> action.id() == problem.place().action(), change);
    }

    /** A change to the instance whose whole expansion is the action at fault. */
    UnaryOperator<Document> onInstance(UnaryOperator<ActionSpec> change) {
        return where(
                action -> action.is(Catalog.MOTION)
                        && action.played().id() == problem.place().action(),
                change);
    }

    /** A change to the other action that takes part in the fault. */
    UnaryOperator<Document> onOtherAction(UnaryOperator<ActionSpec> change) {
        return where(action -> action.id() == problem.place().otherAction(), change);
    }

    /** A change to the wrapper right round the action at fault, if it has one. */
    UnaryOperator<Document> onWrapper(UnaryOperator<ActionSpec> change) {
        long id = problem.place().action();
        return where(
                action -> action.has(Fields.ACTION) && action.get(Fields.ACTION).id() == id, change);
    }

    private UnaryOperator<Document> where(Predicate<ActionSpec> test, UnaryOperator<ActionSpec> change) {
        return onAnimation(
                (given, each) -> each.mapActions(action -> test.test(action) ? change.apply(action) : action));
    }

    /** Tests whether a fix removes the problem and leaves no more of any other kind than there were. */
    Predicate<Fix> removesProblem() {
        Document before = isInMotion() ? document : document.withAnimations(List.of(animation));
        Map<Rule, Long> known = countByRule(Checker.check(before, PictureCheck.TRUSTING));
        return fix -> {
            List<Message> after = Checker.check(fix.apply(before), PictureCheck.TRUSTING);
            return after.stream().noneMatch(this::isTheProblem)
                    && countByRule(after).entrySet().stream()
                            .allMatch(count -> count.getValue() <= known.getOrDefault(count.getKey(), 0L));
        };
    }

    private boolean isTheProblem(Message other) {
        return Rule.of(other) == Rule.of(problem)
                && other.place().action() == problem.place().action()
                && (problem.place().action() != Location.NO_BLOCK
                        || other.place().block() == problem.place().block());
    }

    private static Map<Rule, Long> countByRule(List<Message> problems) {
        return problems.stream().collect(Collectors.groupingBy(Rule::of, Collectors.counting()));
    }
}
