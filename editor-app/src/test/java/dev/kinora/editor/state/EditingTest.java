package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.timeline.ClipboardEdits;
import dev.kinora.editor.edit.timeline.Deletion;
import dev.kinora.editor.edit.timeline.RandomEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
    private final HeadlessEditor desk = new HeadlessEditor("Sequence(A, E)");
    private final Editing editing = desk.editing;

    private void nudge(String node, int by) {
        editing.edit(
                "Nudge",
                node,
                before -> before.withDocument(before.document()
                        .updateNode(node, spec -> spec.with(NodeFields.Z, spec.get(NodeFields.Z) + by))));
    }

    private void save(Path folder, UnaryOperator<Document> repath) {
        desk.state.saved(Origin.of(folder.resolve("saved.kinora.json")), repath);
    }

    @Test
    void scrubbingPlayingMutingAndSelectingChangeNothing() {
        Document opened = editing.document();
        desk.playhead.seek(40);
        desk.playhead.setLoopRange(new LoopRange(10, 20));
        desk.playhead.play();
        desk.playhead.advance(3);
        desk.state.preview().setMuted(List.of(desk.item(0).track().id()), true);
        editing.selectBlocks(List.of(desk.item(0).id()));
        assertThat(editing.document()).isSameAs(opened);
        assertThat(editing.modified().get()).isFalse();
        assertThat(editing.undoLabel()).isEmpty();
    }

    @Test
    void twoQuickPastesAreTwoSteps() {
        String json =
                ClipboardEdits.copy(desk.timeline(), List.of(desk.item(0).id())).orElseThrow();
        desk.edit((timeline, selected) -> ClipboardEdits.paste(
                        timeline, json, false, List.of("b"), OptionalDouble.of(0), Work.unlimited())
                .edit());
        desk.edit((timeline, selected) -> ClipboardEdits.paste(
                        timeline, json, false, List.of("b"), OptionalDouble.of(0), Work.unlimited())
                .edit());
        assertThat(desk.undoAll()).isEqualTo(2);
    }

    @Test
    void nudgesOfOneThingMergeWithinHalfASecond() {
        nudge("a", 1);
        desk.millis += 500;
        nudge("a", 1);
        desk.millis += 501;
        nudge("a", 1);
        nudge("b", 1);
        assertThat(desk.undoAll()).isEqualTo(3);
    }

    @Test
    void nudgesThatCancelOutLeaveNoStep() {
        nudge("a", 1);
        nudge("a", -1);
        assertThat(editing.undoLabel()).isEmpty();
        nudge("a", 1);
        assertThat(desk.undoAll()).isEqualTo(1);
    }

    @Test
    void aNudgeAfterASaveOrAnUndoIsAStepOfItsOwn() {
        nudge("a", 1);
        save(Conformance.FOLDER, UnaryOperator.identity());
        nudge("a", 1);
        editing.undo();
        assertThat(editing.modified().get()).isFalse();
        nudge("a", 2);
        assertThat(editing.redoLabel()).isEmpty();
        assertThat(desk.undoAll()).isEqualTo(2);
    }

    @Test
    void anEmptyOrCancelledGestureIsNoStepAndNeverSaved() {
        Document opened = editing.document();
        editing.begin().commit("Nothing");
        PendingEdit drag = editing.begin();
        drag.show(drag.base().withDocument(Document.EMPTY));
        assertThat(editing.committed()).isSameAs(opened);
        drag.cancel();
        drag.commit("Too late");
        assertThat(editing.document()).isSameAs(opened);
        assertThat(editing.undoLabel()).isEmpty();
    }

    @Test
    void savingKeepsTheHistoryAndTheMarkFollowsTheFile() {
        nudge("a", 1);
        assertThat(editing.modified().get()).isTrue();
        save(Conformance.FOLDER, UnaryOperator.identity());
        assertThat(editing.modified().get()).isFalse();
        editing.undo();
        assertThat(editing.modified().get()).isTrue();
        editing.redo();
        assertThat(editing.modified().get()).isFalse();
    }

    @Test
    void saveAsTakesThePathsOfEveryStepAlong(@TempDir Path folder) {
        desk.state.open(editing.document(), Origin.of(folder.resolve("first.kinora.json")));
        desk.set("p", NodeFields.IMAGE, "art/one.png");
        desk.set("p", NodeFields.IMAGE, "art/two.png");
        save(folder.resolve("below"), document -> PicturePaths.moved(document, folder, folder.resolve("below")));
        assertThat(editing.modified().get()).isFalse();
        assertThat(PicturePaths.all(editing.document())).containsExactly("../art/two.png");
        editing.undo();
        assertThat(PicturePaths.all(editing.document())).containsExactly("../art/one.png");
    }

    @Test
    void undoRestoresTheSelectionAndLeavesThePlayhead() {
        editing.selectBlocks(List.of(desk.item(0).id()));
        Selection selected = editing.selection();
        desk.edit((timeline, ids) -> Deletion.delete(timeline, ids, false));
        desk.playhead.seek(45);
        editing.undo();
        assertThat(editing.selection()).isEqualTo(selected);
        assertThat(desk.playhead.frame()).isEqualTo(45);
        assertThat(editing.modified().get()).isFalse();
    }

    @Test
    void anyRunOfEditsAndPosesUndoneGivesTheFirstDocumentAndRedoneTheLast() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 40); seed++) {
            Document first = new RandomDocuments(seed).document();
            HeadlessEditor random = new HeadlessEditor(first);
            RandomEdits edits = new RandomEdits(seed);
            Random dice = new Random(seed);
            for (int step = 0; step < 12; step++) {
                if (edits.next(random.timeline()).edit() instanceof Edit.Done done) {
                    random.edit((timeline, selected) -> done);
                }
                poseAtRandom(random, dice);
            }
            Document last = random.editing.document();
            assertThat(TraceComparison.reopened(last)).isEqualTo(last);
            int steps = random.undoAll();
            assertThat(random.editing.document()).isEqualTo(first);
            assertThat(random.editing.modified().get()).isFalse();
            IntStream.range(0, steps).forEach(step -> random.editing.redo());
            assertThat(random.editing.document()).isEqualTo(last);
        }
    }

    private static void poseAtRandom(HeadlessEditor desk, Random dice) {
        NodeTree nodes = desk.editing.document().nodes();
        String node = nodes.get(dice.nextInt(nodes.size())).id();
        desk.posing.recording().set(dice.nextBoolean());
        desk.playhead.seek(dice.nextInt(-5, 90));
        switch (dice.nextInt(7)) {
            case 0 -> desk.set(node, NodeFields.SCALE, new Vec2(dice.nextInt(3), 2));
            case 1 -> desk.set(node, NodeFields.OPACITY, dice.nextInt(256));
            case 2 -> desk.set(node, NodeFields.COLOR, Rgb.of(dice.nextInt()));
            case 3 -> desk.set(node, NodeFields.VISIBLE, dice.nextBoolean());
            case 4 -> desk.set(node, NodeFields.IMAGE, "art/blue.png");
            default -> desk.set(node, NodeFields.POSITION, new Vec2(dice.nextInt(300), 7));
        }
        desk.posing.keepTrial("Keep");
    }
}
