package dev.kinora.editor.ui;

import atlantafx.base.theme.Styles;
import dev.kinora.RunningAnimation;
import dev.kinora.editor.edit.chains.ChainProblems;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Shows what the animation is previewed after, over or cutting off, and has the commands that choose that. */
final class ChainControls extends HBox {
    static final String CHOOSE = "animation.chain";
    private static final String TIME = "animation.chainTime";
    private static final String UNCHAIN = "animation.unchain";
    private static final Texts TEXT = Texts.of(ChainControls.class);
    private static final double WIDEST_NAME = 200;
    private static final double TALLEST_LIST = 380;

    /** In a narrower window, the top bar has room only for the icon. */
    private static final double WINDOW_WIDTH_FOR_WORDS = 1200;

    private final Editing editing;
    private final Overlay overlay;
    private final Playhead playhead;
    private final Button chooser = new Button("", Icons.of("mdi2l-link-variant"));
    private final ButtonBase time;
    private final ObservableValue<Boolean> worded = sceneProperty()
            .flatMap(Scene::widthProperty)
            .map(width -> width.doubleValue() >= WINDOW_WIDTH_FOR_WORDS)
            .orElse(true);

    ChainControls(WindowServices window) {
        EditorState state = window.state();
        editing = state.editing();
        overlay = window.overlay();
        playhead = state.playhead();
        Commands.Adder menu = state.commands().in(CommandMenu.ANIMATION, TEXT);
        Supplier<Optional<String>> alone =
                () -> others().isEmpty() ? Optional.of(TEXT.get("chain.alone")) : Optional.empty();
        menu.add(CHOOSE, 16)
                .does(() -> alone.get().isEmpty(), this::showChoices)
                .explains(alone);
        menu.add(TIME, 16).does(() -> timedLink().isPresent(), this::askTime);
        menu.add(UNCHAIN, 16).does(() -> link().isPresent(), this::unchain);

        Controls.button("chain-chooser", chooser, () -> state.commands().run(CHOOSE));
        chooser.setMnemonicParsing(false);
        chooser.setMaxWidth(WIDEST_NAME);
        chooser.setTooltip(CommandControls.tooltip(""));
        time = CommandControls.textButton(state, TIME, "");
        time.managedProperty().bind(time.visibleProperty());
        getStyleClass().add("chain-controls");
        getChildren().addAll(chooser, time);
        editing.changed().listen(new Refresher(this::refresh));
        worded.addListener((unused, before, now) -> refresh());
        refresh();
    }

    private String chosenName() {
        return editing.snapshot().chosenAnimation().name();
    }

    private Optional<ChainLink> link() {
        return Chains.linkOf(editing.document(), chosenName());
    }

    private Optional<ChainLink> timedLink() {
        return link().filter(link -> link.mode() != ChainLink.Mode.AFTER);
    }

    private List<AnimationSpec> others() {
        return editing.document().animations().stream()
                .filter(other -> !other.name().equals(chosenName()))
                .toList();
    }

    private void refresh() {
        Optional<ChainLink> link = link();
        chooser.setText(link.map(on -> TEXT.get("chain.shown." + on.mode().word(), on.previous()))
                .orElse(TEXT.get("chain.shown.rest")));
        chooser.getTooltip().setText(chooser.getText() + "\n" + TEXT.get("chain.tip"));
        pseudoClassStateChanged(Styles.STATE_ACCENT, link.isPresent());
        chooser.setContentDisplay(worded.getValue() ? ContentDisplay.LEFT : ContentDisplay.GRAPHIC_ONLY);
        time.setVisible(worded.getValue() && timedLink().isPresent());
        link.ifPresent(on -> time.setText(TEXT.get("chain.at", NumberText.format(on.at()))));
    }

    private void showChoices() {
        GridPane grid = Styled.as(new GridPane(), "chain-choices");
        for (AnimationSpec other : others()) {
            Label name = new Label(other.name());
            name.setMaxWidth(WIDEST_NAME);
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            name.setTooltip(CommandControls.tooltip(other.name()));
            int row = grid.getRowCount();
            grid.addRow(row, name);
            Timeline timeline = Timeline.of(editing.document(), other);
            for (ChainLink.Mode mode : ChainLink.Mode.values()) {
                grid.addRow(row, choice(timeline, mode));
            }
        }
        ScrollPane list = new ScrollPane(grid);
        Styled.fitToRows(list, grid, TALLEST_LIST);
        Button rest = choice("chain-rest", TEXT.get("chain.shown.rest"), link().isEmpty(), this::unchain);
        Label title = new Label(TEXT.get("chain.question", chosenName()));
        VBox card = Styled.as(new VBox(title, list, rest, Styled.note(TEXT.get("chain.note"))), "chain-card");
        Bounds below = chooser.localToScreen(chooser.getBoundsInLocal());
        overlay.showAt(card, below.getMinX(), below.getMaxY() + 4, () -> {});
        rest.requestFocus();
    }

    private Button choice(Timeline previous, ChainLink.Mode mode) {
        String name = previous.animation().name();
        ChainLink fresh = ChainLink.halfway(chosenName(), mode, name, previous.length(), previous.fps());
        ChainLink chosen = timedLink()
                .filter(old -> old.previous().equals(name))
                .map(old -> fresh.startingAt(old.at()))
                .orElse(fresh);
        Button button = choice(
                "chain-" + mode.word() + "-" + name,
                TEXT.get("chain." + mode.word()),
                link().equals(Optional.of(chosen)),
                () -> set(chosen));
        button.setTooltip(CommandControls.tooltip(TEXT.get("chain.tip." + mode.word(), name)));
        button.setDisable(mode == ChainLink.Mode.AFTER && ChainProblems.loopsForEver(previous.animation()));
        return button;
    }

    private Button choice(String id, String text, boolean current, Runnable choose) {
        Button button = Controls.button(id, new Button(text), () -> {
            overlay.close();
            choose.run();
        });
        button.setMinWidth(USE_PREF_SIZE);
        return current ? Styled.as(button, Styles.ACCENT) : button;
    }

    /** Rest shows the nodes as they are saved, so the playhead leaves it to show where the chain starts. */
    private void set(ChainLink link) {
        editing.editDocument(TEXT.get("step.chain"), document -> Chains.with(document, link));
        if (playhead.isAtRest()) {
            playhead.seek(0);
        }
    }

    private void unchain() {
        String name = chosenName();
        editing.editDocument(TEXT.get(UNCHAIN), document -> Chains.unlinked(document, name));
    }

    private void askTime() {
        ChainLink link = timedLink().orElseThrow();
        String question = TEXT.get("chain.time.question", link.previous(), link.animation());
        Prompt.show(overlay, question, NumberText.format(link.at()), text -> {
            double seconds =
                    NumberText.parseSeconds(text, editing.timeline().clock()).orElse(-1);
            if (seconds < 0 || seconds > RunningAnimation.FARTHEST_SEEK) {
                return Optional.of(TEXT.get("chain.time.wrong", RunningAnimation.FARTHEST_SEEK));
            }
            set(link.startingAt(seconds));
            return Optional.empty();
        });
    }
}
