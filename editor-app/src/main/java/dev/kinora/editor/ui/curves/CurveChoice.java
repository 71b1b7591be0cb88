package dev.kinora.editor.ui.curves;

import dev.kinora.easing.Curve;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.NameSearch;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One tile of the picker.
 *
 * @param name a curve's name in files, or the empty string for no ease at all
 */
record CurveChoice(String name) {
    static final CurveChoice LINEAR = new CurveChoice("");
    static final CurveChoice CUSTOM = new CurveChoice("CubicBezier");
    static final CurveChoice HEIGHTS = new CurveChoice("Bezier");
    static final List<CurveChoice> ALL = Stream.concat(
                    Stream.of(LINEAR), CurveType.ALL.stream().map(curve -> new CurveChoice(curve.name())))
            .toList();

    private static final Texts TEXT = Texts.of(CurveChoice.class);

    String title() {
        return equals(LINEAR) ? TEXT.get("linear") : ActionStyle.curveTitle(name);
    }

    /** The ease for this choice, taking its numbers from {@code settings}; none for Linear. */
    Optional<ActionSpec> ease(CurveSettings settings) {
        return CurveType.named(name)
                .map(curve -> settings.appliedTo(ActionSpec.of(Catalog.EASE).withCurve(name)));
    }

    Curve curve(CurveSettings settings) {
        return ease(settings).map(CurveType::curveOf).orElse(time -> time);
    }

    /** The choices that a typed text stands for, the best first. */
    static List<CurveChoice> matching(String typed) {
        return NameSearch.rank(typed, ALL, CurveChoice::searchNames);
    }

    private List<String> searchNames() {
        return equals(LINEAR)
                ? List.of(title(), TEXT.in(Locale.ENGLISH).get("linear"))
                : ActionStyle.curveSearchNames(name);
    }
}
