package dev.kinora.editor.ui;

import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.internal.text.Texts;

/** Undo and redo, and the shared commands, such as Copy and Delete, that each panel handles in its own way. */
final class EditCommands {
    static final String UNDO = "edit.undo";
    static final String REDO = "edit.redo";

    private static final Texts TEXT = Texts.of(EditCommands.class);

    private EditCommands() {}

    static void addTo(EditorState state) {
        Commands commands = state.commands();
        Editing editing = state.editing();
        add(commands, UNDO, CommandMenu.EDIT, 10)
                .keys("Shortcut+Z")
                .icon("mdi2u-undo")
                .label(() -> editing.undoLabel()
                        .map(step -> TEXT.get("edit.undo.step", step))
                        .orElse(TEXT.get(UNDO)))
                .does(() -> editing.undoLabel().isPresent(), editing::undo);
        add(commands, REDO, CommandMenu.EDIT, 10)
                .keys("Shortcut+Shift+Z", "Shortcut+Y")
                .icon("mdi2r-redo")
                .label(() -> editing.redoLabel()
                        .map(step -> TEXT.get("edit.redo.step", step))
                        .orElse(TEXT.get(REDO)))
                .does(() -> editing.redoLabel().isPresent(), editing::redo);
        add(commands, Commands.CUT, CommandMenu.EDIT, 20).keys("Shortcut+X");
        add(commands, Commands.COPY, CommandMenu.EDIT, 20).keys("Shortcut+C");
        add(commands, Commands.PASTE, CommandMenu.EDIT, 20).keys("Shortcut+V");
        add(commands, Commands.DUPLICATE, CommandMenu.EDIT, 30).keys("Shortcut+D");
        add(commands, Commands.RENAME, CommandMenu.EDIT, 30).keys("F2");
        add(commands, Commands.DELETE, CommandMenu.EDIT, 30)
                .keys("Delete", "Backspace")
                .icon("mdi2t-trash-can-outline");
        add(commands, Commands.SELECT_ALL, CommandMenu.EDIT, 40).keys("Shortcut+A");
        add(commands, "edit.selectNone", CommandMenu.EDIT, 40)
                .keys("Shortcut+Shift+A")
                .does(() -> !editing.selection().equals(Selection.NONE), () -> editing.select(Selection.NONE));
        add(commands, Commands.ZOOM_IN, CommandMenu.VIEW, 10)
                .keys("Equals", "Shift+Equals", "Plus", "Add")
                .icon("mdi2m-magnify-plus-outline");
        add(commands, Commands.ZOOM_OUT, CommandMenu.VIEW, 10)
                .keys("Minus", "Subtract")
                .icon("mdi2m-magnify-minus-outline");
        add(commands, Commands.ZOOM_FIT, CommandMenu.VIEW, 10)
                .keys("0", "Numpad 0")
                .icon("mdi2f-fit-to-screen-outline");
    }

    private static Command add(Commands commands, String id, CommandMenu menu, int group) {
        return commands.add(id, TEXT.get(id), menu, group);
    }
}
