package dev.kinora.easing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CurvesTest {
    private static final List<Curve> MIRRORED = List.of(
            Curves.SINE_IN,
            Curves.SINE_OUT,
            Curves.SINE_IN_OUT,
            Curves.BACK_IN,
            Curves.BACK_OUT,
            Curves.BACK_IN_OUT,
            Curves.BOUNCE_IN,
            Curves.BOUNCE_OUT,
            Curves.BOUNCE_IN_OUT,
            Curves.EXPONENTIAL_IN_OUT,
            Curves.elasticIn(0.3f),
            Curves.elasticOut(0.4f),
            Curves.elasticInOut(0),
            Curves.cubicBezier(0.25f, 0.1f, 0.25f, 1),
            t -> t * t);
    private static final List<Curve> OWN_REVERSE = List.of(
            Curves.QUADRATIC_IN,
            Curves.QUADRATIC_OUT,
            Curves.QUADRATIC_IN_OUT,
            Curves.CUBIC_IN,
            Curves.CUBIC_OUT,
            Curves.CUBIC_IN_OUT,
            Curves.QUARTIC_IN,
            Curves.QUARTIC_OUT,
            Curves.QUARTIC_IN_OUT,
            Curves.QUINTIC_IN,
            Curves.QUINTIC_OUT,
            Curves.QUINTIC_IN_OUT,
            Curves.CIRCLE_IN,
            Curves.CIRCLE_OUT,
            Curves.CIRCLE_IN_OUT);

    @Test
    void curvesRunFromZeroToOneButExponentialInFallsShort() {
        assertThat(Stream.concat(MIRRORED.stream(), OWN_REVERSE.stream())).allSatisfy(curve -> {
            assertThat(curve.apply(0)).isCloseTo(0, within(1e-6f));
            assertThat(curve.apply(1)).isCloseTo(1, within(1e-6f));
        });
        assertThat(Curves.EXPONENTIAL_IN.apply(1)).isEqualTo(0.999f);
    }

    @Test
    void reversesFollowTheEngine() {
        for (Curve curve : MIRRORED) {
            for (int i = 0; i <= 16; i++) {
                float t = i / 16f;
                assertThat(curve.reverse().apply(t)).as("%s", curve).isCloseTo(1 - curve.apply(1 - t), within(1e-5f));
            }
        }
        assertThat(OWN_REVERSE).allSatisfy(curve -> assertThat(curve.reverse()).isEqualTo(curve));
        assertThat(Curves.EXPONENTIAL_IN.reverse()).isEqualTo(Curves.EXPONENTIAL_OUT);
        assertThat(Curves.inOut(4).reverse()).isEqualTo(Curves.inOut(0.25f));
        assertThat(Curves.bezier(0, 2, 3, 1).reverse()).isEqualTo(Curves.bezier(1, 3, 2, 0));
    }

    @Test
    void cubicBezierIsTheCurveOfCss() {
        assertThat(Curves.cubicBezier(0.25f, 0.1f, 0.25f, 1).apply(0.5f)).isCloseTo(0.8024f, within(1e-4f));
        // With x1 = x2 = 0, x is the parameter cubed; with y1 = 0 and y2 = 1/3, y is its square.
        assertThat(Curves.cubicBezier(0, 0, 0, 1f / 3).apply(0.001f)).isCloseTo(0.01f, within(1e-6f));
        assertThatIllegalArgumentException().isThrownBy(() -> Curves.cubicBezier(-0.1f, 0, 1, 1));
    }

    @Test
    void cubicBezierGoesStraightOnBeyondItsEnds() {
        Curve curve = Curves.cubicBezier(0.25f, 0.5f, 0.5f, 0.75f);
        assertThat(curve.apply(-1)).isEqualTo(-2);
        assertThat(curve.apply(2)).isEqualTo(1.5f);
        Curve upright = Curves.cubicBezier(0, 1, 1, 0);
        assertThat(upright.apply(-0.2f)).isFinite();
        assertThat(upright.apply(1.2f)).isFinite();
    }
}
