package dev.kinora.editor.ui.export;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.state.ArtRepair;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Severity;
import dev.kinora.internal.text.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What an export loses, or why it cannot be made. Each line that has a place links to its block or node. */
final class FindingList extends ScrollPane {
    private static final Texts TEXT = Texts.of(FindingList.class);
    private static final int MOST = 100;
    private static final double TALLEST = 132;

    private final WindowServices window;
    private final Runnable mended;
    private final VBox rows = Styled.as(new VBox(), "rows");

    /** {@code mended} runs when a button here has changed the document. */
    FindingList(WindowServices window, Runnable mended) {
        this.mended = mended;
        this.window = window;
        setId("export-findings");

        Styled.fitToRows(this, rows, TALLEST);
    }

    void show(List<Message> findings, Document document) {
        Map<Long, String> blockTitles = new HashMap<>();
        List<Message> shown = findings.stream().limit(MOST).toList();
        shown.forEach(finding -> blockTitles.put(finding.place().block(), ""));
        document.animations().stream()
                .flatMap(animation -> animation.tracks().stream())
                .forEach(track -> track.action()
                        .forEach(action -> blockTitles.computeIfPresent(
                                action.id(), (id, none) -> ActionStyle.title(action.type()))));
        rows.getChildren().clear();
        if (findings.stream().allMatch(finding -> finding.severity() == Severity.REMARK)) {
            rows.getChildren().add(row("kept", "mdi2c-check-circle-outline", TEXT.get("findings.none")));
        }
        boolean offered = false;
        for (Message finding : shown) {
            rows.getChildren().add(rowFor(finding, blockTitles));
            // The buttons mend more than one file, so they stand once.
            List<ArtRepair> repairs = offered ? List.of() : ArtRepair.of(finding, window.state());
            if (!repairs.isEmpty()) {
                rows.getChildren()
                        .add(Styled.as(
                                new FlowPane(
                                        6, 4, repairs.stream().map(this::button).toArray(Button[]::new)),
                                "repairs"));
                offered = true;
            }
        }
        if (findings.size() > MOST) {
            rows.getChildren().add(Styled.note(TEXT.get("findings.more", findings.size() - MOST)));
        }
    }

    private Button button(ArtRepair repair) {
        Button button = Styled.as(new Button(repair.label(), Icons.of("mdi2a-auto-fix")), Styles.SMALL);
        button.setMnemonicParsing(false);
        return Controls.button("export-" + repair.id(), button, () -> {
            repair.apply().run();
            mended.run();
        });
    }

    private HBox rowFor(Message finding, Map<Long, String> blockTitles) {
        HBox row = switch (finding.severity()) {
            case REMARK -> row("remark", "mdi2i-information-outline", InspectorNames.text(finding));
            case WARNING -> row("lost", "mdi2a-alert", InspectorNames.text(finding));
            case ERROR -> row("refused", "mdi2c-close-circle", InspectorNames.text(finding));
        };
        String place = Stream.of(
                        finding.place().node(), blockTitles.get(finding.place().block()))
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining(" · "));
        if (!place.isEmpty()) {
            Hyperlink link = new Hyperlink(place);

            link.setMinWidth(USE_PREF_SIZE);
            link.setTooltip(CommandControls.tooltip(TEXT.get("findings.show")));
            link.setOnAction(event -> {
                window.overlay().close();
                window.state().editing().reveal(finding.place());
            });
            row.getChildren().addAll(Styled.spacer(), link);
        }
        return row;
    }

    private static HBox row(String style, String icon, String message) {
        return Styled.as(new HBox(Icons.of(icon), Styled.sentence(message)), "finding", style);
    }
}
