package dev.kinora.editor.ui.timeline.graph;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.graph.GraphKey;
import dev.kinora.editor.edit.graph.GraphSegment;
import dev.kinora.editor.edit.graph.KeyEdits;
import dev.kinora.editor.edit.graph.PropertyGraph;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.internal.text.Texts;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableBooleanValue;

/** Adds and removes keys, at the pointer or at the playhead. */
final class KeyCommands {
    private static final Texts TEXT = Texts.of(KeyCommands.class);
    private static final String ADD = "graph.key.add";
    private static final String REMOVE = "graph.key.remove";

    private final GraphView view;
    private final EditorState state;
    private final ObservableBooleanValue shown;

    KeyCommands(GraphView view, ObservableBooleanValue shown) {
        this.view = view;
        this.shown = shown;
        state = view.state;
        Commands.Adder menu = state.commands().in(CommandMenu.BLOCK, TEXT);
        menu.add(ADD, 70)
                .keys("Shift+K")
                .explains(() -> Optional.of(TEXT.get("add.wrong")))
                .actsOn(
                        this::segmentAtPlayhead,
                        segment -> add(segment, state.playhead().frame()));
        menu.add(REMOVE, 70)
                .keys("Alt+K")
                .explains(() -> Optional.of(TEXT.get("remove.wrong")))
                .actsOn(this::keyAtPlayhead, this::remove);
    }

    private Stream<PropertyGraph> inFocus() {
        return shown.get() && !state.playhead().isAtRest() && view.isCurrent()
                ? view.layout().curves().values().stream().filter(graph -> graph.property() == view.focus())
                : Stream.empty();
    }

    private Optional<GraphSegment> segmentAtPlayhead() {
        return inFocus()
                .flatMap(graph -> graph.segmentAt(state.playhead().seconds()).stream())
                .findFirst();
    }

    private Optional<GraphKey> keyAtPlayhead() {
        double now = state.playhead().seconds() + Times.TOLERANCE;
        return inFocus()
                .flatMap(graph -> graph.keysBetween(now - 1 / view.time.fps(), now).stream())
                .filter(GraphKey::atEnd)
                .findFirst();
    }

    void add(GraphSegment segment, int frame) {
        Assets assets = state.preview().assets();
        segment.lock()
                .map(GraphStyle::why)
                .ifPresentOrElse(
                        state::notice,
                        () -> state.longEdits()
                                .start(
                                        TEXT.get("step.add"),
                                        (timeline, work) -> KeyEdits.add(timeline, segment, frame, assets, work),
                                        edit -> finish(TEXT.get("step.add"), edit)));
    }

    void remove(GraphKey key) {
        if (key.atEnd()) {
            finish(TEXT.get("step.remove"), KeyEdits.remove(state.editing().timeline(), key));
        }
    }

    /** Unlike an edit in the lanes, this leaves all the nodes selected, so that their curves stay. */
    private void finish(String step, Edit edit) {
        if (edit instanceof Edit.Done done) {
            state.editing()
                    .edit(
                            step,
                            before -> before.withAnimation(done.animation())
                                    .withSelection(new Selection(
                                            before.selection().nodes(), new LinkedHashSet<>(done.selection()))));
        } else if (edit instanceof Edit.Refused refused) {
            state.notice(refused.reason());
        }
    }
}
