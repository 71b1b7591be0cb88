package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.gestures.Gesture;
import dev.kinora.editor.ui.kit.gestures.GestureTracker;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Runs the timeline's gestures, and scrolls while a drag is past the edge of the lanes. */
public final class TimelinePointer extends GestureTracker<DragFeedback> {
    private static final double DRAG_PIXELS = 4;
    private static final double SCROLL_PER_PIXEL = 0.25;
    private static final double MAX_SCROLL_STEP = 30;

    private final TimelineView view;
    private final GestureChooser chooser;
    private final HoverFeedback hoverFeedback;
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final AnimationTimer autoScroll = Refresher.everyPulse(now -> scrollAtEdge());
    private boolean scrubbing;

    public TimelinePointer(Region surface, TimelineView view, GestureChooser chooser, HoverFeedback hoverFeedback) {
        super(surface, DRAG_PIXELS);
        this.view = view;
        this.chooser = chooser;
        this.hoverFeedback = hoverFeedback;
    }

    /** Whether a gesture is under way. */
    public ObservableBooleanValue busy() {
        return busy;
    }

    @Override
    protected boolean startsGesture(MouseEvent press) {
        return press.getButton() != MouseButton.SECONDARY && !press.isPopupTrigger();
    }

    @Override
    protected Gesture<DragFeedback> choose(MouseEvent press) {
        busy.set(true);
        scrubbing = GestureChooser.scrubs(pointer());
        hoverFeedback.show(DragFeedback.NONE, pointer());
        return chooser.press(press);
    }

    @Override
    protected void otherButtonPressed() {
        cancel();
    }

    @Override
    protected void show(DragFeedback feedback, Pointer at) {
        hoverFeedback.show(feedback, at);
        if (feedback.autoScrolls()) {
            autoScroll.start();
        }
    }

    @Override
    protected void ended() {
        autoScroll.stop();
        hoverFeedback.clear();
        busy.set(false);
    }

    @Override
    protected void hover(@Nullable Pointer at) {
        hoverFeedback.hover(at);
    }

    private void scrollAtEdge() {
        double right = scrollStep(pointer().x(), TimeAxis.LEFT, surface.getWidth() - Layout.ROW_HEIGHT / 2);
        double down = scrubbing
                ? 0
                : scrollStep(pointer().y(), Layout.RULER_HEIGHT, surface.getHeight() - Layout.BLOCK_MARGIN);
        double start = view.axis().start();
        double scroll = view.scroll();
        if (right != 0 || down != 0) {
            view.scrollBy(right, down);
        }
        if (view.axis().start() == start && view.scroll() == scroll) {
            autoScroll.stop();
        } else {
            follow();
        }
    }

    /** The pixels to scroll in one frame, which grow with the distance of a position outside a range. */
    private static double scrollStep(double position, double low, double high) {
        double distance = position < low ? position - low : Math.max(0, position - high);
        return Math.signum(distance) * Math.min(MAX_SCROLL_STEP, Math.ceil(Math.abs(distance) * SCROLL_PER_PIXEL));
    }
}
