package dev.kinora.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Property;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResolvedActionTest {
    private static final String ACTION = """
        { "type": "Speed", "speed": 2, "action": { "type": "Sequence", "actions": [
          { "type": "DelayTime", "duration": 0.1 },
          { "type": "DelayTime", "duration": 0.2 },
          { "type": "Repeat", "times": 3, "action": { "type": "TargetedAction", "target": "hat", "action":
            { "type": "FadeOut", "duration": 1, "label": "fade" } } },
          { "type": "RunAction", "action": { "type": "RepeatForever", "action":
            { "type": "RotateBy", "duration": 1, "angle": 90, "label": "spin" } } },
          { "type": "RepeatForever", "label": "buried", "action": { "type": "FadeIn", "duration": 1 } }
        ] } }""";

    private final List<ResolvedAction> all;

    ResolvedActionTest() throws UnreadableFileException {
        ActionSpec action = DocumentReader.readAction(ACTION.getBytes(StandardCharsets.UTF_8))
                .orElseThrow();
        all = ResolvedAction.allOf(AnimationSpec.of(
                "a", List.of(Track.of("hero", action), Track.of("hat", ActionSpec.of(Catalog.HIDE)))));
    }

    private ResolvedAction labelled(String label) {
        return all.stream()
                .filter(action -> action.spec.get(Fields.LABEL).equals(label))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aTargetedActionChangesTheNodeOfWhatItHoldsAndOfNothingElse() {
        assertThat(labelled("fade").written()).contains(new NodeProperty("hat", Property.OPACITY));
        assertThat(labelled("fade").parent.node).isEqualTo("hero");
        assertThat(labelled("spin").written()).contains(new NodeProperty("hero", Property.ROTATION));
    }

    @Test
    void aStartIsKnownInFloatsAndInDecimals() {
        ResolvedAction repeat = labelled("fade").parent.parent;
        assertThat(labelled("fade").startInTop()).isEqualTo((double) 0.1f + 0.2f);
        assertThat(repeat.decimalOffset).isEqualTo(0.1 + 0.2);
        assertThat(repeat.decimalLength()).isEqualTo(3);
    }

    @Test
    void whatARunActionRunsHasItsOwnTopAndPace() {
        assertThat(labelled("fade").pace()).isEqualTo(2);
        assertThat(labelled("spin").pace()).isEqualTo(1);
        assertThat(labelled("spin").containers())
                .extracting(ResolvedAction::typeName)
                .containsExactly("RepeatForever");
    }

    @Test
    void onlyALoopThatIsSteppedIsEndless() {
        assertThat(labelled("fade").rounds()).isEqualTo(3);
        assertThat(labelled("spin").rounds()).isInfinite();
        assertThat(labelled("buried").isEndless()).isFalse();
    }

    @Test
    void actionsAreListedAndPointedToAsInTheFile() {
        assertThat(labelled("fade").pointer()).isEqualTo("/action/action/actions/2/action/action");
        for (int index = 1; index < all.size(); index++) {
            assertThat(all.get(index).isListedAfter(all.get(index - 1))).isTrue();
            assertThat(all.get(index - 1).isListedAfter(all.get(index))).isFalse();
        }
    }
}
