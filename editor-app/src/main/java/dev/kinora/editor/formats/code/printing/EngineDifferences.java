package dev.kinora.editor.formats.code.printing;

import dev.kinora.easing.Curve;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Trait;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * Recognises the action trees that play differently from cocos2d-x in engines whose time is a double that starts at 0.
 */
public final class EngineDifferences {
    private static final int CURVE_SAMPLES = 128;
    private static final float NEGLIGIBLE = 1e-4f;

    private EngineDifferences() {}

    /**
     * Whether instants that fire on every update sit where rounding decides the number of updates: at the end of a
     * sequence or a round, or at the start of a curve.
     */
    public static boolean mayFireTwice(ActionSpec action) {
        if (action.is(Catalog.EASE)) {
            return opensWithBareInstants(action.get(Fields.ACTION));
        }
        boolean hasEnd = action.is(Catalog.SEQUENCE) || action.is(Catalog.REPEAT) || action.is(Catalog.REPEAT_FOREVER);
        if (!hasEnd || action.children().isEmpty()) {
            return false;
        }
        ActionSpec last = action.children().get(action.children().size() - 1);
        return !last.isInstant() && refires(last);
    }

    /**
     * Whether a group begins with instants that no sequence keeps from firing again. The engine nests a {@code Spawn}
     * in pairs, so only the first two count.
     */
    public static boolean opensWithBareInstants(ActionSpec action) {
        List<ActionSpec> pair = action.children().stream().limit(2).toList();
        boolean isGroup = action.is(Catalog.TARGETED_ACTION) || (action.is(Catalog.SPAWN) && pair.size() == 2);
        return isGroup
                && pair.stream().allMatch(ActionSpec::isInstant)
                && pair.stream().anyMatch(EngineDifferences::refires);
    }

    private static boolean refires(ActionSpec action) {
        if (action.is(Catalog.SPAWN) || action.is(Catalog.TARGETED_ACTION)) {
            return takesNoTime(action) && action.children().stream().anyMatch(EngineDifferences::refires);
        }
        return action.is(Trait.REFIRING);
    }

    /** Whether an action is over within the tick that starts it. Each group of instants lasts a millionth of a second. */
    public static boolean takesNoTime(ActionSpec action) {
        return action.duration() < NEGLIGIBLE;
    }

    /** Whether there are steps in an action that follow one another, or an instant beside what takes time. */
    public static boolean holdsSteps(ActionSpec action) {
        return action.is(Catalog.REPEAT)
                || (action.is(Catalog.SEQUENCE) && action.children().size() > 1)
                || action.children().stream().anyMatch(child -> child.isInstant() || holdsSteps(child));
    }

    /** Whether the curve of an {@code Ease} takes steps outside 0 to 1, or pictures below 0. */
    public static boolean overshootsSteps(ActionSpec ease) {
        return (holdsSteps(ease) && overshoots(ease))
                || (ease.anyMatch(action -> action.is(Catalog.ANIMATE))
                        && reaches(ease, height -> height < -NEGLIGIBLE));
    }

    /** Whether the curve of an {@code Ease} takes a fade or tint past its ends, where it may leave 0 to 255. */
    public static boolean overshootsColor(ActionSpec ease) {
        return ease.anyMatch(ActionSpec::writesTint) && overshoots(ease);
    }

    private static boolean overshoots(ActionSpec ease) {
        return reaches(ease, height -> height < -NEGLIGIBLE || height > 1 + NEGLIGIBLE);
    }

    private static boolean reaches(ActionSpec ease, DoublePredicate test) {
        Curve curve = CurveType.curveOf(ease);
        return IntStream.range(0, CURVE_SAMPLES)
                .mapToDouble(sample -> curve.apply(sample / (float) CURVE_SAMPLES))
                .anyMatch(test);
    }
}
