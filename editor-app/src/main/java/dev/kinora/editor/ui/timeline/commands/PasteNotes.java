package dev.kinora.editor.ui.timeline.commands;

import dev.kinora.editor.edit.timeline.layout.Layout;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The warnings of pasted code, in a corner of the timeline, where they stay while the user works them off. */
public final class PasteNotes extends VBox {
    private static final Texts TEXT = Texts.of(PasteNotes.class);
    private static final int MOST_SHOWN = 100;

    public PasteNotes(EditorState state) {
        setId("paste-notes");
        setVisible(false);
        setMinHeight(0);
        setMaxHeight(USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(this, new Insets(Layout.RULER_HEIGHT + 4, 14, 14, 0));
        state.opened().listen(() -> setVisible(false));
        state.editing().restored().listen(() -> setVisible(false));
    }

    void show(String language, List<Message> notes) {
        setVisible(!notes.isEmpty());
        Label title = Styled.label(TEXT.get("paste.title", language, notes.size()), "heading");
        title.setGraphic(Icons.of("mdi2a-alert-outline"));
        Button close = Editors.toolButton(
                "paste-notes-close", "mdi2c-close", TEXT.get("paste.close"), () -> setVisible(false));

        VBox rows = new VBox(4);
        rows.setPadding(new Insets(0, 8, 0, 0));
        notes.stream().limit(MOST_SHOWN).forEach(note -> rows.getChildren().add(row(note)));
        if (notes.size() > MOST_SHOWN) {
            rows.getChildren().add(Styled.note(TEXT.get("paste.more", notes.size() - MOST_SHOWN)));
        }
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        scroll.setPrefViewportWidth(500);
        scroll.prefViewportHeightProperty().bind(rows.heightProperty());
        scroll.setMinHeight(0);
        getChildren().setAll(Styled.row(0, title, Styled.spacer(), close), scroll);
    }

    private static Node row(Message note) {
        int line = note.place().line();
        Label place = Styled.label(line > 0 ? TEXT.get("paste.line", String.valueOf(line)) : "", "note");
        place.setMinWidth(46);
        Label cause = Styled.label(note.text(), "cause");

        cause.setWrapText(true);
        cause.setMinHeight(USE_PREF_SIZE);
        return new HBox(4, place, cause);
    }
}
