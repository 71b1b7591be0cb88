package dev.kinora.editor.edit.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.ChainedDocuments;
import dev.kinora.editor.Trees;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timing.ReversedCopy;
import dev.kinora.editor.edit.timing.TimeScaling;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.text.Message;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scaling, reversing and staggering, each judged by the frames that it plays. */
class TimingEditsTest {
    private final Assets assets = new Assets(Path.of("."));

    private static Timeline timelineOf(String tracks) {
        return new TimelineFixture(ChainedDocuments.of("main", tracks)).timeline;
    }

    private AnimationFrames framesOf(Timeline timeline) {
        return new FrameCache(assets).framesOf(timeline.document(), timeline.animation());
    }

    private AnimationFrames framesAfter(Timeline timeline, Edit edit) {
        AnimationSpec edited = TimelineFixture.done(edit).animation();
        assertThat(Checker.check(timeline.document().withAnimations(List.of(edited)), PictureCheck.TRUSTING))
                .noneMatch(Message::isError);
        return new FrameCache(assets).framesOf(timeline.document(), edited);
    }

    private static void expectAlike(Pose actual, Pose expected, int node) {
        for (Property property :
                List.of(Property.POSITION, Property.ROTATION, Property.SCALE, Property.OPACITY, Property.COLOR)) {
            PropertyValue gap = PropertyValue.of(actual.get(node, property.field()))
                    .minus(PropertyValue.of(expected.get(node, property.field())));
            // A whole turn does not show.
            assertThat((property == Property.ROTATION ? gap.turnFrom(PropertyValue.ZERO) : gap).largest())
                    .as("%s of node %d on frame %d", property, node, actual.frame())
                    .isLessThanOrEqualTo(property.isBytes() ? 1 : 0.01);
        }
    }

    @Test
    void aScaledAnimationPlaysTheSameFramesAtOtherTimes() {
        Timeline timeline = timelineOf(
                "Sequence(_0.5, Ease(SineIn, A), E); b: RepeatForever(B); kid: Speed(2, Repeat(2, C)); c: Sequence(_0.25, RunAction(A))");
        AnimationFrames scaled =
                framesAfter(timeline, TimeScaling.ofAnimation(timeline).toLength(0.75));
        AnimationFrames original = framesOf(timeline);
        for (int frame = 0; frame < 60; frame++) {
            for (int node = 0; node < 3; node++) {
                expectAlike(scaled.pose(frame), original.pose(2 * frame), node);
            }
        }
        assertThat(scaled.events(0, 99)).extracting(FiredEvent::frame).containsExactly(45);
    }

    @Test
    void aScaledSelectionKeepsItsStartAndLeavesTheRest() {
        TimelineFixture tracks = new TimelineFixture("Sequence(_0.5, A, B); b: C");
        TimeScaling scaling = TimeScaling.ofSelection(tracks.timeline, tracks.ids(0, 1));
        TimelineFixture.expect(scaling.toLength(1), "Sequence(_0.5, MoveBy(0.5, [60, 0]), RotateBy(0.5, 90)); b: C");
        TimelineFixture.expect(scaling.toLength(1e9), "!scale-too-long");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A",
                "Sequence(ScaleTo(0, 0), Ease(BackOut, ScaleTo(0.5, 1))); Sequence(FadeTo(0, 0), FadeIn(0.25)); b: Sequence(_0.5, MoveTo(0.5, [0, 9]))",
                "Spawn(Ease(QuadraticIn, JumpBy(1, [80, 0], 30, 2)), Sequence(_0.25, TintTo(0.5, #804020)), RotateBy(0.5, 400))",
                "Repeat(2, Sequence(MoveBy(0.25, [10, 0]), ScaleBy(0.25, 2)))",
                "Speed(2, Sequence(A, B)); b: Speed(4, C)",
                "Repeat(2, Sequence(ScaleTo(0.25, 2), ScaleTo(0.25, 1.5)))",
                "Sequence(BezierTo(0.5, [0, 0], [9, 90], [40, 40]), FadeOut(0.5), RemoveSelf)",
                "Sequence(Place([5, 5]), TargetedAction(b, A))",
            })
    void aReversedCopyPlaysTheFramesBackwards(String tracks) {
        Timeline timeline = timelineOf(tracks);
        AnimationFrames copy = framesAfter(timeline, ReversedCopy.of(timeline, "back", assets, Work.unlimited()));
        AnimationFrames original = framesOf(timeline);
        for (int frame = 0; frame <= 60; frame++) {
            for (int node = 0; node < 3; node++) {
                expectAlike(copy.pose(frame), original.pose(60 - frame), node);
                assertThat(copy.pose(frame).isVisible(node)).isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequence(ScaleTo(0, 0), ScaleTo(1, 1))     | ScaleTo(1, 0)
            RepeatForever(B)                           | RepeatForever(RotateBy(1, -90))
            RepeatForever(Sequence(C, ScaleTo(2, 3)))  | RepeatForever(Sequence(ScaleTo(2, 2), ScaleTo(1, 3)))
            Repeat(3, Sequence(C, ScaleTo(2, 1)))      | Repeat(3, Sequence(ScaleTo(2, 2), ScaleTo(1, 1)))
            Sequence(Show, B, RunAction(RepeatForever(A))) | Sequence(RotateTo(0, 90), RotateBy(1, -90))
            Sequence(StartParticles, _1, StopParticles); b: Sequence(_2, E) | Sequence(_1, StartParticles, _1, StopParticles); b: E
            Sequence(_1, StopAction)                   | !no-reverse
            """)
    void aReversedCopyIsMadeOfPlainBlocks(String tracks, String expected) {
        TimelineFixture.expect(ReversedCopy.of(timelineOf(tracks), "back", assets, Work.unlimited()), expected);
    }

    /** The coins have instances, flip books that start late, and a loop whose rounds start on frames. */
    @Test
    void aReversedSampleDiffersOnlyByTheEnginesRounding() throws BadFileException {
        Document coins =
                DocumentFile.read(Path.of("../samples/coins.kinora.json")).document();
        Timeline timeline = Timeline.of(coins, coins.animations().get(0));
        AnimationFrames copy = framesAfter(timeline, ReversedCopy.of(timeline, "back", assets, Work.unlimited()));
        AnimationFrames original = framesOf(timeline);
        int last = Times.nearestFrame(timeline.length(), 60);
        int counter = coins.nodes().indexOf("counter");
        List<Integer> lagging = new ArrayList<>();

        for (int frame = 0; frame <= last; frame++) {
            Pose back = copy.pose(last - frame);
            for (int node = 0; node < coins.nodes().size(); node++) {
                if (node == counter
                        && back.scale(node).x()
                                        - original.pose(frame).scale(node).x()
                                > 0.01) {
                    lagging.add(frame);
                } else {
                    expectAlike(back, original.pose(frame), node);
                }
                for (Field<?> stepped : List.of(Property.PICTURE.field(), Property.VISIBILITY.field())) {
                    // Every step of this sample lies on a multiple of 0.05 s.
                    int slack = frame % 3 == 0 ? 1 : 0;
                    assertThat((Object) back.get(node, stepped))
                            .as("%s of node %d on frame %d", stepped, node, frame)
                            .isIn(
                                    original.pose(frame - slack).get(node, stepped),
                                    original.pose(frame + slack).get(node, stepped));
                }
            }
        }

        // Rounds start at 1.7 s and every 0.1 s. On its first frame, each of 7 rounds gets a seventh of its time.
        assertThat(lagging).containsExactly(115, 121, 127, 133, 139);
        assertThat(original.pose(139).scale(counter).x()).isCloseTo(1.03f + 0.09f * 0.5f / 7, within(1e-4f));
        assertThat(copy.pose(last - 139).scale(counter).x()).isCloseTo(1.03f + 0.09f * 0.5f, within(1e-4f));
    }

    @Test
    void aMotionIsScaledAndReversedToo() throws UnreadableFileException {
        Document document = DocumentReader.read(
                ("{'kinora': 1, 'nodes': [{'id': 'a'}], 'motions': [{'name': 'hop', 'parameters': {'by': 9}, 'action': {'type': 'RotateBy', 'duration': 1, 'angle': {'parameter': 'by'}}}],"
                                + " 'animations': [{'name': 'main', 'tracks': [{'target': 'a', 'action': {'type': 'Motion', 'name': 'hop', 'arguments': {'by': 80}}}]}]}")
                        .replace('\'', '"')
                        .getBytes(StandardCharsets.UTF_8));
        Timeline timeline = new TimelineFixture(document).timeline;
        TimelineFixture.expect(
                ReversedCopy.of(timeline, "back", assets, Work.unlimited()),
                "Sequence(RotateTo(0, 80), RotateBy(1, -80))");
        Timeline scaled = timeline.next(
                TimelineFixture.done(TimeScaling.ofAnimation(timeline).toLength(0.5))
                        .animation());
        expectAlike(framesOf(scaled).pose(15), framesOf(timeline).pose(30), 0);
    }

    @Test
    void childrenMoveWithTheirStaggeredParents() {
        String nodes = "{'id': 'list', 'children': [{'id': 'a', 'children': [{'id': 'x'}]}, {'id': 'idle'},"
                + " {'id': 'b', 'children': [{'id': 'y'}]}, {'id': 'c', 'children': [{'id': 'z'}]}]}";
        Timeline timeline = new TimelineFixture(
                        Trees.document(
                                nodes,
                                "A; x: B; b: Sequence(ScaleTo(0, 0), C); y: Repeat(2, Sequence(A, B)); z: Spawn(A, Sequence(_0.5, B))"))
                .timeline;
        Edit edit = ParentStagger.stagger(timeline, List.of("c", "y", "idle", "b", "a"), 0.25);
        AnimationFrames staggered = framesAfter(timeline, edit);
        AnimationFrames original = framesOf(timeline);
        Map.of("a", 0, "x", 0, "b", 15, "y", 15, "z", 30).forEach((id, late) -> {
            for (int frame = 0; frame < 100; frame++) {
                expectAlike(
                        staggered.pose(frame),
                        original.pose(Math.max(0, frame - late)),
                        timeline.document().nodes().indexOf(id));
            }
        });
        assertThat(TimelineFixture.done(ParentStagger.stagger(timeline, List.of("list"), 0.25))
                        .animation())
                .isEqualTo(TimelineFixture.done(edit).animation());
        TimelineFixture.expect(ParentStagger.stagger(timeline, List.of("a", "idle"), 0.25), "!stagger-needs-parents");
    }
}
