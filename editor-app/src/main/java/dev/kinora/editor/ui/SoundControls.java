package dev.kinora.editor.ui;

import atlantafx.base.controls.ProgressSliderSkin;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.state.SoundPreview;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Texts;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** The transport's mute button and master volume, and their commands. Both are remembered. */
final class SoundControls extends HBox {
    private static final Texts TEXT = Texts.of(SoundControls.class);
    private static final String MUTE = "play.mute";
    private static final String MUTED_SETTING = "sound.muted";
    private static final String VOLUME_SETTING = "sound.volume";
    private static final double STEP = 0.1;

    private final SoundPreview sound;

    SoundControls(EditorState state, Settings settings) {
        sound = state.sound();
        sound.muted().set(settings.flag(MUTED_SETTING, false));
        sound.volume().set(inRange(settings.number(VOLUME_SETTING, 1)));
        sound.muted().subscribe((before, now) -> settings.set(MUTED_SETTING, now));
        sound.volume().subscribe((before, now) -> {
            settings.set(VOLUME_SETTING, now);
            sound.muted().set(false);
        });
        sound.foundNoDevice().listen(() -> state.notice(TEXT.get("sound.noDevice")));

        Commands.Adder menu = state.commands().in(CommandMenu.PLAY, TEXT);
        menu.add(MUTE, 55).keys("Shortcut+Shift+M").icon("mdi2v-volume-high").toggles(sound.muted());
        menu.add("play.louder", 55).does(() -> sound.volume().get() < 1, () -> changeVolume(STEP));
        menu.add("play.quieter", 55).does(() -> sound.volume().get() > 0, () -> changeVolume(-STEP));
        getStyleClass().add("sound-controls");
        getChildren().addAll(muteButton(state), slider());
    }

    private void changeVolume(double by) {
        sound.volume().set(inRange(Math.round((sound.volume().get() + by) * 100) / 100.0));
    }

    private static double inRange(double volume) {
        return Math.max(0, Math.min(1, volume));
    }

    private ButtonBase muteButton(EditorState state) {
        ButtonBase mute = CommandControls.iconButton(state, MUTE);
        Runnable show = () -> mute.setGraphic(Icons.of(sound.isSilenced() ? "mdi2v-volume-off" : "mdi2v-volume-high"));
        sound.muted().subscribe((before, now) -> show.run());
        sound.volume().subscribe(now -> show.run());
        return mute;
    }

    private Slider slider() {
        Slider slider = Styled.as(new Slider(0, 1, 1), "small");
        slider.setId("master-volume");
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.valueProperty().bindBidirectional(sound.volume());
        // With the focus it would take the arrow keys, which step frames.
        slider.setFocusTraversable(false);
        slider.setOnMouseReleased(event -> getScene().getRoot().requestFocus());
        slider.opacityProperty().bind(sound.muted().map(muted -> muted ? 0.4 : 1));
        Tooltip tip = CommandControls.tooltip("");
        tip.textProperty()
                .bind(sound.volume().map(now -> TEXT.get("sound.volume", Math.round(now.doubleValue() * 100))));
        slider.setTooltip(tip);
        slider.accessibleTextProperty().bind(tip.textProperty());
        return slider;
    }
}
