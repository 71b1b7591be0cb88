package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.Deletion;
import dev.kinora.editor.edit.timeline.Grouping;
import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.editor.edit.timeline.Reversing;
import dev.kinora.editor.edit.timeline.Splitting;
import dev.kinora.editor.edit.timeline.Tidying;
import dev.kinora.editor.edit.timeline.Ungrouping;
import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.timeline.view.TimelineText;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The commands that change the selected blocks. */
public final class BlockCommands {
    static final String SPLIT = "block.split";
    static final String GROUP = "block.group";
    static final String UNGROUP = "block.ungroup";
    static final String UNROLL = "block.unroll";
    static final String REVERSE = "block.reverse";
    static final String FOREVER = "block.forever";
    static final String REPEAT = "block.repeat";
    private static final String TIDY = "block.tidy";
    public static final String RIPPLE = "block.ripple";
    static final String STAGGER = "block.stagger";

    private static final Texts TEXT = Texts.of(BlockCommands.class);

    /** An edit of some blocks that may have to play them. */
    @FunctionalInterface
    private interface BlockEdit {
        Edit apply(Timeline timeline, Collection<Long> ids, Assets assets, Work work);
    }

    private final WindowServices window;
    private final EditorState state;
    private final Commands.Adder menu;

    public BlockCommands(WindowServices window) {
        this.window = window;
        this.state = window.state();

        Commands commands = state.commands();
        menu = commands.in(CommandMenu.BLOCK, TEXT);
        Runnable delete = () -> state.editTimeline(TEXT.get("step.delete"), timeline -> delete(state, timeline));
        commands.get(Commands.DELETE).does(Panel.TIMELINE, () -> claims(state), delete);
        commands.get(Commands.DUPLICATE).does(Panel.TIMELINE, () -> claims(state), this::duplicate);
        commands.get(Commands.RENAME).does(Panel.TIMELINE, () -> !selected().isEmpty(), this::rename);

        edit(SPLIT, 20, this::split).keys("S");
        Supplier<Optional<Edit.Refused>> irreversible =
                () -> Reversing.refusal(state.editing().timeline(), owners());
        edit(REVERSE, 20, () -> ofBlocks(owners(), Reversing::appendReverse), irreversible)
                .keys("Shortcut+R");
        edit(GROUP, 30, () -> ofBlocks(selected(), Grouping::group)).keys("Shortcut+G");
        edit(UNGROUP, 30, () -> ofBlocks(selected(), Ungrouping::ungroup)).keys("Shortcut+Shift+G");
        menu.add(TIDY, 30).does(() -> !state.editing().animation().tracks().isEmpty(), this::tidy);
        menu.add(FOREVER, 40)
                .keys("Shortcut+L")
                .label(() -> TEXT.get(loops(state.editing().timeline(), targets()) ? "block.forever.stop" : FOREVER))
                .does(() -> !targets().isEmpty(), () -> toggleForever(state, targets()));
        menu.add(REPEAT, 40).does(() -> !targets().isEmpty(), this::askTimes);
        BlockEdit unroll = (timeline, ids, assets, work) -> Ungrouping.unroll(timeline, ids, work);
        edit(UNROLL, 40, () -> ofBlocks(owners(), unroll));
        menu.add(STAGGER, 50)
                .keys("Shortcut+T")
                .does(() -> staggerRefusal().isEmpty(), this::askStep)
                .explains(this::staggerRefusal);
        nudge("block.earlier", "Alt+Left", -1);
        nudge("block.later", "Alt+Right", 1);
        menu.add(RIPPLE, 50).icon("mdi2a-arrow-expand-right").toggles(state.ripple());
    }

    /** Whether Delete, Copy and the like act on blocks. Over the timeline they never act on nodes. */
    static boolean claims(EditorState state) {
        return !state.editing().selection().blocks().isEmpty()
                || state.commands().underPointer() == Panel.TIMELINE;
    }

    private Set<Long> selected() {
        return state.editing().selection().blocks();
    }

    private List<Long> owners() {
        return Selected.owners(state.editing());
    }

    /** Binds an edit to the current blocks and assets, since it may run on another thread. */
    private BiFunction<Timeline, Work, Edit> ofBlocks(Collection<Long> ids, BlockEdit edit) {
        Assets assets = state.preview().assets();
        return (timeline, work) -> edit.apply(timeline, ids, assets, work);
    }

    private void duplicate() {
        Set<Long> ids = selected();
        state.editTimelineAtLength(
                TEXT.get("step.duplicate"), (timeline, work) -> Moving.duplicate(timeline, ids, work));
    }

    private BiFunction<Timeline, Work, Edit> split() {
        int frame = Math.max(0, state.playhead().frame());
        return ofBlocks(
                targets(), (timeline, ids, assets, work) -> Splitting.split(timeline, ids, frame, assets, work));
    }

    /** A command that a brief trial of its edit may disable. The trial is brief because every menu runs it. */
    private Command edit(String id, int group, Supplier<BiFunction<Timeline, Work, Edit>> change) {
        Function<Work, Edit> trial = work -> change.get().apply(state.editing().timeline(), work);
        return edit(id, group, change, () -> Work.brief().attempt(trial).flatMap(BlockCommands::refusal));
    }

    private Command edit(
            String id,
            int group,
            Supplier<BiFunction<Timeline, Work, Edit>> change,
            Supplier<Optional<Edit.Refused>> obstacle) {
        Supplier<Optional<String>> whyNot = () -> obstacle.get().map(BlockCommands::reason);
        return menu.add(id, group)
                .does(() -> whyNot.get().isEmpty(), () -> state.editTimelineAtLength(TEXT.get(id), change.get()))
                .explains(whyNot);
    }

    private static Optional<Edit.Refused> refusal(Edit edit) {
        return edit instanceof Edit.Refused refused ? Optional.of(refused) : Optional.empty();
    }

    private static String reason(Edit.Refused refused) {
        return InspectorNames.text(refused.reason());
    }

    /** Unwraps the selected chips, and takes out the selected items and tracks. */
    static Edit delete(EditorState state, Timeline timeline) {
        Set<Long> selected = state.editing().selection().blocks();
        List<Long> chips = selected.stream()
                .filter(id -> TimelineText.wrapper(timeline, id).isPresent())
                .toList();
        Edit edit = chips.size() == selected.size() && !chips.isEmpty()
                ? new Edit.Done(timeline.animation(), List.of())
                : Deletion.delete(timeline, selected, state.ripple().get());
        for (long chip : chips) {
            edit = edit.then(
                    timeline,
                    (next, ids) -> TimelineText.wrapper(next, chip).isPresent()
                            ? WrapperEdits.unwrap(next, chip)
                            : new Edit.Done(next.animation(), ids));
        }
        return edit;
    }

    private void tidy() {
        state.longEdits().start(TEXT.get(TIDY), ofBlocks(owners(), Tidying::tidy), edit -> {
            if (edit instanceof Edit.Done done
                    && done.animation().equals(state.editing().animation())) {
                state.notice(TEXT.get("tidy.nothing"));
            } else {
                state.editTimeline(TEXT.get(TIDY), unchanged -> edit);
            }
        });
    }

    private void nudge(String id, String keys, int frames) {
        menu.add(id, 50).keys(keys).does(() -> !selected().isEmpty(), () -> {
            Timeline timeline = state.editing().timeline();
            if (Moving.nudge(timeline, owners(), frames, state.ripple().get()) instanceof Edit.Done done) {
                state.editing().edit(TEXT.get("step.move"), List.of("nudge", selected()), before -> before.after(done));
            }
        });
    }

    /** The selected blocks, or else the tracks of the selected nodes. */
    private List<Long> targets() {
        return selected().isEmpty() ? ViewCommands.selectedTracks(state) : owners();
    }

    public static boolean loops(Timeline timeline, List<Long> ids) {
        return !ids.isEmpty()
                && ids.stream()
                        .allMatch(id -> timeline.wrapped(id)
                                .filter(wrapped -> wrapped.has(Catalog.REPEAT_FOREVER))
                                .isPresent());
    }

    public static void toggleForever(EditorState state, List<Long> ids) {
        boolean loops = loops(state.editing().timeline(), ids);
        state.editTimeline(
                TEXT.get(loops ? "block.forever.stop" : FOREVER),
                timeline -> WrapperEdits.setForever(timeline, ids, !loops));
    }

    private void askTimes() {
        Prompt.show(window.overlay(), TEXT.get("repeat.question"), "2", text -> {
            double times = NumberText.parse(text).orElse(0);
            if (times < 1 || times > Fields.MAX_COUNT || times != Math.rint(times)) {
                return Optional.of(TEXT.get("repeat.wrong", Fields.MAX_COUNT));
            }
            state.editTimeline(
                    TEXT.get("step.repeat"),
                    timeline -> WrapperEdits.setRepeats(
                            timeline, targets(), (int) times, state.ripple().get()));
            return Optional.empty();
        });
    }

    private Optional<String> staggerRefusal() {
        return refusal(Moving.stagger(state.editing().timeline(), selected(), 0))
                .map(BlockCommands::reason);
    }

    private void askStep() {
        Prompt.show(window.overlay(), TEXT.get("stagger.question"), "0.1", text -> {
            OptionalDouble step =
                    NumberText.parseSeconds(text, state.editing().timeline().clock());
            step.ifPresent(seconds -> state.editTimeline(
                    TEXT.get("step.stagger"), timeline -> Moving.stagger(timeline, selected(), seconds)));
            return step.isPresent() ? Optional.empty() : Optional.of(TEXT.get("stagger.wrong"));
        });
    }

    /** Renames an event, or sets the label of any other block. */
    private void rename() {
        Timeline shown = state.editing().timeline();
        shown.outermost(owners()).stream().findFirst().ifPresent(item -> {
            boolean event = item.core().is(Catalog.CALL_FUNC) && !item.core().has(Fields.LABEL);
            Field<String> field = event ? Fields.NAME : Fields.LABEL;
            String question = TEXT.get(event ? "rename.event" : "rename.label");
            Prompt.show(window.overlay(), question, item.core().get(field), typed -> {
                String text = typed.strip();
                if (event && text.isEmpty()) {
                    return Optional.of(TEXT.get("rename.event.empty"));
                }
                UnaryOperator<ActionSpec> named =
                        action -> text.isEmpty() ? action.without(field) : action.with(field, text);
                state.editTimeline(
                        TEXT.get("step.rename"), timeline -> Updating.update(timeline, item.id(), named, false));
                return Optional.empty();
            });
        });
    }
}
