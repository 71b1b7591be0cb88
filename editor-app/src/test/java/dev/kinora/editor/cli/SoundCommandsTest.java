package dev.kinora.editor.cli;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.sound.TestSounds;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.edit.document.Relinking;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundCommandsTest {
    private static final String NODE = "{'id': 'a', 'kind': 'rect', 'size': [8, 8]}";
    private static final String POP = play("game/sfx/pop.wav");

    @TempDir
    Path folder;

    private Path pop;

    @BeforeEach
    void writeSound() throws IOException {
        pop = TestSounds.write(folder.resolve("game/sfx/pop.wav"), 8000, 80, frame -> frame);
    }

    private static String play(String path) {
        return "{'type': 'PlaySound', 'sound': '" + path + "'}";
    }

    private Path write(String action) throws IOException {
        String text = TestDocuments.text(NODE, TestDocuments.track("a", action))
                .replaceFirst(",", ", \"resources\": \"game\", \"stage\": {\"size\": [16, 16]},");
        return Files.writeString(folder.resolve("a.kinora.json"), text);
    }

    private String check(String action) throws IOException {
        Call call = Call.of("check", write(action));
        return call.result() + call.err();
    }

    @Test
    void aTraceShowsASoundAmongTheEvents() throws IOException {
        String trace = Call.of("trace", write(sequence(delay(0.04), POP, TestDocuments.call("done"))))
                .result();

        assertThat(trace.lines().filter(line -> line.contains("sound:")))
                .singleElement()
                .asString()
                .startsWith("3,")
                .contains("sound:game/sfx/pop.wav|done");
    }

    @Test
    void aSoundThatCannotBePlayedIsAWarningWithItsCause() throws IOException {
        Files.write(folder.resolve("game/voice.ogg"), TestSounds.bytes("opus.ogg"));

        assertThat(check(POP)).doesNotContain("missing-sound");
        assertThat(check(play("game/voice.ogg"))).contains("warning", "missing-sound", "Opus");
        assertThat(check(play("game/gone.mp3"))).contains("missing-sound", "no such file");
        assertThat(check(play("game/sfx/Pop.wav"))).contains("missing-sound", "differs only in case");
        assertThat(check(play("game/sfx"))).contains("missing-sound", "is not a WAV");
        assertThat(check(play(""))).contains("missing-sound", "no sound is named");
    }

    @Test
    void aSoundThatFiresTooOftenIsWarnedOfAsAnEventIs() throws IOException {
        String spawn = "{'type': 'Spawn', 'actions': [" + POP + ", {'type': 'Show'}]}";

        assertThat(check(sequence(delay(1), spawn))).contains("fires-twice");
        assertThat(check("{'type': 'Repeat', 'times': 3, 'action': " + POP + "}"))
                .contains("repeat-instant");
        assertThat(check(forever(sequence(POP, delay(0))))).contains("forever-loses-rounds");
    }

    @ParameterizedTest
    @CsvSource({"lottie, a.json", "gif, a.gif", "png, a.png", "sheet, a.plist"})
    void picturesSayThatTheSoundIsLost(String format, String name) throws IOException {
        Path out = folder.resolve(name);
        Call call = Call.of("export", write(sequence(delay(0.04), POP)), "--to", format, "-o", out);

        call.result();
        assertThat(call.err()).contains("sound-lost", "game/sfx/pop.wav");
        if (format.equals("lottie")) {
            assertThat(out).content().doesNotContain("pop.wav");
        }
    }

    @Test
    void anExportNamesASoundFromTheResourcesAndNeverReplacesIt() throws IOException {
        byte[] before = Files.readAllBytes(pop);

        assertThat(Call.of("export", write(POP), "--to", "json").result()).contains("\"sfx/pop.wav\"");
        assertThat(Call.of("export", write(POP), "--to", "json", "-o", pop, "--force")
                        .status())
                .isNotZero();
        assertThat(pop).hasBinaryContent(before);
    }

    @Test
    void aSoundIsRelinkedAndFollowsTheDocumentToAnotherFolder() {
        Document lost = TestDocuments.of(NODE, TestDocuments.track("a", play("old/pop.wav")));
        Assets assets = new Assets(folder);
        assertThat(Relinking.missing(lost, assets)).containsExactly("old/pop.wav");

        Document found = new Relinking(assets, "old/pop.wav", "game/sfx/pop.wav").apply(lost);

        assertThat(Relinking.missing(found, assets)).isEmpty();
        assertThat(PicturePaths.all(PicturePaths.moved(found, folder, folder.resolve("game"))))
                .containsExactly("sfx/pop.wav");
    }
}
