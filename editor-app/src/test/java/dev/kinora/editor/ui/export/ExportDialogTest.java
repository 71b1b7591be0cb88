package dev.kinora.editor.ui.export;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.Format;
import dev.kinora.editor.formats.pictures.VisualFormat;
import dev.kinora.editor.formats.registry.Formats;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.engine.EngineProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javafx.scene.control.Labeled;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ExportDialogTest extends EditorWindowTestBase {
    private static final String BOX = "{'id': 'a', 'kind': 'rect', 'size': [40, 40], 'position': [100, 100]}";

    private final List<String> notices = new CopyOnWriteArrayList<>();

    private Path openWith(String editorField, String... tracks) throws IOException {
        interact(() -> state().onNotice(notices::add));
        return open(TestDocuments.text(BOX, tracks).replaceFirst("\n", editorField));
    }

    private Path openRerunning(String exports) throws IOException {
        return openWith("'editor': {'mine': 1, 'exports': [" + exports + "]},", track("a", move(0.1)));
    }

    private void choose(String format) {
        shortcut(KeyCode.E);
        clickOn("#export-to-" + format);
        settle();
    }

    private boolean shows(String query) {
        return stage.getScene().lookup(query) != null;
    }

    private String words(String query) {
        return stage.getScene().getRoot().lookupAll(query).stream()
                .filter(Labeled.class::isInstance)
                .map(label -> ((Labeled) label).getText())
                .collect(Collectors.joining("\n"));
    }

    private void waitForWords(String query, String part) {
        waitUntil(() -> words(query).contains(part));
    }

    private void waitForNotice(String part) {
        waitUntil(() -> notices.stream().anyMatch(notice -> notice.contains(part)));
        notices.clear();
    }

    @Test
    void actionJsonTakesTheShortcutEnterAndAFile() throws Exception {
        openWith("", track("a", move(1)));
        chosenFiles.add(folder.resolve("game"));

        shortcut(KeyCode.E);
        type(KeyCode.ENTER);

        waitForNotice("Exported");
        assertThat(DocumentFile.read(folder.resolve("game.actions.json")).isActionJson())
                .isTrue();
        assertThat(onFx(() -> shows("#export-dialog"))).isFalse();
    }

    @Test
    void thePreviewStaysOnTheAnimationWhenHelpersAreAddedAboveIt() throws IOException {
        openWith("", track("a", sequence(Collections.nCopies(40, move(0.1)).toArray(String[]::new))));
        choose("cpp");
        waitUntil(() -> topLine().contains("Plays"));
        int length =
                onFx(() -> lookup("#export-text").queryListView().getItems().size());

        clickOn("#export-nodes");

        waitUntil(() -> lookup("#export-text").queryListView().getItems().size() > length);
        waitUntil(() -> topLine().contains("Plays"));
    }

    private String topLine() {
        return stage.getScene().lookup("#export-text .virtual-flow") instanceof VirtualFlow<?> flow
                        && flow.getFirstVisibleCell() != null
                ? String.valueOf(flow.getFirstVisibleCell().getItem())
                : "";
    }

    @Test
    void theKeyboardReachesAPreviewOfEveryFormatAndStaysInTheCard() throws IOException {
        openWith("", track("a", move(0.1)));
        shortcut(KeyCode.E);

        for (Format format : Formats.ALL) {
            waitUntil(() -> shows(format instanceof VisualFormat ? "#export-frames" : "#export-text"));
            assertThat(lookup("#export-formats")
                            .queryListView()
                            .getSelectionModel()
                            .getSelectedItem())
                    .isEqualTo(format);
            type(KeyCode.DOWN);
        }
        Set<String> visited = new HashSet<>();
        while (visited.add(
                onFx(() -> String.valueOf(stage.getScene().getFocusOwner().getId())))) {
            type(KeyCode.TAB);
            settle();
        }

        assertThat(visited)
                .contains("export-animation", "export-rerun", "export-go")
                .allMatch(id -> id.startsWith("export-"));
        type(KeyCode.ESCAPE);
        waitUntil(() -> !shows("#export-dialog"));
    }

    @Test
    void anotherEngineIsChosenForOneExport() throws Exception {
        openWith("", track("a", move(1)));
        choose("json");
        chosenFiles.add(folder.resolve("game"));

        clickOn("#export-engine");
        clickOn("Axmol");
        clickOn("#export-go");

        waitForNotice("Exported");
        assertThat(DocumentFile.read(folder.resolve("game.actions.json"))
                        .document()
                        .engine())
                .isEqualTo(EngineProfile.AXMOL);
        assertThat(onFx(() -> state().editing().committed().engine())).isEqualTo(EngineProfile.DEFAULT);
    }

    @Test
    void optionsShapeThePreviewAndTheFileAndAreRemembered() throws IOException {
        openWith("", track("a", forever(move(1))));
        choose("gif");
        waitForWords(".finding .note", "endless");
        enter("#export-scale", "16");
        waitForWords(".finding.refused .note", "limit");
        assertThat(lookup("#export-go").queryButton().isDisabled()).isTrue();

        enter("#export-scale", "0.1");
        enter("#export-last", "30");
        waitForWords("#export-caption", "96 × 64 px · 16 pictures");
        chosenFiles.add(folder.resolve("a.gif"));
        type(KeyCode.ENTER);

        waitForNotice("Exported");
        assertThat(ImageIO.read(folder.resolve("a.gif").toFile()).getWidth()).isEqualTo(96);
        openWith("", track("a", move(0.1)));
        shortcut(KeyCode.E);
        waitForWords("#export-caption", "96 × 64 px · 4 pictures");
    }

    @Test
    void aLossLinksToItsBlock() throws IOException {
        openWith("", track("a", sequence(move(0.1), call("landed"))));
        choose("sheet");
        waitForWords(".finding.lost .note", "landed");
        settle();

        clickOn(".finding .hyperlink");

        assertThat(onFx(() -> state().editing().selection().blocks()))
                .containsExactly(
                        animation().tracks().get(0).action().children().get(1).id());
    }

    @Test
    void aLongExportShowsProgressAndEscapeSparesTheOldFile() throws IOException {
        openWith("", track("a", move(600)));
        Path old =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("a.gif"), "old");
        choose("gif");
        chosenFiles.add(old);
        clickOn("#export-go");
        waitUntil(() -> ((ProgressBar) stage.getScene().lookup("#export-progress")).getProgress() > 0);
        assertThat(onFx(() -> stage.getScene()
                        .lookup("#export-progress")
                        .getLayoutBounds()
                        .getHeight()))
                .isGreaterThan(4);

        type(KeyCode.ESCAPE);

        waitForWords("#export-message", "Cancelled");
        assertThat(old).hasContent("old");
        assertThat(old.getParent().toFile().list()).hasSize(1);
    }

    @Test
    void asksBeforeReplacingAFileThatTheChooserDidNotName() throws IOException {
        openWith("", track("a", move(0.1)));
        Path old = Files.writeString(folder.resolve("a.png"), "old");
        choose("sheet");
        chosenFiles.add(folder.resolve("a.plist"));
        clickOn("#export-go");
        waitForWords("#export-message", "a.png: this file would be replaced");
        settle();
        assertThat(old).hasContent("old");

        clickOn("#export-replace");

        waitForNotice("Exported");
        assertThat(ImageIO.read(old.toFile()).getHeight()).isGreaterThanOrEqualTo(40);
    }

    @Test
    void asksBeforeReplacingHandWrittenCodeWithCancelFocusedAndNotOverItsOwnExport() throws IOException {
        openWith("", track("a", move(0.1)));
        Path source = Files.writeString(folder.resolve("Hero.h"), "class Hero;");
        choose("cpp");
        chosenFiles.addAll(List.of(source, source, source));
        clickOn("#export-go");
        waitForWords("#export-message", "Hero.h: this is source code");

        type(KeyCode.ENTER);

        waitForWords("#export-message", "Cancelled");
        assertThat(source).hasContent("class Hero;");
        settle();
        clickOn("#export-go");
        waitForWords("#export-message", "source code");
        settle();
        clickOn("#export-replace");
        waitForNotice("Exported");
        assertThat(source).content().startsWith("// Generated by Kinora from test.kinora.json.");
        shortcut(KeyCode.E);
        type(KeyCode.ENTER);
        waitForNotice("Exported");
    }

    @Test
    void aRerunThatWasAllowedStillSparesHandWrittenCode() throws IOException {
        Path source = Files.writeString(folder.resolve("Hero.h"), "class Hero;");
        openRerunning("{'to': 'cpp', 'file': 'Hero.h'}");
        shortcut(KeyCode.S);
        waitUntil(() -> shows("#rerun-approval"));

        clickOn("#question-agree");

        waitForNotice("source code that Kinora did not export. Move that file away");
        assertThat(source).hasContent("class Hero;");
    }

    @Test
    void refusesToReplaceTheDocument() throws IOException {
        Path document = openWith("", track("a", move(0.1)));
        chosenFiles.add(document);

        shortcut(KeyCode.E);
        type(KeyCode.ENTER);

        waitForWords("#export-message", "document itself");
        assertThat(document).content().contains("nodes");
    }

    @Test
    void aTickedExportRerunsOnSaveUntilItIsRemoved() throws IOException {
        Path document = openWith("", track("a", move(0.1)));
        Path lua = folder.resolve("src/a.lua");
        choose("lua");
        chosenFiles.add(lua);
        clickOn("#export-nodes").clickOn("#export-rerun").clickOn("#export-go");
        waitForNotice("Exported");
        String first = Files.readString(lua);
        Files.delete(lua);

        shortcut(KeyCode.S);

        waitForNotice("exported src/a.lua");
        assertThat(lua).hasContent(first);
        assertThat(document).content().contains("\"file\": \"src/a.lua\"", "\"nodes\": true");
        shortcut(KeyCode.E);
        clickOn(".rerun-remove").clickOn("#export-cancel");
        shortcut(KeyCode.S);
        assertThat(document).content().doesNotContain("editor");
    }

    @Test
    void anotherPersonsDocumentWritesNothingUntilAllowedAndAsksAgainForAnotherFile() throws IOException {
        Path mine = Files.writeString(folder.resolve("notes.txt"), "mine");
        openRerunning("{'to': 'json', 'file': 'sub/../notes.txt'}");
        shortcut(KeyCode.S);
        waitForWords("#rerun-approval .note", mine.toRealPath().toString());
        clickOn("#question-decline");
        shortcut(KeyCode.S);
        assertThat(onFx(() -> shows("#rerun-approval"))).isFalse();
        shortcut(KeyCode.E);
        assertThat(mine).hasContent("mine");

        clickOn(".rerun-allow").clickOn("#export-cancel");
        shortcut(KeyCode.S);

        waitForNotice("exported");
        assertThat(mine).content().contains("targets");
        openRerunning("{'to': 'json', 'file': 'notes.txt'}, {'to': 'json', 'file': 'other.txt'}");
        shortcut(KeyCode.S);
        waitForNotice("exported notes.txt");
        assertThat(onFx(() -> words("#rerun-approval .note")))
                .contains("other.txt")
                .doesNotContain("notes.txt");
        assertThat(folder.resolve("other.txt")).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRerunThatFailsIsANoticeAndTheSaveStands() throws IOException {
        Path mine = Files.writeString(folder.resolve("notes.txt"), "mine");
        Files.createSymbolicLink(folder.resolve("a.png"), mine);
        Path document = openRerunning("{'to': 'sheet', 'file': 'a.plist'}");
        shortcut(KeyCode.S);
        waitUntil(() -> shows("#rerun-approval"));

        clickOn("#question-agree");

        waitForNotice("is a link to somewhere else");
        assertThat(mine).hasContent("mine");
        assertThat(folder.resolve("a.plist")).doesNotExist();
        assertThat(document).content().contains("\"mine\": 1", "a.plist");
        assertThat(onFx(() -> state().editing().modified().get())).isFalse();
    }
}
