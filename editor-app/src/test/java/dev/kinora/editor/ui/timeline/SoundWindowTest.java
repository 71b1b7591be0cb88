package dev.kinora.editor.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.sound.TestSounds;
import dev.kinora.editor.assets.sound.Waveform;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.layout.Spot;
import dev.kinora.editor.playback.sound.SoundSink;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class SoundWindowTest extends EditorWindowTestBase {
    private static final String NODES = "{'id': 'a'}, {'id': 'b'}";

    private Path writePop(double seconds) throws IOException {
        return TestSounds.write(folder.resolve("sfx/pop.wav"), 8000, (int) (seconds * 8000), frame -> frame);
    }

    private List<Item> sounds() {
        return onFx(() -> state().editing().timeline().items().stream()
                .filter(item -> item.core().is(Catalog.PLAY_SOUND))
                .toList());
    }

    private void awaitWaveform(double seconds) {
        waitUntil(() -> state().preview()
                .assets()
                .sounds()
                .waveform("sfx/pop.wav")
                .map(Waveform::seconds)
                .filter(length -> length == seconds)
                .isPresent());
        settle();
    }

    @Test
    void aSoundIsDraggedFromAssetsToTheTimelineAndMovedByItsWaveform() throws IOException {
        open(TestDocuments.text(NODES, TestDocuments.track("b", TestDocuments.move(2))));
        Path pop = writePop(0.5);
        TimelineRobot timeline = new TimelineRobot(this);
        interact(() -> window.drop(List.of(pop)));
        waitUntil(() -> lookup("Sound · 0.5 s").tryQuery().isPresent());
        awaitWaveform(0.5);

        drag("Sound · 0.5 s").moveBy(20, 0).dropTo(timeline.lane("b", 0, 0.5));
        settle();

        Item sound = sounds().get(0);
        assertThat(sound.core().get(Fields.SOUND)).isEqualTo("sfx/pop.wav");
        assertThat(sound.node()).isEqualTo("b");
        assertThat(sound.start()).isCloseTo(0.5, within(0.001));
        Point2D middle = timeline.part(Spot.Part.SOUND, sound.id());
        assertThat(timeline.timeAt(middle)).isCloseTo(0.75, within(0.01));

        drag(middle).dropTo(timeline.later(middle, 0.5));
        settle();
        enter("#block-volume", "0.4");

        assertThat(sounds().get(0).start()).isCloseTo(1, within(0.001));
        assertThat(sounds().get(0).core().get(Fields.VOLUME)).isEqualTo(0.4f);

        writePop(0.25);
        awaitWaveform(0.25);
        waitUntil(() -> lookup("Sound · 0.25 s").tryQuery().isPresent());
        assertThat(timeline.timeAt(timeline.part(Spot.Part.SOUND, sound.id()))).isCloseTo(1.125, within(0.01));
    }

    @Test
    void theCommandAsksForASoundAndTheTransportMutesIt() throws IOException {
        open(TestDocuments.text(NODES));
        chosenFiles.add(writePop(0.5));
        interact(() -> {
            state().sound().useSink(new NoDevice(), Runnable::run);
            state().playhead().seek(30);
            state().commands().run(Commands.NEW_SOUND);
        });
        waitUntil(() -> !state().editing().animation().tracks().isEmpty());
        awaitWaveform(0.5);
        assertThat(sounds().get(0).node()).isEqualTo("a");
        assertThat(sounds().get(0).start()).isCloseTo(0.5, within(0.001));

        clickOn("#play-mute").clickOn("#play-forward");
        settle();
        assertThat(lookup("#notice").queryLabeled().getText()).doesNotContain("No audio device");
        assertThat(window.settings().flag("sound.muted", false)).isTrue();

        clickOn("#master-volume").clickOn("#play-forward");
        settle();
        assertThat(lookup("#notice").queryLabeled().getText()).startsWith("No audio device");
        assertThat(window.settings().number("sound.volume", 1)).isCloseTo(0.5, within(0.1));
    }

    @Test
    void theSampleThatPlaysAtTheStartIsSilentUntilTheUserPlaysIt() {
        interact(() -> {
            state().sound().useSink(new NoDevice(), Runnable::run);
            window.welcome();
        });
        waitUntil(() -> state().playhead().frame() > 5);
        assertThat(lookup("#notice").queryLabeled().getText()).doesNotContain("No audio device");

        interact(() -> {
            state().playhead().pause();
            state().playhead().play();
        });
        waitUntil(() -> lookup("#notice").queryLabeled().getText().startsWith("No audio device"));
    }

    private static final class NoDevice implements SoundSink {
        @Override
        public void open() throws IOException {
            throw new IOException("no device");
        }

        @Override
        public void write(short[] samples) {
            throw new AssertionError("written to a sink that is not open");
        }

        @Override
        public void close() {}
    }
}
