package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.document.AnimationEdits;
import dev.kinora.editor.edit.document.NodeEdits;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PosingTest {
    private static final Vec2 THERE = new Vec2(300, 200);

    private static NodeSpec node(HeadlessEditor desk, String id) {
        return desk.editing.document().nodes().find(id).orElseThrow();
    }

    @Test
    void atRestItEditsTheNodeEvenWithABlockSelectedOrRecordOn() {
        HeadlessEditor desk = new HeadlessEditor("A").recordingAt(Playhead.REST);
        desk.editing.selectBlocks(List.of(desk.item(0).id()));
        desk.set("a", NodeFields.POSITION, THERE);
        assertThat(node(desk, "a").get(NodeFields.POSITION)).isEqualTo(THERE);
        desk.expectTracks("A");
    }

    @ParameterizedTest
    @CsvSource({"100, 300, 200", "150, 150, 100"})
    void anEntranceRecordedToEndAtRestFollowsRest(float recordedX, float endX, float endY) {
        HeadlessEditor desk = new HeadlessEditor("").recordingAt(0);
        desk.set("a", NodeFields.POSITION, new Vec2(-50, 100));
        desk.playhead.seek(30);
        desk.set("a", NodeFields.POSITION, new Vec2(recordedX, 100));
        // Neither a key on the way nor another start loosens the tie.
        desk.playhead.seek(15);
        desk.set("a", NodeFields.POSITION, new Vec2(20, 160));
        desk.playhead.seek(0);
        desk.set("a", NodeFields.POSITION, new Vec2(-80, 90));
        assertThat(desk.posing.hasTrial()).isFalse();

        desk.playhead.seek(Playhead.REST);
        desk.set("a", NodeFields.POSITION, THERE);
        assertThat(PlaneGeometry.distance(desk.poseAt(40).position(0), new Vec2(endX, endY)))
                .isLessThan(0.001);
    }

    @Test
    void recordLeavesRestForFrameZero() {
        HeadlessEditor desk = new HeadlessEditor("");
        desk.posing.recording().set(true);
        assertThat(desk.playhead.frame()).isZero();
    }

    @Test
    void inTimeTheSelectedBlockTakesTheValueAndItsEndIsShown() {
        HeadlessEditor desk = new HeadlessEditor("Sequence(A, A)");
        desk.editing.selectBlocks(List.of(desk.item(0).id()));
        desk.playhead.seek(20);
        desk.set("a", NodeFields.POSITION, THERE);
        desk.expectTracks("Sequence(MoveBy(1, [200, 100]), MoveBy(1, [-80, -100]))");
        assertThat(desk.playhead.frame()).isEqualTo(60);
        assertThat(desk.posing.hasTrial()).isFalse();
    }

    @Test
    void theSelectedBlockKeepsTheEndOfAComponentThatWasNotTouched() {
        HeadlessEditor desk = new HeadlessEditor(
                "Spawn(Ease(BackOut, C), MoveBy(1, [60, 30]), TintTo(1, #000000), ResizeBy(1, [8, 8]))");
        desk.editing.selectBlocks(desk.timeline().items().stream().map(Item::id).toList());
        for (Field<Vec2> field : List.of(NodeFields.SCALE, NodeFields.POSITION, NodeFields.SIZE)) {
            desk.playhead.seek(20);
            desk.set("a", field, new Vec2(5, desk.posing.value("a", field).y()));
        }
        desk.playhead.seek(20);
        Rgb shown = desk.posing.value("a", NodeFields.COLOR);
        desk.set("a", NodeFields.COLOR, new Rgb(16, shown.green(), shown.blue()));
        desk.expectTracks(
                "Spawn(Ease(BackOut, ScaleTo(1, [5, 2])), MoveBy(1, [-95, 30]), TintTo(1, #100000), ResizeBy(1, [-35, 8]))");
    }

    @Test
    void otherwiseItIsATrialThatScrubbingDrops() {
        HeadlessEditor desk = new HeadlessEditor("B");
        desk.editing.selectBlocks(List.of(desk.item(0).id()));
        desk.playhead.seek(30);
        desk.set("a", NodeFields.POSITION, THERE);
        desk.set("b", NodeFields.OPACITY, 9);
        assertThat(desk.posing.trialNodes()).containsExactlyInAnyOrder("a", "b");
        assertThat(desk.posing.value("a", NodeFields.POSITION)).isEqualTo(THERE);
        assertThat(desk.editing.undoLabel()).isEmpty();
        assertThat(desk.editing.modified().get()).isFalse();
        desk.playhead.step(1);
        assertThat(desk.posing.hasTrial()).isFalse();
        assertThat(desk.posing.value("b", NodeFields.OPACITY)).isEqualTo(255);
    }

    @Test
    void keepingATrialRecordsItAsOneStep() {
        HeadlessEditor desk = new HeadlessEditor("");
        desk.playhead.seek(30);
        desk.set("a", NodeFields.POSITION, Vec2.ZERO);
        desk.set("a", NodeFields.POSITION, THERE);
        desk.set("a", NodeFields.OPACITY, 9);
        desk.posing.keepTrial("Keep");
        desk.expectTracks("Spawn(MoveBy(0.5, [200, 100]), FadeTo(0.5, 9))");
        assertThat(desk.posing.hasTrial()).isFalse();
        assertThat(desk.undoAll()).isEqualTo(1);
    }

    @Test
    void aTrialGoesWithItsNodeAndWithItsAnimation() {
        HeadlessEditor desk =
                new HeadlessEditor(AnimationEdits.add(Trees.document(""), AnimationSpec.of("other", List.of())));
        desk.playhead.seek(30);
        desk.set("a", NodeFields.OPACITY, 9);
        desk.set("b", NodeFields.OPACITY, 9);
        desk.editing.editDocument("Delete", document -> NodeEdits.delete(document, Set.of("a")));
        assertThat(desk.posing.trialNodes()).containsExactly("b");
        assertThat(desk.posing.value("b", NodeFields.OPACITY)).isEqualTo(9);
        desk.editing.chooseAnimation(1);
        assertThat(desk.posing.hasTrial()).isFalse();
    }

    @Test
    void aDragIsOneStepFromWhereItBegan() {
        HeadlessEditor desk = new HeadlessEditor("").recordingAt(30);
        desk.editing.select(Selection.ofNodes(List.of("a", "b")));
        Posing.PoseChange drag = desk.posing.begin();
        drag.show(NodeFields.POSITION, Map.of("a", Vec2.ZERO, "b", Vec2.ZERO));
        drag.show(NodeFields.POSITION, Map.of("a", THERE, "b", THERE));
        drag.commit("Move");
        desk.expectTracks("MoveBy(0.5, [200, 100]); b: MoveBy(0.5, [100, 100])");
        assertThat(desk.editing.selection().blocks())
                .containsExactly(desk.item(0).id(), desk.item(1).id());
        assertThat(desk.undoAll()).isEqualTo(1);
    }

    @Test
    void nodesThatShareATrackAllTakeTheirValuesAndTracksKeepTheirOrder() {
        HeadlessEditor desk =
                new HeadlessEditor("Spawn(C, TargetedAction(b, C)); c: RepeatForever(B); p: B").recordingAt(60);
        Posing.PoseChange drag = desk.posing.begin();
        drag.show(NodeFields.SCALE, Map.of("a", new Vec2(3, 3), "b", new Vec2(4, 4), "c", new Vec2(2, 2)));
        drag.commit("Scale");
        desk.expectTracks("Spawn(ScaleTo(1, 3), TargetedAction(b, ScaleTo(1, 4))); c: RepeatForever(B); c: C; p: B");
    }

    @Test
    void aCancelledGestureLeavesNoTrace() {
        HeadlessEditor desk = new HeadlessEditor("Ease(SineIn, A)");
        desk.playhead.seek(30);
        desk.set("b", NodeFields.OPACITY, 9);
        desk.editing.selectBlocks(List.of(desk.item(0).id()));
        Posing.PoseChange drag = desk.posing.begin();
        drag.show(NodeFields.POSITION, Map.of("a", THERE));
        assertThat(desk.playhead.frame()).isEqualTo(60);
        desk.editing.cancelDraft();
        drag.show(NodeFields.POSITION, Map.of("a", Vec2.ZERO));
        drag.commit("Move");
        desk.expectTracks("Ease(SineIn, A)");
        assertThat(desk.playhead.frame()).isEqualTo(30);
        assertThat(desk.posing.trialNodes()).containsExactly("b");
        assertThat(desk.editing.undoLabel()).isEmpty();
    }

    @Test
    void aValueThatIsAlreadyShownRecordsNothing() {
        HeadlessEditor desk = new HeadlessEditor("").recordingAt(30);
        desk.set("a", NodeFields.OPACITY, 255);
        assertThat(desk.editing.undoLabel()).isEmpty();
    }

    @Test
    void whatNoActionChangesGoesToTheNodeWithoutStoppingPlay() {
        HeadlessEditor desk = new HeadlessEditor("A").recordingAt(30);
        desk.playhead.play();
        desk.set("a", NodeFields.CLIP, true);
        desk.set("c", NodeFields.FLIP_X, true);
        desk.set("p", NodeFields.IMAGE, "art/red.png");
        desk.expectTracks("A");
        assertThat(node(desk, "a").get(NodeFields.CLIP)).isTrue();
        assertThat(node(desk, "c").get(NodeFields.FLIP_X)).isTrue();
        assertThat(desk.posing.value("p", NodeFields.IMAGE)).isEqualTo("art/red.png");
        assertThat(desk.playhead.playing().get()).isTrue();
    }

    @Test
    void anAnchorMovedInTimeTakesThePositionWithItIntoTheNode() {
        HeadlessEditor desk = new HeadlessEditor("Ease(SineIn, A)").recordingAt(30);
        Vec2 corner = desk.posing.pose().world(0).apply(Vec2.ZERO);
        Posing.PoseChange drag = desk.posing.begin();
        drag.show(NodeFields.POSITION, Map.of("a", corner));
        drag.show(NodeFields.ANCHOR, Map.of("a", Vec2.ZERO));
        drag.commit("Anchor");
        desk.expectTracks("Ease(SineIn, A)");
        assertThat(node(desk, "a").get(NodeFields.POSITION)).isEqualTo(new Vec2(80, 80));
        assertThat(desk.posing.pose().world(0).tx()).isCloseTo(corner.x(), within(1e-3));
    }

    @Test
    void quickNudgesAreOneStep() {
        HeadlessEditor desk = new HeadlessEditor("").recordingAt(30);
        for (int nudge = 0; nudge < 3; nudge++) {
            Posing.PoseChange gesture = desk.posing.begin();
            gesture.show(
                    NodeFields.POSITION,
                    Map.of("a", desk.posing.value("a", NodeFields.POSITION).plus(new Vec2(1, 0))));
            gesture.commit("Nudge", "nudge");
        }
        desk.expectTracks("MoveBy(0.5, [3, 0])");
        assertThat(desk.undoAll()).isEqualTo(1);
    }
}
