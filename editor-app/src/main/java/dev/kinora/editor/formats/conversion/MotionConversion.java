package dev.kinora.editor.formats.conversion;

import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Brings a document's motions into its rewriting for another engine, and their instances where those still play rightly. */
final class MotionConversion {

    /** Well above the millionths that keep a duration from being 0, and well below a frame. */
    private static final float MOST_RAISED = 5e-5f;

    private MotionConversion() {}

    /** {@code target} is the rewritten source, with every motion written out. */
    static Document withMotionsOf(Document source, Document target) {
        Document converted = withMotionsFor(target.engine(), source);
        Map<Long, ActionSpec> byTrack = new HashMap<>();
        converted
                .animations()
                .forEach(animation -> animation.tracks().forEach(track -> byTrack.put(track.id(), track.action())));
        return target.withMotions(converted.motions())
                .mapAnimations(animation -> animation.mapTracks(track -> {
                    ActionSpec own = byTrack.getOrDefault(track.id(), track.action());
                    return own.holdsInstances() && servesFor(own.played(), track.action())
                            ? track.with(Fields.ACTION, own)
                            : track;
                }));
    }

    /** A game may run a motion by itself, so one that would go wrong alone is rewritten too. */
    private static Document withMotionsFor(EngineProfile engine, Document source) {
        Document played = source.played();
        Document empty = played.withEngine(engine).withAnimations(List.of());
        Document changed = source;
        for (MotionSpec motion : source.motions().innermostFirst()) {
            AnimationConversion alone =
                    new AnimationConversion(played, source.alone(motion).played(), empty);
            AnimationSpec repaired = alone.repaired();
            // A motion is one action, so it cannot take a repair that needs a further track.
            ActionSpec wanted = (repaired.tracks().size() == 1 ? repaired : alone.guarded())
                    .tracks()
                    .get(0)
                    .action();
            if (!wanted.equals(changed.alone(motion).played().tracks().get(0).action())) {
                changed = changed.withMotions(changed.motions()
                        .map(each -> each.name().equals(motion.name())
                                ? each.mapAction(unused -> wanted.withFreshIds())
                                : each));
            }
        }
        return changed;
    }

    /** Whether two trees are the same, except that a motion has raised a duration that its parameter could make 0. */
    private static boolean servesFor(ActionSpec own, ActionSpec wanted) {
        List<ActionSpec> children = own.children();
        return own.is(wanted.type())
                && children.size() == wanted.children().size()
                && wanted.fields().stream().allMatch(field -> servesFor(own, wanted, field))
                && IntStream.range(0, children.size())
                        .allMatch(child ->
                                servesFor(children.get(child), wanted.children().get(child)));
    }

    private static boolean servesFor(ActionSpec own, ActionSpec wanted, Field<?> field) {
        return switch (field.kind()) {
            case ACTION, ACTIONS -> true;
            case SECONDS ->
                isRaised(own.asParameter(field).x(), wanted.asParameter(field).x())
                        && isRaised(offsetOf(own, field), offsetOf(wanted, field));
            default ->
                own.get(field).equals(wanted.get(field))
                        && own.derivation(field).equals(wanted.derivation(field));
        };
    }

    private static float offsetOf(ActionSpec action, Field<?> field) {
        return action.derivation(field).map(derivation -> derivation.plus().x()).orElse(0f);
    }

    private static boolean isRaised(float own, float wanted) {
        return own >= wanted && own - wanted < MOST_RAISED;
    }
}
