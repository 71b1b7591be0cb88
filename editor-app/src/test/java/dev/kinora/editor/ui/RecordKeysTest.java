package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.Trees;
import dev.kinora.editor.state.Posing;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RecordKeysTest extends EditorWindowTestBase {
    @Test
    void kKeepsTheTrialPoseAndARecords() throws IOException {
        open(TestDocuments.text("{'id': 'a', 'kind': 'rect', 'size': [40, 40]}"));
        interact(() -> state().playhead().seek(30));
        setOpacity(9);
        assertThat(animation().tracks()).isEmpty();
        type(KeyCode.K);
        settle();
        assertThat(animation().tracks()).isEqualTo(Trees.tracks("FadeTo(0.5, 9)"));

        type(KeyCode.A);
        settle();
        interact(() -> state().playhead().seek(60));
        setOpacity(200);
        assertThat(animation().tracks()).isEqualTo(Trees.tracks("Sequence(FadeTo(0.5, 9), FadeTo(0.5, 200))"));
    }

    private void setOpacity(int opacity) {
        interact(() -> {
            Posing.PoseChange gesture = state().posing().begin();
            gesture.show(NodeFields.OPACITY, Map.of("a", opacity));
            gesture.commit("Set Opacity");
        });
    }
}
