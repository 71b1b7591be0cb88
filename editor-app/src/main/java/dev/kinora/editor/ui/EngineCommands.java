package dev.kinora.editor.ui;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.LastEngine;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.text.Texts;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;

/** The commands that choose the document's engine, and the button that shows it in the status line. */
final class EngineCommands {
    static final String PREFIX = "engine.";

    private static final Texts TEXT = Texts.of(EngineCommands.class);

    private final EditorState state;
    private final ObjectProperty<EngineProfile> inForce = new SimpleObjectProperty<>(EngineProfile.DEFAULT);

    EngineCommands(EditorState state, Settings settings) {
        this.state = state;
        Editing editing = state.editing();
        editing.changed().listen(() -> inForce.set(editing.document().engine()));
        for (EngineProfile engine : EngineProfile.values()) {
            state.commands()
                    .add(PREFIX + engine.fileName(), TEXT.get("engine.command", engine.title()), CommandMenu.PLAY, 100)
                    .checkedWhen(inForce.isEqualTo(engine))
                    .does(() -> {
                        editing.editDocument(TEXT.get("engine.step"), document -> document.withEngine(engine));
                        LastEngine.remember(settings, engine);
                    });
        }
    }

    Node button() {
        MenuButton button = Styled.as(new MenuButton("", Icons.of("mdi2g-gamepad-variant-outline")), Styles.FLAT);
        button.setId("status-engine");
        button.textProperty().bind(inForce.map(EngineProfile::title));
        button.setTooltip(CommandControls.tooltip(TEXT.get("engine.tip")));
        button.setPopupSide(Side.TOP);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setFocusTraversable(false);
        button.getItems().add(new MenuItem());
        button.setOnShowing(event -> button.getItems()
                .setAll(Stream.of(EngineProfile.values())
                        .map(engine -> CommandControls.menuItem(state, PREFIX + engine.fileName()))
                        .toList()));
        return button;
    }
}
