package dev.kinora.editor.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.internal.json.DocumentWriter;
import org.junit.jupiter.api.Test;

class BlendEditorTest extends EditorWindowTestBase {
    @Test
    void aNamedPairShowsItsFactorsWhichCanBeChanged() throws Exception {
        open(TestDocuments.text("{'id': 'a', 'kind': 'rect', 'size': [9, 9]}"));
        interact(() -> state().editing().select(Selection.ofNode("a")));
        settle();
        assertThat(lookup("#node-blend-source").query().getParent().isVisible()).isFalse();

        clickOn("#node-blend").clickOn("Multiply");
        assertThat(DocumentWriter.write(document())).contains("\"blend\": [774, 771]");

        clickOn("#node-blend-destination").clickOn("Dst × 0");
        assertThat(DocumentWriter.write(document())).contains("\"blend\": [774, 0]");
    }
}
