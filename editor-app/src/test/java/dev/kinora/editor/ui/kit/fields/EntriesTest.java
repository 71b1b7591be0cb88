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
