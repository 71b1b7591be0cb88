package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.gestures.Gesture;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.MouseEvent;

/** Selects what a box touches. A click selects the row's node and no block. */
final class SelectBlocksGesture implements Gesture<DragFeedback> {
    private final Editing editing;
    private final TimelineView view;
    private final Optional<String> node;
    private final Selection before;
    private final boolean adds;
    private final double pressTime;
    private final double pressY;

    SelectBlocksGesture(Editing editing, TimelineView view, Optional<String> node, Pointer press) {
        this.editing = editing;
        this.view = view;
        this.node = node;
        before = editing.selection();
        adds = press.shortcut() || press.shift();
        pressTime = view.axis().time(press.x());
        pressY = press.y() + view.scroll();
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        Layout layout = view.layout();
        TimeAxis axis = layout.axis();
        double x = Math.max(TimeAxis.LEFT, pointer.x());
        double y = Math.max(Layout.RULER_HEIGHT, pointer.y());
        Box box = Box.between(axis.x(pressTime), pressY - view.scroll(), x, y);
        int firstRow = layout.rowAt(box.y() + Layout.BLOCK_MARGIN);
        int lastRow = layout.rowAt(box.bottom() - Layout.BLOCK_MARGIN);
        Set<Long> ids = new LinkedHashSet<>(adds ? before.blocks() : Set.of());
        ids.addAll(layout.rows().within(firstRow, lastRow, axis.time(box.x()), axis.time(box.right())));
        editing.select(before.withBlocks(ids, editing.animation()));
        return DragFeedback.NONE.with(DragFeedback.Kind.FRAME, box);
    }

    @Override
    public void click(MouseEvent release) {
        if (!adds) {
            editing.select(node.map(Selection::ofNode).orElse(Selection.ofNodes(before.nodes())));
        }
    }

    @Override
    public void cancel() {
        editing.select(before);
    }
}
