package dev.kinora.editor.ui.reports;

import atlantafx.base.theme.Styles;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Icons;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Texts;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** The events that play has fired, newest last. Scrubbing adds none; a click goes to the event's frame. */
public final class EventLog extends BorderPane {
    private static final Texts TEXT = Texts.of(EventLog.class);
    private static final int MOST_ENTRIES = 500;

    private record Entry(FiredEvent event, String node) {}

    private final EditorState state;
    private final ListView<Entry> list = new ListView<>();

    public EventLog(EditorState state) {
        this.state = state;
        list.setId("event-log");
        list.setFixedCellSize(24);
        list.setPlaceholder(Styled.emptyState("mdi2f-flag-outline", TEXT.get("events.empty")));
        list.setCellFactory(view -> cell());
        list.getSelectionModel().selectedItemProperty().addListener((property, before, entry) -> {
            if (entry != null && list.isFocused()) {
                state.playhead().seek(entry.event().frame());
                state.editing().selectBlocks(List.of(entry.event().block()));
            }
        });
        Button clear = new Button(TEXT.get("events.clear"), Icons.of("mdi2n-notification-clear-all"));
        clear.getStyleClass().addAll(Styles.FLAT, "tool");
        clear.setOnAction(event -> list.getItems().clear());
        clear.visibleProperty().bind(Bindings.isNotEmpty(list.getItems()));
        setCenter(list);
        setBottom(new HBox(Styled.spacer(), clear));
        state.playhead().onPlayed(this::log);
        state.opened().listen(list.getItems()::clear);
    }

    private void log(int first, int last) {
        AnimationFrames played = state.preview().frames();
        List<FiredEvent> fired = played.events(first, last);
        if (!fired.isEmpty()) {
            list.getSelectionModel().clearSelection();
            NodeTree nodes = played.document().nodes();
            list.getItems()
                    .addAll(fired.stream()
                            .skip(Math.max(0, fired.size() - MOST_ENTRIES))
                            .map(event ->
                                    new Entry(event, nodes.get(event.node()).id()))
                            .toList());
            list.getItems().remove(0, Math.max(0, list.getItems().size() - MOST_ENTRIES));
            list.scrollTo(list.getItems().size() - 1);
        }
    }

    private static ListCell<Entry> cell() {
        Label frame = Styled.label("", "event-frame");
        Label name = new Label();
        Label node = Styled.label("", "note");
        HBox row = Styled.row(8, frame, name, Styled.spacer(), node);
        ListCell<Entry> cell = Controls.cell((filled, entry) -> {
            filled.setGraphic(row);
            frame.setText(TEXT.get("events.frame", entry.event().frame()));
            FiredEvent.SoundCue sound = entry.event().sound();
            ActionType type = sound == null ? Catalog.CALL_FUNC : Catalog.PLAY_SOUND;
            name.setGraphic(Icons.of(ActionStyle.icon(type), ActionStyle.color(type)));
            name.setText(sound == null ? entry.event().name() : sound.path());
            node.setText(entry.node());
        });
        cell.setPrefWidth(0);
        return cell;
    }
}
