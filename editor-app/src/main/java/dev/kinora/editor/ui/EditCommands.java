package dev.kinora.editor.ui;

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
        Commands.Adder edit = state.commands().in(CommandMenu.EDIT, TEXT);
        Commands.Adder view = state.commands().in(CommandMenu.VIEW, TEXT);
        Editing editing = state.editing();
        edit.add(UNDO, 10)
                .keys("Shortcut+Z")
                .icon("mdi2u-undo")
                .label(() -> editing.undoLabel()
                        .map(step -> TEXT.get("edit.undo.step", step))
                        .orElse(TEXT.get(UNDO)))
                .does(() -> editing.undoLabel().isPresent(), editing::undo);
        edit.add(REDO, 10)
                .keys("Shortcut+Shift+Z", "Shortcut+Y")
                .icon("mdi2r-redo")
                .label(() -> editing.redoLabel()
                        .map(step -> TEXT.get("edit.redo.step", step))
                        .orElse(TEXT.get(REDO)))
                .does(() -> editing.redoLabel().isPresent(), editing::redo);
        edit.add(Commands.CUT, 20).keys("Shortcut+X");
        edit.add(Commands.COPY, 20).keys("Shortcut+C");
        edit.add(Commands.PASTE, 20).keys("Shortcut+V");
        edit.add(Commands.DUPLICATE, 30).keys("Shortcut+D");
        edit.add(Commands.RENAME, 30).keys("F2");
        edit.add(Commands.DELETE, 30).keys("Delete", "Backspace").icon("mdi2t-trash-can-outline");
        edit.add(Commands.SELECT_ALL, 40).keys("Shortcut+A");
        edit.add("edit.selectNone", 40)
                .keys("Shortcut+Shift+A")
                .does(() -> !editing.selection().equals(Selection.NONE), () -> editing.select(Selection.NONE));
        view.add(Commands.ZOOM_IN, 10)
                .keys("Equals", "Shift+Equals", "Plus", "Add")
                .icon("mdi2m-magnify-plus-outline");
        view.add(Commands.ZOOM_OUT, 10).keys("Minus", "Subtract").icon("mdi2m-magnify-minus-outline");
        view.add(Commands.ZOOM_FIT, 10).keys("0", "Numpad 0").icon("mdi2f-fit-to-screen-outline");
    }
}
