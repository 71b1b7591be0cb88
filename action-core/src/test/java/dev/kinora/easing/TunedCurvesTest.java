package dev.kinora.easing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Springs, and back curves with an overshoot of their own. */
class TunedCurvesTest {
    private static List<Float> heights(Curve curve) {
        return IntStream.rangeClosed(0, 1000)
                .mapToObj(step -> curve.apply(step / 1000f))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.1f, 1, 2.3f, 7.77f, 50})
    void endsAreExactAndTheReverseIsTheMirrorImage(float setting) {
        for (Curve curve : List.of(
                Curves.backIn(setting),
                Curves.backOut(setting),
                Curves.backInOut(setting),
                Curves.springOut(setting, 4),
                Curves.springOut(2, setting),
                Curves.springIn(setting, setting))) {
            assertThat(curve.apply(0)).as("%s", curve).isCloseTo(0, within(0f));
            assertThat(curve.apply(1)).as("%s", curve).isEqualTo(1);
            for (float t = -0.25f; t <= 1.25f; t += 0.0625f) {
                assertThat(curve.reverse().apply(t)).isCloseTo(1 - curve.apply(1 - t), within(1e-5f));
            }
        }
    }

    @Test
    void theDefaultOvershootIsTheEnginesCurveAndTheNextOneIsCloseToIt() {
        float usual = Curves.BACK_OVERSHOOT;
        float next = Math.nextUp(usual);
        assertThat(List.of(Curves.backIn(usual), Curves.backOut(usual), Curves.backInOut(usual)))
                .containsExactly(Curves.BACK_IN, Curves.BACK_OUT, Curves.BACK_IN_OUT);
        for (float t = 0; t <= 1; t += 0.03f) {
            assertThat(Curves.backIn(next).apply(t)).isCloseTo(Curves.BACK_IN.apply(t), within(1e-6f));
            assertThat(Curves.backOut(next).apply(t)).isCloseTo(Curves.BACK_OUT.apply(t), within(1e-6f));
            assertThat(Curves.backInOut(next).apply(t)).isCloseTo(Curves.BACK_IN_OUT.apply(t), within(1e-6f));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "3, 1.25", "5, 1.514"})
    void overshootSetsThePeak(float overshoot, float peak) {
        assertThat(heights(Curves.backOut(overshoot)).stream()
                        .max(Float::compare)
                        .orElseThrow())
                .isCloseTo(peak, within(0.001f));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 2", "3, 6"})
    void aSpringPassesItsEndTwiceInEachSwing(float swings, long crossings) {
        List<Float> heights = heights(Curves.springOut(swings, 1));
        assertThat(IntStream.range(1, 1000)
                        .filter(at -> (heights.get(at - 1) > 1) != (heights.get(at) > 1))
                        .count())
                .isEqualTo(crossings);
    }
}
