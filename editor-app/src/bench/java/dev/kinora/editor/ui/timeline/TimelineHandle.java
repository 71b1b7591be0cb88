package dev.kinora.editor.ui.timeline;

import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import javafx.scene.Node;

/** Reaches the timeline's view from outside its package. */
public final class TimelineHandle {
    private final TimelineView view;

    public TimelineHandle(Node panel) {
        view = ((TimelinePanel) panel).view();
    }

    /** Sets the zoom, which asks for a new layout and a repaint as every scroll does. */
    public Layout show(TimeAxis axis) {
        view.setAxis(axis);
        return view.layout();
    }
}
