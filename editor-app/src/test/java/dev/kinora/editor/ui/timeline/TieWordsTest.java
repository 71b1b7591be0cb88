package dev.kinora.editor.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ParameterValue;
import java.util.Collection;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TieWordsTest {
    private static final Document TIED = Trees.document("Sequence(RotateBy(1, $n), Repeat($n, FadeOut($t)), A)")
            .mapAnimations(animation ->
                    animation.withParameters(Map.of("n", ParameterValue.of(2), "t", ParameterValue.of(1))));

    @Test
    void aBlockNamesEachOfItsParametersOnce() {
        Collection<Item> items = Timeline.of(TIED, TIED.animations().get(0)).items();
        assertThat(items).extracting(TimelineText::parameters).containsExactly("n", "n, t", "");
        assertThat(items)
                .extracting(TimelineText::summaryWithoutParameters)
                .containsExactly("Rotate by", "Fade out", "Move by 60, 0");
    }

    @Test
    void aCaptionNamesOnlyTheParametersThatADragChanges() {
        AnimationSpec before = TIED.animations().get(0);
        assertThat(TimelineText.changedParameters(before, before)).isEmpty();
        assertThat(TimelineText.changedParameters(
                        before, ParameterEdits.setValue(before, "t", ParameterValue.of(0.25f))))
                .isEqualTo("\nsets t = 0.25 for every tied block");
    }
}
