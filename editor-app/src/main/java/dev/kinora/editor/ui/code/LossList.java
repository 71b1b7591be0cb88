package dev.kinora.editor.ui.code;

import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Severity;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** What the chosen export cannot express. A click selects the block or node concerned. */
final class LossList extends ScrollPane {
    private static final Texts TEXT = Texts.of(LossList.class);
    private static final int MOST = 20;
    private static final double TALLEST = 104;

    private final VBox rows = new VBox();
    private final Consumer<Message> reveal;
    private List<Message> shown = List.of();

    LossList(Consumer<Message> reveal) {
        this.reveal = reveal;
        setId("code-losses");
        Styled.fitToRows(this, rows, TALLEST);
        managedProperty().bind(visibleProperty());
        setVisible(false);
    }

    void show(List<Message> notes) {
        if (notes.equals(shown)) {
            return;
        }
        shown = notes;
        setVisible(!notes.isEmpty());
        rows.getChildren().setAll(notes.stream().limit(MOST).map(this::rowFor).toList());
        if (notes.size() > MOST) {
            rows.getChildren().add(Styled.as(Styled.note(TEXT.get("code.more", notes.size() - MOST)), "loss"));
        }
    }

    private Label rowFor(Message note) {
        Label row = Styled.as(Styled.note(InspectorNames.text(note)), "loss");
        row.setGraphic(Icons.of(note.severity() == Severity.REMARK ? "mdi2i-information-outline" : "mdi2a-alert"));
        row.setMaxWidth(Double.MAX_VALUE);
        row.setOnMouseClicked(event -> reveal.accept(note));
        return row;
    }
}
