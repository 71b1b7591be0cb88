package dev.kinora.editor.ui.export;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.Texts;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Asks, once, whether a document may write the files that it names. The focus starts on saying no. */
final class AgreementCard {
    private static final Texts TEXT = Texts.of(AgreementCard.class);

    private AgreementCard() {}

    static void show(Overlay overlay, String document, List<String> writes, Runnable agreed) {
        VBox rows = new VBox();
        rows.getStyleClass().add("rows");
        writes.forEach(line -> rows.getChildren().add(Styled.note(line)));
        ScrollPane list = new ScrollPane(rows);
        list.setFitToWidth(true);
        list.prefViewportHeightProperty().bind(rows.heightProperty().add(1));
        Button decline = new Button(TEXT.get("agree.no"));
        decline.setId("rerun-decline");
        decline.setOnAction(event -> overlay.close());
        Button allow = new Button(TEXT.get("agree.yes"));
        allow.setId("rerun-agree");
        allow.getStyleClass().add(Styles.ACCENT);
        allow.setOnAction(event -> {
            overlay.close();
            agreed.run();
        });
        VBox card = new VBox(
                Styled.label(TEXT.get("agree.title", document), "card-title"),
                Styled.note(TEXT.get("agree.text")),
                list,
                new HBox(8, Styled.spacer(), decline, allow));
        card.setId("rerun-agreement");
        overlay.showCentred(card, () -> {});
        decline.requestFocus();
    }
}
