package dev.kinora.editor.ui.export;

import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Texts;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Asks, once, whether a document may write the files that it names. */
final class RerunApprovalCard {
    private static final Texts TEXT = Texts.of(RerunApprovalCard.class);

    private RerunApprovalCard() {}

    static void show(Overlay overlay, String document, List<String> writes, Runnable agreed) {
        VBox rows = new VBox();
        rows.getStyleClass().add("rows");
        writes.forEach(line -> rows.getChildren().add(Styled.note(line)));
        ScrollPane list = new ScrollPane(rows);
        list.setFitToWidth(true);
        list.prefViewportHeightProperty().bind(rows.heightProperty().add(1));
        VBox card = new VBox(
                Styled.label(TEXT.get("agree.title", document), "card-title"),
                Styled.note(TEXT.get("agree.text")),
                list);
        card.setId("rerun-agreement");
        overlay.ask(card, TEXT.get("agree.no"), TEXT.get("agree.yes"), agreed);
    }
}
