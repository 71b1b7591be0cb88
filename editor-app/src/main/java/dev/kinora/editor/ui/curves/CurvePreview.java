package dev.kinora.editor.ui.curves;

import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.PendingEdit;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import java.util.List;
import java.util.Optional;
import javafx.animation.AnimationTimer;

/** Previews curves on the selected blocks, while it plays their time range in a loop. */
final class CurvePreview {
    private static final double PAUSE_SECONDS = 0.35;

    private final EditorState state;
    private final Timeline timeline;
    private final List<Long> ids;
    private final PendingEdit draft;
    private final int frameBefore;
    private final boolean wasPlaying;
    private final double start;
    private final double length;
    private final AnimationTimer loop = new AnimationTimer() {
        @Override
        public void handle(long now) {
            began = began == 0 ? now : began;
            double elapsed = (now - began) / 1e9 % (length + PAUSE_SECONDS);
            state.playhead().seek(Times.frameReaching(start + Math.min(elapsed, length), timeline.fps()));
        }
    };
    private long began;

    CurvePreview(EditorState state) {
        this.state = state;
        draft = state.editing().begin();
        timeline = state.editing().timeline();
        ids = Selected.owners(state.editing());
        frameBefore = state.playhead().frame();
        wasPlaying = state.playhead().playing().get();
        List<Item> items = timeline.outermost(ids);
        start = items.stream().mapToDouble(Item::start).min().orElse(0);
        length = items.stream().mapToDouble(item -> item.span().passEnd()).max().orElse(0) - start;
    }

    /** The ease that the first selected block has. */
    Optional<ActionSpec> present() {
        return ids.stream().findFirst().flatMap(timeline::wrapped).flatMap(wrapped -> wrapped.find(Catalog.EASE));
    }

    /** Shows the blocks with an ease, or with none. */
    void show(Optional<ActionSpec> ease) {
        Edit edit = ease.map(wrapper -> WrapperEdits.setEase(timeline, ids, wrapper))
                .orElseGet(() -> WrapperEdits.clearEase(timeline, ids));
        if (edit instanceof Edit.Done done) {
            draft.show(draft.base().after(done));
        }
        if (!wasPlaying) {
            began = 0;
            loop.start();
        }
    }

    void keep(String label) {
        draft.commit(label);
    }

    /** Discards a curve that was only previewed, and puts the playhead back. */
    void end() {
        loop.stop();
        draft.cancel();
        if (!wasPlaying) {
            state.playhead().seek(frameBefore);
        }
    }
}
