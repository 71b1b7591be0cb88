package dev.kinora.editor.ui.reports;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every error and warning of the document. A click selects what a problem is about. */
public final class ProblemsPanel extends StackPane {
    private static final Texts TEXT = Texts.of(ProblemsPanel.class);
    private static final double CARD_WIDTH = 340;
    private static final double CARD_GAP = 12;
    private static final int MOST_IN_CARD = 4;

    private final WindowServices window;
    private final ListView<Message> list = new ListView<>();

    public ProblemsPanel(WindowServices window, Tab tab) {
        this.window = window;
        EditorState state = window.state();
        window.addStylesheet(ProblemsPanel.class, "reports.css");
        list.setId("problems");
        list.setPlaceholder(Styled.emptyState("mdi2c-check-circle-outline", TEXT.get("problems.empty")));
        list.setCellFactory(view -> new ProblemCell());
        list.getSelectionModel().selectedItemProperty().addListener((property, before, problem) -> {
            if (problem != null && list.isFocused()) {
                state.editing().reveal(problem.place());
            }
        });
        getChildren().add(list);
        Label count = Styled.label("", "problem-count");
        tab.getStyleClass().add("problems-tab");
        Refresher refresher = new Refresher(() -> {
            if (!state.editing().isDrafting()
                    && !list.getItems().equals(state.preview().latestProblems())) {
                list.getSelectionModel().clearSelection();
                list.getItems().setAll(state.preview().latestProblems());
                count.setText(String.valueOf(list.getItems().size()));
                count.pseudoClassStateChanged(
                        Styles.STATE_DANGER, list.getItems().stream().anyMatch(Message::isError));
                tab.setGraphic(list.getItems().isEmpty() ? null : count);
            }
        });
        state.preview().changed().listen(refresher);
        state.preview().caughtUp().listen(refresher);
        state.editing().changed().listen(refresher);
    }

    /** Explains some problems in a card at a point of the screen. */
    public void showCard(List<Message> problems, double screenX, double screenY) {
        VBox card = new VBox();
        card.setId("problem-card");
        card.setPrefWidth(CARD_WIDTH);
        problems.stream()
                .limit(MOST_IN_CARD)
                .forEach(problem -> card.getChildren().add(new ProblemView(window, problem, window.overlay()::close)));
        if (problems.size() > MOST_IN_CARD) {
            card.getChildren().add(Styled.note(TEXT.get("problems.more", problems.size() - MOST_IN_CARD)));
        }
        window.overlay().showAt(card, screenX + CARD_GAP, screenY + CARD_GAP, () -> {});
    }

    private final class ProblemCell extends ListCell<Message> {
        @Override
        protected void updateItem(@Nullable Message problem, boolean empty) {
            super.updateItem(problem, empty);
            setGraphic(problem == null ? null : new ProblemView(window, problem, () -> {}));
        }

        @Override
        protected double computePrefWidth(double height) {
            return 0;
        }

        @Override
        protected double computePrefHeight(double width) {
            return getGraphic() == null ? 0 : getGraphic().prefHeight(width < 0 ? list.getWidth() : width);
        }

        @Override
        protected void layoutChildren() {
            if (getGraphic() != null) {
                getGraphic().resizeRelocate(0, 0, getWidth(), getHeight());
            }
        }
    }
}
