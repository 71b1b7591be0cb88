package dev.kinora.editor.ui.files;

import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Fxml;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.text.Location;
import dev.kinora.internal.text.Message;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What an import could not carry over, node by node, as a card and as text. */
final class ImportReport {
    private static final Texts TEXT = Texts.of(ImportReport.class);

    /** A card of thousands of labels would take seconds to lay out. The copied text has them all. */
    private static final int MOST_NODES_SHOWN = 200;

    private static final int MOST_LINES_SHOWN = 4;
    private static final double TALLEST_LIST = 440;

    private final String title;
    private final String summary;
    private final Map<String, List<Message>> notesByNode;

    /** {@code scene} is the document that the source was imported onto, if any. */
    ImportReport(Path source, Imported imported, @Nullable Document scene) {
        title = TEXT.get("report.title", source.getFileName());
        NodeTree nodes = imported.document().nodes();
        int animations = imported.document().animations().size();
        int notes = imported.notes().size();
        summary = scene == null
                ? TEXT.get("report.summary", nodes.size(), animations, notes)
                : TEXT.get(
                        "report.added",
                        nodes.size() - scene.nodes().size(),
                        animations - scene.animations().size(),
                        notes);
        notesByNode = imported.notes().stream()
                .sorted(Comparator.comparingInt(note -> nodes.indexOf(nodeOf(note))))
                .collect(Collectors.groupingBy(ImportReport::nodeOf, LinkedHashMap::new, Collectors.toList()));
    }

    Region card(EditorState state, Runnable close) {
        Fxml parts = Fxml.load(ImportReport.class, "import-report.fxml");
        parts.<Label>get("title").setText(title);
        parts.<Label>get("summary").setText(summary);
        parts.<Button>get("copy").setOnAction(event -> {
            Controls.copyToClipboard(text());
            state.notice(TEXT.get("report.copied"));
        });
        parts.<Button>get("close").setOnAction(event -> close.run());
        VBox rows = parts.get("rows");
        fill(rows, state, close);
        ScrollPane scroll = parts.get("scroll");
        scroll.setVisible(!rows.getChildren().isEmpty());
        // Left to itself, the pane asks for the height that its rows would have without wrapping.
        scroll.prefViewportHeightProperty().bind(Bindings.min(rows.heightProperty(), TALLEST_LIST));
        return parts.get("card");
    }

    private void fill(VBox rows, EditorState state, Runnable close) {
        notesByNode.entrySet().stream().limit(MOST_NODES_SHOWN).forEach(group -> {
            rows.getChildren().add(heading(group.getKey(), state, close));
            alike(group.getValue()).forEach(notes -> rows.getChildren().add(row(notes)));
        });
        if (notesByNode.size() > MOST_NODES_SHOWN) {
            rows.getChildren().add(Styled.note(TEXT.get("report.more", notesByNode.size() - MOST_NODES_SHOWN)));
        }
    }

    /** The node's id, as a link that selects the node if the document still has it. */
    private static Node heading(String node, EditorState state, Runnable close) {
        if (!state.editing().document().nodes().contains(node)) {
            return Styled.label(nameOf(node), "group-title");
        }
        Hyperlink link = Styled.as(new Hyperlink(node), "group-title");
        link.setOnAction(event -> {
            close.run();
            state.editing().select(Selection.ofNode(node));
        });
        return link;
    }

    /** The notes that say the same of several lines share a row. */
    static Collection<List<Message>> alike(List<Message> notes) {
        return notes.stream()
                .collect(Collectors.groupingBy(
                        note -> List.of(
                                note.text(), note.place().file(), note.place().pointer()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    static String placesOf(List<Message> alike) {
        return placeOf(alike.get(0))
                + alike.stream()
                        .limit(MOST_LINES_SHOWN)
                        .skip(1)
                        .map(note -> ", " + note.place().line())
                        .collect(Collectors.joining())
                + (alike.size() > MOST_LINES_SHOWN ? " +" + (alike.size() - MOST_LINES_SHOWN) : "");
    }

    private static Node row(List<Message> alike) {
        Message note = alike.get(0);
        Label cause = new Label(note.text());
        cause.setWrapText(true);
        cause.setMinHeight(Region.USE_PREF_SIZE);
        Label place = Styled.label(placesOf(alike), "note");
        place.setMinWidth(Region.USE_PREF_SIZE);
        if (!note.place().pointer().isEmpty()) {
            place.setTooltip(new Tooltip(note.place().pointer()));
        }
        return Styled.as(new HBox(8, cause, Styled.spacer(), place), "row");
    }

    private String text() {
        StringBuilder text = new StringBuilder(title + "\n" + summary + "\n");
        notesByNode.forEach((node, notes) -> {
            text.append('\n').append(nameOf(node)).append('\n');
            notes.forEach(note -> text.append("  " + fullPlaceOf(note) + ": " + note.text() + "\n"));
        });
        return text.toString();
    }

    private static String nodeOf(Message note) {
        return Objects.requireNonNullElse(note.place().node(), "");
    }

    private static String nameOf(String node) {
        return node.isEmpty() ? TEXT.get("report.wholeFile") : node;
    }

    /** A file without lines gives a node's path instead, which is too long for a row. */
    private static String fullPlaceOf(Message note) {
        return (placeOf(note) + " " + note.place().pointer()).strip();
    }

    private static String placeOf(Message note) {
        return Path.of(note.place().file()).getFileName()
                + (note.place().line() == Location.NO_LINE
                        ? ""
                        : ":" + note.place().line());
    }
}
