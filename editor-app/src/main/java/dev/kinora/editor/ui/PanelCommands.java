package dev.kinora.editor.ui;

import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.Typing;
import dev.kinora.internal.text.Texts;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The commands that fold and maximise panels, and the buttons in the status line that bring them back. */
final class PanelCommands {
    static final String PREFIX = "view.panel.";
    static final String MAXIMISE = PREFIX + "maximise";
    static final String FOLD = PREFIX + "fold";
    private static final Texts TEXT = Texts.of(PanelCommands.class);
    private static final int GROUP = 90;

    private final Commands commands;
    private final WindowLayout layout;
    private final PanelArrangement arrangement;
    private final HBox buttons = Styled.as(new HBox(), "hidden-panels");

    /** Where each folded panel lay, so that the same key in the same place brings it back. */
    private final Map<PanelArea, Bounds> formerPlaces = new EnumMap<>(PanelArea.class);

    private PanelArea lastUsed = PanelArea.STAGE;
    private @Nullable Point2D pointer;

    PanelCommands(EditorState state, WindowLayout layout, PanelArrangement arrangement, Runnable reset) {
        this.commands = state.commands();
        this.layout = layout;
        this.arrangement = arrangement;
        Commands.Adder menu = commands.in(CommandMenu.VIEW, TEXT);
        menu.add(MAXIMISE, GROUP).keys("Back Quote", "F11").does(() -> arrangement.toggleMaximised(chosen()));
        menu.add(FOLD, GROUP).keys("Shift+Back Quote", "Shift+F11").does(this::foldOrBringBack);
        for (PanelArea area : PanelArea.values()) {
            BooleanProperty shown = new SimpleBooleanProperty(arrangement.shows(area));
            arrangement.changed().listen(() -> shown.set(arrangement.shows(area)));
            menu.add(PREFIX + area.key(), GROUP).checkedWhen(shown).does(() -> toggle(area));
            Node panel = layout.panel(area);
            panel.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> lastUsed = area);
            Typing.goesInto(panel).addListener((property, before, focused) -> lastUsed = focused ? area : lastUsed);
        }
        menu.add(PREFIX + "reset", GROUP).does(reset);
        layout.addEventFilter(MouseEvent.ANY, event -> {
            boolean left = event.getEventType().equals(MouseEvent.MOUSE_EXITED);
            pointer = left ? null : new Point2D(event.getSceneX(), event.getSceneY());
        });
        buttons.setMinWidth(Region.USE_PREF_SIZE);
        arrangement.changed().listen(this::followArrangement);
        followArrangement();
    }

    /** A button for each panel that is folded away, or one that ends the maximising. */
    Node buttons() {
        return buttons;
    }

    private void toggle(PanelArea area) {
        if (arrangement.shows(area)) {
            arrangement.fold(area);
        } else {
            arrangement.show(area);
        }
    }

    private Bounds placeOf(PanelArea area) {
        Node panel = layout.panel(area);
        return panel.localToScene(panel.getLayoutBounds());
    }

    private boolean hasPointer(Bounds place) {
        return pointer != null && place.contains(pointer);
    }

    private Optional<PanelArea> underPointer() {
        return shownPanels().filter(area -> hasPointer(placeOf(area))).findFirst();
    }

    private Stream<PanelArea> shownPanels() {
        return Stream.of(PanelArea.values()).filter(arrangement::shows);
    }

    private PanelArea chosen() {
        return underPointer()
                .orElseGet(() -> arrangement.shows(lastUsed)
                        ? lastUsed
                        : shownPanels().findFirst().orElseThrow());
    }

    private void foldOrBringBack() {
        Optional<PanelArea> folded = formerPlaces.entrySet().stream()
                .filter(former ->
                        underPointer().isPresent() ? hasPointer(former.getValue()) : former.getKey() == lastUsed)
                .map(Map.Entry::getKey)
                .findFirst();
        if (folded.isPresent()) {
            arrangement.show(folded.get());
        } else {
            PanelArea area = chosen();
            formerPlaces.put(area, placeOf(area));
            arrangement.fold(area);
            lastUsed = area;
        }
    }

    private void followArrangement() {
        formerPlaces.keySet().removeIf(arrangement::shows);
        buttons.getChildren().clear();
        if (arrangement.isMaximised()) {
            addButton("restore", TEXT.get("panel.restore", CommandControls.keyText("Back Quote")), MAXIMISE);
        } else {
            Stream.of(PanelArea.values())
                    .filter(area -> !arrangement.shows(area))
                    .forEach(area -> addButton(area.key(), TEXT.get(PREFIX + area.key()), PREFIX + area.key()));
        }
    }

    private void addButton(String id, String text, String command) {
        Button button = new Button(text, Icons.of("mdi2d-dock-window"));
        button.setTooltip(CommandControls.tooltip(TEXT.get("panel.show")));
        buttons.getChildren().add(Controls.button("show-" + id, button, () -> commands.run(command)));
    }
}
