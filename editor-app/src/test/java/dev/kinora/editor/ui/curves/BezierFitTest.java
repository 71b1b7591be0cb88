package dev.kinora.editor.ui.curves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.easing.Curve;
import dev.kinora.easing.Curves;
import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.keying.BezierFit;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Quad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BezierFitTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QuadraticIn | 0.005
            CubicOut    | 0.005
            SineInOut   | 0.005
            BackOut     | 0.005
            BackIn      | 0.005
            In, 4       | 0.01
            CircleOut   | 0.02
            QuinticInOut | 0.04
            Bezier, [0, 0.8, 0.2, 1] | 0.005
            """)
    void theCustomCurveStaysCloseToTheOneItStartsFrom(String curve, float distance) {
        ActionSpec ease = Trees.action("Ease(" + curve + ", A)");
        Curve custom = CurveChoice.CUSTOM.curve(CurveSettings.of(ease));
        for (int i = 0; i <= 50; i++) {
            assertThat(custom.apply(i / 50f)).isCloseTo(CurveType.curveOf(ease).apply(i / 50f), within(distance));
        }
    }

    @Test
    void noEaseAndACurveWithoutValuesGiveAStraightLine() {
        assertThat(BezierFit.of(time -> time)).isEqualTo(CurveSettings.DEFAULT.handles());
        assertThat(BezierFit.of(time -> Float.NaN)).isEqualTo(CurveSettings.DEFAULT.handles());
    }

    @Test
    void aBezierGivesItsOwnHandles() {
        assertThat(BezierFit.of(Curves.cubicBezier(0.25f, 0.1f, 0.25f, 1))).isEqualTo(new Quad(0.25f, 0.1f, 0.25f, 1));
    }
}
