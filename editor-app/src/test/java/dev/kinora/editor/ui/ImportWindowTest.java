package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.state.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ImportWindowTest extends EditorWindowTestBase {
    private Path source() throws IOException {
        return Files.writeString(
                Files.createDirectory(folder.resolve("cocosstudio")).resolve("Win.csd"), """
                <GameFile><Content><Content><ObjectData Name="Node"><Children>
                <AbstractNodeData Name="lost_star" ctype="SpriteObjectData"><FileData Path="star.png"/></AbstractNodeData>
                </Children></ObjectData></Content></Content></GameFile>
                """);
    }

    @Test
    void anImportOpensUnsavedWithAReportThatCanBeCopiedAndShownAgain() throws IOException {
        chosenFiles.add(source());
        shortcut(KeyCode.I);
        assertThat(onFx(stage::getTitle)).startsWith("• Win.kinora.json");
        clickOn("#import-report-copy");
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString())).contains("lost_star\n  Win.csd:2: star.png");
        type(KeyCode.ESCAPE);
        assertThat(lookup("#import-report").tryQuery()).isEmpty();

        clickOn("#menu-file").clickOn("Import Report");
        settle();
        clickOn("#import-report .hyperlink");
        assertThat(onFx(() -> state().editing().selection())).isEqualTo(Selection.ofNodes(List.of("lost_star")));

        Path saved = folder.resolve("win.kinora.json");
        chosenFiles.add(saved);
        shortcut(KeyCode.S);
        assertThat(saved).content().contains("\"cocosstudio/star.png\"");
        assertThat(onFx(stage::getTitle)).startsWith("win.kinora.json");
    }
}
