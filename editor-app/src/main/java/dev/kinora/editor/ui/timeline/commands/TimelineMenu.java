package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.CommandControls;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The timeline's context menu: for the ruler, for selected blocks, or for a node's row. */
public final class TimelineMenu {
    private static final List<List<String>> FOR_RULER =
            List.of(List.of("play.loopIn", "play.loopOut", "play.loopClear"), List.of(Commands.ZOOM_FIT));
    private static final List<List<String>> FOR_ROW = List.of(
            List.of(Commands.NEW_ACTION, Commands.NEW_EVENT, Commands.NEW_SOUND),
            List.of(Commands.PASTE, BlockClipboard.KEEPING_TIMES, Commands.SELECT_ALL),
            List.of(BlockCommands.FOREVER, ViewCommands.MUTE, ViewCommands.SOLO),
            List.of(ViewCommands.FOLD, ViewCommands.FOLD_ALL));
    private static final List<List<String>> FOR_BLOCKS = List.of(
            List.of(Commands.CURVE, BlockCommands.FOREVER, BlockCommands.REPEAT, BlockCommands.UNROLL),
            List.of(
                    BlockCommands.SPLIT,
                    BlockCommands.REVERSE,
                    BlockCommands.STAGGER,
                    BlockCommands.GROUP,
                    BlockCommands.UNGROUP,
                    MotionCommands.MAKE),
            List.of(Commands.CUT, Commands.COPY, Commands.PASTE, Commands.DUPLICATE, Commands.RENAME, Commands.DELETE));

    private static final List<String> FOR_EMITTER =
            List.of(BurstCommands.ADD, BurstCommands.START, BurstCommands.STOP, BurstCommands.REMOVE);

    private static final List<String> FOR_INSTANCE = List.of(Commands.OPEN_MOTION, MotionCommands.UNLINK);

    private final EditorState state;
    private @Nullable ContextMenu shown;

    public TimelineMenu(EditorState state) {
        this.state = state;
    }

    public void show(Window window, ContextMenuEvent event, boolean onRuler) {
        if (shown != null) {
            shown.hide();
        }
        List<List<String>> forSelection = state.editing().selection().blocks().isEmpty() ? FOR_ROW : FOR_BLOCKS;
        if (BurstCommands.emitter(state).isPresent()) {
            forSelection =
                    Stream.concat(Stream.of(FOR_EMITTER), forSelection.stream()).toList();
        }
        if (state.commands().get(Commands.OPEN_MOTION).isEnabled()) {
            forSelection = Stream.concat(Stream.of(FOR_INSTANCE), forSelection.stream())
                    .toList();
        }
        shown = CommandControls.contextMenu(state, onRuler ? FOR_RULER : forSelection);
        shown.show(window, event.getScreenX(), event.getScreenY());
    }
}
