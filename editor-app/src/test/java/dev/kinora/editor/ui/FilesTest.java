package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.files.Origin;
import dev.kinora.editor.files.RecoveryFolder;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.SizeLimits;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class FilesTest extends FilesTestBase {
    @Test
    void aBrokenFileNamesItsLineAndLeavesTheOpenDocumentAlone() throws IOException {
        open(BOX);
        Document before = document();
        chosenFiles.add(Files.writeString(folder.resolve("bad.kinora.json"), "{\"kinora\": 1,\n\"nodes\": [}"));
        shortcut(KeyCode.O);
        assertThat(dialogText()).contains("bad.kinora.json:2", "broken JSON");
        answer("Close");
        assertThat(document()).isSameAs(before);
    }

    @Test
    void unsavedWorkIsDroppedOnlyAfterAQuestion() throws IOException {
        Path file = open(BOX);
        edit();
        shortcut(KeyCode.N);
        answer("Cancel");
        assertThat(isModified()).isTrue();
        shortcut(KeyCode.N);
        answer("Save");
        assertThat(document().nodes().size()).isZero();
        assertThat(file).content().contains("\"opacity\": 7", "\"future\"");
    }

    @Test
    void aSecondRequestToQuitAsksNoSecondQuestion() throws IOException {
        open(BOX);
        edit();
        Window editor = onFx(() -> Window.getWindows().get(0));
        for (int request = 0; request < 2; request++) {
            Platform.runLater(() -> editor.fireEvent(new WindowEvent(editor, WindowEvent.WINDOW_CLOSE_REQUEST)));
        }
        assertThat(onFx(() -> Window.getWindows().size())).isEqualTo(2);
        answer("Cancel");
        assertThat(onFx(editor::isShowing)).isTrue();
        assertThat(isModified()).isTrue();
    }

    @Test
    void aSaveThatFailsSaysWhyAndKeepsTheWork() throws IOException {
        Path file = open(BOX);
        edit();
        chosenFiles.add(file.resolve("below-a-file.kinora.json"));
        shortcut(KeyCode.SHIFT, KeyCode.S);
        assertThat(dialogText()).contains("is a file, not a folder", "your work is still here");
        answer("Close");
        assertThat(isModified()).isTrue();
        assertThat(onFx(() -> state().origin().get().file())).isEqualTo(file);
    }

    @Test
    void commentsAreDroppedOnlyAfterAQuestion() throws IOException {
        Path file = open("// mine\n" + BOX);
        shortcut(KeyCode.S);
        answer("Cancel");
        assertThat(file).content().contains("// mine");
        shortcut(KeyCode.S);
        answer("Save Without Comments");
        assertThat(file).content().doesNotContain("// mine");
    }

    @Test
    void aFileChangedOnDiskReloadsOrAsksIfThereAreEdits() throws IOException {
        Path file = open(BOX.replace("box", "first"));
        Files.writeString(file, renamed("box"));
        waitUntil(() -> state().editing().document().nodes().contains("box"));
        assertThat(isModified()).isFalse();

        edit();
        Files.writeString(file, renamed("second"));
        answer("Keep My Version");
        assertThat(document().nodes().contains("box")).isTrue();
        Files.writeString(file, renamed("third"));
        answer("Reload");
        assertThat(document().nodes().contains("third")).isTrue();
        shortcut(KeyCode.Z);
        assertThat(document().nodes().get(0).get(NodeFields.OPACITY)).isEqualTo(7);
    }

    @Test
    void aFileThatTurnsUnreadableIsReplacedOnlyAfterAQuestion() throws IOException {
        Path file = open(BOX);
        Files.writeString(file, "<<<<<<< a merge");
        waitUntil(() -> state().editing().modified().get());
        shortcut(KeyCode.S);
        answer("Cancel");
        assertThat(file).hasContent("<<<<<<< a merge");
    }

    @Test
    void workLeftBehindIsOfferedAndOpensUnsaved() throws Exception {
        Document work = DocumentReader.read(renamed("left").getBytes(StandardCharsets.UTF_8));
        RecoveryFolder copies = new RecoveryFolder(folder.resolve("settings/recovery"));
        try (RecoveryFolder.Place place = copies.claimNew()) {
            place.write(work, new Origin("untitled", folder, null), new SizeLimits());
        }
        Platform.runLater(window::offerRecovery);
        answer("Recover");
        assertThat(document()).isEqualTo(work);
        assertThat(isModified()).isTrue();
        assertThat(copies.claimLeftBehind()).isEmpty();
    }

    @Test
    void aFaultIsLoggedAndShownOnceAndTheDocumentStillSaves() throws IOException {
        Path file = open(BOX);
        edit();
        interact(() -> state().editing().begin());
        Thread.UncaughtExceptionHandler reporter = window.faultReporter();
        reporter.uncaughtException(Thread.currentThread(), new IllegalStateException("first"));
        reporter.uncaughtException(Thread.currentThread(), new IllegalStateException("second"));
        assertThat(dialogText()).contains("first");
        answer("Close");
        assertThat(listWindows()).containsExactly(stage);
        assertThat(folder.resolve("settings/faults.log")).content().contains("first", "second");
        shortcut(KeyCode.S);
        assertThat(file).content().contains("\"opacity\": 7");
    }
}
