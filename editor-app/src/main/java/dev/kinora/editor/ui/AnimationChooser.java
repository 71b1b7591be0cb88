package dev.kinora.editor.ui;

import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;

/** A menu button that shows the current animation. It lists all animations, then the commands that manage them. */
final class AnimationChooser extends MenuButton {
    AnimationChooser(EditorState state) {
        Editing editing = state.editing();
        setId("animation-chooser");
        setMnemonicParsing(false);
        setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        setGraphic(Icons.of("mdi2m-movie-open-outline"));
        setTooltip(CommandControls.tooltip(Texts.of(AnimationChooser.class).get("animation.tip")));
        setText(editing.snapshot().chosenAnimation().name());
        editing.changed()
                .listen(() -> setText(editing.snapshot().chosenAnimation().name()));
        addEventHandler(ON_SHOWING, event -> fill(state));
    }

    private void fill(EditorState state) {
        Editing editing = state.editing();
        List<AnimationSpec> animations = editing.document().animations();
        List<MenuItem> items = new ArrayList<>();
        for (int index = 0; index < animations.size(); index++) {
            int chosen = index;
            boolean current = index == editing.snapshot().animationIndex();
            items.add(Controls.checkItem(animations.get(index).name(), current, () -> editing.chooseAnimation(chosen)));
        }
        CommandControls.addGroups(items, state, List.of(AnimationCommands.MANAGING));
        getItems().setAll(items);
    }
}
