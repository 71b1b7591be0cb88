package dev.kinora.editor.ui.export;

import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.text.Texts;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Asks, once, whether a document may write the files that it names. */
final class RerunApprovalCard {
    private static final Texts TEXT = Texts.of(RerunApprovalCard.class);

    private RerunApprovalCard() {}

    static void show(Overlay overlay, String document, List<String> writes, Runnable approved) {
        Fxml parts = Fxml.load(RerunApprovalCard.class, "rerun-approval.fxml");
        parts.<Label>get("title").setText(TEXT.get("agree.title", document));
        VBox files = parts.get("files");
        writes.forEach(line -> files.getChildren().add(Styled.note(line)));
        parts.<ScrollPane>get("scroll")
                .prefViewportHeightProperty()
                .bind(files.heightProperty().add(1));
        overlay.ask(parts.get("card"), TEXT.get("agree.no"), TEXT.get("agree.yes"), approved);
    }
}
