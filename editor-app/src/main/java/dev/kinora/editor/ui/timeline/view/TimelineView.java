package dev.kinora.editor.ui.timeline.view;

import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.lanes.FrameClock;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Badges;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.Rows;
import dev.kinora.editor.edit.timeline.layout.Snapping;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.state.Signal;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.fields.NodeSearch;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the timeline shows and where it is scrolled to. None of it is part of the document. */
public final class TimelineView {
    private static final double EMPTY_LENGTH = 2;

    /** Long music is not fitted whole, which would leave the blocks too small to work on. */
    private static final double SOUND_TAIL = 2;

    /** Extra room below the last row, so that the horizontal scroll bar need not cover it. */
    private static final double SCROLL_BAR = 8;

    private final EditorState state;
    private final NodeSearch search;
    private final PlayedBursts bursts;
    private final ShownRows rows;
    private final Signal changed = new Signal();
    private final Signal refitted = new Signal();
    private TimeAxis axis = new TimeAxis(0, 400);
    private double scroll;
    private double lowered;
    private double width;
    private double height;
    private double fittedLength = EMPTY_LENGTH;
    private boolean fitted = true;
    private @Nullable Timeline fittedTimeline;

    private @Nullable Badges badges;
    private boolean badgesStale;
    private @Nullable Layout layout;
    private boolean showsResult;
    private @Nullable String restBurstNode;

    public TimelineView(EditorState state, NodeSearch search) {
        this.state = state;
        this.search = search;
        rows = new ShownRows(state.editing(), search);
        search.changed().listen(this::followSearch);
        bursts = new PlayedBursts(state);
        state.editing().changed().listen(this::deselectRestBurst);
        state.editing().changed().listen(this::invalidate);
        Stream.of(state.preview().changed(), state.preview().caughtUp())
                .forEach(signal -> signal.listen(() -> {
                    badgesStale = true;
                    invalidate();
                }));
        state.preview().changed().listen(new Refresher(this::fitSoundsReadSince));
        state.opened().listen(() -> {
            rows.reset();
            layout = null;
            scroll = 0;
            fit();
        });
    }

    /** Fires when {@link #layout()} may have changed. */
    public Signal changed() {
        return changed;
    }

    private void invalidate() {
        layout = null;
        changed.fire();
    }

    public Layout layout() {
        if (layout == null) {
            Rows live = rows.live();
            Rows shown = rows.frozen()
                    .filter(frozen -> !(showsResult && live.linesUpWith(frozen)))
                    .orElse(live);
            scroll = Math.max(0, Math.min(scroll, hiddenHeight(shown)));
            layout = layoutOf(shown);
        }
        return layout;
    }

    /** How much of the rows does not fit. */
    double hiddenHeight(Rows shown) {
        return Math.max(0, shown.height() + Layout.RULER_HEIGHT + SCROLL_BAR - height);
    }

    private Layout layoutOf(Rows shown) {
        // Finding problems is too slow to repeat on each move of a drag.
        if (badges == null || (badgesStale && !state.editing().isDrafting())) {
            badges = new Badges(state.editing().timeline(), state.preview().latestProblems());
            badgesStale = false;
        }
        return new Layout(
                shown,
                badges,
                axis,
                new Box(0, scroll - lowered, width, height),
                state.preview().assets().sounds(),
                bursts.upTo(Math.max(axis.time(width), state.playhead().seconds())));
    }

    /** Keeps the rows where they are until {@link #unfreezeRows()}, so that they do not shift under a drag. */
    public void freezeRows() {
        rows.setFrozen(true);
    }

    /** The layout of the frozen rows, at the present zoom and scroll. */
    public Layout frozenLayout() {
        return rows.frozen().map(this::layoutOf).orElseGet(this::layout);
    }

    /** Shows a drag's result if that is wanted and it has the same rows as before. Returns whether it shows. */
    public boolean showResult(boolean wanted) {
        showsResult = wanted;
        invalidate();
        return wanted && layout().rows().equals(rows.live());
    }

    public void unfreezeRows() {
        rows.setFrozen(false);
        invalidate();
    }

    /** Folds the nodes, or unfolds them if all are folded. */
    public void toggleFolds(Collection<String> nodes) {
        rows.folds().toggle(nodes);
        refold();
    }

    public void foldFurther() {
        rows.folds().foldFurther(state.editing().timeline());
        refold();
    }

    /** Unfolds the parents that hide these nodes. */
    void unfoldAbove(Collection<String> nodes) {
        if (rows.folds().unfoldAbove(state.editing().document().nodes(), nodes)) {
            refold();
        }
    }

    private void followSearch() {
        if (search.isActive()) {
            rows.folds().showFound(state.editing().document().nodes(), search.found());
        } else {
            rows.folds().endSearch();
        }
        scroll = 0;
        refold();
    }

    public NodeSearch search() {
        return search;
    }

    public void toggleGroup(long group) {
        rows.folds().toggleGroup(group);
        refold();
    }

    private void refold() {
        rows.rebuild();
        invalidate();
    }

    /** Whether this burst is selected. One that no marker starts has no id for the selection to hold, so it is noted here. */
    public boolean isSelected(Burst burst) {
        Selection selection = state.editing().selection();
        return burst.fromRest()
                ? burst.node().equals(restBurstNode) && selection.equals(Selection.ofNode(burst.node()))
                : burst.startMarker().filter(selection.blocks()::contains).isPresent();
    }

    /** Selects a burst's markers, or its node if none starts it. */
    public void select(Burst burst) {
        Editing editing = state.editing();
        editing.select(Selection.ofNode(burst.node())
                .withBlocks(burst.startMarker().isPresent() ? burst.markers() : List.of(), editing.animation()));
        restBurstNode = burst.fromRest() ? burst.node() : null;
        changed.fire();
    }

    /** Lets the selected node stand for itself again, and not for its burst. */
    public void deselectRestBurst() {
        restBurstNode = null;
    }

    public TimeAxis axis() {
        return axis;
    }

    public void setAxis(TimeAxis chosen) {
        fitted = false;
        axis = chosen;
        invalidate();
    }

    /** Shows the whole animation, and goes on doing so through changes of size until the user zooms or pans. */
    public void fit() {
        fittedTimeline = state.editing().timeline();
        double length = Math.min(
                Math.max(layout().lengthWithSounds(), layout().endOfBursts()),
                2 * fittedTimeline.length() + SOUND_TAIL);
        fittedLength = length > 0 ? Math.max(1, length) : EMPTY_LENGTH;
        fitted = true;
        resize(width, height);
        refitted.fire();
    }

    /** Returns a way back to the present zoom and scroll. */
    Runnable bookmark() {
        TimeAxis oldAxis = axis;
        boolean wasFitted = fitted;
        double oldScroll = scroll;
        return () -> {
            fit();
            if (!wasFitted) {
                setAxis(oldAxis);
            }
            scrollTo(oldScroll);
        };
    }

    /** Fires after each {@link #fit()}. */
    public Signal refitted() {
        return refitted;
    }

    private void fitSoundsReadSince() {
        if (fitted && state.editing().timeline().equals(fittedTimeline)) {
            fit();
        }
    }

    public void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
        axis = fitted ? TimeAxis.fitting(fittedLength, width) : axis;
        invalidate();
    }

    /** Draws the rows lower by so many pixels, even if that leaves a gap above the first. 0 puts them back. */
    public void lowerRows(double pixels) {
        lowered = pixels;
        invalidate();
    }

    public double scroll() {
        return scroll;
    }

    public void scrollTo(double pixels) {
        scroll = Math.rint(Math.max(0, Math.min(pixels, hiddenHeight(layout().rows()))));
        invalidate();
    }

    /** Scrolls by distances that are positive towards later times and lower rows. */
    public void scrollBy(double right, double down) {
        if (right != 0) {
            setAxis(axis.panned(right));
        }
        scrollTo(scroll + down);
    }

    public FrameClock clock() {
        return FrameClock.of(state.editing().document());
    }

    public float fps() {
        return state.editing().document().stage().fps();
    }

    public double xOfFrame(int frame) {
        return frame == Playhead.REST ? (TimeAxis.HEADER_WIDTH + TimeAxis.LEFT) / 2 : axis.x(frame / (double) fps());
    }

    public int frameAt(double x) {
        return Math.max(0, Math.min(Times.nearestFrame(axis.time(x), fps()), AnimationFrames.MAX_FRAME));
    }

    /** The loop range's band on the ruler. */
    public Optional<Box> loopBand() {
        return state.playhead()
                .loopRange()
                .map(range ->
                        Box.between(xOfFrame(range.first()), 0, xOfFrame(range.last()), Layout.LOOP_STRIP_HEIGHT));
    }

    /** Snapping for a drag of these items or tracks that starts now. */
    public Snapping snapping(Collection<Long> dragged) {
        FrameClock clock = state.editing().timeline().clockFor(dragged);
        Playhead playhead = state.playhead();
        Stream<Integer> loop = playhead.loopRange().stream().flatMap(range -> Stream.of(range.first(), range.last()));
        List<Double> now = playhead.isAtRest() ? List.of() : List.of(clock.timeOf(playhead.frame()));
        List<Double> loopEnds = loop.map(frame -> clock.timeOf(frame)).toList();
        return new Snapping(state.editing().timeline(), now, loopEnds, dragged);
    }
}
