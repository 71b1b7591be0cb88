package dev.kinora.editor.state;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Playback;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Background;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A document too large for a frame, in an editor whose background runs when the test says so. */
class CatchingUpTest {
    private static final int NODES = 600;
    private static final int FAR = 500;
    private static final String CALL = "{'type': 'CallFunc', 'name': 'ping'}";

    private final Queue<Runnable> jobs = new ArrayDeque<>();
    private final HeadlessEditor desk = new HeadlessEditor(crowd(NODES), new Background(jobs::add, jobs::add));
    private final Preview preview = desk.state.preview();

    private static String nodes(int count) {
        return IntStream.range(0, count).mapToObj(i -> "{'id': 'n" + i + "'}").collect(Collectors.joining(","));
    }

    private static Document crowd(int nodes) {
        return TestDocuments.of(
                nodes(nodes),
                IntStream.range(0, nodes)
                        .mapToObj(i -> track("n" + i, sequence(move(9), CALL, delay(1))))
                        .toArray(String[]::new));
    }

    private void catchUp() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }

    private void setFps(float fps) {
        desk.editing.editDocument(
                "fps", before -> before.withStage(before.stage().with(StageSpec.FPS, fps)));
    }

    private void assertShowsWhatOneManagerPlays() {
        Document document = desk.editing.document();
        Playback playback = new Playback(document, desk.editing.animation(), preview.assets());
        Pose played = playback.tick(document.stage().tick());
        while (played.frame() < desk.playhead.frame()) {
            played = playback.tick(document.stage().tick());
        }
        assertThat(desk.playhead.isCatchingUp()).isFalse();
        for (int node = 0; node < document.nodes().size(); node++) {
            assertThat(desk.posing.pose().position(node)).isEqualTo(played.position(node));
        }
    }

    @Test
    void aSmallDocumentNeverWaits() {
        HeadlessEditor small = new HeadlessEditor(crowd(20), new Background(jobs::add, jobs::add));
        small.playhead.seek(FAR);

        assertThat(small.playhead.isCatchingUp()).isFalse();
        assertThat(small.state.preview().length()).isPresent();
        small.state.preview().latestProblems();
        assertThat(jobs).isEmpty();
    }

    @Test
    void aFarSeekShowsTheLastPoseUntilTheFrameIsPlayed() {
        desk.playhead.seek(10);
        Vec2 before = desk.posing.pose().position(0);
        AtomicInteger repaints = new AtomicInteger();
        desk.playhead.seek(FAR);
        desk.posing.changed().listen(repaints::incrementAndGet);

        assertThat(desk.playhead.isCatchingUp()).isTrue();
        assertThat(desk.posing.pose().position(0)).isEqualTo(before);
        catchUp();
        assertThat(repaints).hasValue(1);
        assertShowsWhatOneManagerPlays();
    }

    @Test
    void onlyTheNewestEditIsPlayed() {
        desk.playhead.seek(FAR);
        for (float fps : List.of(70f, 80f, 90f)) {
            setFps(fps);
            assertThat(desk.playhead.isCatchingUp()).isTrue();
        }
        assertThat(jobs).hasSize(1);
        catchUp();
        assertShowsWhatOneManagerPlays();

        desk.editing.undo();
        desk.posing.pose();
        catchUp();
        assertShowsWhatOneManagerPlays();
    }

    @Test
    void aFollowedQuestionIsAnsweredDuringADragAndSkipsWhatItHasMissed() {
        AsyncQuery<Float> query = preview.question();
        List<Float> played = new ArrayList<>();
        Supplier<Optional<Float>> ask = () -> {
            AnimationFrames frames = preview.frames();
            return query.follow(frames, work -> {
                (work.isPatient() ? frames.apart() : frames).within(work).pose(FAR);
                played.add(frames.document().stage().fps());
                return frames.document().stage().fps();
            });
        };
        for (float fps : List.of(70f, 80f, 90f)) {
            setFps(fps);
            assertThat(ask.get()).isEmpty();
        }

        while (ask.get().isEmpty()) {
            jobs.remove().run();
        }
        assertThat(ask.get()).contains(70f);
        catchUp();

        assertThat(ask.get()).contains(90f);
        assertThat(played).containsExactly(70f, 90f);
    }

    @Test
    void aNarrowEditOfALargeDocumentShowsAtOnce() {
        desk.playhead.seek(FAR);
        desk.posing.pose();
        catchUp();

        desk.editing.editDocument(
                "move", all -> all.updateNode("n7", node -> node.with(NodeFields.POSITION, new Vec2(3, 4))));
        assertShowsWhatOneManagerPlays();
    }

    /** Which groups are played again is the subject of {@code MotionPlaybackTest}. */
    @Test
    void editingAMotionWithTwoHundredInstancesLeavesThePlayingToTheBackground() {
        Document document = TestDocuments.withMotions(
                nodes(200),
                "{'name': 'walk', 'action': " + move(30) + "}",
                IntStream.range(0, 200)
                        .mapToObj(i -> track("n" + i, "{'type': 'Motion', 'name': 'walk'}"))
                        .toArray(String[]::new));
        HeadlessEditor crowded = new HeadlessEditor(document, new Background(jobs::add, jobs::add));
        MotionSpec walk = document.motions().all().get(0);
        crowded.state.motions().open(walk, "n0", Optional.of(crowded.item(0)));
        crowded.playhead.seek(3 * FAR);
        crowded.posing.pose();
        catchUp();
        Vec2 before = crowded.posing.pose().position(199);

        crowded.edit((timeline, selected) ->
                Resizing.setDuration(timeline, crowded.item(0).id(), 60, false));

        assertThat(crowded.playhead.isCatchingUp()).isTrue();
        assertThat(crowded.posing.pose().position(199)).isEqualTo(before);
        catchUp();
        assertThat(crowded.playhead.isCatchingUp()).isFalse();
        assertThat(crowded.posing.pose().position(199).x()).isCloseTo(before.x() / 2, withinPercentage(0.1));
    }

    @Test
    void whileCatchingUpThePoseHasTheNodesOfTheNewestEdit() {
        desk.playhead.seek(10);
        Vec2 shown = desk.posing.pose().position(1);
        desk.playhead.seek(FAR);
        desk.editing.editDocument(
                "delete", all -> all.withNodes(new NodeTree(all.nodes().roots().subList(1, NODES))));

        assertThat(desk.playhead.isCatchingUp()).isTrue();
        assertThat(desk.posing.pose().nodes()).isSameAs(desk.editing.document().nodes());
        assertThat(desk.posing.value("n1", NodeFields.POSITION)).isEqualTo(shown);
    }

    @Test
    void playWaitsForItsFrameAndThenPassesEveryOne() {
        List<FiredEvent> fired = new ArrayList<>();
        desk.playhead.onPlayed((first, last) -> fired.addAll(preview.frames().events(first, last)));
        desk.playhead.seek(FAR);
        desk.playhead.play();
        desk.playhead.advance(0.5);
        assertThat(desk.playhead.frame()).isEqualTo(FAR);

        catchUp();
        desk.playhead.advance(0.5);
        desk.playhead.advance(0.5);
        assertThat(desk.playhead.frame()).isEqualTo(FAR + 60);
        assertThat(fired).hasSize(NODES);
    }

    @Test
    void theEndIsReachedOnceItIsKnownUnlessASeekComesFirst() {
        desk.playhead.withLastFrame(desk.playhead::seek);
        assertThat(preview.length()).isEmpty();
        catchUp();
        assertThat(desk.playhead.frame()).isEqualTo(preview.frames().lastFrame());

        setFps(120);
        desk.playhead.withLastFrame(desk.playhead::seek);
        desk.playhead.seek(5);
        catchUp();
        assertThat(desk.playhead.frame()).isEqualTo(5);
    }

    @Test
    void theProblemsFollowAnEditLater() {
        preview.latestProblems();
        catchUp();
        List<Message> before = preview.latestProblems();
        desk.editing.editDocument(
                "delete", all -> all.withNodes(new NodeTree(all.nodes().roots().subList(1, NODES))));

        assertThat(preview.latestProblems()).isEqualTo(before);
        catchUp();
        assertThat(preview.latestProblems())
                .isNotEqualTo(before)
                .isEqualTo(Checker.check(preview.frames().document(), preview.assets()));
    }
}
