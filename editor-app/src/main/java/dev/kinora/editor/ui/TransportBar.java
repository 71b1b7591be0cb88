package dev.kinora.editor.ui;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.function.IntSupplier;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;

/** The bar above the timeline: play, step, loop, Record, the time, the speed and the volume. */
final class TransportBar extends HBox {
    private static final Texts TEXT = Texts.of(TransportBar.class);
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 1.5, 2.0);

    private final EditorState state;
    private final Label time = new Label();
    private final Label frame = new Label();
    private String lastFrame = "";

    TransportBar(EditorState state, Node soundControls, Node timelineTools) {
        this.state = state;
        getStyleClass().addAll("bar", "transport");
        time.setId("time");
        frame.setId("frame");
        ButtonBase record = CommandControls.flatButton(state, PlayCommands.RECORD, TEXT.get("record.button"));
        getChildren()
                .addAll(
                        button(PlayCommands.REST),
                        button(PlayCommands.START),
                        button(PlayCommands.BACK),
                        playButton(),
                        button(PlayCommands.FORWARD),
                        button(PlayCommands.END),
                        button(PlayCommands.LOOP),
                        speedMenu(),
                        soundControls,
                        new Separator(Orientation.VERTICAL),
                        Styled.as(record, "record"),
                        new Separator(Orientation.VERTICAL),
                        time,
                        frame,
                        Styled.spacer(),
                        timelineTools);

        // Finding the end plays the whole animation, which is too much for each move of a drag.
        Refresher length = new Refresher(() -> {
            if (!state.editing().isDrafting()) {
                lastFrame = state.preview()
                        .length()
                        .map(known -> known.endless() ? "∞" : Integer.toString(known.lastFrame()))
                        .orElse("…");
                showTime();
            }
        });
        state.preview().changed().listen(length);
        state.preview().caughtUp().listen(length);
        state.editing().changed().listen(length);
        state.playhead().frameProperty().addListener((property, before, now) -> showTime());
        length.run();
    }

    private ButtonBase button(String id) {
        return CommandControls.iconButton(state, id);
    }

    private ButtonBase playButton() {
        ButtonBase play = Styled.as(button(PlayCommands.PLAY), "play");
        state.playhead().playing().subscribe(on -> play.setGraphic(Icons.of(on ? "mdi2p-pause" : "mdi2p-play")));
        return play;
    }

    private MenuButton speedMenu() {
        DoubleProperty speed = state.playhead().speed();
        MenuButton menu = Styled.as(new MenuButton(), Styles.FLAT, "tool");
        menu.setId("speed");

        menu.setTooltip(CommandControls.tooltip(TEXT.get("speed.tip")));
        menu.textProperty().bind(speed.map(factor -> speedText(factor.doubleValue())));
        for (double factor : SPEEDS) {
            menu.getItems().add(Controls.item(new MenuItem(speedText(factor)), () -> speed.set(factor)));
        }
        addSpeedCommand("play.slower", "Comma", -1);
        addSpeedCommand("play.faster", "Period", 1);
        return menu;
    }

    private void addSpeedCommand(String id, String key, int direction) {
        DoubleProperty speed = state.playhead().speed();
        IntSupplier next = () -> SPEEDS.indexOf(speed.get()) + direction;
        state.commands()
                .add(id, TEXT.get(id), CommandMenu.PLAY, 10)
                .keys(key)
                .does(
                        () -> next.getAsInt() >= 0 && next.getAsInt() < SPEEDS.size(),
                        () -> speed.set(SPEEDS.get(next.getAsInt())));
    }

    private static String speedText(double factor) {
        return TEXT.get("speed", NumberText.format(factor));
    }

    private void showTime() {
        Playhead playhead = state.playhead();

        boolean rest = playhead.isAtRest();
        time.setText(
                rest
                        ? TEXT.get("time.rest")
                        : TEXT.get("time", String.format(Locale.ROOT, "%.2f", playhead.seconds())));
        frame.setText(rest ? TEXT.get("frame.rest") : TEXT.get("frame", Integer.toString(playhead.frame()), lastFrame));
    }
}
