package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Background;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** An editor without a window, on a clock that the test turns. */
final class HeadlessEditor {
    final EditorState state;
    final Editing editing;
    final Playhead playhead;
    final Posing posing;
    long millis;

    /** Opens tracks written as {@link Trees}. */
    HeadlessEditor(String tracks) {
        this(Trees.document(tracks));
    }

    HeadlessEditor(Document document) {
        this(document, Background.NONE);
    }

    HeadlessEditor(Document document, Background background) {
        Origin origin = new Origin("test", Conformance.FOLDER, null);
        state = new EditorState(origin, () -> millis, background);
        state.open(document, origin);
        editing = state.editing();
        playhead = state.playhead();
        posing = state.posing();
    }

    HeadlessEditor recordingAt(int frame) {
        posing.recording().set(true);
        playhead.seek(frame);
        return this;
    }

    <T> void set(String node, Field<T> field, T value) {
        Posing.PoseChange gesture = posing.begin();
        gesture.show(field, Map.of(node, value));
        gesture.commit("Set " + field);
    }

    Timeline timeline() {
        return Timeline.of(editing.document(), editing.animation());
    }

    /** The item at a place in the file, groups before their insides. */
    Item item(int place) {
        return List.copyOf(timeline().items()).get(place);
    }

    /** Makes an edit of the selected items as one undo step. */
    void edit(BiFunction<Timeline, Set<Long>, Edit> change) {
        Edit edit = change.apply(timeline(), editing.selection().blocks());
        assertThat(edit)
                .isInstanceOfSatisfying(
                        Edit.Done.class,
                        done -> editing.edit(
                                "Edit",
                                before -> before.withAnimation(done.animation()).selecting(done.selection())));
    }

    <T> T valueAt(int frame, String node, Field<T> field) {
        return poseAt(frame).get(editing.document().nodes().indexOf(node), field);
    }

    Pose poseAt(int frame) {
        return state.preview().frames().pose(frame);
    }

    void expectTracks(String tracks) {
        assertThat(editing.animation().tracks()).isEqualTo(Trees.tracks(tracks));
    }

    /** Returns how many steps there were. */
    int undoAll() {
        int steps = 0;
        for (; editing.undoLabel().isPresent(); steps++) {
            editing.undo();
        }
        return steps;
    }
}
