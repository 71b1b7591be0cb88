package dev.kinora.editor.edit.stage.paths;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.stage.DragInput;
import dev.kinora.editor.edit.stage.DraggedNodes;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReshapingTest {
    private static final String NODES = """
            {'id': 'parent', 'position': [400, 300], 'rotation': 30, 'scale': [-2, 1], 'skew': [20, 0],
             'children': [{'id': 'a', 'position': [10, 20]}]},
            {'id': 'hud', 'position': [880, 600]}""";
    private static final int A = 1;

    /** Every type that states points, each half a second long. */
    private static final List<String> MOVES = Stream.of(
                    "'MoveBy', 'delta': [100, 30]",
                    "'MoveTo', 'position': [-70, 90]",
                    "'JumpBy', 'delta': [80, -20], 'height': 50, 'jumps': 1",
                    "'JumpTo', 'position': [200, 0], 'height': 40, 'jumps': 3",
                    "'BezierBy', 'control1': [20, 60], 'control2': [70, 60], 'end': [90, 10]",
                    "'BezierTo', 'control1': [0, 150], 'control2': [100, 150], 'end': [140, 70]",
                    "'CatmullRomBy', 'points': [[0, 0], [40, 50], [90, -10]]",
                    "'CardinalSplineTo', 'points': [[10, 20], [60, 80], [130, 30]], 'tension': 0.2")
            .map(fields -> "{'duration': 0.5, 'type': " + fields + "}")
            .toList();

    private record Scene(Timeline timeline, AnimationFrames recording) {
        static Scene of(String... actions) {
            return of(TestDocuments.of(NODES, TestDocuments.track("a", TestDocuments.sequence(actions))));
        }

        static Scene of(Document document) {
            AnimationSpec animation = document.animations().get(0);
            return new Scene(
                    Timeline.of(document, animation),
                    new FrameCache(new Assets(Path.of("."))).framesOf(document, animation));
        }

        MotionPath path() {
            return MotionPath.of(timeline, recording, "a").orElseThrow();
        }

        PathHandle handle(int segment, PathHandle.Kind kind, int n) {
            return PathHandle.of(path().segments().get(segment)).stream()
                    .filter(handle -> handle.kind() == kind)
                    .toList()
                    .get(n);
        }

        Scene after(Function<Reshaping, AnimationSpec> edit) {
            return of(timeline.next(edit.apply(new Reshaping(timeline, path()))).document());
        }

        Scene moved(PathHandle handle, Vec2 to) {
            return after(reshaping -> reshaping.move(handle, to, false, false));
        }

        Vec2 at(int frame) {
            return recording.pose(frame).position(A);
        }
    }

    private static void assertNear(Vec2 actual, Vec2 expected) {
        assertThat(PlaneGeometry.distance(actual, expected))
                .as("%s from %s", actual, expected)
                .isLessThan(0.01);
    }

    @Test
    void aDraggedEndIsWhereTheRunEndsAndLaterPosesStay() {
        Vec2 goal = new Vec2(-33, 144);
        for (String first : MOVES) {
            assertNear(
                    Scene.of(first).handle(0, PathHandle.Kind.END, 0).at(),
                    Scene.of(first).at(31));
            for (String second : MOVES) {
                Scene before = Scene.of(first, TestDocuments.delay(0.1), second);
                Scene after = before.moved(before.handle(0, PathHandle.Kind.END, 0), goal);
                assertNear(after.at(33), goal);
                assertNear(after.at(70), before.at(70));
                assertNear(after.handle(1, PathHandle.Kind.END, 0).at(), after.at(70));
            }
        }
    }

    @Test
    void withRippleALaterByGoesAlong() {
        Scene before = Scene.of(TestDocuments.move(0.5), TestDocuments.move(0.5));
        PathHandle end = before.handle(0, PathHandle.Kind.END, 0);
        Scene after = before.after(reshaping -> reshaping.move(end, end.at().plus(new Vec2(0, 50)), false, true));
        assertNear(after.at(70), before.at(70).plus(new Vec2(0, 50)));
    }

    @Test
    void middlesApexesAndPointsLieOnTheRunWhereverTheyAreDragged() {
        for (String move : MOVES) {
            Scene before = Scene.of(move);
            for (PathHandle handle : before.path().handles()) {
                if (handle.kind() != PathHandle.Kind.CONTROL) {
                    Vec2 goal = handle.at().plus(new Vec2(handle.kind() == PathHandle.Kind.APEX ? 0 : 21, 36));
                    assertThat(before.moved(handle, goal).path().dots())
                            .as("%s of %s", handle.kind(), move)
                            .anyMatch(dot -> PlaneGeometry.distance(dot, goal) < 0.01);
                }
            }
        }
    }

    @Test
    void bendingKeepsTheEaseAndTheEndAndStraighteningUndoesIt() {
        Scene before = Scene.of("{'type': 'Ease', 'curve': 'SineIn', 'action': " + MOVES.get(1) + "}");
        Scene bent = before.moved(before.handle(0, PathHandle.Kind.MIDDLE, 0), new Vec2(100, 100));
        PathSegment segment = bent.path().segments().get(0);

        assertThat(segment.core().type()).isEqualTo(Catalog.BEZIER_TO);
        assertThat(segment.item().wrapped().has(Catalog.EASE)).isTrue();
        assertNear(bent.at(31), before.at(31));
        assertThat(bent.after(reshaping -> reshaping.straighten(segment))
                        .timeline()
                        .animation())
                .isEqualTo(before.timeline().animation());
    }

    @Test
    void controlsAtAJointStayInLineUnlessBroken() {
        Scene before = Scene.of(MOVES.get(4), MOVES.get(5));
        PathHandle control = before.handle(0, PathHandle.Kind.CONTROL, 1);
        Vec2 joint = control.attachedEnd();
        Vec2 opposite = before.handle(1, PathHandle.Kind.CONTROL, 0).at();
        Vec2 goal = joint.minus(new Vec2(25, 0));

        assertNear(
                before.moved(control, goal)
                        .handle(1, PathHandle.Kind.CONTROL, 0)
                        .at(),
                joint.plus(new Vec2((float) PlaneGeometry.distance(joint, opposite), 0)));
        Scene broken = before.after(reshaping -> reshaping.move(control, goal, true, false));
        assertNear(broken.handle(1, PathHandle.Kind.CONTROL, 0).at(), opposite);
    }

    @Test
    void anEndSnapsToAnAnchorThroughTheParentsSpace() {
        Scene before = Scene.of(MOVES.get(0));
        PathHandle end = before.handle(0, PathHandle.Kind.END, 0);
        Pose rest = before.recording().rest();
        HandleDrag pull = new HandleDrag(before.path(), end, rest);
        Vec2 from = before.path().space(rest).apply(end.at());

        Scene after = before.moved(end, pull.place(new DragInput(from, new Vec2(884, 597), 1, false, false, 0)));
        assertNear(DraggedNodes.anchorOf(after.recording().pose(31), A), new Vec2(880, 600));
        assertThat(pull.snappedAnchor(new DragInput(from, new Vec2(884, 597), 1, false, true, 0)))
                .isEmpty();
    }

    @Test
    void aBlockStartsWhereTheRunHasTheNodeAfterARepeatedGroup() {
        String group = TestDocuments.sequence(TestDocuments.move(0.1), TestDocuments.move(0.15));
        Scene scene = Scene.of(
                "{'type': 'Repeat', 'times': 3, 'action': " + group + "}", TestDocuments.delay(0.1), MOVES.get(0));
        assertNear(scene.handle(2, PathHandle.Kind.END, 0).at(), scene.at(90));
    }

    @Test
    void aParameterStaysAndItsDeclaredValueChanges() throws UnreadableFileException {
        String text = TestDocuments.text(
                        NODES,
                        TestDocuments.track(
                                "a", "{'type': 'MoveTo', 'duration': 0.5, 'position': {'parameter': 'goal'}}"))
                .replace("\"tracks\"", "\"parameters\": {\"goal\": [200, 0]}, \"tracks\"");
        Scene before = Scene.of(DocumentReader.read(text.getBytes(StandardCharsets.UTF_8)));
        Scene bent = before.moved(before.handle(0, PathHandle.Kind.MIDDLE, 0), new Vec2(100, 100));
        Scene after = bent.moved(bent.handle(0, PathHandle.Kind.END, 0), new Vec2(250, 40));

        assertThat(after.path().segments().get(0).core().parameter(Fields.END)).contains("goal");
        assertThat(after.timeline().animation().parameters())
                .isEqualTo(Map.of("goal", ParameterValue.of(new Vec2(250, 40))));
    }

    @Test
    void aSplineGainsAndLosesPointsButKeepsTwo() {
        Scene three = Scene.of(MOVES.get(6));
        Scene four = three.after(
                reshaping -> reshaping.addPoint(three.path().segments().get(0), new Vec2(80, 45)));
        assertThat(four.path().segments().get(0).core().get(Fields.POINTS))
                .containsExactly(Vec2.ZERO, new Vec2(40, 50), new Vec2(70, 25), new Vec2(90, -10));

        Scene scene = four;
        for (int removal = 0; removal < 3; removal++) {
            PathHandle first = scene.handle(0, PathHandle.Kind.POINT, 0);
            scene = scene.after(reshaping -> reshaping.removePoint(first));
        }
        assertThat(scene.path().segments().get(0).points()).hasSize(2);
    }

    @Test
    void everyHandleOfRandomTreesCanBeDraggedAndSaved() throws IOException, UnreadableFileException {
        int dragged = 0;
        for (Conformance.TraceCase trace : Conformance.traces()) {
            if (trace.name().startsWith("random-")) {
                dragged += dragAll(trace.document());
            }
        }
        assertThat(dragged).isGreaterThan(100);
    }

    private static int dragAll(Path file) throws IOException, UnreadableFileException {
        Scene scene = Scene.of(DocumentReader.read(Files.readAllBytes(file)));
        int dragged = 0;
        for (NodeSpec node : scene.timeline().document().nodes().all()) {
            for (MotionPath path : MotionPath.of(scene.timeline(), scene.recording(), node.id()).stream()
                    .toList()) {
                for (PathHandle handle : path.handles()) {
                    AnimationSpec changed = new Reshaping(scene.timeline(), path)
                            .move(handle, handle.at().plus(new Vec2(7, 9)), false, false);
                    Document document = scene.timeline().next(changed).document();
                    assertThat(changed)
                            .as("%s", file)
                            .isNotEqualTo(scene.timeline().animation());
                    assertThat(DocumentReader.read(
                                    DocumentWriter.write(document).getBytes(StandardCharsets.UTF_8)))
                            .isEqualTo(document);
                    dragged++;
                }
            }
        }
        return dragged;
    }
}
