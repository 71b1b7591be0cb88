package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.sound.TestSounds;
import dev.kinora.editor.files.Origin;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.playback.sound.SoundSink;
import dev.kinora.editor.work.Background;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hears the editor through a sink that is also its clock: the playhead moves by the time that has been written. */
class SoundPreviewTest {
    private static final int RATE = SoundSink.RATE;
    private static final int FRAME = RATE / 60;
    private static final double FADE = 0.004 * RATE;
    private static final String RAMP = "{'type': 'PlaySound', 'sound': 'ramp.wav'}";
    private static final String FLAT = "{'type': 'PlaySound', 'sound': 'flat.wav', 'volume': 0.5}";

    @TempDir
    Path folder;

    private final Queue<Runnable> output = new ArrayDeque<>();
    private final List<Integer> left = new ArrayList<>();
    private final List<Integer> right = new ArrayList<>();
    private EditorState state;
    private Playhead playhead;
    private boolean hasDevice = true;
    private boolean open;
    private int pauseAfter = Integer.MAX_VALUE;
    private Runnable afterBlock = () -> playhead.advance(0.01);

    /** Half a second in which each sample is its own number, and half a second of 1000 at half the rate. */
    @BeforeEach
    void writeSounds() throws IOException {
        TestSounds.write(folder.resolve("ramp.wav"), RATE, RATE / 2, frame -> frame);
        TestSounds.write(folder.resolve("flat.wav"), RATE / 2, RATE / 4, frame -> 1000);
    }

    private static String after(double seconds, String action) {
        return TestDocuments.sequence(TestDocuments.delay(seconds), action);
    }

    private void open(String... actions) {
        String[] tracks = Stream.of(actions)
                .map(action -> TestDocuments.track("a", action))
                .toArray(String[]::new);
        Origin origin = new Origin("test", folder, null);
        state = new EditorState(origin, () -> 0, Background.NONE);
        state.open(TestDocuments.of("{'id': 'a'}", tracks), origin);
        playhead = state.playhead();
        playhead.looping().set(false);
        state.sound().useSink(new Recorder(), output::add);
    }

    private final class Recorder implements SoundSink {
        @Override
        public void open() throws IOException {
            if (!hasDevice) {
                throw new IOException("no device");
            }
            open = true;
        }

        @Override
        public void write(short[] samples) {
            for (int i = 0; i < samples.length; i += 2) {
                left.add((int) samples[i]);
                right.add((int) samples[i + 1]);
            }
            assertThat(left).as("a mix that does not end").hasSizeLessThan(20 * RATE);
            afterBlock.run();
            if (left.size() >= pauseAfter) {
                playhead.pause();
            }
        }

        @Override
        public void close() {
            open = false;
        }
    }

    private void listen() {
        while (!output.isEmpty()) {
            output.remove().run();
        }
        assertThat(open).isFalse();
    }

    private void playFrom(int frame) {
        playhead.seek(frame);
        playhead.play();
        listen();
    }

    private void assertHeard(int from, int to, IntToDoubleFunction expected) {
        assertThat(IntStream.range(from, to)
                        .filter(i -> Math.abs(left.get(i) - expected.applyAsDouble(i)) > 0.51)
                        .limit(3)
                        .mapToObj(i -> "sample " + i + " is " + left.get(i) + ", not " + expected.applyAsDouble(i)))
                .isEmpty();
    }

    private static double ramp(double frame) {
        return frame >= 0 && frame < RATE / 2 ? frame : 0;
    }

    @Test
    void soundsStartOnTheirFramesAndAddUpAndPlayGoesOnToTheirEnd() {
        open(after(0.09, RAMP), FLAT);
        playFrom(0);

        assertHeard(0, RATE / 2 - 1, i -> 500 + ramp(i - 6 * FRAME));
        assertHeard(RATE / 2, left.size(), i -> ramp(i - 6 * FRAME));
        assertThat(right).isEqualTo(left);
        assertThat(playhead.frame()).isEqualTo(36);
    }

    /** The first animation takes 0.3 s, with sounds at 0 and 0.25 s. The second starts on frame 6 of it, with a sound of its own. */
    @ParameterizedTest
    @CsvSource({"OVER, 500", "CUTS, 0"})
    void aChainCarriesSoundsOverUnlessTheyAreCutOffBeforeTheyStart(ChainLink.Mode mode, int late) {
        open(TestDocuments.sequence(RAMP, TestDocuments.delay(0.24), FLAT, TestDocuments.delay(0.06)));
        AnimationSpec second = TestDocuments.of(
                        "{'id': 'a'}",
                        TestDocuments.track("a", TestDocuments.sequence(after(0.04, FLAT), TestDocuments.delay(0.5))))
                .animations()
                .get(0)
                .with(Fields.NAME, "second");
        AnimationSpec first = state.editing().animation();
        state.editing()
                .editDocument(
                        "Chain",
                        all -> Chains.with(
                                all.withAnimations(List.of(first, second)),
                                new ChainLink("second", mode, first.name(), 0.1)));
        state.editing().chooseAnimation(1);

        playFrom(0);

        assertHeard(FRAME, 3 * FRAME, i -> ramp(i + 6 * FRAME));
        assertHeard(3 * FRAME, 9 * FRAME, i -> ramp(i + 6 * FRAME) + 500);
        assertHeard(9 * FRAME, 30 * FRAME, i -> ramp(i + 6 * FRAME) + 500 + late);
    }

    /** Shows a second animation, which has a sound at its start and takes 0.1 s, over the open one. */
    private void layShortAnimationOver() {
        AnimationSpec first = state.editing().animation();
        AnimationSpec second = TestDocuments.of(
                        "{'id': 'a'}", TestDocuments.track("a", TestDocuments.sequence(RAMP, TestDocuments.delay(0.1))))
                .animations()
                .get(0)
                .with(Fields.NAME, "second");
        ChainLink link = new ChainLink("second", ChainLink.Mode.OVER, first.name(), 0);
        state.editing().editDocument("Chain", all -> Chains.with(all.withAnimations(List.of(first, second)), link));
        state.editing().chooseAnimation(1);
    }

    @Test
    void playGoesOnToTheLateSoundsOfTheAnimationBelow() {
        open(after(0.99, FLAT));
        layShortAnimationOver();
        playFrom(0);

        assertHeard(60 * FRAME, 89 * FRAME, i -> 500);
        assertThat(playhead.frame()).isEqualTo(90);
    }

    @Test
    void anEndlessAnimationBelowIsHeardButDoesNotKeepPlayGoing() {
        open("{'type': 'RepeatForever', 'action': %s}"
                .formatted(TestDocuments.sequence(TestDocuments.delay(0.24), FLAT, TestDocuments.delay(0.16))));
        layShortAnimationOver();
        playFrom(0);

        assertHeard(15 * FRAME, 29 * FRAME, i -> ramp(i) + 500);
        assertThat(playhead.frame()).isEqualTo(30);
    }

    @Test
    void playStartsInTheMiddleOfASoundAndAPauseEndsIt() {
        open(RAMP);
        pauseAfter = 4410;
        playFrom(12);

        assertHeard(0, pauseAfter, i -> (12 * FRAME + i) * Math.min(1, i / FADE));
        assertHeard(pauseAfter, left.size(), i -> (12 * FRAME + i) * Math.max(0, 1 - (i - pauseAfter) / FADE));
    }

    @Test
    void eachRoundOfALoopRangeIsTheSameToTheSample() {
        open(RAMP);
        playhead.looping().set(true);
        playhead.setLoopRange(new LoopRange(6, 16));
        int round = 11 * FRAME;
        pauseAfter = 5 * round;
        playFrom(6);

        assertHeard(0, pauseAfter, i -> {
            int within = i % round;
            return (6 * FRAME + within) * Math.min(1, Math.min(within, round - within) / FADE);
        });
    }

    @Test
    void anEndlessLoopSoundsInEveryRoundHoweverLatePlayStarts() {
        open("{'type': 'RepeatForever', 'action': " + after(1, FLAT) + "}");
        playhead.seek(590);
        int fired = state.preview().frames().events(591, 650).get(0).frame();
        int next = state.preview().frames().events(fired + 1, 720).get(0).frame();
        pauseAfter = 2 * RATE;
        playFrom(590);

        int second = (next - 590) * FRAME;
        assertHeard(second - 1000, second + 1000, i -> i < second - 1 ? 0 : i < second ? 250 : 500);
    }

    @Test
    void theSpeedOfThePreviewIsThatOfTheSound() {
        open(after(0.04, RAMP));
        playhead.speed().set(0.5);
        playFrom(0);

        assertHeard(0, RATE, i -> ramp(i / 2.0 - 3 * FRAME));
    }

    @Test
    void theSoundJumpsToAPictureThatHasRunAhead() {
        open(RAMP);
        afterBlock = () -> playhead.advance(left.size() == 441 ? 0.3 : 0.01);
        playFrom(0);

        assertHeard(441 + 200, 4000, i -> 18 * FRAME + SoundSink.BUFFER_SECONDS * RATE + i - 441);
    }

    @Test
    void mutedTracksAreLeftOutAndTheMasterVolumeScalesTheRest() {
        open(RAMP, FLAT);
        List<Long> ramp = List.of(state.editing().animation().tracks().get(0).id());
        state.sound().volume().set(0.2);
        state.preview().setMuted(ramp, true);
        playFrom(0);
        assertHeard(0, RATE / 2 - 1, i -> 100);

        left.clear();
        state.preview().setSoloed(ramp, true);
        playFrom(0);
        assertHeard(0, RATE / 2, i -> i * 0.2);
    }

    @Test
    void aMixThatIsTooLoudIsClipped() {
        open(RAMP, RAMP);
        playFrom(0);

        assertHeard(0, RATE / 2, i -> Math.min(Short.MAX_VALUE, 2 * i));
    }

    @Test
    void aStepSoundsAMomentOfWhatHasBegunByThatFrame() {
        open(after(0.09, RAMP));
        playhead.seek(5);
        assertThat(output).isEmpty();

        playhead.step(3);
        listen();

        int length = (int) (0.08 * RATE);
        assertHeard(0, left.size(), i -> (2 * FRAME + i) * Math.max(0, Math.min(1, Math.min(i, length - i) / FADE)));
    }

    @Test
    void nothingIsOpenedWhileMutedOrLongBeforeASound() {
        open(after(2, RAMP));
        playhead.play();
        IntStream.range(0, 170).forEach(step -> playhead.advance(0.01));
        assertThat(output).isEmpty();

        state.sound().muted().set(true);
        IntStream.range(0, 50).forEach(step -> playhead.advance(0.01));
        assertThat(output).isEmpty();

        state.sound().muted().set(false);
        assertThat(output).hasSize(1);
    }

    @Test
    void withNoDeviceTheEditorSaysSoOnceAndPlaysOn() {
        hasDevice = false;
        open(after(1, RAMP));
        List<Integer> toldAt = new ArrayList<>();
        state.sound().foundNoDevice().listen(() -> toldAt.add(playhead.frame()));

        for (int run = 0; run < 2; run++) {
            playhead.play();
            while (playhead.playing().get()) {
                playhead.advance(0.01);
                listen();
            }
        }

        assertThat(toldAt).singleElement().satisfies(frame -> assertThat(frame).isBetween(45, 60));
        assertThat(playhead.frame()).isEqualTo(90);
    }

    @Test
    void aSoundIsTriedOutOnItsOwn() {
        open(FLAT);
        state.sound().audition("ramp.wav", 0.5);
        assertThat(state.sound().auditioned().get()).isEqualTo("ramp.wav");
        listen();

        assertHeard(0, left.size(), SoundPreviewTest::ramp);
        assertThat(state.sound().auditioned().get()).isEmpty();
    }
}
