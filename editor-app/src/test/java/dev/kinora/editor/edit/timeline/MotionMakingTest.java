package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.TraceComparison.ASSETS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.document.NodeCopies;
import dev.kinora.editor.edit.document.NodeEdits;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.timeline.draft.AnimationDraft;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionMakingTest {
    private static final int FRAMES = 100;

    private static MotionMaking.Result make(Timeline timeline, List<Long> ids) {
        return MotionMaking.make(timeline, ids, "pop", true, ASSETS, Work.unlimited());
    }

    /** The document with all its blocks made one motion. */
    private static Document allMade(Document document) {
        Timeline timeline = new TimelineFixture(document).timeline;
        MotionMaking.Result result = make(timeline, AnimationDraft.ids(timeline.items()));
        TimelineFixture.done(result.edit());
        return result.document();
    }

    private static Document after(Timeline timeline, Edit edit) {
        return timeline.next(TimelineFixture.done(edit).animation()).document();
    }

    private static Pose poseOf(Document document, int frame) {
        return TraceComparison.play(document, document.animations().get(0), frame)
                .get(frame);
    }

    @Test
    void makingAMotionOfABlockOrATrackAndUnlinkingItKeepEveryBit() throws BadFileException {
        Random random = new Random(17);
        for (Conformance.TraceCase trace : Conformance.traces()) {
            Document plain = DocumentFile.read(trace.document()).document();
            Timeline timeline = new TimelineFixture(plain).timeline;
            List<Item> items = Item.withoutHolds(timeline.items());
            if (items.isEmpty()) {
                continue;
            }
            Item item = items.get(random.nextInt(items.size()));
            boolean wholeTrack = random.nextBoolean() && item.start() == 0;

            List<Long> ids = List.of(wholeTrack ? item.track().id() : item.id());
            MotionMaking.Result made = MotionMaking.make(timeline, ids, "pop", false, ASSETS, Work.unlimited());
            Timeline withInstance = new TimelineFixture(made.document()).timeline;
            Document unlinked = after(
                    withInstance,
                    InstanceEdits.unlink(
                            withInstance, TimelineFixture.done(made.edit()).selection()));

            int last = Math.min(trace.frames(), FRAMES);
            assertThat(TraceComparison.reopened(made.document()))
                    .as(trace.name())
                    .isEqualTo(made.document());
            TraceComparison.assertSameBits(plain, made.document(), last, trace.name());
            TraceComparison.assertSameBits(plain, TraceComparison.reopened(unlinked), last, trace.name());
            // An offset from Rest cannot reach every float.
            AnimationSpec following =
                    TimelineFixture.done(make(timeline, ids).edit()).animation();
            assertThat(TraceComparison.difference(plain, timeline.animation(), following, last))
                    .as(trace.name())
                    .isEmpty();
            assertThat(unlinked.motions().playedIn(unlinked.animations())).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequence(_0.5, A, C)                              | 0 1   | 0.5 | 2
            Spawn(Sequence(A, A), Sequence(_0.25, B, C))      | 1 3   | 1   | 1.25
            Sequence(_0.5, A); b: Sequence(_0.75, B, C)       | 0 1 2 | 0.5 | 2.25
            Sequence(A, E); b: Repeat(2, Sequence(B, C))      | 0 2 3 | 0   | 4
            """)
    void blocksOfSeveralLanesOrNodesBecomeOneInstance(String tracks, String places, double start, double length) {
        TimelineFixture bench = new TimelineFixture(tracks);

        MotionMaking.Result made = make(bench.timeline, bench.ids(places));

        bench.expectSameMotion(made.edit());
        Item instance = new TimelineFixture(made.document())
                .timeline
                .item(TimelineFixture.done(made.edit()).selection().get(0))
                .orElseThrow();
        assertThat(instance.core().is(Catalog.MOTION)).isTrue();
        assertThat(List.of(instance.start(), instance.end())).containsExactly(start, start + length);
    }

    @Test
    void aLoopOfAnotherNodeCannotJoinAMotion() {
        TimelineFixture bench = new TimelineFixture("A; b: RepeatForever(B)");

        MotionMaking.Result refused = make(bench.timeline, bench.ids(0, 1));

        TimelineFixture.expect(refused.edit(), "!motion-across-tracks");
        assertThat(refused.document()).isSameAs(bench.timeline.document());
    }

    @Test
    void aPopSuitsButtonsOfAnyScale() {
        Document made = allMade(Trees.document(
                "{'id': 'a'}, {'id': 'b', 'scale': 0.3}, {'id': 'c', 'scale': [-2, 2]}",
                "Sequence(ScaleTo(0.5, 1.5), ScaleTo(0.5, 1))"));
        Timeline timeline = new TimelineFixture(made).timeline;

        Document onAll = after(
                timeline,
                InstanceEdits.add(
                        timeline,
                        "pop",
                        List.of("b", "c"),
                        (now, node, instance) -> Insertion.at(now, node, instance, 0)));

        assertThat(poseOf(onAll, 70).scale(1)).isEqualTo(new Vec2(0.3f, 0.3f));
        assertThat(poseOf(onAll, 70).scale(2)).isEqualTo(new Vec2(-2, 2));
        assertThat(onAll.animations().get(0).tracks().get(2).action().played().children())
                .extracting(block -> block.get(Fields.SCALE))
                .containsExactly(new Vec2(-3, 3), new Vec2(-2, 2));
    }

    @Test
    void anEntranceStillEndsAtRestAfterRestIsChanged() {
        Document made = allMade(Trees.document(
                "Spawn(Sequence(Place([-50, 100]), MoveTo(1, [100, 100])), Sequence(FadeTo(0, 0), FadeIn(1)),"
                        + " Sequence(RotateTo(0, 20), RotateTo(1, 0)))"));

        Document moved = made.updateNode(
                "a",
                node -> node.with(NodeFields.POSITION, new Vec2(400, 30))
                        .with(NodeFields.ROTATION, new Vec2(45, 45))
                        .with(NodeFields.OPACITY, 128));

        Pose end = poseOf(moved, 70);
        assertThat(end.position(0)).isEqualTo(new Vec2(400, 30));
        assertThat(end.rotation(0)).isEqualTo(new Vec2(45, 45));
        assertThat(end.opacity(0)).isEqualTo(128);
        assertThat(poseOf(moved, 0).position(0).x()).isBetween(250f, 250.01f);
    }

    @Test
    void goalsThatNoFactorReachesFromRestAreKept() {
        Document plain = Trees.document(
                "{'id': 'a', 'scale': [0, 2], 'opacity': 0}", "Spawn(ScaleTo(1, [1, 3]), FadeTo(1, 200))");

        Document made = allMade(plain);
        Document other = made.updateNode(
                "a", node -> node.with(NodeFields.SCALE, new Vec2(4, 4)).with(NodeFields.OPACITY, 255));

        TraceComparison.assertSameBits(plain, made, 70, "");
        assertThat(poseOf(other, 70).scale(0)).isEqualTo(new Vec2(1, 6));
        assertThat(poseOf(other, 70).opacity(0)).isEqualTo(200);
    }

    @Test
    void theAnimationsParametersArePassedOnAndFollowARename() {
        Map<String, ParameterValue> declared =
                Map.of("goal", ParameterValue.of(new Vec2(5, 6)), "unused", ParameterValue.of(1));
        Document made = allMade(
                Trees.document("MoveTo(1, $goal)").mapAnimations(animation -> animation.withParameters(declared)));

        Document renamed = MotionEdits.renameParameter(MotionEdits.rename(made, "pop", "fly"), "fly", "goal", "to")
                .mapAnimations(
                        animation -> animation.withParameters(Map.of("goal", ParameterValue.of(new Vec2(8, 9)))));

        assertThat(renamed.motions().find("fly").orElseThrow().parameters()).containsOnlyKeys("to");
        assertThat(renamed.animations().get(0).tracks().get(0).action().parameter(Field.argument("to")))
                .contains("goal");
        assertThat(poseOf(renamed, 70).position(0)).isEqualTo(new Vec2(8, 9));
    }

    @Test
    void nodesAndArtAreRenamedAndDeletedInsideMotions() {
        Document made = allMade(Trees.document("Sequence(TargetedAction(b, A), PlaySound(hit.wav), B)"));

        Document renamed = PicturePaths.map(NodeEdits.rename(made, Map.of("b", "hat")), path -> "sfx/" + path);
        Document deleted = NodeEdits.delete(renamed, Set.of("hat"));

        assertThat(renamed.motions().all().get(0).action())
                .isEqualTo(Trees.action("Sequence(TargetedAction(hat, A), PlaySound(sfx/hit.wav), B)"));
        assertThat(deleted.animations().get(0).tracks().get(0).action().played())
                .isEqualTo(Trees.action("Sequence(_1, PlaySound(sfx/hit.wav), B)"));
        assertThat(Checker.errors(deleted)).isEmpty();
    }

    @Test
    void copiedNodesBringTheirMotionsAndADuplicateSharesThemUnlessTheyNameItsChildren() {
        String family = "{'id': 'a', 'children': [{'id': 'b'}]}";
        Document pop = allMade(Trees.document(family, "C"));
        Document wave = allMade(Trees.document(family, "Sequence(C, TargetedAction(b, B))"));

        Document shared = NodeCopies.duplicate(pop, Set.of("a")).document();
        Document twice = NodeCopies.duplicate(wave, Set.of("a")).document();

        assertThat(NodeCopies.copy(pop, Set.of("a")).motions()).isEqualTo(pop.motions());
        assertThat(shared.motions()).isEqualTo(pop.motions());
        assertThat(twice.animations().get(0).tracks())
                .extracting(track -> track.action().played())
                .containsExactly(
                        wave.animations().get(0).tracks().get(0).action().played(),
                        NodeEdits.rename(wave, Map.of("b", "b2"))
                                .animations()
                                .get(0)
                                .tracks()
                                .get(0)
                                .action()
                                .played());
    }

    @Test
    void anEditedMotionIsTakenBackFromItsTracks() {
        Document made = allMade(Trees.document("A"));
        AnimationSpec edited =
                Trees.document("B; b: RepeatForever(C)").animations().get(0);

        ActionSpec action = MotionEdits.replace(made, "pop", edited, "a")
                .animations()
                .get(0)
                .tracks()
                .get(0)
                .action();

        assertThat(action.played()).isEqualTo(Trees.action("Spawn(B, TargetedAction(b, RunAction(RepeatForever(C))))"));
        assertThat(MotionEdits.makesCircle(made, "pop", "pop")).isTrue();
    }
}
