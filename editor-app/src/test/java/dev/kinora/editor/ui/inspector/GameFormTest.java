package dev.kinora.editor.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GameFormTest extends EditorWindowTestBase {
    private void openSprite() throws IOException {
        Files.copy(
                SampleFiles.FOLDER.resolve("art/popup/star.png"),
                Files.createDirectory(folder.resolve("art")).resolve("star.png"));
        open(TestDocuments.text(
                "{'id': 'a', 'kind': 'sprite', 'image': 'art/star.png'}, {'id': 'b'}",
                TestDocuments.track("a", "{'type': 'Animate', 'delay': 1, 'frames': ['art/star.png']}")));
    }

    private Vec2 shownSize() {
        return onFx(() -> state().posing().pose().size(0));
    }

    @Test
    void theContentScaleShowsAtOnceAndIsUndone() throws IOException {
        openSprite();
        enter("#game-contentScale", "2");
        assertThat(shownSize()).isEqualTo(new Vec2(150, 150));
        interact(state().editing()::undo);
        assertThat(shownSize()).isEqualTo(new Vec2(300, 300));
    }

    @Test
    void aChosenFolderThatLeavesArtOutsideIsMendedFromTheExportDialog() throws IOException {
        openSprite();
        chosenFiles.add(Files.createDirectory(folder.resolve("res")));
        clickOn("#game-resources-choose");
        assertThat(document().settings().get(GameSettings.RESOURCES)).isEqualTo("res");
        assertThat(onFx(state().preview()::latestProblems))
                .extracting(Message::code)
                .containsExactly("outside-resources");

        shortcut(KeyCode.E);
        waitUntil(() -> stage.getScene().lookup("#export-set-resources") != null);
        assertThat(lookup("#export-copy-art").query().getParent().getChildrenUnmodifiable())
                .extracting(Node::getId)
                .containsSubsequence("export-copy-art", "export-set-resources");
        clickOn("#export-set-resources");
        waitUntil(() -> stage.getScene().lookup("#export-set-resources") == null);
        assertThat(document().settings().get(GameSettings.RESOURCES)).isEqualTo(".");
    }

    @Test
    void severalNodesGetARootRoundThemWhichIsMarkedAndCanBeTurnedOff() throws IOException {
        openSprite();
        clickOn("Add Root");
        settle();
        assertThat(document().isRoot("root")).isTrue();
        assertThat(lookup("#node-root .root-mark").query().isVisible()).isTrue();
        clickOn("#inspector #node-root");
        assertThat(document().nodes().rootNode()).isEmpty();
        interact(() -> state().commands().run("node.root"));
        assertThat(document().isRoot("root")).isTrue();
    }

    private int lastFrame() {
        return onFx(() -> state().preview()
                .frameCache()
                .framesOf(state().editing().document(), state().editing().animation())
                .lastFrame());
    }

    private String engineInStatusLine() {
        return onFx(() -> lookup("#status-engine").<MenuButton>query().getText());
    }

    @Test
    void theEngineShowsAtOnceIsUndoneAndGoesToTheNextDocument() throws IOException {
        openSprite();
        assertThat(lastFrame()).isEqualTo(60);
        clickOn("#game-engine").clickOn("Axmol");
        settle();
        assertThat(lastFrame()).isEqualTo(61);
        assertThat(engineInStatusLine()).isEqualTo("Axmol");
        interact(state().editing()::undo);
        assertThat(lastFrame()).isEqualTo(60);
        assertThat(engineInStatusLine()).isEqualTo("cocos2d-x 3.17");

        interact(() -> state().commands().run("file.new"));
        assertThat(document().engine()).isEqualTo(EngineProfile.AXMOL);
        interact(() -> state().commands().run("file.newFor.cocos2d-x-4"));
        interact(() -> state().commands().run("file.new"));
        assertThat(engineInStatusLine()).isEqualTo("cocos2d-x 4");
    }
}
