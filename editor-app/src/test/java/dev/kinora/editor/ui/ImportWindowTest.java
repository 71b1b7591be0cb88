package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.studio.CsbParts;
import dev.kinora.editor.formats.studio.FlatTable;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.files.FileCommands;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ImportWindowTest extends FilesTestBase {
    private Path source() throws IOException {
        return Files.writeString(
                Files.createDirectory(folder.resolve("cocosstudio")).resolve("Win.csd"), """
                <GameFile><Content><Content><ObjectData Name="Node"><Children>
                <AbstractNodeData Name="lost_star" ctype="SpriteObjectData"><FileData Path="star.png"/></AbstractNodeData>
                </Children></ObjectData></Content></Content></GameFile>
                """);
    }

    @Test
    void aPublishedFileIsImportedAndItsReportGivesTheNodesPath() throws IOException {
        FlatTable star = FlatTable.table(FlatTable.table("star"), CsbParts.picture("star.png"));
        FlatTable file = CsbParts.file(List.of(), CsbParts.node("Sprite", star));
        chosenFiles.add(Files.write(folder.resolve("Win.csb"), file.bytes()));
        shortcut(KeyCode.I);
        clickOn("#import-report-copy");
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString())).contains("Win.csb /Node/star: star.png");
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

    @Test
    void codeOpensOnAnAnimationThatChangesSomething() throws IOException {
        String code =
                "function wait() { tween(n).delay(9).start(); } function spin() { tween(n).by(1, {angle: 9}).repeatForever().start(); }";
        chosenFiles.add(Files.writeString(folder.resolve("Coin.ts"), code));
        shortcut(KeyCode.I);
        assertThat(onFx(() -> state().editing().animation().name())).isEqualTo("spin");
    }

    @Test
    void anImportGetsTheEngineThatWasChosenLast() throws IOException {
        interact(() -> state().commands().run(FileCommands.NEW_FOR + "cocos2d-x-4"));
        chosenFiles.add(source());
        shortcut(KeyCode.I);
        assertThat(onFx(() -> state().editing().document().engine().fileName())).isEqualTo("cocos2d-x-4");
        assertThat(onFx(stage::getTitle)).startsWith("• Win.kinora.json");
    }

    @Test
    void droppedCodeJoinsTheSceneInOneStepOnceItsEncodingIsChosen() throws IOException {
        open(BOX);
        Document before = onFx(() -> state().editing().document());
        String code = "_box->runAction(FadeOut::create(1));\ngetChildByName(\"按钮\")->runAction(FadeIn::create(1));";
        Path source = Files.write(folder.resolve("Win.cpp"), code.getBytes(Charset.forName("GBK")));

        Platform.runLater(() -> window.drop(List.of(source)));
        answer("Add to Scene");
        waitUntil(() -> lookup("#import-encoding-preview").tryQuery().isPresent());
        assertThat(lookup("#import-encoding-preview").queryTextInputControl().getText())
                .startsWith("getChildByName(\"按钮\")");
        answer("Import");

        waitUntil(() -> lookup("#import-report").tryQuery().isPresent());
        assertThat(onFx(() -> state().editing().animation().tracks()))
                .extracting(Track::target)
                .containsExactly("box", "按钮");
        interact(() -> state().editing().undo());
        assertThat(onFx(() -> state().editing().document())).isEqualTo(before);
    }
}
