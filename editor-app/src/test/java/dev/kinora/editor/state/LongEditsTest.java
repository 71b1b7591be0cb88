package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.ClipboardEdits;
import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.editor.edit.timeline.Splitting;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Cancelling;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Edits that take long, in an editor whose background runs when the test says so. */
class LongEditsTest {
    private static final String LONG = "MoveBy(300, [300, 0]); b: A";
    private static final String BUSY = "Sequence(DelayTime(20), RotateTo(2, 90))" + "; A".repeat(100);

    private final Queue<Runnable> jobs = new ArrayDeque<>();
    private final HeadlessEditor desk = new HeadlessEditor(Trees.document(LONG), new Background(jobs::add, jobs::add));
    private final LongEdits edits = desk.state.longEdits();

    private void split(int place, int frame) {
        List<Long> ids = List.of(desk.item(place).id());
        desk.state.editTimelineAtLength(
                "Split", (timeline, work) -> Splitting.split(timeline, ids, frame, TraceComparison.ASSETS, work));
    }

    private Work pendingWork() {
        return edits.pending().get().orElseThrow().work();
    }

    private void catchUp() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }

    @Test
    void aShortEditIsMadeAtOnce() {
        split(1, 30);
        assertThat(edits.pending().get()).isEmpty();
        desk.expectTracks("MoveBy(300, [300, 0]); b: Sequence(MoveBy(0.5, [30, 0]), MoveBy(0.5, [30, 0]))");
    }

    @Test
    void aLongEditIsOneUndoStepWhenItIsDoneWhateverIsSelectedMeanwhile() {
        split(0, 60);
        Work work = pendingWork();
        desk.expectTracks(LONG);
        desk.editing.selectBlocks(List.of(desk.item(1).id()));
        catchUp();
        desk.expectTracks("Sequence(MoveBy(1, [1, 0]), MoveBy(299, [299, 0])); b: A");
        assertThat(work.progress()).isBetween(0.8, 1.0);
        assertThat(edits.pending().get()).isEmpty();
        assertThat(desk.undoAll()).isEqualTo(1);
    }

    @Test
    void cancellingStopsThePlayingAndChangesNothing() {
        split(0, 60);
        Work work = pendingWork();
        edits.cancel();
        catchUp();
        assertThat(work.progress()).isZero();
        desk.expectTracks(LONG);
        assertThat(desk.undoAll()).isZero();
    }

    @Test
    void aFinishedResultIsDroppedIfTheDocumentChangesBeforeItArrives() {
        List<String> overtaken = new ArrayList<>();
        edits.onOvertaken(overtaken::add);
        split(0, 60);
        Work work = pendingWork();
        while (work.progress() == 0) {
            jobs.remove().run();
        }
        desk.editing.editAnimation("Replace", animation -> animation.withTracks(Trees.tracks("B")));
        catchUp();
        desk.expectTracks("B");
        assertThat(overtaken).containsExactly("Split");
    }

    @Test
    void openingADocumentOrStartingAnotherEditEndsThePendingOne() {
        Document document = desk.editing.document();
        split(0, 60);
        desk.state.open(document, desk.state.origin().get());
        catchUp();
        desk.expectTracks(LONG);
        split(0, 60);
        split(0, 120);
        catchUp();
        desk.expectTracks("Sequence(MoveBy(2, [2, 0]), MoveBy(298, [298, 0])); b: A");
    }

    @Test
    void aPasteOrADuplicateStopsWhereverItIsCancelled() {
        Timeline timeline = desk.timeline();
        List<Long> ids = List.of(desk.item(0).id(), desk.item(1).id());
        String json = ClipboardEdits.copy(timeline, ids.subList(1, 2)).orElseThrow();
        List<Function<Work, Edit>> changes = List.of(
                work -> Moving.duplicate(timeline, ids, work),
                work -> ClipboardEdits.paste(timeline, json, false, List.of("a", "b", "c"), OptionalDouble.of(0), work)
                        .edit());
        for (Function<Work, Edit> change : changes) {
            AtomicInteger places = new AtomicInteger();
            assertThat(Work.watched(work -> places.incrementAndGet()).attempt(change))
                    .containsInstanceOf(Edit.Done.class);
            assertThat(places).hasValueGreaterThan(8);
            for (int passed = 0; passed < places.get(); passed++) {
                assertThat(Cancelling.after(passed).attempt(change)).isEmpty();
            }
        }
    }

    private HeadlessEditor keyedLate() {
        HeadlessEditor late = new HeadlessEditor(Trees.document(BUSY), new Background(jobs::add, jobs::add));
        catchUp();
        late.recordingAt(21 * 60);
        catchUp();
        late.set("a", NodeFields.ROTATION, new Vec2(10, 10));
        return late;
    }

    @Test
    void aKeyThatTakesLongShowsAsATrialPoseUntilItIsRecorded() {
        HeadlessEditor late = keyedLate();
        assertThat(late.state.longEdits().pending().get()).isPresent();
        assertThat(late.posing.hasTrial()).isTrue();
        late.expectTracks(BUSY);
        catchUp();
        assertThat(late.posing.hasTrial()).isFalse();
        Pose keyed = late.state.preview().frames().pose(21 * 60);
        assertThat(keyed.get(keyed.nodes().indexOf("a"), NodeFields.ROTATION).x())
                .isCloseTo(10, within(0.05f));
        assertThat(late.undoAll()).isEqualTo(1);
    }

    @Test
    void aCancelledKeyLeavesTheDocumentAndKeepsTheTrialPose() {
        HeadlessEditor late = keyedLate();
        late.state.longEdits().cancel();
        catchUp();
        assertThat(late.posing.hasTrial()).isTrue();
        assertThat(late.undoAll()).isZero();
    }

    @Test
    void aFaultEndsTheEditAndIsReported() {
        desk.state.editTimelineAtLength("Faulty", (timeline, work) -> {
            work.spend(Integer.MAX_VALUE);
            throw new IllegalStateException("fault");
        });
        assertThatThrownBy(this::catchUp).hasMessage("fault");
        catchUp();
        assertThat(edits.pending().get()).isEmpty();
    }
}
