package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.edit.effects.BurstEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Burst;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.timeline.view.TimelineView;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The commands that do what dragging an emitter's bursts does. */
public final class BurstCommands {
    static final String ADD = "burst.add";
    static final String START = "burst.start";
    static final String STOP = "burst.stop";
    static final String REMOVE = "burst.remove";

    private static final Texts TEXT = Texts.of(BurstCommands.class);

    private final EditorState state;
    private final TimelineView view;

    public BurstCommands(EditorState state, TimelineView view) {
        this.state = state;
        this.view = view;
        Commands.Adder menu = state.commands().in(CommandMenu.BLOCK, TEXT);
        menu.add(ADD, 15)
                .actsOn(
                        () -> emitter(state),
                        node -> add(state, node, state.playhead().frame()))
                .explains(() -> Optional.of(TEXT.get("burst.none")));
        onBurst(
                menu,
                START,
                (timeline, burst) -> now() < burst.stop()
                        ? BurstEdits.setStart(timeline, burst, now())
                        : BurstEdits.move(timeline, burst, now(), List.of()));
        onBurst(menu, STOP, (timeline, burst) -> BurstEdits.setStop(timeline, burst, now()));
        onBurst(menu, REMOVE, BurstEdits::remove);
        state.commands()
                .get(Commands.DELETE)
                .does(
                        Panel.TIMELINE,
                        () -> current()
                                .filter(Burst::fromRest)
                                .filter(view::isSelected)
                                .isPresent(),
                        () -> state.commands().run(REMOVE));
    }

    private void onBurst(Commands.Adder menu, String id, BiFunction<Timeline, Burst, BurstEdits.Change> change) {
        menu.add(id, 15)
                .actsOn(this::current, burst -> edit(state, TEXT.get(id), timeline -> change.apply(timeline, burst)))
                .explains(() -> Optional.of(TEXT.get("burst.none")));
    }

    /** The one selected node, if it is an emitter. */
    static Optional<String> emitter(EditorState state) {
        List<NodeSpec> nodes = Selected.nodes(state.editing());
        return nodes.stream()
                .filter(node -> nodes.size() == 1 && node.descriptor().emits())
                .map(NodeSpec::id)
                .findFirst();
    }

    /** The selected burst, or else the last that has begun by the playhead, or else the first. */
    private Optional<Burst> current() {
        List<Burst> bursts = emitter(state).stream()
                .flatMap(node -> view.layout().bursts(node).stream())
                .filter(burst -> !burst.isGhost())
                .toList();
        Set<Long> selected = state.editing().selection().blocks();
        return bursts.stream()
                .filter(burst ->
                        view.isSelected(burst) || burst.markers().stream().anyMatch(selected::contains))
                .findFirst()
                .or(() -> bursts.stream()
                        .filter(burst -> !Times.before(now(), burst.start()))
                        .reduce((earlier, later) -> later))
                .or(() -> bursts.stream().findFirst());
    }

    private double now() {
        return view.clock().timeOf(Math.max(0, state.playhead().frame()));
    }

    public static void add(EditorState state, String node, int frame) {
        String effect =
                state.editing().document().nodes().find(node).orElseThrow().get(NodeFields.EFFECT);
        boolean endless = state.preview().assets().effect(effect).isEndless();
        edit(
                state,
                TEXT.get("step.addBurst"),
                timeline -> BurstEdits.add(timeline, node, timeline.clock().timeOf(Math.max(0, frame)), endless));
    }

    private static void edit(EditorState state, String label, Function<Timeline, BurstEdits.Change> change) {
        state.editing().cancelDraft();
        BurstEdits.Change made = change.apply(state.editing().timeline());
        if (made.edit() instanceof Edit.Refused refused) {
            state.notice(refused.reason());
        }
        state.editing().edit(label, before -> before.after(made));
    }
}
