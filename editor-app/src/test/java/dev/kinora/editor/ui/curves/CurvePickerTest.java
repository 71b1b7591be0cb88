package dev.kinora.editor.ui.curves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.easing.Curves;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import java.io.IOException;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CurvePickerTest extends EditorWindowTestBase {
    @BeforeEach
    void openPickerOnAMove() throws IOException {
        open("""
                {'kinora': 1, 'nodes': [{'id': 'box', 'kind': 'rect'}], 'animations': [{'name': 'a', 'tracks': [
                  {'target': 'box', 'action': {'type': 'Ease', 'curve': 'SineIn', 'action': {'type': 'MoveBy', 'duration': 0.5, 'delta': [100, 0]}}}]}]}""");
        long move = root().get(Fields.ACTION).id();
        interact(() -> state().editing().selectBlocks(List.of(move)));
        type(KeyCode.C);
        settle();
    }

    private ActionSpec root() {
        return animation().tracks().get(0).action();
    }

    @Test
    void hoveringPreviewsAndEscapeLeavesNoTrace() {
        moveTo("#curve-BounceOut");
        assertThat(root().get(Fields.CURVE)).isEqualTo("BounceOut");
        type(KeyCode.ESCAPE);
        assertThat(root().get(Fields.CURVE)).isEqualTo("SineIn");
        assertThat(onFx(() -> state().editing().undoLabel())).isEmpty();
        assertThat(onFx(() -> state().playhead().isAtRest())).isTrue();
    }

    @Test
    void aSliderShowsTheCurveThatItShapes() {
        clickOn("#curve-swings-slider");
        assertThat(root().get(Fields.CURVE)).isEqualTo("SpringOut");
        clickOn("#curve-overshoot-slider");
        clickOn("#curve-BackIn");
        assertThat(root().get(Fields.CURVE)).isEqualTo("BackIn");
        assertThat(root().get(Fields.OVERSHOOT))
                .as("about the middle of 0 to 8")
                .isBetween(3f, 5f);
        assertThat(root().has(Fields.SWINGS)).isFalse();
    }

    @Test
    void aSlidersTrackStandsOutFromTheCard() {
        assertThat(brightnessOf("#curve-swings-slider .track") - brightnessOf("#curve-card"))
                .isGreaterThan(0.05);
    }

    private double brightnessOf(String query) {
        List<BackgroundFill> fills =
                onFx(() -> lookup(query).queryAs(Region.class).getBackground().getFills());
        return ((Color) fills.get(fills.size() - 1).getFill()).getBrightness();
    }

    @Test
    void linearUnwraps() {
        clickOn("#curve-Linear");
        assertThat(root().type()).isEqualTo(Catalog.MOVE_BY);
    }

    @Test
    void customStartsFromTheBlocksCurveWhateverThePointerPassedOver() {
        moveTo("#curve-BounceOut");
        clickOn("#curve-CubicBezier");
        clickOn("#curve-apply");
        assertThat(root().get(Fields.CURVE)).isEqualTo("CubicBezier");
        for (float time = 0; time <= 1; time += 0.05f) {
            assertThat(CurveType.curveOf(root()).apply(time)).isCloseTo(Curves.SINE_IN.apply(time), within(0.005f));
        }
    }

    @Test
    void aCustomCurveTakesCssTextAndItsHandlesStayWithinTheBlock() {
        enter("custom");
        enter("#bezier-css", "cubic-bezier(.1, .2, .9, 1);");
        assertThat(root().get(Fields.CURVE_POINTS)).isEqualTo(new Quad(0.1f, 0.2f, 0.9f, 1));
        Bounds pad = bounds(lookup("#curve-card #bezier-pad").<Node>query()).query();
        drag(pad.getCenterX() + 60, pad.getCenterY() - 50).dropBy(200, 0);
        clickOn("#curve-apply");
        assertThat(root().get(Fields.CURVE_POINTS).c()).isEqualTo(1);
        shortcut(KeyCode.Z);
        assertThat(root().get(Fields.CURVE)).isEqualTo("SineIn");
    }

    @Override
    protected void enter(String query, String text) {
        super.enter("#curve-card " + query, text);
    }
}
