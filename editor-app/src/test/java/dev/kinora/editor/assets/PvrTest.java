package dev.kinora.editor.assets;

import static dev.kinora.editor.assets.TestPvr.RGBA8888;
import static dev.kinora.editor.assets.TestPvr.ccz;
import static dev.kinora.editor.assets.TestPvr.gzip;
import static dev.kinora.editor.assets.TestPvr.version2;
import static dev.kinora.editor.assets.TestPvr.version3;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.image.ImageFile;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.starters.EmbeddedTextures;
import dev.kinora.editor.assets.starters.StartingEffect;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PvrTest {
    private static final byte[] TWO_PIXELS = HexFormat.of().parseHex("40201080" + "010203ff");

    @TempDir
    Path folder;

    private Assets with(String name, byte[] file) throws IOException {
        Files.write(folder.resolve(name), file);
        return new Assets(folder);
    }

    private int[] argb(String name, byte[] file) throws IOException {
        Assets assets = with(name, file);
        assertThat(assets.fault(name)).isEmpty();
        return assets.picture(name).pixels().argb();
    }

    private String fault(byte[] file) throws IOException {
        return with("a.pvr.ccz", file).fault("a.pvr.ccz").map(Message::text).orElse("");
    }

    @ParameterizedTest
    @CsvSource({
        "12, 0808080861626772, 11223344, 44112233",
        "1a, 0808080861726762, 11223344, 44332211",
        "10, 0404040461626772, 3412, 44112233",
        "11, 0105050561626772, 03fc, ffff8408",
        "11, 0105050561626772, 3e00, 000000ff",
        "13, 0005060500626772, 01fc, ffff8208",
        "15, 0008080800626772, 112233, ff112233",
        "1b, 0000000800000061, 90, 90000000",
        "16, 000000080000006c, 90, ff909090",
        "17, 000008080000616c, 9020, 20909090"
    })
    void eachPixelFormatIsReadInBothVersionsAndEachPacking(String second, String third, String stored, String shown)
            throws IOException {
        byte[] pixels = HexFormat.of().parseHex("00".repeat(stored.length() / 2 * 5) + stored);
        for (byte[] plain : List.of(
                version2(Integer.parseInt(second, 16), 3, 2, pixels),
                version3(Long.parseLong(third, 16), 0, 3, 2, pixels))) {
            assertThat(argb("a.pvr", plain)).hasSize(6).endsWith(Integer.parseUnsignedInt(shown, 16));
            assertThat(argb("a.pvr.ccz", ccz(plain))).isEqualTo(argb("a.pvr", plain));
            assertThat(argb("a.pvr.gz", gzip(plain))).isEqualTo(argb("a.pvr", plain));
            assertThat(new Assets(folder).size("a.pvr").x()).isEqualTo(3);
        }
    }

    @Test
    void onlyVersion3CanSayThatItIsPremultipliedAndNoFlagFlips() throws IOException {
        assertThat(argb("a.pvr", version3(RGBA8888, 2, 1, 2, TWO_PIXELS))).containsExactly(0x80804020, 0xff010203);
        assertThat(new Assets(folder).isPremultiplied("a.pvr")).isTrue();
        assertThat(argb("a.pvr", version2(0x18012, 1, 2, TWO_PIXELS))).containsExactly(0x80402010, 0xff010203);
        assertThat(new Assets(folder).isPremultiplied("a.pvr")).isFalse();
    }

    @Test
    void mipmapsAreSkipped() throws IOException {
        assertThat(argb("a.pvr.ccz", ccz(version2(0x112, 2, 1, Arrays.copyOf(TWO_PIXELS, 12)))))
                .containsExactly(0x80402010, 0xff010203);
    }

    @Test
    void anAtlasAndAnEffectMayUseOne() throws Exception {
        Assets assets = with("s.pvr.ccz", ccz(version3(RGBA8888, 2, 2, 1, TWO_PIXELS)));
        Files.writeString(folder.resolve("s.plist"), """
                <plist version="1.0"><dict><key>frames</key><dict><key>b.png</key><dict>
                <key>frame</key><string>{{1,0},{1,1}}</string><key>offset</key><string>{0,0}</string>
                <key>sourceSize</key><string>{1,1}</string></dict></dict><key>metadata</key><dict>
                <key>format</key><integer>1</integer><key>textureFileName</key><string>s.pvr.ccz</string>
                </dict></dict></plist>
                """);
        assertThat(assets.picture("s.plist#b.png").pixels().argb()).containsExactly(0xff010203);

        assets.showEffect(
                "e.plist",
                EmbeddedTextures.embed(StartingEffect.SPARKLE.effect(), ImageFile.open(folder.resolve("s.pvr.ccz"))));
        assertThat(assets.texture("e.plist").premultiplied()).isTrue();
        assertThat(assets.texture("e.plist").picture().pixels().argb()).containsExactly(0x80402010, 0xff010203);
    }

    @Test
    void whatCannotBeReadIsRefusedByName() throws IOException {
        byte[] encrypted = ccz(version2(0x12, 2, 1, TWO_PIXELS));
        encrypted[3] = 'p';
        assertThat(fault(encrypted)).contains("encrypted");
        assertThat(fault(ccz(version2(0x19, 8, 8, new byte[32])))).contains("PVRTC4", "GPU");
        assertThat(fault(version3(6, 0, 8, 8, new byte[32]))).contains("ETC1");
        assertThat(fault(version3(23, 0, 8, 8, new byte[64]))).contains("ETC2");
        assertThat(fault(version3(27, 0, 8, 8, new byte[64]))).contains("ASTC");
        assertThat(fault(version2(0x14, 2, 2, TWO_PIXELS))).contains("pixel format 0x14");
        assertThat(fault(ccz(new byte[100]))).contains("is not a PNG");
    }

    @Test
    void aFileThatIsTooLargeLiesOrIsCutShortIsRefused() throws IOException {
        byte[] plain = version3(RGBA8888, 0, 2, 1, TWO_PIXELS);
        byte[] padded = Arrays.copyOf(plain, 1 << 20);
        assertThat(fault(ccz(version3(RGBA8888, 0, 60_000, 60_000, TWO_PIXELS))))
                .contains("the limit is 8192");
        for (byte[] lying : List.of(
                ccz(plain, -1),
                ccz(plain, plain.length - 1),
                ccz(plain, plain.length + 1),
                ccz(padded, plain.length),
                ccz(padded),
                gzip(padded),
                ccz(version3(RGBA8888, 0, 8192, 8192, TWO_PIXELS)),
                version2(0x12, 8192, 8192, TWO_PIXELS))) {
            assertThat(fault(lying)).contains("length", "pixels");
        }
        for (byte[] whole : List.of(plain, ccz(plain), gzip(plain))) {
            for (int length = 4; length < whole.length; length += 3) {
                assertThat(fault(Arrays.copyOf(whole, length)))
                        .as("%d bytes", length)
                        .contains("cut short");
            }
        }
    }

    @Test
    void damageGivesAPictureOrARefusal() throws IOException {
        Random random = new Random(18);
        byte[] pixels = new byte[4 * 4 * 4];
        random.nextBytes(pixels);
        int read = 0;
        int rounds = 3000;
        for (int round = 0; round < rounds; round++) {
            byte[] file = round % 2 == 0 ? version2(0x12, 4, 4, pixels) : version3(RGBA8888, 2, 4, 4, pixels);
            damage(file, random);
            file = round % 3 == 0 ? file : round % 3 == 1 ? ccz(file) : gzip(file);
            if (round % 5 == 0) {
                damage(file, random);
                file = Arrays.copyOf(file, file.length - random.nextInt(2) * random.nextInt(file.length));
            }
            try {
                Pixels decoded = ImageFile.decodeTexture(Path.of("a.pvr"), file);
                assertThat(decoded.argb()).hasSize(decoded.width() * decoded.height());
                read++;
            } catch (AssetException e) {
                assertThat(e.message().text()).startsWith("a.pvr ");
            }
        }
        assertThat(read).isBetween(rounds / 10, rounds * 9 / 10);
    }

    private static void damage(byte[] file, Random random) {
        for (int change = 1 + random.nextInt(3); change > 0; change--) {
            file[random.nextInt(56)] = (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(3) - 1);
        }
    }
}
