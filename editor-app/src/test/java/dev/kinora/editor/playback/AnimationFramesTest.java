package dev.kinora.editor.playback;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnimationFramesTest {
    private static final String FAMILY = "{'id': 'a', 'cascadeOpacity': true, 'children': [{'id': 'b'}]}, {'id': 'c'}";

    private static AnimationFrames record(String... tracks) {
        Document document = TestDocuments.of(FAMILY, tracks);
        return new FrameCache(new Assets(Conformance.FOLDER))
                .framesOf(document, document.animations().get(0));
    }

    private static String repeat(int times, String action) {
        return "{'type': 'Repeat', 'times': " + times + ", 'action': " + action + "}";
    }

    @Test
    void aFiniteAnimationRunsToItsEndHoweverLong() {
        AnimationFrames recording = record(track("a", move(1)), track("c", move(30)));

        assertThat(recording.isEndless()).isFalse();
        assertThat(recording.lastFrame()).isBetween(1799, 1802);
        assertThat(recording.pose(recording.lastFrame() - 1).running(2)).isEqualTo(1);
        assertThat(recording.pose(50_000).position(2)).isEqualTo(new Vec2(60, 0));
    }

    @Test
    void anEndlessAnimationCountsAsTenSecondsButGoesOn() {
        AnimationFrames recording =
                record(track("a", sequence(delay(12), "{'type': 'RunAction', 'action': " + forever(move(1)) + "}")));

        assertThat(recording.isEndless()).isTrue();
        assertThat(recording.lastFrame()).isEqualTo(600);
        assertThat(recording.pose(1320).position(0).x()).isCloseTo(600, within(3f));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type': 'RemoveSelf'}",
                "{'type': 'RemoveSelf', 'cleanup': false}",
                "{'type': 'TargetedAction', 'target': 'b', 'action': {'type': 'StopAction'}}"
            })
    void aLoopThatIsEndedLateIsNotEndless(String ending) {
        AnimationFrames recording = record(track("b", forever(move(1))), track("a", sequence(delay(15), ending)));

        assertThat(recording.isEndless()).isFalse();
        assertThat(recording.lastFrame()).isBetween(899, 902);
    }

    @Test
    void eventsNameTheirFrameNodeAndBlock() {
        AnimationFrames recording = record(track(
                "a",
                sequence(
                        delay(1.01),
                        "{'type': 'TargetedAction', 'target': 'c', 'action': " + call("hit") + "}",
                        delay(1))));
        long block = recording
                .animation()
                .tracks()
                .get(0)
                .action()
                .children()
                .get(1)
                .children()
                .get(0)
                .id();

        List<FiredEvent> events = recording.events(0, recording.lastFrame());

        assertThat(events).containsExactly(new FiredEvent(61, 2, "hit", block, null));
        assertThat(recording.pose(61).events()).isEqualTo(events);
    }

    @Test
    void aFaultyDocumentPlaysAsFarAsItCan() {
        AnimationFrames recording = record(
                track("ghost", move(1)),
                "{'target': 'b'}",
                track("b", "{'type': 'Follow', 'target': 'ghost'}"),
                track(
                        "a",
                        sequence(
                                "{'type': 'Warp', 'duration': 0.5}",
                                "{'type': 'MoveBy'}",
                                sequence(),
                                "{'type': 'FlipX', 'flip': true}",
                                move(0.5))));

        assertThat(recording.pose(29).position(0)).isEqualTo(Vec2.ZERO);
        assertThat(recording.pose(recording.lastFrame()).position(0)).isEqualTo(new Vec2(60, 0));
    }

    @Test
    void aRunawayIsReportedAndSparesOtherNodes() {
        AnimationFrames recording = record(
                track(
                        "a",
                        sequence(
                                delay(0.5),
                                repeat(200, repeat(1000, "{'type': 'RunAction', 'action': {'type': 'Hide'}}")))),
                track("c", move(2)));

        assertThat(recording.lastFrame()).isEqualTo(121);
        assertThat(recording.runaway().orElseThrow().frame()).isBetween(30, 62);
        assertThat(recording.pose(121).position(2)).isEqualTo(new Vec2(60, 0));
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aTickOfEndlessRoundsIsRefused() {
        AnimationFrames recording =
                record(track("a", repeat(1_000_000, repeat(1_000_000, "{'type': 'ToggleVisibility'}"))));

        assertThat(recording.lastFrame()).isLessThan(64);
        assertThat(recording.runaway().orElseThrow().reason()).contains("Repeat");
    }

    @Test
    void tracksThatAreTooMuchOnlyTogetherAreRefused() {
        String heavy = repeat(1_000_000, repeat(5, "{'type': 'Show'}"));

        AnimationFrames recording = record(track("a", heavy), track("c", heavy));
        recording.pose(0);

        assertThat(recording.runaway().orElseThrow().reason()).contains("limit of 10000000 updates");
    }

    @Test
    void aTrialPoseMovesTheChildrenAndLeavesTheRecordingAlone() {
        Pose pose = record(track("a", move(1))).pose(60);

        Pose trial = new TrialPose(pose)
                .set("a", NodeFields.POSITION, new Vec2(5, 7))
                .set("a", NodeFields.OPACITY, 100)
                .set("b", NodeFields.VISIBLE, false)
                .pose();

        assertThat(trial.world(1).apply(Vec2.ZERO)).isEqualTo(new Vec2(5, 7));
        assertThat(trial.shownOpacity(1)).isEqualTo(100);
        assertThat(trial.get(1, NodeFields.VISIBLE)).isFalse();
        assertThat(pose.get(0, NodeFields.POSITION)).isEqualTo(new Vec2(60, 0));
        assertThatThrownBy(() -> new TrialPose(pose).set("a", NodeFields.CLIP, true))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aMatrixIsUndoneByItsInverseUnlessItCollapses() {
        Matrix matrix = new Matrix(2, 1, -1, 0.5, 30, 40);

        assertThat(matrix.inverse().orElseThrow().apply(matrix.apply(new Vec2(3, 4))))
                .isEqualTo(new Vec2(3, 4));
        assertThat(Matrix.scaling(0, 1).inverse()).isEmpty();
        assertThat(Matrix.translation(Double.NaN, 0).inverse()).isEmpty();
    }
}
