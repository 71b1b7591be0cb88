package dev.kinora.editor.assets.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.files.ReadResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("ByteBufferBackingArray")
class SoundFilesTest {
    @TempDir
    Path folder;

    private Sound decode(String name, byte[] bytes) throws IOException, AssetException {
        return SoundFiles.decode(Files.write(folder.resolve(name), bytes));
    }

    private void assertRefused(String name, byte[] bytes, String cause) {
        assertThatThrownBy(() -> decode(name, bytes))
                .isInstanceOf(AssetException.class)
                .hasMessageMatching(name + " " + cause);
    }

    /** The error is the root of the mean square, in steps of 16 bits. A shift by one frame makes it 700 or more. */
    @ParameterizedTest
    @CsvSource({
        "u8.wav, 8000, 200, 660, 150",
        "s16.wav, 8000, 200, 660, 15",
        "s24.wav, 8000, 200, 660, 15",
        "s32.wav, 8000, 200, 660, 15",
        "f32.wav, 8000, 200, 660, 15",
        "f64.wav, 8000, 200, 660, 15",
        "ulaw.wav, 8000, 200, 660, 200",
        "stereo.ogg, 44100, 11025, 660, 400",
        "mono.ogg, 22050, 5512, 440, 400",
        "stereo.mp3, 44100, 11025, 660, 650",
        "mono.mp3, 22050, 5512, 440, 400",
        "low.mp3, 8000, 2000, 440, 650"
    })
    void eachFormatGivesTheToneThatWasEncodedFromItsFirstFrame(
            String name, int rate, int frames, int rightHertz, double mostError) throws Exception {
        Sound sound = decode(name, TestSounds.bytes(name));

        assertThat(sound.rate()).isEqualTo(rate);
        assertThat(sound.frames()).isEqualTo(frames);
        assertThat(SoundFiles.seconds(folder.resolve(name))).isEqualTo(sound.seconds());
        assertThat(errorOf(sound, 0, 440)).isLessThan(mostError);
        assertThat(errorOf(sound, 1, rightHertz)).isLessThan(mostError);
    }

    /** The ends are left out, where the tone's sudden start and stop ring. */
    private static double errorOf(Sound sound, int side, int hertz) {
        return Math.sqrt(IntStream.range(sound.frames() / 5, sound.frames() * 4 / 5)
                .mapToDouble(frame ->
                        sound.sample(frame, side) - 16384 * Math.sin(2 * Math.PI * hertz * frame / sound.rate()))
                .map(error -> error * error)
                .average()
                .orElseThrow());
    }

    @Test
    void anMp3ThatDoesNotTellOfItsPaddingKeepsIt() throws Exception {
        assertThat(decode("a.mp3", TestSounds.bytes("untagged.mp3")).frames()).isEqualTo(11 * 1152);
    }

    @Test
    void sixteenBitsComeThroughExactly() throws Exception {
        Sound sound = SoundFiles.decode(TestSounds.write(folder.resolve("a.wav"), 96_000, 65_536, i -> i - 32_768));

        assertThat(IntStream.range(0, 65_536).filter(i -> sound.sample(i, 1) != i - 32_768))
                .isEmpty();
    }

    @Test
    void floatsThatAreTooLoudAreClipped() throws Exception {
        ByteBuffer wav = TestSounds.header(3, 1, 8000, 32, 8).putFloat(1.5f).putFloat(-3);
        Sound sound = decode("a.wav", wav.array());

        assertThat(new int[] {sound.sample(0, 0), sound.sample(1, 0)}).containsExactly(32_767, -32_768);
    }

    @Test
    void aWavThatWasWrittenToAPipeIsReadToItsEnd() throws Exception {
        ByteBuffer wav = TestSounds.header(1, 1, 8000, 16, 200).putInt(4, -1).putInt(40, -1);

        assertThat(decode("a.wav", wav.array()).frames()).isEqualTo(100);
    }

    @Test
    void aFormatThatCannotBePlayedIsNamed() throws IOException {
        assertRefused("a.ogg", TestSounds.bytes("opus.ogg"), "is in the Opus format.*");
        assertRefused("a.flac", TestSounds.bytes("tone.flac"), "is in the FLAC format.*");
        assertRefused("a.m4a", "\0\0\0 ftypM4A ".getBytes(StandardCharsets.US_ASCII), "is in the AAC format.*");
        assertRefused("a.mp3", new byte[] {-1, -15, 80, -128}, "is in the AAC format.*");
        assertRefused("a.wav", TestSounds.bytes("adpcm.wav"), ".*compressed with IMA ADPCM.*");
        assertRefused("a.wav", TestSounds.header(1, 6, 8000, 16, 24).array(), "has 6 channels.*");
        assertRefused("a.wav", TestSounds.bytes("mono.mp3"), "is in the MP3 format, so its name must end in .mp3");
        assertRefused("a.wav", "<html>".getBytes(StandardCharsets.US_ASCII), "is not a WAV, Ogg Vorbis or MP3 sound");
        assertRefused("a.wav", new byte[0], "holds no sound");
    }

    @Test
    void damageIsNamed() throws IOException {
        assertRefused("a.wav", Arrays.copyOf(TestSounds.bytes("s16.wav"), 44 + 640), "is cut short after 0.02 s");
        assertRefused("a.wav", Arrays.copyOf(TestSounds.bytes("s16.wav"), 30), "has a damaged header");
        assertRefused("a.mp3", Arrays.copyOf(TestSounds.bytes("stereo.mp3"), 3000), "is cut short or damaged.*");
        byte[] ogg = TestSounds.bytes("stereo.ogg");
        assertRefused("a.ogg", Arrays.copyOf(ogg, ogg.length - 50), "is cut short after 0.0 s");
        ogg[ogg.length - 50]++;
        assertRefused("a.ogg", ogg, "is damaged after 0.0 s");
    }

    @Test
    void aSoundPastALimitIsRefused() throws IOException {
        String tooLong = "is longer than the limit of 5 minutes";
        assertRefused("a.wav", TestSounds.header(1, 1, 100, 8, 30_001).array(), tooLong);
        assertRefused("a.ogg", TestSounds.bytes("long.ogg"), tooLong);
        ByteArrayOutputStream mp3 = new ByteArrayOutputStream();
        byte[] piece = TestSounds.bytes("untagged.mp3");
        IntStream.range(0, 1100).forEach(i -> mp3.writeBytes(piece));
        assertRefused("a.mp3", mp3.toByteArray(), tooLong);
        assertThatThrownBy(() -> new SoundShape(2, 192_000, 16_000_001).withinLimits("a.wav"))
                .hasMessageContaining("limit of 32 million samples");
        Path large = folder.resolve("large.wav");
        try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
            file.setLength((64L << 20) + 1);
        }
        assertThatThrownBy(() -> SoundFiles.decode(large)).hasMessageContaining("limit of 64 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"s16.wav", "s24.wav", "f32.wav", "mono.ogg", "stereo.mp3", "low.mp3", "untagged.mp3"})
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void randomDamageGivesASoundOrACauseAndPrintsNothing(String name) throws IOException {
        Random random = new Random(name.hashCode());
        byte[] whole = TestSounds.bytes(name);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        try {
            for (int run = 0; run < Integer.getInteger("fuzz.runs", 60); run++) {
                byte[] bytes = Arrays.copyOf(whole, run % 4 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
                int reach = run % 2 == 0 ? bytes.length : 80;
                random.ints(1 + random.nextInt(6), 0, reach).forEach(at -> bytes[at] = (byte) random.nextInt());
                Path file = Files.write(folder.resolve(name), bytes);

                ReadResult<Waveform> read = ReadResult.of(() -> new Waveform(SoundFiles.decode(file)));

                read.fault()
                        .ifPresentOrElse(
                                fault -> assertThat(fault.getMessage()).startsWith(name + " "),
                                () -> assertThat(read.value().seconds()).isBetween(0.0, 300.0));
            }
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8)).isEmpty();
    }

    @Test
    void aWaveformShowsWhereTheSoundIsLoud() throws Exception {
        Path file = TestSounds.write(folder.resolve("a.wav"), 8000, 8000, i -> i < 4000 ? 0 : i < 6000 ? -2000 : 400);
        Waveform waveform = new Waveform(SoundFiles.decode(file));

        assertThat(new double[] {waveform.peak(0, 0.49), waveform.peak(0.4, 0.6), waveform.peak(0.8, 5)})
                .containsExactly(0, 1, 0.2);
    }

    @Test
    void onlyTheFileThatChangedIsReadAgain() throws IOException {
        TestSounds.write(folder.resolve("kept.wav"), 8000, 800, i -> 1);
        Path changed = TestSounds.write(folder.resolve("changed.wav"), 8000, 800, i -> 1);
        Assets assets = new Assets(folder);
        Waveform kept = assets.sounds().waveform("kept.wav").orElseThrow();
        assets.sounds().load("changed.wav");

        TestSounds.write(changed, 8000, 4000, i -> 1);
        assets.invalidate(file -> file.endsWith("changed.wav"));

        assertThat(assets.sounds().waveform("kept.wav")).containsSame(kept);
        assertThat(assets.sounds().atHand("changed.wav")).isEmpty();
        assertThat(assets.sounds().waveform("changed.wav").map(Waveform::seconds))
                .contains(0.5);
    }
}
