package dev.kinora.editor.playback;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.IntoMotions;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MotionPlaybackTest {
    private static final int MOST_FRAMES = 100;

    private static final String NODES =
            "{'id': 'a', 'position': [10, 20], 'scale': [0.3, 2], 'opacity': 200}, {'id': 'b', 'position': [7, 9]}";

    private static ActionSpec played(Document document) {
        return document.animations().get(0).tracks().get(0).action().played();
    }

    @ParameterizedTest
    @EnumSource(EngineProfile.class)
    void aMotionPlaysBitForBitAsItsActionInPlace(EngineProfile engine) throws BadFileException {
        Random random = new Random(engine.fileName().hashCode());
        for (Conformance.TraceCase trace : Conformance.traces(engine)) {
            Document plain = DocumentFile.read(trace.document()).document().withEngine(engine);
            Document nested = IntoMotions.where(plain, action -> random.nextBoolean());

            TraceComparison.assertSameBits(plain, nested, Math.min(trace.frames(), MOST_FRAMES), trace.name());
            assertThat(Checker.errors(nested)).as(trace.name()).hasSameSizeAs(Checker.errors(plain));
            Document exported = TraceComparison.reopened(ActionExport.of(nested));
            Document expected = TraceComparison.reopened(ActionExport.of(plain));
            assertThat(exported.motions().all()).hasSameSizeAs(nested.motions().all());
            assertThat(exported.targets()).isEqualTo(expected.targets());
            assertThat(RestValues.of(exported)).as(trace.name()).isEqualTo(RestValues.of(expected));
            assertThat(StartValues.of(exported, exported.animations().get(0)))
                    .isEqualTo(StartValues.of(expected, expected.animations().get(0)));
        }
    }

    @Test
    void timeScalesMultiplyEveryDurationAndNothingElse() {
        String inner = "{'name': 'inner', 'action': {'type': 'Speed', 'speed': 3, 'action': "
                + sequence(TestDocuments.move(0.5), "{'type': 'Animate', 'frames': ['a.png'], 'delay': 0.25}") + "}}";
        String outer = "{'name': 'outer', 'action': {'type': 'Motion', 'name': 'inner', 'timeScale': 4}}";

        ActionSpec speed = played(TestDocuments.withMotions(
                NODES, inner + "," + outer, track("a", "{'type': 'Motion', 'name': 'outer', 'timeScale': 0.5}")));

        assertThat(speed.get(Fields.SPEED)).isEqualTo(3);
        assertThat(speed.get(Fields.ACTION).children())
                .extracting(ActionSpec::duration)
                .containsExactly(1f, 0.5f);
    }

    @Test
    void restIsThatOfTheNodeActedOnAndAnArgumentsThatOfTheInstances() {
        String motion = "{'name': 'm', 'parameters': {'to': [0, 0], 'up': 1}, 'action': "
                + sequence(
                        "{'type': 'ScaleTo', 'duration': 1, 'scale': {'from': 'scale', 'times': 2}}",
                        "{'type': 'TargetedAction', 'target': 'b', 'action': {'type': 'BezierTo', 'duration': 1,"
                                + " 'control1': {'from': 'position'}, 'control2': {'parameter': 'up'},"
                                + " 'end': {'parameter': 'to', 'plus': 1}}}")
                + "}";
        String instance = "{'type': 'Motion', 'name': 'm', 'arguments': {'to': {'from': 'position'},"
                + " 'up': {'from': 'screen', 'axis': 'y', 'times': [9, 0.5]}}}";
        Document document = TestDocuments.withMotions(NODES, motion, track("a", instance));

        Document moved = TraceComparison.reopened(ActionExport.of(
                document.updateNode("a", node -> node.with(NodeFields.POSITION, new Vec2(50, 60)))));

        assertThat(played(moved).children().get(0).get(Fields.SCALE)).isEqualTo(new Vec2(0.6f, 4));
        ActionSpec bezier = played(moved).children().get(1).get(Fields.ACTION);
        assertThat(List.of(Fields.CONTROL1, Fields.CONTROL2, Fields.END).stream()
                        .map(bezier::get))
                .containsExactly(new Vec2(7, 9), new Vec2(320, 320), new Vec2(51, 61));
    }

    @Test
    void argumentsAreWorkedOutStepByStepAndStayDerivedWhenWrittenOut() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            float[] v = new float[6];
            for (int i = 0; i < v.length; i++) {
                v[i] = random.nextInt(1, 300) / 100f;
            }
            String motions = ("{'name': 'inner', 'parameters': {'t': 1}, 'action': {'type': 'DelayTime', 'duration':"
                            + " {'parameter': 't', 'times': %s, 'plus': %s}}},"
                            + "{'name': 'outer', 'parameters': {'u': 1}, 'action': {'type': 'Motion', 'name': 'inner',"
                            + " 'arguments': {'t': {'parameter': 'u', 'times': %s}}}}")
                    .formatted(v[0], v[1], v[2]);
            String instance = ("{'type': 'Motion', 'name': 'outer', 'timeScale': %s,"
                            + " 'arguments': {'u': {'parameter': 'wait', 'plus': %s}}}")
                    .formatted(v[3], v[4]);
            Document document = TestDocuments.withMotions(NODES, motions, track("a", instance))
                    .mapAnimations(animation -> animation.withParameters(Map.of("wait", ParameterValue.of(v[5]))));
            float expected = ((v[5] + v[4]) * v[2] * v[0] + v[1]) * v[3];

            Document written =
                    TraceComparison.reopened(MotionEdits.delete(MotionEdits.delete(document, "outer"), "inner"));

            assertThat(played(document).duration()).isEqualTo(expected);
            assertThat(played(written).duration()).isCloseTo(expected, within(2 * Math.ulp(expected)));
            assertThat(played(written).parameter(Fields.DURATION)).contains("wait");
        }
    }

    @Test
    void blocksOfAnExpansionKeepDistinctIdsThatLeadBack() {
        String twice = sequence("{'type': 'Motion', 'name': 'hit'}", "{'type': 'Motion', 'name': 'hit'}");
        Document document = TestDocuments.withMotions(
                NODES,
                "{'name': 'hit', 'action': " + call("hit") + "}, {'name': 'twice', 'action': " + twice + "}",
                track("a", "{'type': 'Motion', 'name': 'twice'}"));
        AnimationSpec animation = document.animations().get(0);
        long instance = animation.tracks().get(0).action().id();
        ActionSpec own = document.motions().all().get(0).action();

        Document edited = MotionEdits.replaceAction(document, "hit", own.with(Fields.NAME, "miss"));

        List<ActionSpec> calls = played(document).children();
        assertThat(calls).extracting(ActionSpec::id).doesNotHaveDuplicates();
        assertThat(played(edited).children())
                .extracting(ActionSpec::id)
                .containsExactly(calls.get(0).id(), calls.get(1).id());
        assertThat(calls.get(1).origin()).contains(new Instances.Origin(instance, "hit", own.id()));
        assertThat(Timeline.of(document, animation).ownerOf(calls.get(1).id())).isEqualTo(instance);
    }

    @Test
    void editingAMotionRecordsOnlyTheGroupsThatUseIt() {
        String nodes =
                IntStream.range(0, 500).mapToObj(i -> "{'id': 'n" + i + "'}").collect(Collectors.joining(","));
        List<String> tracks = new ArrayList<>();
        for (int i = 0; i < 500; i++) {
            tracks.add(track("n" + i, "{'type': 'Motion', 'name': '" + (i < 200 ? "pop" : "other") + "'}"));
        }
        String motions =
                "{'name': 'pop', 'action': %1$s}, {'name': 'other', 'action': %1$s}".formatted(TestDocuments.move(1));
        Document document = TestDocuments.withMotions(nodes, motions, tracks.toArray(String[]::new));
        FrameCache cache = new FrameCache(TraceComparison.ASSETS);
        cache.framesOf(document, document.animations().get(0)).pose(10);
        long before = cache.store().chunksPlayed();

        Document edited = MotionEdits.replaceAction(
                document, "pop", ActionSpec.of(Catalog.FADE_OUT).with(Fields.DURATION, 1f));
        Pose pose = cache.framesOf(edited, edited.animations().get(0)).pose(10);

        assertThat(cache.store().chunksPlayed() - before).isEqualTo(200);
        assertThat(pose.opacity(199)).isLessThan(255);
        assertThat(edited.animations().get(0).tracks().get(200))
                .isSameAs(document.animations().get(0).tracks().get(200));
        Document moved = edited.updateNode("n0", node -> node.with(NodeFields.POSITION, new Vec2(1, 1)));
        assertThat(moved.animations()).isSameAs(edited.animations());
    }
}
