package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Titled rows of editors. The reason for a refused entry shows under the row that is being typed in. */
public final class Form extends VBox {
    private final List<Runnable> refreshers = new ArrayList<>();
    private final Label refusal = Styled.as(Styled.note(""), "refusal");
    private final Consumer<String> notices;

    /** {@code notices} shows the reason for a refused entry when the user has already left the field. */
    public Form(Consumer<String> notices) {
        this.notices = notices;
        getStyleClass().add("form");

        addEventFilter(KeyEvent.KEY_PRESSED, event -> getChildren().remove(refusal));
        focusWithinProperty()
                .subscribe(
                        (before, now) -> Platform.runLater(() -> getChildren().remove(refusal)));
    }

    public Editors editors() {
        return new Editors(this::explain);
    }

    private void explain(String reason) {
        getChildren().remove(refusal);
        refusal.setText(reason);
        getChildren().stream()
                .filter(Node::isFocusWithin)
                .findFirst()
                .ifPresentOrElse(
                        row -> getChildren().add(getChildren().indexOf(row) + 1, refusal),
                        () -> notices.accept(reason));
    }

    /** Starts a section with an icon, a title and buttons at the right. */
    public void heading(Node icon, String title, Node... tools) {
        HBox heading = Styled.as(new HBox(new Label(title, icon), Styled.spacer()), "form-heading");
        heading.getChildren().addAll(tools);
        getChildren().add(heading);
    }

    /** Starts a lesser section. */
    public void subheading(Node icon, String title, Node... tools) {
        heading(icon, title, tools);
        getChildren().get(getChildren().size() - 1).getStyleClass().add("minor");
    }

    /** Adds a row whose title has a tooltip, unless that is empty. */
    public void row(String title, String tip, Editor editor) {
        add(titled(title, tip, editor));
    }

    /** An editor after its title. */
    public static Editor titled(String title, String tip, Editor editor) {
        Label label = Styled.label(title, "form-label");
        label.setLabelFor(editor.control());
        if (!tip.isEmpty()) {
            CommandControls.addTip(label, () -> tip);
        }
        Editor row = Editor.row(editor);
        ((HBox) row.control()).getChildren().add(0, label);
        return row;
    }

    /** Adds an editor across the whole width. */
    public void add(Editor editor) {
        getChildren().add(editor.control());
        refreshers.add(editor.refresh());
    }

    public void note(String text) {
        getChildren().add(Styled.note(text));
    }

    public void refresh() {
        refreshers.forEach(Runnable::run);
    }
}
