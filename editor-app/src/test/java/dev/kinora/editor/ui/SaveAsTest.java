package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.ui.files.SystemFileDialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SaveAsTest extends FilesTestBase {
    private static final Path INPUTS = Path.of("src/test/resources/faults/files");

    private Path copy(String input, String to) throws IOException {
        Files.createDirectories(folder.resolve(to).getParent());
        return Files.copy(INPUTS.resolve(input), folder.resolve(to));
    }

    @Test
    void aNameGetsTheExtensionAndAFileThatHasItIsReplacedOnlyAfterAQuestion() throws IOException {
        open(BOX);
        for (String typed : List.of("popup v1.2", "c.kinora", "d.json")) {
            saveAs(folder.resolve(typed));
        }
        Path other = Files.writeString(folder.resolve("b.kinora.json"), "other");
        saveAs(folder.resolve("b"));
        answer("Cancel");
        assertThat(other).hasContent("other");
        saveAs(folder.resolve("b"));
        answer("Replace It");

        assertThat(other).content().contains("box");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        "settings",
                        "test.kinora.json",
                        "popup v1.2.kinora.json",
                        "c.kinora.json",
                        "d.json",
                        "b.kinora.json");
    }

    @Test
    void theHalfExtensionThatASystemChooserLeavesIsNotTakenAsTyped() throws IOException {
        Path suggestion = folder.resolve("a.kinora.json");
        Path old = Files.createFile(folder.resolve("old.json"));
        Path typed = folder.resolve("b.json");

        assertThat(SystemFileDialogs.asTyped(typed, suggestion)).isEqualTo(folder.resolve("b"));
        assertThat(SystemFileDialogs.asTyped(suggestion, suggestion)).isEqualTo(suggestion);
        assertThat(SystemFileDialogs.asTyped(old, suggestion)).isEqualTo(old);
        assertThat(SystemFileDialogs.asTyped(typed, folder.resolve("a.actions.json")))
                .isEqualTo(typed);
    }

    @Test
    void rerunsAskAgainAndWriteTheSameFiles() throws IOException {
        Path document = copy("rerun-after-save-as/a.kinora.json", "game/anim/a.kinora.json");
        Path header = folder.resolve("game/out.h");
        interact(() -> window.open(document));
        for (String name : List.of("game/anim/a", "game/anim/b", "elsewhere/deep/er/c")) {
            saveAs(folder.resolve(name + ".kinora.json"));
            answer("Allow");
            waitUntil(() -> Files.exists(header));
            Files.delete(header);
        }
        assertThat(folder.resolve("elsewhere/deep/er/c.kinora.json")).content().contains("\"../../../game/out.h\"");
        assertThat(isModified()).isFalse();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void artIsKeptOutOfAndIntoALinkedFolder() throws IOException {
        Path real = copy("linked-folder/proj/anim/x.kinora.json", "proj/anim/x.kinora.json");
        copy("linked-folder/proj/art/coin.png", "proj/art/coin.png");
        Path link = Files.createSymbolicLink(folder.resolve("link"), real.getParent());
        interact(() -> window.open(link.resolve("x.kinora.json")));
        assertThat(onFx(() -> state().preview().assets().sizeFault("../art/coin.png")))
                .isEmpty();

        saveAs(folder.resolve("out"));
        assertThat(folder.resolve("out.kinora.json")).content().contains("\"proj/art/coin.png\"");
        saveAs(link.resolve("in"));
        assertThat(link.resolve("in.kinora.json")).content().contains("\"../art/coin.png\"");
        saveAs(link.resolve("../above"));
        assertThat(folder.resolve("proj/above.kinora.json")).content().contains("\"art/coin.png\"");
    }
}
