package dev.kinora.editor.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.EditorWindowTestBase;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PasteCodeTest extends EditorWindowTestBase {
    private void paste(String text) {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        shortcut(KeyCode.V);
    }

    private boolean showsWarnings() {
        return onFx(() -> lookup("#paste-notes").query().isVisible());
    }

    @BeforeEach
    void selectANodeAtHalfASecond() throws IOException {
        open(TestDocuments.text("{\"id\": \"coin\", \"kind\": \"rect\", \"size\": [40, 40]}"));
        interact(() -> {
            state().editing().select(Selection.ofNodes(List.of("coin")));
            state().playhead().seek(30);
        });
    }

    @Test
    void codeBecomesBlocksInOneStepWhicheverPanelThePointerIsOver() {
        for (String panel : List.of("#stage", "#nodes", "#inspector", "#timeline")) {
            moveTo(panel);
            paste("n:runAction(cc.Sequence:create(\ncc.MoveTo:create(1, home), cc.FadeOut:create(2)))");

            assertThat(animation().tracks())
                    .hasToString("[coin: Sequence(DelayTime(0.5), MoveTo(1.0, Vec2[x=720.0, y=440.0]), FadeOut(2.0))]");
            assertThat(animation().parameters()).containsOnlyKeys("home");
            assertThat(showsWarnings()).isTrue();
            assertThat(lookup("#paste-notes .cause").queryLabeled().getText()).startsWith("home is known only");

            shortcut(KeyCode.Z);

            assertThat(animation().tracks()).isEmpty();
            assertThat(animation().parameters()).isEmpty();
            assertThat(showsWarnings()).isFalse();
        }
    }

    @Test
    void codeThatCannotBeReadChangesNothingAndSaysWhy() {
        moveTo("#timeline");
        paste("\nn->runAction(FadeIn::create(1);");

        assertThat(animation().tracks()).isEmpty();
        assertThat(lookup("#notice").queryLabeled().getText()).contains("Line 2", "never closed");
    }
}
