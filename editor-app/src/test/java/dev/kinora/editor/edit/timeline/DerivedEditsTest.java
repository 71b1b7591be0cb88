package dev.kinora.editor.edit.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.keying.BlockEnds;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each edit is made on the stage, and judged on a screen of another size. */
class DerivedEditsTest {
    private static final Vec2 WIDE = new Vec2(2000, 1000);
    private static final String EDGE =
            "{'type': 'Place', 'position': {'from': 'screen', 'times': [1, 0.5], 'plus': [40, 0], 'origin': true}}";
    private static final String MIDDLE =
            "{'type': 'MoveTo', 'duration': 1, 'position': {'from': 'screen', 'times': 0.5, 'origin': true}}";
    private static final String ACROSS =
            "{'type': 'MoveBy', 'duration': 1, 'delta': {'from': 'screen', 'times': [0.5, 0], 'plus': 8}}";

    private static TimelineFixture lane(String... actions) {
        return new TimelineFixture(TestDocuments.of(
                "{'id': 'a', 'position': [100, 100], 'scale': 2}, {'id': 'b', 'scale': 3}",
                TestDocuments.track("a", "{'type': 'Sequence', 'actions': " + List.of(actions) + "}")));
    }

    private static List<Object> valuesOnWide(Document document, AnimationSpec animation, Field<?> field) {
        List<Object> values = new ArrayList<>();
        document.withAnimations(List.of(animation))
                .onScreen(WIDE)
                .animations()
                .get(0)
                .forEachAction(action -> {
                    if (action.has(field)) {
                        values.add(action.get(field));
                    }
                });
        return values;
    }

    private static List<Object> valuesOnWide(TimelineFixture bench, Edit edit, Field<?> field) {
        assertThat(edit).isInstanceOf(Edit.Done.class);
        return valuesOnWide(bench.timeline.document(), ((Edit.Done) edit).animation(), field);
    }

    private static Edit split(TimelineFixture bench, int item) {
        return Splitting.split(bench.timeline, bench.ids(item), 15, TraceComparison.ASSETS, Work.unlimited());
    }

    private static Edit reverse(TimelineFixture bench, int item) {
        return Reversing.appendReverse(bench.timeline, bench.ids(item), TraceComparison.ASSETS, Work.unlimited());
    }

    @Test
    void draggingAnEndChangesTheOffset() {
        TimelineFixture bench = lane(MIDDLE);
        Timeline moved = BlockEnds.move(
                bench.timeline, bench.id(0), new PropertyValue(480, 320, 0), new PropertyValue(500, 310, 0), false);
        assertThat(valuesOnWide(moved.document(), moved.animation(), Fields.POSITION))
                .containsExactly(new Vec2(1020, 490));
    }

    @Test
    void stretchingADerivedDurationChangesItsOffset() {
        TimelineFixture bench =
                lane("{'type': 'FadeOut', 'duration': {'from': 'screen', 'times': 0.03125, 'axis': 'y'}}");
        assertThat(valuesOnWide(bench, Resizing.setDuration(bench.timeline, bench.id(0), 21, false), Fields.DURATION))
                .containsExactly(32.25f);
    }

    @Test
    void halvesShareTheWay() {
        TimelineFixture by = lane(ACROSS);
        assertThat(valuesOnWide(by, split(by, 0), Fields.DELTA)).containsExactly(new Vec2(252, 2), new Vec2(756, 6));
        TimelineFixture to = lane(EDGE, MIDDLE);
        assertThat(valuesOnWide(to, split(to, 1), Fields.POSITION))
                .containsExactly(new Vec2(2040, 500), new Vec2(1780, 500), new Vec2(1000, 500));
    }

    @Test
    void aReverseLeadsBackOnEveryScreen() {
        TimelineFixture by = lane(ACROSS);
        assertThat(valuesOnWide(by, reverse(by, 0), Fields.DELTA))
                .containsExactly(new Vec2(1008, 8), new Vec2(-1008, -8));
        TimelineFixture to = lane(EDGE, MIDDLE);
        assertThat(valuesOnWide(to, reverse(to, 1), Fields.POSITION))
                .containsExactly(new Vec2(2040, 500), new Vec2(1000, 500), new Vec2(2040, 500));
    }

    @Test
    void aValueFromRestFollowsItsNode() {
        Document document = lane("{'type': 'ScaleTo', 'duration': 1, 'scale': {'from': 'scale', 'times': 1.5}}")
                .timeline
                .document();
        AnimationSpec animation = document.animations().get(0);
        assertThat(valuesOnWide(
                        document.updateNode("a", node -> node.with(NodeFields.SCALE, new Vec2(4, 2))),
                        animation,
                        Fields.SCALE))
                .containsExactly(new Vec2(6, 3));
        assertThat(valuesOnWide(document, animation.mapTracks(track -> track.with(Fields.TARGET, "b")), Fields.SCALE))
                .containsExactly(new Vec2(4.5f, 4.5f));
        assertThat(document.updateNode("b", node -> node.with(NodeFields.OPACITY, 9))
                        .animations())
                .isSameAs(document.animations());
    }

    @Test
    void aRenamedParameterKeepsItsFactorAndADeletedOneLeavesTheResult() {
        Document document =
                lane("{'type': 'RotateBy', 'duration': 1, 'angle': {'parameter': 'n', 'times': 3, 'plus': 1}}")
                        .timeline
                        .document();
        AnimationSpec declared = ParameterEdits.setValue(document.animations().get(0), "n", ParameterValue.of(1));
        AnimationSpec changed =
                ParameterEdits.setValue(ParameterEdits.rename(declared, "n", "m"), "m", ParameterValue.of(10));
        assertThat(valuesOnWide(document, ParameterEdits.delete(changed, "m"), Fields.ANGLE))
                .containsExactly(new Vec2(31, 31));
    }
}
