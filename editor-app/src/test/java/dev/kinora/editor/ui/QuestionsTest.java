package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.stage.WindowHelper;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.files.RecoveryFolder;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.SizeLimits;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class QuestionsTest extends FilesTestBase {
    private static final List<KeyCode> KEYS = List.of(KeyCode.ENTER, KeyCode.SPACE, KeyCode.ESCAPE);

    private interface Asking {
        void ask(KeyCode key) throws IOException;
    }

    /** Has the question asked once for each key, which must press the safe button. */
    private void eachKeyPresses(String safe, Asking asking) throws IOException {
        for (KeyCode key : KEYS) {
            asking.ask(key);
            waitUntil(() -> lookup(safe).tryQuery().isPresent());
            Button button = lookup(safe).queryButton();
            List<KeyCode> pressedBy = new CopyOnWriteArrayList<>();
            interact(() -> button.addEventFilter(ActionEvent.ACTION, event -> pressedBy.add(key)));
            waitUntil(button::isFocused);
            type(key);
            waitUntil(() -> lookup(safe).tryQuery().isEmpty());
            // Escape closes a card by itself.
            assertThat(pressedBy.isEmpty() && key != KeyCode.ESCAPE)
                    .as("%s missed %s", key, safe)
                    .isFalse();
        }
    }

    @Test
    void noKeyReloadsOverEdits() throws IOException {
        Path file = open(BOX);
        edit();
        Document mine = document();
        eachKeyPresses("Keep My Version", key -> Files.writeString(file, renamed(key.name())));
        assertThat(document()).isSameAs(mine);
        assertThat(isModified()).isTrue();
    }

    @Test
    void noKeyDropsCommentsOrReplacesAnotherProgramsChanges() throws IOException {
        Path file = open("// mine\n" + BOX);
        eachKeyPresses("Cancel", key -> shortcut(KeyCode.S));
        assertThat(file).content().contains("// mine");

        Files.writeString(file, "<<<<<<< a merge");
        eachKeyPresses("Cancel", key -> shortcut(KeyCode.S));
        assertThat(file).hasContent("<<<<<<< a merge");
    }

    @Test
    void noKeyClosesUnsavedWorkOrDiscardsARecoveryCopy() throws Exception {
        Path file = open(BOX);
        RecoveryFolder copies = new RecoveryFolder(folder.resolve("settings/recovery"));
        try (RecoveryFolder.Place place = copies.claimNew()) {
            place.write(Document.EMPTY, new Origin("untitled", folder, null), new SizeLimits());
        }
        eachKeyPresses("Not Now", key -> Platform.runLater(window::offerRecovery));
        edit();
        eachKeyPresses("Cancel", key -> requestClose());
        assertThat(onFx(stage::isShowing)).isTrue();
        assertThat(file).hasContent(renamed("box"));
    }

    @Test
    void noKeyAllowsARerun() throws IOException {
        open("{'kinora': 1, 'editor': {'exports': [{'to': 'json', 'file': 'out.json'}]}}");
        eachKeyPresses("#question-decline", key -> saveAs(folder.resolve(key.name())));
        assertThat(folder.resolve("out.json")).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMaximisedWindowIsNotDisabledForAQuestionYetTakesNoInput() throws IOException {
        open(BOX);
        edit();
        interact(() -> stage.setMaximized(true));
        shortcut(KeyCode.N);
        Stage question = onFx(() -> (Stage) lookup("Cancel").query().getScene().getWindow());
        assertThat(question.getModality()).isEqualTo(Modality.NONE);
        KeyEvent undo = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.Z, false, true, false, false);

        interact(() -> stage.getScene().getRoot().fireEvent(undo));
        assertThat(isModified()).isTrue();
        answer("Cancel");
        interact(() -> stage.getScene().getRoot().fireEvent(undo));
        assertThat(isModified()).isFalse();
    }

    /** Monocle never tells a window that it has lost the focus. */
    private void setWindowFocused(boolean focused) {
        interact(() -> WindowHelper.setFocused(stage, focused));
    }

    @Test
    void aQuestionWaitsUntilTheUserIsBackFromAnotherWindow() throws IOException {
        Path file = open(BOX);
        edit();
        List<String> notices = new CopyOnWriteArrayList<>();
        interact(() -> state().onNotice(notices::add));
        setWindowFocused(false);
        Files.writeString(file, renamed("theirs"));
        window.faultReporter().uncaughtException(Thread.currentThread(), new IllegalStateException("meanwhile"));
        waitUntil(() -> !notices.isEmpty());
        assertThat(isAsking()).isFalse();

        setWindowFocused(true);

        assertThat(dialogText()).contains("meanwhile");
        answer("Close");
        answer("Reload");
        assertThat(document().nodes().contains("theirs")).isTrue();
    }

    @Test
    void aFileThatVanishesAndReturnsIsNoUnsavedEdit() throws IOException {
        Path file = open(BOX);
        for (String id : List.of("box", "branch")) {
            Files.delete(file);
            waitUntil(() -> state().editing().modified().get());
            Files.writeString(file, renamed(id));
            waitUntil(() -> !state().editing().modified().get());
            assertThat(document().nodes().contains(id)).isTrue();
            assertThat(isAsking()).isFalse();
        }
    }

    @Test
    void editsOutliveAFileThatVanishesAndReturnsChanged() throws IOException {
        Path file = open(BOX);
        Files.delete(file);
        waitUntil(() -> state().editing().modified().get());
        edit();
        Files.writeString(file, renamed("branch"));
        answer("Keep My Version");
        assertThat(document().nodes().get(0).get(NodeFields.OPACITY)).isEqualTo(7);
    }
}
