package dev.kinora.editor.ui.inspector;

import dev.kinora.editor.edit.document.NodeLocks;
import dev.kinora.editor.edit.stage.Alignment;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Posing;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.text.Texts;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javafx.scene.layout.HBox;

/** The commands that align and distribute nodes, and their buttons. They move nodes as a drag does, so Record records them. */
final class AlignBar extends HBox {
    private static final Texts TEXT = Texts.of(AlignBar.class);

    private final EditorState state;

    AlignBar(EditorState state) {
        this.state = state;
        setId("align-bar");
        for (Alignment alignment : Alignment.values()) {
            String id =
                    "node.align." + alignment.name().toLowerCase(Locale.ROOT).replace('_', '-');
            state.commands()
                    .in(CommandMenu.NODE, TEXT)
                    .add(id, 35)
                    .icon(iconOf(alignment))
                    .does(() -> selected().size() >= alignment.fewestNodes(), () -> apply(alignment, TEXT.get(id)));
            if (alignment == Alignment.TOP || alignment == Alignment.SPACE_HORIZONTALLY) {
                getChildren().add(Styled.spacer());
            }
            getChildren().add(CommandControls.iconButton(state, id));
        }
        managedProperty().bind(visibleProperty());
        setVisible(false);
        state.editing().changed().listen(() -> setVisible(!selected().isEmpty()));
    }

    private static String iconOf(Alignment alignment) {
        return switch (alignment) {
            case LEFT -> "mdi2a-align-horizontal-left";
            case CENTRE -> "mdi2a-align-horizontal-center";
            case RIGHT -> "mdi2a-align-horizontal-right";
            case TOP -> "mdi2a-align-vertical-top";
            case MIDDLE -> "mdi2a-align-vertical-center";
            case BOTTOM -> "mdi2a-align-vertical-bottom";
            case SPACE_HORIZONTALLY -> "mdi2a-align-horizontal-distribute";
            case SPACE_VERTICALLY -> "mdi2a-align-vertical-distribute";
        };
    }

    private Set<String> selected() {
        return state.editing().selection().nodes();
    }

    private void apply(Alignment alignment, String step) {
        state.playhead().pause();
        Pose pose = state.posing().pose();
        Document document = state.editing().document();
        Set<String> locked = NodeLocks.all(document);
        Map<String, Vec2> positions =
                alignment.positions(pose, selected(), locked, document.stage().size());
        if (positions.isEmpty()) {
            boolean enough = Alignment.movable(pose, selected()).size() >= alignment.fewestNodes()
                    && !locked.containsAll(selected());
            state.notice(TEXT.get(enough ? "align.already" : "align.immovable"));
            return;
        }
        Posing.PoseChange change = state.posing().begin();
        change.show(NodeFields.POSITION, positions);
        change.commit(step);
    }
}
