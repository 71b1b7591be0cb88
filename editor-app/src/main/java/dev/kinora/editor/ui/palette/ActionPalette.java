package dev.kinora.editor.ui.palette;

import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.AssetChoice;
import dev.kinora.editor.ui.kit.AssetPlacing;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.kit.motions.MotionPlacing;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** The Actions tab, and the commands that add an action or an event by typing its name. */
public final class ActionPalette extends StackPane {
    private static final Texts TEXT = Texts.of(ActionPalette.class);

    private final WindowServices window;
    private final ActionAdder adder;
    private List<Optional<String>> refusals = List.of();

    public ActionPalette(WindowServices window) {
        this.window = window;
        EditorState state = window.state();
        adder = new ActionAdder(state);
        window.addStylesheet(ActionPalette.class, "palette.css");
        ActionList list = new ActionList("actions", window, adder, 2, entry -> {
            add(entry);
            getScene().getRoot().requestFocus();
        });
        getChildren().add(list);
        state.editing().changed().listen(new Refresher(() -> {
            if (!state.editing().isDrafting()) {
                list.showMotionsOf(state.editing().document());
            }
            List<Optional<String>> now = Stream.of(Catalog.FLIP_X, Catalog.PROGRESS_TO, Catalog.SET_TEXT)
                    .map(adder::refusal)
                    .toList();
            if (!now.equals(refusals)) {
                refusals = now;
                list.refresh();
            }
        }));
        hoverProperty().addListener((property, before, over) -> state.hint().set(over ? TEXT.get("hint") : ""));
        command(Commands.NEW_ACTION, "N", "mdi2p-plus", this::askForAction);
        command(Commands.NEW_EVENT, "M", ActionStyle.icon(Catalog.CALL_FUNC), this::askForEvent);
        state.commands()
                .add(Commands.NEW_SOUND, TEXT.get(Commands.NEW_SOUND), CommandMenu.BLOCK, 10)
                .icon(ActionStyle.icon(Catalog.PLAY_SOUND))
                .does(() -> add(Catalog.PLAY_SOUND));
    }

    private void command(String id, String key, String icon, Runnable action) {
        window.state()
                .commands()
                .add(id, TEXT.get(id), CommandMenu.BLOCK, 10)
                .keys(key)
                .icon(icon)
                .does(adder::hasNodes, action)
                .explains(() -> Optional.of(TEXT.get("selectFirst")));
    }

    private void add(PaletteEntry entry) {
        EditorState state = window.state();
        adder.motionOf(entry)
                .ifPresent(motion -> MotionPlacing.add(
                        state, motion, state.editing().selection().nodes()));
        if (entry instanceof PaletteEntry.OfType action) {
            add(action.type());
        }
    }

    private void add(ActionType type) {
        if (type.equals(Catalog.PLAY_SOUND)) {
            window.pickAsset(AssetChoice.SOUND, sound -> AssetPlacing.addSounds(window.state(), List.of(sound.path())));
        } else {
            adder.add(type);
        }
    }

    private void askForAction() {
        ActionList list = new ActionList("new-action", window, adder, 1, entry -> {
            window.overlay().close();
            add(entry);
        });
        Label about = Styled.as(Styled.note(""), "action-about");
        about.setMaxWidth(Double.MAX_VALUE);
        about.textProperty().bind(list.selected().map(adder::about).orElse(""));
        list.getChildren().add(about);
        list.setPrefSize(300, 330);
        list.select(0);
        window.overlay().showAtPointer(list, () -> {});
    }

    private void askForEvent() {
        Prompt.show(window.overlay(), TEXT.get("event.name"), "", name -> {
            if (name.isBlank()) {
                return Optional.of(TEXT.get("event.empty"));
            }
            adder.add(Catalog.CALL_FUNC, event -> event.with(Fields.NAME, name.strip()));
            return Optional.empty();
        });
    }
}
