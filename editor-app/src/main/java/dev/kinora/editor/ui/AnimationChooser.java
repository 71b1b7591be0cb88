package dev.kinora.editor.ui;

import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** A menu button that shows the current animation. It lists all animations, then the commands that manage them. */
final class AnimationChooser extends MenuButton {
    AnimationChooser(EditorState state) {
        Editing editing = state.editing();
        setId("animation-chooser");
        setMnemonicParsing(false);
        setGraphic(Icons.of("mdi2m-movie-open-outline"));
        setTooltip(CommandControls.tooltip(Texts.of(AnimationChooser.class).get("animation.tip")));
        setText(editing.animation().name());
        editing.changed().listen(() -> setText(editing.animation().name()));
        addEventHandler(ON_SHOWING, event -> fill(state));
    }

    private void fill(EditorState state) {
        Editing editing = state.editing();
        List<AnimationSpec> animations = editing.document().animations();
        List<MenuItem> items = new ArrayList<>();
        for (int index = 0; index < animations.size(); index++) {
            int chosen = index;
            CheckMenuItem item = new CheckMenuItem(animations.get(index).name());
            item.setMnemonicParsing(false);
            item.setSelected(index == editing.snapshot().animationIndex());
            item.setOnAction(event -> editing.chooseAnimation(chosen));
            items.add(item);
        }
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        Stream.of(
                        AnimationCommands.ADD,
                        AnimationCommands.RENAME,
                        AnimationCommands.DUPLICATE,
                        AnimationCommands.DELETE)
                .forEach(id -> items.add(CommandControls.menuItem(state, id)));
        getItems().setAll(items);
    }
}
