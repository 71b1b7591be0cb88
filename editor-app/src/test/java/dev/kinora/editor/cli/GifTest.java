package dev.kinora.editor.cli;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.text;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GifTest {
    /** It moves by whole pixels, so that every picture has only flat colours. */
    private static final String BOX =
            "{'id': 'a', 'kind': 'rect', 'size': [10, 10], 'position': [8, 20], 'color': '#ff8844'}";

    private static final String POST =
            "{'id': 'post', 'kind': 'rect', 'size': [4, 30], 'position': [40, 20], 'color': '#44ccff'}";

    @TempDir
    Path folder;

    private PlayedGif gif(Path document, Object... options) throws IOException {
        Path file = folder.resolve("out.gif");
        Call.of(Stream.concat(Stream.of("render", document, "-o", file), Stream.of(options))
                        .toArray())
                .result();
        return PlayedGif.of(file);
    }

    private static void assertLooksLike(int[] actual, int[] expected, int tolerance) {
        int worst = 0;
        for (int at = 0; at < expected.length; at++) {
            boolean shows = expected[at] >>> 24 >= 128;
            worst = Math.max(worst, shows == (actual[at] != 0) ? 0 : 255);
            for (int shift = 0; shows && shift < 24; shift += 8) {
                worst = Math.max(worst, Math.abs((actual[at] >> shift & 0xff) - (expected[at] >> shift & 0xff)));
            }
        }
        assertThat(worst).isLessThanOrEqualTo(tolerance);
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 30, 50})
    void showsEachMomentAtItsTime(int fps) throws IOException {
        Path document = Pictures.document(folder, POST + "," + BOX, track("a", move(1)));
        List<int[]> frames = Pictures.rendered(document, folder.resolve("frames"));

        PlayedGif gif = gif(document, "--fps", fps);

        assertThat(gif.frames()).hasSize(fps + 1).allMatch(frame -> frame.delay() >= 2);
        assertThat(gif.length()).isEqualTo(102);
        assertThat(gif.loops()).isTrue();
        for (int picture = 0; picture <= fps; picture++) {
            assertLooksLike(gif.at(Math.round(100.0 * picture / fps)), frames.get(Math.round(60f * picture / fps)), 0);
        }
    }

    /** The sum of the ticks falls short of some of these durations, so that they end a frame late. */
    @ParameterizedTest
    @CsvSource({"0.5, 30", "1, 30", "2, 30", "3, 30", "1, 50", "1, 12", "2, 25"})
    void aFilmThatEndsAsItBeganShowsItsFirstPictureOnce(double seconds, int fps) throws IOException {
        String turn = "{'type': 'RotateBy', 'duration': " + seconds + ", 'angle': 360}";
        Path document = Pictures.document(folder, BOX.replace("'size'", "'anchor': [0, 0], 'size'"), track("a", turn));

        PlayedGif gif = gif(document, "--fps", fps);

        assertThat(gif.frames()).hasSize((int) (seconds * fps));
        assertThat(gif.length()).isEqualTo((int) (100 * seconds));
        assertThat(gif.at(gif.length() - 1)).isNotEqualTo(gif.at(0));
    }

    @Test
    void anEndlessTurnHasNoSeamAndARestOrAHoldIsKept() throws IOException {
        String box = BOX.replace("'size'", "'anchor': [0, 0], 'size'");
        String turn = "{'type': 'RotateBy', 'duration': 1, 'angle': 360}";

        PlayedGif endless = gif(Pictures.document(folder, box, track("a", forever(turn))));
        PlayedGif held = gif(Pictures.document(folder, box, track("a", turn)), "--hold", 1);
        PlayedGif resting = gif(Pictures.document(folder, box, track("a", sequence(turn, delay(0.5)))));

        assertThat(endless.frames()).hasSize(300);
        assertThat(endless.length()).isEqualTo(1000);
        assertThat(held.frames().get(30).delay()).isBetween(100, 104);
        assertThat(resting.length()).isBetween(150, 152);
    }

    /** Ten seconds end within the rest on the first picture, which lasts from the wait to the first step. */
    @ParameterizedTest
    @CsvSource({"0.2, 0.5, 0", "0.3, 0.3, 0.1"})
    void anEndlessFlipBookRestsNoLongerAtTheSeamThanElsewhere(double first, double second, double wait)
            throws IOException {
        String round = sequence(delay(first), "{'type': 'Hide'}", delay(second), "{'type': 'Show'}", delay(wait));

        List<PlayedGif.Shown> shown =
                gif(Pictures.document(folder, BOX, track("a", forever(round)))).frames();

        PlayedGif.Shown last = shown.get(shown.size() - 1);
        int closing = Arrays.equals(last.pixels(), shown.get(0).pixels()) ? last.delay() : 0;
        int onePicture = 4;
        int usual = (int) Math.round(100 * (first + wait));
        assertThat(closing + shown.get(0).delay()).isBetween(usual - onePicture, usual + onePicture);
    }

    @Test
    void aTransparentGifLeavesNoTrail() throws IOException {
        Path document = Pictures.document(
                folder,
                POST + "," + BOX,
                track("a", sequence(move(1), "{'type': 'Hide'}", delay(0.1), "{'type': 'Show'}")));
        List<int[]> frames = Pictures.rendered(document, folder.resolve("frames"), "--transparent");

        PlayedGif gif = gif(document, "--transparent");

        assertThat(frames.get(0)[0]).isZero();
        for (int frame = 0; frame < frames.size(); frame += 2) {
            assertLooksLike(gif.at(Math.round(frame * 100 / 60.0)), frames.get(frame), 0);
        }
    }

    @Test
    void storesOnlyWhatChangesAndHoldsTheEnd() throws IOException {
        PlayedGif gif = gif(Pictures.document(folder, BOX, track("a", sequence(delay(2), move(1)))), "--hold", 1.5);

        assertThat(gif.frames().get(0).delay()).isGreaterThanOrEqualTo(200);
        assertThat(gif.frames().subList(1, gif.frames().size()))
                .isNotEmpty()
                .allMatch(frame -> frame.patch().width <= 13 && frame.patch().height == 10);
        assertThat(gif.length()).isBetween(450, 454);
    }

    @Test
    void aColourThatShowsInOnePictureOfAManyColouredSceneIsKept() throws IOException {
        Path document = Files.writeString(
                folder.resolve("flash.kinora.json"),
                text(
                        "{'id': 'wall', 'kind': 'rect', 'size': [960, 640], 'anchor': [0, 0], 'color': '#0000ff'},"
                                + "{'id': 'flash', 'kind': 'rect', 'size': [40, 40], 'anchor': [0, 0], 'color': '#00ff00', 'visible': false}",
                        track("wall", "{'type': 'TintTo', 'duration': 0.5, 'color': '#ff0000'}"),
                        track("flash", sequence(delay(0.09), "{'type': 'Show'}", delay(0.03), "{'type': 'Hide'}"))));

        assertThat(gif(document).at(10)[630 * 960 + 10]).isEqualTo(0xff00ff00);
    }

    @Test
    void aSampleHasOnePaletteNoFlickerAndTrueColours() throws IOException {
        Path sample = SampleFiles.FOLDER.resolve("coins.kinora.json");
        List<int[]> frames = Pictures.rendered(sample, folder.resolve("frames"), "--scale", 0.25, "--fps", 10);

        PlayedGif gif = gif(sample, "--scale", 0.25, "--fps", 10);

        assertThat(gif.localPalettes()).isZero();
        long still = 0;
        long flickering = 0;
        double squares = 0;
        for (int picture = 1; picture < frames.size(); picture++) {
            int[] before = gif.at(10L * picture - 10);
            int[] now = gif.at(10L * picture);
            for (int at = 0; at < now.length; at++) {
                int wanted = frames.get(picture)[at];
                if (wanted == frames.get(picture - 1)[at]) {
                    still++;
                    flickering += now[at] == before[at] ? 0 : 1;
                }
                for (int shift = 0; shift < 24; shift += 8) {
                    squares += Math.pow((now[at] >> shift & 0xff) - (wanted >> shift & 0xff), 2);
                }
            }
        }
        assertThat(still).isGreaterThan(100_000);
        assertThat(flickering).isZero();
        assertThat(Math.sqrt(squares / (3.0 * 240 * 160 * (frames.size() - 1)))).isLessThan(4);
    }

    @Test
    void anEndlessAnimationLastsTenSecondsAndSaysSo() throws IOException {
        Path document = Pictures.document(folder, BOX, track("a", forever(move(1))));

        Call call = Call.of("render", document, "-o", folder.resolve("out.gif"));

        assertThat(call.err()).contains("endless", "10 s", "frames 0 to 600");
        assertThat(PlayedGif.of(folder.resolve("out.gif")).length()).isEqualTo(1002);
    }

    @ParameterizedTest
    @CsvSource({
        "render --scale 16 -o out.gif, too-large",
        "render --last 999999 -o %d.png, too-long",
        "render --first 100 -o out.gif, empty-range",
        "export --to sheet --scale 5 -o out.plist, too-wide"
    })
    void refusesWhatIsPastALimitAndWritesNothing(String line, String code) throws IOException {
        Path document = Files.writeString(folder.resolve("a.kinora.json"), text(BOX, track("a", move(1))));
        List<Object> words = new ArrayList<>(List.of(line.split(" ", -1)));
        words.add(folder.resolve(words.remove(words.size() - 1).toString()));
        words.add(document);

        Call call = Call.of(words.toArray());

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("error " + code);
        assertThat(folder.toFile().list()).containsExactly("a.kinora.json");
    }
}
