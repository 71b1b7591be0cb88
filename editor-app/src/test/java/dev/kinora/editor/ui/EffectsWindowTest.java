package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.editor.edit.document.UnsavedEffects;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.emitters.EmitterSpan;
import dev.kinora.editor.state.Selection;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.particles.EffectKey;
import dev.kinora.particles.ParticleEffect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.Test;

class EffectsWindowTest extends FilesTestBase {
    private static final String EMITTER =
            "{'kinora': 1, 'nodes': [{'id': 'fx', 'kind': 'particles', 'effect': 'x.plist'}]}";
    private static final ParticleEffect FOREIGN = StartingEffect.FIRE.effect().withText("generator", "another");

    private Path openWith(ParticleEffect effect) throws IOException {
        Path file = Files.write(folder.resolve("x.plist"), effect.toPlist());
        open(EMITTER);
        interact(() -> state().editing().select(Selection.ofNode("fx")));
        settle();
        interact(() -> lookup("#inspector").queryAs(ScrollPane.class).setVvalue(0.15));
        settle();
        return file;
    }

    private int shownCount() {
        return onFx(
                () -> state().preview().frames().rest().particles(0).getEffect().getCapacity());
    }

    private static int countIn(Path file) throws IOException {
        return ParticleEffect.read(file).getCapacity();
    }

    @Test
    void aDraggedValueShowsAtOnceIsSavedWithTheDocumentAndUndoesPastTheSave() throws IOException {
        Path file = openWith(StartingEffect.FIRE.effect());
        int before = shownCount();

        drag("#effect-maxParticles").moveBy(30, 0);
        settle();
        assertThat(shownCount()).isEqualTo(before + 30);
        drop();
        assertThat(isModified()).isTrue();
        assertThat(countIn(file)).isEqualTo(before);

        shortcut(KeyCode.S);
        assertThat(countIn(file)).isEqualTo(before + 30);
        assertThat(isModified()).isFalse();
        assertThat(folder.resolve("test.kinora.json")).content().doesNotContain("editor");

        shortcut(KeyCode.Z);
        assertThat(shownCount()).isEqualTo(before);
        assertThat(isModified()).isTrue();
        shortcut(KeyCode.S);
        assertThat(countIn(file)).isEqualTo(before);
    }

    @Test
    void anotherProgramsFileIsNotChangedByEnterAndCanBeSavedAsACopy() throws IOException {
        Path file = openWith(FOREIGN);
        enter("#effect-maxParticles", "9");

        shortcut(KeyCode.S);
        waitUntil(() ->
                lookup("Cancel").tryQuery().filter(button -> button.isFocused()).isPresent());
        type(KeyCode.ENTER);
        waitUntil(() -> lookup("Cancel").tryQuery().isEmpty());
        assertThat(isModified()).isTrue();

        interact(() -> Platform.runLater(() -> state().commands().run("file.save")));
        answer("Save as a Copy");
        assertThat(ParticleEffect.read(file)).isEqualTo(FOREIGN);
        assertThat(countIn(folder.resolve("x2.plist"))).isEqualTo(9);
        assertThat(document().nodes().get(0).get(NodeFields.EFFECT)).isEqualTo("x2.plist");
        assertThat(shownCount()).isEqualTo(9);
    }

    @Test
    void anUnsavedValueOutlastsAChangeOnDiskAndReachesTheRecoveryCopy() throws Exception {
        Path file = openWith(StartingEffect.FIRE.effect());
        enter("#effect-maxParticles", "9");

        Files.write(file, StartingEffect.FIRE.effect().with(EffectKey.SPEED, 1).toPlist());
        waitUntil(() -> state().preview().assets().effect("x.plist").get(EffectKey.SPEED) == 1);
        assertThat(shownCount()).isEqualTo(9);

        interact(stage::hide);
        try (Stream<Path> files = Files.walk(folder.resolve("settings/recovery"))) {
            Path copy = files.filter(each -> each.toString().endsWith(".json"))
                    .findFirst()
                    .orElseThrow();
            assertThat(UnsavedEffects.of(DocumentFile.read(copy).document(), "x.plist")
                            .values())
                    .containsOnlyKeys(EffectKey.MAX_PARTICLES);
        }
    }

    @Test
    void aFailedSaveWritesNoEffectAndKeepsTheWork() throws IOException {
        Path file = openWith(StartingEffect.FIRE.effect());
        enter("#effect-maxParticles", "9");

        saveAs(Files.writeString(folder.resolve("plain"), "").resolve("a.kinora.json"));
        answer("Close");

        assertThat(ParticleEffect.read(file)).isEqualTo(StartingEffect.FIRE.effect());
        assertThat(shownCount()).isEqualTo(9);
        assertThat(isModified()).isTrue();
    }

    @Test
    void aStartingEffectOfAnUntitledDocumentShowsAndIsSavedBesideIt() throws IOException {
        clickOn("Assets");
        settle();
        enter("#assets-search", "confe");
        assertThat(shownCount()).isPositive();
        assertThat(onFx(() -> state().preview().latestProblems())).isEmpty();

        saveAs(folder.resolve("new.kinora.json"));

        assertThat(ParticleEffect.read(folder.resolve("confetti.plist"))).isEqualTo(StartingEffect.CONFETTI.effect());
        assertThat(document().nodes().get(0).get(NodeFields.EFFECT)).isEqualTo("confetti.plist");
        assertThat(isModified()).isFalse();
        assertThat(shownCount()).isPositive();
    }

    @Test
    void anEffectDraggedFromAssetsStartsAtThePlayhead() throws IOException {
        openWith(StartingEffect.FIRE.effect());
        interact(() -> state().playhead().seek(30));
        clickOn("Assets");
        waitUntil(() -> lookup("#assets .asset-name").queryAllAs(Label.class).stream()
                .anyMatch(name -> name.getText().equals("x.plist")));
        settle();

        drag(lookup("#assets .asset-tile").queryAs(StackPane.class))
                .moveBy(20, 0)
                .dropTo("#stage");
        waitUntil(() -> state().editing().document().nodes().contains("x"));

        assertThat(onFx(() -> state().preview().frames().emitterSpans(1, 100)))
                .extracting(EmitterSpan::start)
                .containsExactly(30);
    }
}
