package dev.kinora.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.state.Autosave;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.work.Background;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeKind;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest {
    @TempDir
    Path folder;

    private Path copies() {
        return folder.resolve("recovery");
    }

    @Test
    @Timeout(120)
    void aKillInMidSaveLeavesTheOldFileWholeAndTheWorkRecoverable() throws Exception {
        Path file = Files.writeString(folder.resolve("a.kinora.json"), "{\"kinora\": 1}");
        Process editor = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        DyingEditor.class.getName(),
                        file.toString(),
                        copies().toString())
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(editor.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("saving");
            assertThat(new RecoveryFolder(copies()).claimLeftBehind())
                    .as("the copy of a running editor")
                    .isEmpty();
        } finally {
            // Process.destroyForcibly would also close the pipe, which lets the save go on.
            editor.toHandle().destroyForcibly();
            editor.waitFor();
        }
        assertThat(file).hasContent("{\"kinora\": 1}");
        try (RecoveryFolder.Place left =
                new RecoveryFolder(copies()).claimLeftBehind().get(0)) {
            assertThat(left.origin()).isEqualTo(Origin.of(file));
            assertThat(DocumentFile.read(left.copy()).document().nodes().contains("unsaved"))
                    .isTrue();
        }
    }

    private Autosave editorWithWork(String node, List<String> failures) {
        EditorState state =
                new EditorState(new Origin("untitled", folder, null), System::currentTimeMillis, Background.NONE);
        Autosave autosave = new Autosave(state, new RecoveryFolder(copies()), failures::add);
        state.editing()
                .editDocument(
                        "Add", document -> document.withNodes(new NodeTree(List.of(NodeSpec.of(node, NodeKind.RECT)))));
        autosave.writeNow();
        return autosave;
    }

    private List<String> copiedNodes() throws IOException, BadFileException {
        List<String> nodes = new ArrayList<>();
        for (File place : copies().toFile().listFiles()) {
            nodes.add(DocumentFile.read(place.toPath().resolve("work.kinora.json"))
                    .document()
                    .nodes()
                    .get(0)
                    .id());
        }
        return nodes;
    }

    @Test
    void twoUntitledDocumentsKeepACopyEachUntilTheirEditorEndsProperly() throws Exception {
        Autosave first = editorWithWork("one", new ArrayList<>());
        Autosave second = editorWithWork("two", new ArrayList<>());
        assertThat(copiedNodes()).containsExactlyInAnyOrder("one", "two");
        first.end(false);
        assertThat(copiedNodes()).containsExactly("two");
        second.end(false);
        assertThat(copies()).isEmptyDirectory();
    }

    @Test
    void aCopyThatCannotBeWrittenIsReportedOnce() throws IOException {
        Files.writeString(copies(), "in the way");
        List<String> failures = new ArrayList<>();
        Autosave autosave = editorWithWork("one", failures);
        assertThat(autosave.writeNow()).isFalse();
        autosave.end(false);
        assertThat(failures).hasSize(1);
    }
}
