package dev.kinora.editor.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.internal.json.DocumentWriter;
import javafx.scene.control.MenuButton;
import org.junit.jupiter.api.Test;

class BlendEditorTest extends EditorWindowTestBase {
    /** The row may lie below the fold, where the pointer cannot reach it. */
    private void choose(String field, String item) {
        interact(lookup(field).queryAs(MenuButton.class)::show);
        clickOn(item);
        settle();
    }

    @Test
    void aNamedPairShowsItsFactorsWhichCanBeChanged() throws Exception {
        open(TestDocuments.text("{'id': 'a', 'kind': 'rect', 'size': [9, 9]}"));
        interact(() -> state().editing().select(Selection.ofNode("a")));
        settle();
        assertThat(lookup("#node-blend-source").query().getParent().isVisible()).isFalse();

        choose("#node-blend", "Multiply");
        assertThat(DocumentWriter.write(document())).contains("\"blend\": [774, 771]");

        choose("#node-blend-destination", "Dst × 0");
        assertThat(DocumentWriter.write(document())).contains("\"blend\": [774, 0]");
    }
}
