package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.internal.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pixels are those that the engine loads. */
class StoredColoursTest {
    private static final Path COLOURS = TestArt.FAULTS.resolve("colours");

    @TempDir
    Path folder;

    private int[] decoded(byte[] content) throws IOException {
        Files.write(folder.resolve("a.png"), content);
        Assets assets = new Assets(folder);
        assertThat(assets.fault("a.png")).isEmpty();
        return assets.picture("a.png").pixels().argb();
    }

    private static byte[] chunk(String name, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12).putInt(data.length);
        chunk.put(name.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, data.length + 4);
        return chunk.putInt((int) sum.getValue()).array();
    }

    private static byte[] packed(int depth, int... samples) {
        byte[] bytes = new byte[(samples.length * depth + 7) / 8];
        for (int bit = 0; bit < samples.length * depth; bit++) {
            bytes[bit / 8] |= (byte) ((samples[bit / depth] >> (depth - 1 - bit % depth) & 1) << (7 - bit % 8));
        }
        return bytes;
    }

    /** One column of two pixels, which has the same rows whether it is interlaced or not. Its gamma is far from usual. */
    private static byte[] png(int type, int depth, int interlace, int[] top, int[] bottom, byte[]... chunks)
            throws IOException {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(rows)) {
            for (int[] pixel : List.of(top, bottom)) {
                out.write(0);
                out.write(packed(depth, pixel));
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(packed(8, 0x89, 'P', 'N', 'G', 13, 10, 26, 10));
        file.write(chunk("IHDR", packed(8, 0, 0, 0, 1, 0, 0, 0, 2, depth, type, 0, 0, interlace)));
        file.write(chunk("gAMA", packed(32, 100_000)));
        Stream.of(chunks).forEach(file::writeBytes);
        file.write(chunk("IDAT", rows.toByteArray()));
        file.write(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, 1, 0",
        "1, 1, 0, 255",
        "2, 1, 2, 85",
        "4, 8, 15, 136",
        "4, 15, 1, 255",
        "8, 64, 65, 64",
        "16, 511, 510, 1"
    })
    void greyKeepsItsValueAndItsTransparentColour(int depth, int kept, int clear, int shown) throws IOException {
        int[] top = {kept};
        int[] bottom = {clear};
        for (int interlace = 0; interlace < 2; interlace++) {
            int[] argb = decoded(png(0, depth, interlace, top, bottom, chunk("tRNS", packed(16, clear))));
            assertThat(List.of(argb[0], argb[1] >>> 24)).containsExactly(0xff000000 | shown * 0x010101, 0);
            assertThat(decoded(png(0, depth, interlace, top, top))).containsOnly(argb[0]);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 16})
    void colourKeepsItsHighBytesAndItsTransparentColour(int depth) throws IOException {
        int[] rgba = IntStream.of(0x10ff, 0x40ff, 0xf000, 0x20ff)
                .map(sample -> sample >> (16 - depth))
                .toArray();
        int[] rgb = Arrays.copyOf(rgba, 3);
        int[] near = {rgb[0], rgb[1], rgb[2] + 1};
        int[] greyAlpha = {rgba[0], rgba[3]};
        for (int interlace = 0; interlace < 2; interlace++) {
            int[] argb = decoded(png(2, depth, interlace, rgb, near, chunk("tRNS", packed(16, near))));
            assertThat(List.of(argb[0], argb[1] >>> 24)).containsExactly(0xff1040f0, 0);
            assertThat(decoded(png(2, depth, interlace, rgb, rgb))).containsOnly(0xff1040f0);
            assertThat(decoded(png(6, depth, interlace, rgba, rgba))).containsOnly(0x201040f0);
            assertThat(decoded(png(4, depth, interlace, greyAlpha, greyAlpha))).containsOnly(0x20101010);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8})
    void aPaletteKeepsItsOpacities(int depth) throws IOException {
        byte[] palette = chunk("PLTE", packed(24, 0x1040f0, 0x404040));

        assertThat(decoded(png(3, depth, 0, new int[] {0}, new int[] {1}, palette, chunk("tRNS", packed(8, 0x20)))))
                .containsExactly(0x201040f0, 0xff404040);
    }

    @ParameterizedTest
    @CsvSource({"g1trns.png, 0", "g4trns.png, 136"})
    void shallowGreyFilesAreHalfClear(String name, int grey) {
        Pixels pixels = new Assets(COLOURS).picture(name).pixels();

        assertThat(List.of(pixels.at(5, 5), pixels.at(30, 5) >>> 24)).containsExactly(0xff000000 | grey * 0x010101, 0);
    }

    @Test
    void aJpegsProfileAndOrientationAreIgnored() throws IOException {
        int[] stored = decoded(Files.readAllBytes(COLOURS.resolve("adobe.png")));
        byte[] jpeg = Files.readAllBytes(COLOURS.resolve("adobe.jpg"));
        byte[] onItsSide = packed(16, 0xffe1, 34, 0x4578, 0x6966, 0, 0x4d4d, 42, 0, 8, 1, 0x112, 3, 0, 1, 6, 0, 0, 0);
        ByteBuffer turned = ByteBuffer.allocate(jpeg.length + onItsSide.length).put(jpeg, 0, 2);

        assertThat(decoded(jpeg)).isEqualTo(stored);
        assertThat(decoded(turned.put(onItsSide).put(jpeg, 2, jpeg.length - 2).array()))
                .isEqualTo(stored);
    }

    @ParameterizedTest(name = "transform {0}")
    @ValueSource(bytes = {0, 2})
    void cmykAndYcckAreRefusedByName(byte transform) throws IOException {
        byte[] jpeg = Files.readAllBytes(COLOURS.resolve("cmyk.jpg"));
        jpeg[17] = transform;
        Files.write(folder.resolve("a.jpg"), jpeg);
        Assets assets = new Assets(folder);

        assertThat(assets.fault("a.jpg").map(Message::text))
                .hasValue("a.jpg is a CMYK JPEG, which cocos2d-x cannot load");
        assertThat(assets.wayOut("a.jpg").orElseThrow().text()).contains("RGB");
    }
}
