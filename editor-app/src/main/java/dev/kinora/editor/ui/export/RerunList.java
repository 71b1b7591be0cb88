package dev.kinora.editor.ui.export;

import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.editor.formats.registry.Rerun;
import dev.kinora.editor.formats.registry.Reruns;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.internal.text.Texts;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Lists the exports that the document repeats on save, each with a remove button. */
final class RerunList extends VBox {
    private static final Texts TEXT = Texts.of(RerunList.class);

    private final EditorState state;
    private final Rerunner rerunner;

    RerunList(EditorState state, Rerunner rerunner) {
        this.state = state;
        this.rerunner = rerunner;
        setId("export-reruns");
        setMinHeight(0);
        setPrefHeight(0);
        fill();
    }

    private void fill() {
        getChildren().clear();
        VBox rows = Styled.as(new VBox(), "rows");
        Reruns.of(state.editing().committed()).stream()
                .limit(Reruns.MOST)
                .forEach(rerun -> rows.getChildren().add(rowFor(rerun)));
        if (!rows.getChildren().isEmpty()) {
            ScrollPane scroll = new ScrollPane(rows);
            scroll.setFitToWidth(true);
            setVgrow(scroll, Priority.ALWAYS);
            getChildren().addAll(Styled.label(TEXT.get("rerun.list"), "section-title"), scroll);
        }
    }

    private Node rowFor(Rerun rerun) {
        Label file = Styled.label(rerun.file(), "rerun-file");
        file.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        file.setTooltip(CommandControls.tooltip(rerunner.describe(rerun)));
        String title = Formats.named(rerun.to()).map(Format::title).orElse(rerun.to());
        boolean unapproved = rerunner.needsApproval(rerun);
        String what = rerun.animation() == null ? title : title + " · " + rerun.animation();
        VBox details = new VBox(2, file, Styled.note(unapproved ? rerunner.describe(rerun) : what));
        rerunner.failureOf(rerun)
                .ifPresent(reason -> details.getChildren().add(Styled.as(Styled.note(reason), "rerun-failure")));
        if (unapproved) {
            Hyperlink allow = Styled.as(new Hyperlink(TEXT.get("rerun.allow")), "rerun-allow");
            allow.setOnAction(event -> {
                rerunner.approve(rerun);
                fill();
            });
            details.getChildren().add(allow);
        }
        details.setMinWidth(0);
        HBox.setHgrow(details, Priority.ALWAYS);
        Button remove = Editors.toolButton("rerun-remove", "mdi2c-close", TEXT.get("rerun.remove"), () -> {
            rerunner.remove(rerun);
            fill();
        });
        return Styled.as(new HBox(details, Styled.as(remove, "rerun-remove")), "rerun");
    }
}
