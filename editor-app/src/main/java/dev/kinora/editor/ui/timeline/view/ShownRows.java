package dev.kinora.editor.ui.timeline.view;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.layout.Folds;
import dev.kinora.editor.edit.timeline.layout.Rows;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.fields.NodeSearch;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rows that the timeline shows, as edits, folding, a search and a drag change them. */
final class ShownRows {
    /** A document with more rows than this opens with one row to each node that has no blocks below it. */
    private static final int MANY_ROWS = 40;

    private final Editing editing;
    private final NodeSearch search;
    private final Folds folds = new Folds();
    private @Nullable Rows live;
    private @Nullable Rows frozen;

    /** The last timeline that was no draft, and the animation or motion that it showed. */
    private Timeline settled;

    private Object subject;

    ShownRows(Editing editing, NodeSearch search) {
        this.editing = editing;
        this.search = search;
        settled = editing.timeline();
        subject = editing.snapshot().subject();
    }

    /** Starts afresh for a document that has just been opened. */
    void reset() {
        folds.clear();
        settled = editing.timeline();
        Rows unfolded = new Rows(settled, folds);
        folds.setFolded(unfolded.size() > MANY_ROWS ? unfolded.innermostOfSeveralRows() : List.of(), true);
        live = null;
    }

    /** The rows of the timeline as it is now, even in a drag. */
    Rows live() {
        Timeline timeline = editing.timeline();
        if (!editing.isDrafting() && !timeline.equals(settled)) {
            followEdit(timeline);
        }
        if (live == null || !live.timeline().equals(timeline)) {
            live = new Rows(timeline, folds, search::shows);
        }
        return live;
    }

    private void followEdit(Timeline timeline) {
        Object shown = editing.snapshot().subject();
        // Deleting or adding an animation can bring another to the same place in the list.
        if (shown.equals(subject)
                && timeline.animation().name().equals(settled.animation().name())) {
            folds.keepRowsInPlace(settled, timeline);
        } else {
            folds.unfoldLanes();
        }
        subject = shown;
        settled = timeline;
        live = null;
    }

    /** The rows as they were when a drag began, if one is under way. */
    Optional<Rows> frozen() {
        return Optional.ofNullable(frozen);
    }

    void setFrozen(boolean freezes) {
        frozen = freezes ? live() : null;
    }

    /** Call {@link #rebuild()} after changing these. */
    Folds folds() {
        return folds;
    }

    void rebuild() {
        live = null;
        frozen = frozen == null ? null : new Rows(frozen.timeline(), folds, search::shows);
    }
}
