package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.document.OpenMotion;
import dev.kinora.editor.edit.timeline.InstanceEdits;
import dev.kinora.editor.edit.timeline.MotionChange;
import dev.kinora.editor.edit.timeline.MotionMaking;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.Selected;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.motions.MotionManaging;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The commands that make motions, and that act on the motion of the selected instance or on the open one. */
public final class MotionCommands {
    static final String MAKE = "block.makeMotion";
    static final String UNLINK = Commands.MOTION_PREFIX + "unlink";
    public static final String CLOSE = Commands.MOTION_PREFIX + "close";
    private static final Texts TEXT = Texts.of(MotionCommands.class);

    private final EditorState state;
    private final Editing editing;
    private final MotionManaging motions;

    public MotionCommands(WindowServices window) {
        state = window.state();
        editing = state.editing();
        motions = new MotionManaging(window);
        Commands.Adder menu = state.commands().in(CommandMenu.BLOCK, TEXT);
        menu.add(MAKE, 30)
                .keys("Shortcut+K")
                .does(() -> !editing.selection().blocks().isEmpty(), this::askToMake)
                .explains(() -> Optional.of(TEXT.get("motion.selectBlocks")));
        managing("open", this::ofSelection, motions::open).keys("Shortcut+Enter");
        menu.add(CLOSE, 30).does(() -> editing.snapshot().openMotion().isPresent(), state.motions()::close);
        menu.add(UNLINK, 30)
                .keys("Shortcut+Shift+K")
                .does(
                        () -> ofSelection().isPresent(),
                        () -> state.editTimeline(
                                TEXT.get(UNLINK), timeline -> InstanceEdits.unlink(timeline, Selected.owners(editing))))
                .explains(MotionCommands::selectInstance);
        Supplier<Optional<String>> current =
                () -> ofSelection().or(() -> editing.snapshot().openMotion().map(OpenMotion::name));
        managing("rename", current, motions::rename);
        managing("duplicate", current, motions::duplicate);
        managing("delete", current, motions::delete);
    }

    private Command managing(String key, Supplier<Optional<String>> motion, Consumer<String> action) {
        return state.commands()
                .add(Commands.MOTION_PREFIX + key, MotionManaging.title(key), CommandMenu.BLOCK, 30)
                .actsOn(motion, action)
                .explains(MotionCommands::selectInstance);
    }

    private static Optional<String> selectInstance() {
        return Optional.of(
                InspectorNames.text(Edit.Refused.because("not-an-instance").reason()));
    }

    private Optional<String> ofSelection() {
        return motions.selectedInstances().stream()
                .findFirst()
                .map(item -> item.core().get(Fields.NAME));
    }

    private void askToMake() {
        List<Long> ids = Selected.owners(editing);
        String suggestion = editing.timeline().outermost(ids).stream()
                .filter(item -> ids.size() == 1 && item.core().has(Fields.LABEL))
                .map(item -> item.core().get(Fields.LABEL))
                .findFirst()
                .orElse("motion");
        motions.askForName(MotionEdits.unusedName(editing.document(), suggestion), "", name -> make(ids, name));
    }

    private void make(List<Long> ids, String name) {
        Assets assets = state.preview().assets();
        String step = TEXT.get("step.makeMotion");
        state.longEdits()
                .start(step, (timeline, work) -> MotionMaking.make(timeline, ids, name, true, assets, work), made -> {
                    state.editWithMotions(step, new MotionChange(made.document().motions(), made.edit()));
                    if (made.edit() instanceof Edit.Done) {
                        state.notice(TEXT.get("motion.made", name));
                    }
                });
    }
}
