package dev.kinora.editor.ui.timeline.view;

import dev.kinora.editor.edit.document.OpenMotion;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Box;
import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.edit.timeline.layout.TimeAxis;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.Refresher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;

/** Handles the scroll bars, the wheel and zooming, and keeps the playhead and the selection in view. */
public final class Scrolling {
    private static final double ZOOM_STEP = 1.4;
    private static final double ZOOM_PER_WHEEL_PIXEL = 1.005;
    private static final double MARGIN = 24;

    private final EditorState state;
    private final TimelineView view;
    private final ObservableBooleanValue pointerBusy;
    private final ScrollBar horizontalBar = new ScrollBar();
    private final ScrollBar verticalBar = new ScrollBar();
    private boolean updatingBars;
    private Selection revealed = Selection.NONE;
    private final Map<Object, Runnable> bookmarks = new HashMap<>();
    private Object subject = 0;
    private int motionDepth;
    private Set<String> unfolded = Set.of();

    public Scrolling(EditorState state, TimelineView view, ObservableBooleanValue pointerBusy) {
        this.state = state;
        this.view = view;
        this.pointerBusy = pointerBusy;
        verticalBar.setOrientation(Orientation.VERTICAL);
        verticalBar.setUnitIncrement(Layout.ROW_HEIGHT);
        onUserScroll(
                horizontalBar,
                time -> view.setAxis(new TimeAxis(time, view.axis().scale())));
        onUserScroll(verticalBar, view::scrollTo);
        view.changed().listen(new Refresher(this::followView));
        state.playhead().frameProperty().addListener((property, before, frame) -> followPlayhead());
        state.editing().changed().listen(this::followEditing);
        state.opened().listen(bookmarks::clear);
        pointerBusy.addListener((property, before, busy) -> {
            // What the pointer selects here is in view already, if only as a part of a folded bar.
            unfolded = state.editing().selection().nodes();
            followEditing();
        });
        view.search().changed().listen(() -> {
            if (!view.search().isActive()) {
                unfoldAndReveal();
            }
        });
        state.editing().restored().listen(this::revealSelection);
        Commands commands = state.commands();
        commands.get(Commands.ZOOM_IN).does(Panel.TIMELINE, () -> true, this::zoomIn);
        commands.get(Commands.ZOOM_OUT).does(Panel.TIMELINE, () -> true, this::zoomOut);
        commands.get(Commands.ZOOM_FIT).does(Panel.TIMELINE, () -> true, view::fit);
    }

    public void addBarsTo(StackPane lanes) {
        StackPane.setAlignment(horizontalBar, Pos.BOTTOM_CENTER);
        StackPane.setMargin(horizontalBar, new Insets(0, 10, 0, TimeAxis.LEFT));
        StackPane.setAlignment(verticalBar, Pos.CENTER_RIGHT);
        StackPane.setMargin(verticalBar, new Insets(Layout.RULER_HEIGHT, 0, 0, 0));
        lanes.getChildren().addAll(horizontalBar, verticalBar);
    }

    /** Takes the vertical bar away while something else covers the rows. */
    public void hideRowsBarWhile(ObservableBooleanValue covered) {
        verticalBar.mouseTransparentProperty().bind(covered);
        verticalBar.opacityProperty().bind(covered.map(hidden -> hidden ? 0 : 1));
    }

    private void onUserScroll(ScrollBar bar, DoubleConsumer scrolled) {
        bar.setFocusTraversable(false);
        bar.valueProperty().addListener((property, before, now) -> {
            if (!updatingBars) {
                scrolled.accept(now.doubleValue());
            }
        });
    }

    private void followView() {
        Layout layout = view.layout();
        TimeAxis axis = layout.axis();
        double seconds = (layout.width() - TimeAxis.LEFT) / axis.scale();
        double hiddenSeconds = Math.max(
                        Math.max(layout.lengthWithSounds(), layout.endOfBursts()),
                        state.playhead().seconds())
                + 2 * MARGIN / axis.scale()
                - seconds;
        updatingBars = true;
        // The range stays fixed while the thumb is dragged, or the thumb would move away from the pointer.
        double range = horizontalBar.isPressed() ? horizontalBar.getMax() : Math.max(hiddenSeconds, axis.start());
        show(horizontalBar, axis.start(), range, seconds);
        horizontalBar.setUnitIncrement(MARGIN / axis.scale());
        show(verticalBar, view.scroll(), view.hiddenHeight(layout.rows()), layout.height() - Layout.RULER_HEIGHT);
        updatingBars = false;
    }

    private static void show(ScrollBar bar, double value, double hidden, double page) {
        bar.setVisible(hidden > 0 && page > 0);
        if (bar.isVisible()) {
            bar.setMax(hidden);
            bar.setVisibleAmount(hidden * page / (hidden + page));
            bar.setBlockIncrement(page);
            bar.setValue(value);
        }
    }

    public void wheel(ScrollEvent event) {
        if (event.isShortcutDown()) {
            view.setAxis(view.axis()
                    .zoomed(Math.pow(ZOOM_PER_WHEEL_PIXEL, event.getDeltaY()), Math.max(event.getX(), TimeAxis.LEFT)));
        } else {
            view.scrollBy(-event.getDeltaX(), -event.getDeltaY());
        }
        event.consume();
    }

    public void zoomIn() {
        zoomAtPlayhead(ZOOM_STEP);
    }

    public void zoomOut() {
        zoomAtPlayhead(1 / ZOOM_STEP);
    }

    private void zoomAtPlayhead(double factor) {
        double x = view.axis().x(state.playhead().seconds());
        view.setAxis(view.axis()
                .zoomed(factor, isInView(x) ? x : (TimeAxis.LEFT + view.layout().width()) / 2));
    }

    private boolean isInView(double x) {
        return x >= TimeAxis.LEFT && x <= view.layout().width();
    }

    /** Scrolls a page at a time, because blocks are hard to read while they keep moving. */
    private void followPlayhead() {
        if (!pointerBusy.get() && !state.playhead().isAtRest()) {
            double seconds = state.playhead().seconds();
            revealTime(seconds, seconds);
        }
    }

    private void revealTime(double from, double to) {
        TimeAxis axis = view.axis();
        double width = view.layout().width();
        if (width > TimeAxis.LEFT && (axis.x(to) < TimeAxis.LEFT || axis.x(from) > width)) {
            double timeBefore = state.playhead().playing().get() ? 0 : (width - TimeAxis.LEFT) / 2 / axis.scale();
            view.setAxis(new TimeAxis(from - timeBefore, axis.scale()));
        }
    }

    /** Fits a new animation or motion into view. Leaving a motion brings back the view from which it was opened. */
    private void followSubject() {
        bookmarks.put(subject, view.bookmark());
        subject = state.editing().snapshot().subject();
        int depth =
                state.editing().snapshot().openMotion().map(OpenMotion::depth).orElse(0);
        Runnable earlier = bookmarks.get(subject);
        if (earlier != null && depth < motionDepth) {
            earlier.run();
        } else {
            view.scrollTo(0);
            view.fit();
        }
        motionDepth = depth;
        if (depth == 0) {
            bookmarks.clear();
        }
    }

    private void followEditing() {
        if (!subject.equals(state.editing().snapshot().subject())) {
            followSubject();
        }
        // Scrolling waits for the release, since it would move the pressed block from under the pointer.
        if (!pointerBusy.get()
                && !state.editing().isDrafting()
                && !revealed.equals(state.editing().selection())) {
            revealed = state.editing().selection();
            if (unfolded.equals(revealed.nodes())) {
                revealSelection();
            } else {
                unfoldAndReveal();
            }
        }
    }

    /** Blocks of several nodes unfold nothing, so that Select All leaves the folds alone. */
    private void unfoldAndReveal() {
        Selection selection = state.editing().selection();
        unfolded = selection.nodes();
        if (selection.blocks().isEmpty() || unfolded.size() == 1) {
            view.unfoldAbove(unfolded);
        }
        revealSelection();
    }

    /** Scrolls to the first of what is selected, unless some of it shows already. */
    private void revealSelection() {
        Selection selection = state.editing().selection();
        Layout layout = view.layout();
        List<Item> items = selection.blocks().stream()
                .flatMap(id -> layout.timeline().item(layout.timeline().ownerOf(id)).stream())
                .toList();
        List<Integer> rows = items.isEmpty()
                ? selection.nodes().stream()
                        .map(layout.rows()::indexCovering)
                        .filter(row -> row >= 0)
                        .toList()
                : items.stream()
                        .map(layout.rows()::indexOf)
                        .filter(row -> row >= 0)
                        .toList();
        if (!rows.isEmpty() && rows.stream().allMatch(row -> overhang(layout, row) != 0)) {
            view.scrollBy(0, overhang(layout, rows.get(0)));
        }
        TimeAxis axis = layout.axis();
        if (!items.isEmpty()
                && items.stream()
                        .noneMatch(item -> axis.x(item.span().reach()) >= TimeAxis.LEFT
                                && axis.x(item.start()) <= layout.width())) {
            revealTime(items.get(0).start(), items.get(0).end());
        }
    }

    /** How far a row sticks out below the view, or above it if that is negative. */
    private static double overhang(Layout layout, int row) {
        Box box = layout.wholeRowBox(row);
        return box.y() < Layout.RULER_HEIGHT
                ? box.y() - Layout.RULER_HEIGHT
                : Math.max(0, box.bottom() - layout.height());
    }
}
