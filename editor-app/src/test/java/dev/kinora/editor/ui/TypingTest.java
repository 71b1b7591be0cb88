package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Panel;
import dev.kinora.editor.state.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What is typed without Enter counts in each kind of field, however the document is saved or left. */
class TypingTest extends FilesTestBase {
    private static final String ANIMATED = "{'kinora': 1, 'nodes': [{'id': 'box', 'kind': 'rect'}],"
            + " 'animations': [{'name': 'go', 'tracks': []}]}";

    private int typed = 100;

    private void eachWayOutKeeps(Runnable enterField) throws IOException {
        Path file = open(ANIMATED);
        Path other = Files.writeString(folder.resolve("other.kinora.json"), renamed("other"));
        String entry = typeInto(enterField);
        shortcut(KeyCode.S);
        assertThat(file).content().contains(entry);

        List<Runnable> waysOut = List.of(
                () -> shortcut(KeyCode.N), () -> Platform.runLater(() -> window.open(other)), this::requestClose);
        for (Runnable wayOut : waysOut) {
            interact(() -> window.open(file));
            entry = typeInto(enterField);
            wayOut.run();
            answer("Save");
            assertThat(file).content().contains(entry);
        }
        assertThat(onFx(stage::isShowing)).isFalse();
    }

    private String typeInto(Runnable enterField) {
        interact(() -> state().editing()
                .select(Selection.ofNodes(
                        List.of(state().editing().document().nodes().get(0).id()))));
        settle();
        enterField.run();
        settle();
        String entry = Integer.toString(++typed);
        targetWindow(stage).write(entry, 0);
        return entry;
    }

    @Test
    void inTheInspector() throws IOException {
        eachWayOutKeeps(() -> clickOn("#node-rotation"));
    }

    @Test
    void inTheNodeTree() throws IOException {
        eachWayOutKeeps(() -> interact(() -> {
            state().commands().use(Panel.NODES);
            state().commands().run(Commands.RENAME);
        }));
    }

    @Test
    void inAPrompt() throws IOException {
        eachWayOutKeeps(() -> interact(() -> state().commands().run("animation.rename")));
    }
}
