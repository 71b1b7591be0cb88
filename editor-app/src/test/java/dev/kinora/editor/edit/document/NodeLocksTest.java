package dev.kinora.editor.edit.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class NodeLocksTest {
    private final Document free = TestDocuments.of("{'id': 'top', 'children': [{'id': 'a'}]}, {'id': 'b'}");
    private final Document locked = NodeLocks.toggle(free, List.of("top"));

    @Test
    void aLockCoversAllBelowItAndIsSaved() throws Exception {
        Document reopened = DocumentReader.read(DocumentWriter.write(locked).getBytes(StandardCharsets.UTF_8));

        assertThat(NodeLocks.all(reopened)).containsExactly("top", "a");
        assertThat(NodeLocks.toggle(locked, List.of("top"))).isEqualTo(free);
        assertThat(NodeLocks.own(NodeLocks.toggle(locked, List.of("top", "b")))).containsExactly("top", "b");
    }

    @Test
    void aLockFollowsARenameAndGoesWithItsNode() {
        assertThat(NodeLocks.all(NodeEdits.rename(locked, Map.of("top", "b", "b", "top"))))
                .containsExactly("b", "a");
        assertThat(NodeEdits.delete(NodeLocks.toggle(free, List.of("a")), Set.of("top"))
                        .extras())
                .isEmpty();
    }
}
