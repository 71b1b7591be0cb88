package dev.kinora.editor.ui;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Item;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LongEditWindowTest extends EditorWindowTestBase {
    private Node startAnEditThatEndsOnlyIfCancelled() {
        Node sign = lookup("#long-edit").query();
        interact(() -> {
            state().editTimelineAtLength("Split", (timeline, work) -> {
                while (work.steps() < Long.MAX_VALUE / 2) {
                    work.spend(1_000_000);
                    LockSupport.parkNanos(1_000_000);
                }
                return new Edit.Done(timeline.animation(), List.of());
            });
            assertThat(sign.isVisible()).isFalse();
        });
        waitUntil(sign::isVisible);
        return sign;
    }

    @Test
    void aSlowEditShowsASignAndEscapeOrTheButtonCancelsIt() {
        Node sign = startAnEditThatEndsOnlyIfCancelled();
        type(KeyCode.ESCAPE);
        waitUntil(() -> !sign.isVisible());
        startAnEditThatEndsOnlyIfCancelled();
        clickOn("#long-edit-cancel");
        waitUntil(() -> !sign.isVisible());
        assertThat(onFx(() -> state().longEdits().pending().get())).isEmpty();
    }

    @Test
    void splittingALongBlockLeavesTheWindowFreeAndArrivesLater() throws IOException {
        open(TestDocuments.text("{'id': 'n'}", track("n", move(300))));
        interact(() -> {
            state().editing()
                    .selectBlocks(state().editing().timeline().items().stream()
                            .map(Item::id)
                            .toList());
            state().playhead().seek(60);
            state().commands().run("block.split");
            assertThat(state().editing().timeline().items()).hasSize(1);
        });
        waitUntil(() -> state().editing().timeline().items().size() == 2);
    }
}
