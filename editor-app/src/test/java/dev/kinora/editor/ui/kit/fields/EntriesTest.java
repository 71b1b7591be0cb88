package dev.kinora.editor.ui.kit.fields;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.spec.Quad;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EntriesTest {
    private static Optional<Double> read(NumberFormat format, String entry) {
        List<Double> taken = new ArrayList<>();
        Optional<String> refusal = format.read(entry, taken::add);
        assertThat(refusal.isPresent()).isEqualTo(taken.isEmpty());
        return taken.stream().findFirst();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.25", ".25", "0,25", " 0.25 s", "250ms", "250 MS", "15f"})
    void aQuarterOfASecondHasManySpellings(String entry) {
        assertThat(read(NumberFormat.time(new FrameClock(60, EngineProfile.DEFAULT)), entry))
                .contains(0.25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "soon", "-1", "1,000", "NaN", "1e99", "2 min"})
    void whatIsNoTimeIsRefused(String entry) {
        assertThat(read(NumberFormat.time(new FrameClock(60, EngineProfile.DEFAULT)), entry))
                .isEmpty();
    }

    @Test
    void aFrameRoundsDownSoThatItsBlockEndsOnThatFrame() {
        assertThat(read(NumberFormat.time(new FrameClock(60, EngineProfile.DEFAULT)), "1f"))
                .contains(0.0166);
    }

    @Test
    void aWholeNumberTakesNoFraction() {
        assertThat(read(NumberFormat.integer(1), "2.5")).isEmpty();
        assertThat(read(NumberFormat.decimal(1).withUnit("°"), "2.5°")).contains(2.5);
        assertThat(read(NumberFormat.decimal(1).withUnit("×"), "2×3×")).contains(6.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            480-115       | 365
            100/8         | 12.5
            (2+3)*4       | 20
            2 + 3 * 4     | 14
            8/4/2         | 1
            10-3-2        | 5
            -(1,5+1)*-2   | 5
            0.1+0.2       | 0.3
            45°+10        | 55
            +5            | 5
            （２＋３）×4÷2 | 10
            """)
    void numbersTakeArithmetic(String entry, double value) {
        assertThat(read(NumberFormat.decimal(1).withUnit("°"), entry)).contains(value);
    }

    @ParameterizedTest
    @CsvSource({
        "0.5 s*2, 1",
        "1s-250ms, 0.75",
        "30f/2, 15f",
        "30/2f, 15f",
        "(10+5)f, 15f",
        "1f+1f+1f, 3f",
        "0.5+1f, 31f"
    })
    void timesTakeArithmeticInTheirUnits(String entry, String same) {
        NumberFormat time = NumberFormat.time(new FrameClock(60, EngineProfile.DEFAULT));
        assertThat(read(time, entry)).isPresent().isEqualTo(read(time, same));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1/(2-2) | divides by zero
            (2+3    | brackets
            2+3)    | brackets
            480-    | A number is missing
            2**3    | A number is missing
            1,000+1 | decimals or thousands
            2f*3f   | one unit by another
            2 3     | is not a time
            1-3     | 1-3 = -2 s is too low
            """)
    void aMistakeIsNamed(String entry, String why) {
        assertThat(NumberFormat.time(new FrameClock(60, EngineProfile.DEFAULT)).read(entry, taken -> {}))
                .hasValueSatisfying(reason -> assertThat(reason).contains(why));
    }

    @Test
    void aCalculatedWholeNumberIsRoundedAndAHugeEntryIsRefused() {
        assertThat(read(NumberFormat.integer(1), "255/2")).contains(128.0);
        assertThat(read(NumberFormat.decimal(1), "(".repeat(100_000))).isEmpty();
        assertThat(read(NumberFormat.decimal(1), "9".repeat(400) + "*0")).isEmpty();
    }

    @Test
    void cssCurvesAreReadAsTheyAreWritten() {
        Quad points = new Quad(0.3f, -0.5f, 1, 1.5f);
        assertThat(CssCurve.parse(CssCurve.format(points))).contains(points);
        assertThat(CssCurve.parse(".3 -.5 1 1.5")).contains(points);
        assertThat(CssCurve.parse("ease-out")).contains(new Quad(0, 0, 0.58f, 1));
        assertThat(CssCurve.parse("cubic-bezier(1.2, 0, 1, 1)")).isEmpty();
        assertThat(CssCurve.parse("0, 0, 1")).isEmpty();
    }
}
