package dev.kinora.editor.ui.timeline.gestures;

import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.LoopRange;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.ui.kit.gestures.Gesture;
import dev.kinora.editor.ui.kit.gestures.Pointer;
import dev.kinora.editor.ui.timeline.view.DragFeedback;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.text.Texts;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Draws a loop range along the top of the ruler, or drags its band or one of its ends. */
final class LoopRangeGesture implements Gesture<DragFeedback> {
    private static final Texts TEXT = Texts.of(LoopRangeGesture.class);
    private static final double END_WIDTH = 6;

    /** The part of the loop band that is at some point of the strip. */
    enum BandPart {
        NOTHING,
        FIRST,
        LAST,
        BAND
    }

    private final Playhead playhead;
    private final TimelineView view;
    private final @Nullable LoopRange before;
    private final BandPart part;
    private final int pressFrame;

    LoopRangeGesture(Playhead playhead, TimelineView view, Pointer press) {
        this.playhead = playhead;
        this.view = view;
        before = playhead.loopRange().orElse(null);
        part = partAt(view, press.x());
        pressFrame = view.frameAt(press.x());
    }

    static boolean isOnStrip(Pointer pointer) {
        return pointer.y() < Layout.LOOP_STRIP_HEIGHT + 1 && pointer.x() >= TimeAxis.LEFT;
    }

    static BandPart partAt(TimelineView view, double x) {
        return view.loopBand()
                .map(band -> {
                    if (x < band.x() - END_WIDTH || x > band.right() + END_WIDTH) {
                        return BandPart.NOTHING;
                    }
                    if (x > band.x() + END_WIDTH && x < band.right() - END_WIDTH) {
                        return BandPart.BAND;
                    }
                    return x < band.centreX() ? BandPart.FIRST : BandPart.LAST;
                })
                .orElse(BandPart.NOTHING);
    }

    @Override
    public DragFeedback drag(Pointer pointer) {
        int frame = view.frameAt(pointer.x());
        LoopRange old = before == null ? new LoopRange(0, 0) : before;
        int shift = Math.max(frame - pressFrame, -old.first());
        LoopRange range = switch (part) {
            case NOTHING -> between(pressFrame, frame);
            case FIRST -> between(frame, old.last());
            case LAST -> between(old.first(), frame);
            case BAND -> new LoopRange(old.first() + shift, old.last() + shift);
        };
        playhead.setLoopRange(range);
        return DragFeedback.of(
                TEXT.get("caption.loop", Integer.toString(range.first()), Integer.toString(range.last())));
    }

    private static LoopRange between(int one, int other) {
        return new LoopRange(Math.min(one, other), Math.max(one, other));
    }

    @Override
    public void click(MouseEvent release) {
        playhead.seek(pressFrame);
    }

    @Override
    public void cancel() {
        playhead.setLoopRange(before);
    }
}
