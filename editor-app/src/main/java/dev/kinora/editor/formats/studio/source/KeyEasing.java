package dev.kinora.editor.formats.studio.source;

import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The curve from a key to the next: an {@code Ease} that holds no action yet, or null for a straight line. */
public record KeyEasing(@Nullable ActionSpec ease) {
    public static final KeyEasing LINEAR = new KeyEasing(null);

    /** Studio numbers its curves from 1: In, Out and InOut of each of these. */
    private static final List<String> FAMILIES = List.of(
            "Sine", "Quadratic", "Cubic", "Quartic", "Quintic", "Exponential", "Circle", "Elastic", "Back", "Bounce");

    private static final List<String> DIRECTIONS = List.of("In", "Out", "InOut");
    private static final int CUSTOM = -1;

    /** A key's curve. One that is not {@linkplain #isKnown known} is linear. */
    public static KeyEasing of(StudioElement key) {
        return read(key.child("EasingData")).orElse(LINEAR);
    }

    static boolean isKnown(StudioElement key) {
        return read(key.child("EasingData")).isPresent();
    }

    private static Optional<KeyEasing> read(StudioElement data) {
        int type = data.integer("Type", 0);
        if (type == 0) {
            return Optional.of(LINEAR);
        }
        if (type > 0 && type <= FAMILIES.size() * DIRECTIONS.size()) {
            return Optional.of(new KeyEasing(named(
                    FAMILIES.get((type - 1) / DIRECTIONS.size()) + DIRECTIONS.get((type - 1) % DIRECTIONS.size()))));
        }
        List<StudioElement> points = data.child("Points").children();
        if (type != CUSTOM || points.size() != 4) {
            return Optional.empty();
        }
        // The engine reads only the points' heights, so this is its Bezier and not the curve that Studio draws.
        List<Float> heights = points.stream().map(point -> point.number("Y", 0)).toList();
        return Optional.of(new KeyEasing(named("Bezier")
                .with(Fields.CURVE_POINTS, new Quad(heights.get(0), heights.get(1), heights.get(2), heights.get(3)))));
    }

    private static ActionSpec named(String curve) {
        return ActionSpec.of(Catalog.EASE).with(Fields.CURVE, curve);
    }

    public boolean isLinear() {
        return ease == null;
    }

    /** The eased progress at a fraction of the time. */
    public float at(float time) {
        return ease == null ? time : CurveType.curveOf(ease).apply(time);
    }

    public ActionSpec around(ActionSpec action) {
        return ease == null ? action : ease.withFreshIds().with(Fields.ACTION, action);
    }
}
