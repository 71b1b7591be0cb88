package dev.kinora.editor.state;

import dev.kinora.editor.edit.document.OpenMotion;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.text.Location;
import java.util.List;
import java.util.Optional;

/** Opens and closes motions for editing in place. The playhead keeps its place in the scene. Neither is an edit. */
public final class MotionEditing {
    private final Editing editing;
    private final Playhead playhead;

    MotionEditing(Editing editing, Playhead playhead) {
        this.editing = editing;
        this.playhead = playhead;
    }

    /** Shows a motion on a node, in the place of an instance of the timeline if there is one. */
    public void open(MotionSpec motion, String node, Optional<Item> instance) {
        editing.cancelDraft();
        Snapshot before = editing.snapshot();
        Optional<OpenMotion> outer = before.openMotion().filter(open -> instance.isPresent());
        double start = instance.map(Item::start).orElse(0.0);
        long block = instance.map(Item::id).orElse(Location.NO_BLOCK);
        OpenMotion open = OpenMotion.of(
                before.document(),
                motion,
                node,
                block,
                start + outer.map(OpenMotion::start).orElse(0.0),
                outer.orElse(null));
        int frame = playhead.frame() - frames(start);
        editing.show(before.withOpenMotion(open).withSelection(Selection.ofNode(node)));
        // At Rest a drag on the stage would move the node, not the motion.
        playhead.seek(
                frame >= 0 && frame <= Times.frameReaching(editing.timeline().length(), fps()) ? frame : 0);
    }

    /** Goes back to the animation, or to the motion from which this one was opened. */
    public void close() {
        editing.cancelDraft();
        editing.snapshot().openMotion().ifPresent(open -> {
            OpenMotion outer = open.outer();
            Snapshot after = editing.snapshot().withOpenMotion(outer);
            editing.show(after.selecting(outer == null ? List.of(open.instance()) : List.of()));
            if (!playhead.isAtRest() && !playhead.playing().get()) {
                playhead.step(frames(open.start() - (outer == null ? 0 : outer.start())));
            }
        });
    }

    private int frames(double seconds) {
        return Times.nearestFrame(seconds, fps());
    }

    private float fps() {
        return editing.document().stage().fps();
    }
}
