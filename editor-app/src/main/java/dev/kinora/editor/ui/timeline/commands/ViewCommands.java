package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.edit.timeline.lanes.Container;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.edit.timeline.layout.Rows;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.editor.ui.timeline.view.TrackSwitch;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The timeline's commands that do not edit: selecting, folding, muting and moving the playhead. */
public final class ViewCommands {
    static final String FOLD = "timeline.fold";
    public static final String FOLD_ALL = "timeline.foldAll";
    static final String MUTE = "timeline.mute";
    static final String SOLO = "timeline.solo";

    private static final Texts TEXT = Texts.of(ViewCommands.class);

    private final EditorState state;
    private final Editing editing;
    private final TimelineView view;

    public ViewCommands(EditorState state, TimelineView view) {
        this.state = state;
        this.editing = state.editing();
        this.view = view;

        Commands.Adder playMenu = state.commands().in(CommandMenu.PLAY, TEXT);
        Commands.Adder viewMenu = state.commands().in(CommandMenu.VIEW, TEXT);
        state.commands().get(Commands.SELECT_ALL).does(Panel.TIMELINE, () -> true, this::selectAll);
        addStepCommand("block.previous", "Shortcut+Left", (rows, item) -> rows.neighbour(item, -1));
        addStepCommand("block.next", "Shortcut+Right", (rows, item) -> rows.neighbour(item, 1));
        addStepCommand("block.above", "Up", (rows, item) -> rows.nearest(rows.indexOf(item) - 1, -1, item.start()));
        addStepCommand("block.below", "Down", (rows, item) -> rows.nearest(rows.indexOf(item) + 1, 1, item.start()));
        playMenu.add("timeline.toStart", 40)
                .keys("Open Bracket")
                .does(
                        this::hasBlocks,
                        () -> seek(items().mapToDouble(Item::start).min()));
        playMenu.add("timeline.toEnd", 40)
                .keys("Close Bracket")
                .does(this::hasBlocks, () -> seek(items().mapToDouble(Item::end).max()));
        playMenu.add(MUTE, 55)
                .keys("Shift+M")
                .does(this::hasTracks, () -> TrackSwitch.MUTE.toggle(state.preview(), selectedTracks(state)));
        playMenu.add(SOLO, 55)
                .keys("Shift+S")
                .does(this::hasTracks, () -> TrackSwitch.SOLO.toggle(state.preview(), selectedTracks(state)));
        viewMenu.add(FOLD, 40).keys("U").does(() -> hasTracks() || hasParents(), this::fold);
        viewMenu.add(FOLD_ALL, 40)
                .keys("Shift+U")
                .icon("mdi2u-unfold-less-horizontal")
                .does(
                        () -> editing.document().nodes().size() > 0
                                || !editing.animation().tracks().isEmpty(),
                        view::foldFurther);
    }

    private boolean hasBlocks() {
        return !editing.selection().blocks().isEmpty();
    }

    private boolean hasParents() {
        return editing.selection().nodes().stream()
                .flatMap(id -> editing.document().nodes().find(id).stream())
                .anyMatch(node -> !node.children().isEmpty());
    }

    private boolean hasTracks() {
        return !selectedTracks(state).isEmpty();
    }

    /** The tracks that hold the selected blocks, or else those of the selected nodes. */
    static List<Long> selectedTracks(EditorState state) {
        Timeline timeline = state.editing().timeline();
        Selection selection = state.editing().selection();
        Stream<Long> tracks = selection.blocks().isEmpty()
                ? selection.nodes().stream()
                        .flatMap(node -> timeline.tracksOf(node).stream())
                        .map(Container::id)
                : selection.blocks().stream()
                        .flatMap(id -> timeline.trackOf(id).stream())
                        .map(Track::id);
        return tracks.distinct().toList();
    }

    private Stream<Item> items() {
        return editing.timeline().outermost(Selected.owners(editing)).stream();
    }

    private void selectAll() {
        editing.selectBlocks(editing.timeline().tracks().stream()
                .filter(track -> view.search().shows(track.track().target()))
                .flatMap(track -> track.items().stream())
                .map(Item::id)
                .toList());
    }

    private void seek(OptionalDouble time) {
        time.ifPresent(seconds -> state.playhead().seek(Times.frameReaching(seconds, view.fps())));
    }

    /** The command selects a neighbouring block, or with none selected, the one nearest the playhead. */
    private void addStepCommand(String id, String keys, BiFunction<Rows, Item, Optional<Item>> step) {
        state.commands()
                .add(id, TEXT.get(id), CommandMenu.BLOCK, 70)
                .keys(keys)
                .keysOnlyOver(Panel.TIMELINE)
                .does(() -> !editing.animation().tracks().isEmpty(), () -> {
                    Rows rows = view.layout().rows();
                    Optional<Item> from = items().findFirst();
                    int row = editing.selection().nodes().stream()
                            .filter(editing.timeline().targets()::contains)
                            .findFirst()
                            .map(rows::indexCovering)
                            .filter(index -> index >= 0)
                            .orElse(0);
                    double seconds = state.playhead().seconds();
                    Optional<Item> to = from.isPresent() ? step.apply(rows, from.get()) : rows.nearest(row, 1, seconds);
                    to.ifPresent(item -> editing.selectBlocks(List.of(item.id())));
                });
    }

    /** Opens or closes the selected groups, or if there are none, the selected nodes. */
    private void fold() {
        List<Item> groups =
                items().filter(item -> item.kind() == Item.Kind.GROUP).toList();
        groups.forEach(group -> view.toggleGroup(group.id()));
        if (groups.isEmpty()) {
            view.toggleFolds(editing.selection().nodes());
        }
    }
}
