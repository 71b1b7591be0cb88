package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.Picking;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.stage.view.StageOptions;
import dev.kinora.editor.ui.stage.view.StageView;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** The stage's context menu, which can also select a node that others cover. */
final class StageMenu {
    private static final Texts TEXT = Texts.of(StageMenu.class);
    private static final int MAX_CHOICES = 20;
    private static final List<List<String>> FOR_SPACE = List.of(
            List.of(Commands.PASTE, Commands.SELECT_ALL),
            List.of(Commands.ZOOM_FIT, StageCommands.ZOOM_ACTUAL),
            List.of(StageOptions.GRID, StageOptions.SNAP));
    private static final List<List<String>> FOR_NODES = List.of(
            List.of(Commands.CUT, Commands.COPY, Commands.PASTE, Commands.DUPLICATE, Commands.RENAME, Commands.DELETE),
            List.of(StageCommands.ZOOM_SELECTION, StageOptions.PATHS, StageOptions.ONION));

    private StageMenu() {}

    static void install(Region surface, StageView view) {
        ContextMenu menu = new ContextMenu();
        surface.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> menu.hide());
        surface.setOnContextMenuRequested(event -> {
            if (!view.state().editing().isDrafting()) {
                Vec2 point = view.viewport().toStage(new Vec2((float) event.getX(), (float) event.getY()));
                menu.getItems().setAll(items(view, point));
                menu.show(surface, event.getScreenX(), event.getScreenY());
            }
        });
    }

    private static List<MenuItem> items(StageView view, Vec2 point) {
        EditorState state = view.state();
        Picking picking = view.picking();
        // Blocks are deselected, so that Delete in this menu deletes nodes.
        Collection<String> nodes = picking.dragsSelection(point, view.selected())
                ? view.selected()
                : picking.foregroundAt(point).stream().toList();
        state.editing().select(Selection.ofNodes(nodes));

        List<MenuItem> items = new ArrayList<>();
        List<String> beneath = picking.allAt(point);
        if (!beneath.isEmpty()) {
            items.add(choices(view, beneath));
        }
        CommandControls.addGroups(items, state, view.selected().isEmpty() ? FOR_SPACE : FOR_NODES);
        return items;
    }

    private static Menu choices(StageView view, List<String> nodes) {
        Menu choices = new Menu(TEXT.get("menu.select"));
        choices.setId("stage-menu-select");
        for (String id : nodes.subList(0, Math.min(nodes.size(), MAX_CHOICES))) {
            NodeKind kind = view.pose().nodes().find(id).orElseThrow().kind();
            MenuItem item = new MenuItem(id, Icons.of(ActionStyle.icon(kind)));
            choices.getItems()
                    .add(Controls.item(item, () -> view.state().editing().select(Selection.ofNode(id))));
        }
        return choices;
    }
}
