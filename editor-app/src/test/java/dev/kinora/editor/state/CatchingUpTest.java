package dev.kinora.editor.state;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Playback;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Background;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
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

    private static Document crowd(int nodes) {
        return TestDocuments.of(
                IntStream.range(0, nodes).mapToObj(i -> "{'id': 'n" + i + "'}").collect(Collectors.joining(",")),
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
    void aNarrowEditOfALargeDocumentShowsAtOnce() {
        desk.playhead.seek(FAR);
        desk.posing.pose();
        catchUp();

        desk.editing.editDocument(
                "move", all -> all.updateNode("n7", node -> node.with(NodeFields.POSITION, new Vec2(3, 4))));
        assertShowsWhatOneManagerPlays();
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
