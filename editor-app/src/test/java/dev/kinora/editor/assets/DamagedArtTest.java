package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.assets.files.AssetKind;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is done to an atlas or a font, it is drawn or it gives a reason: nothing is thrown. */
class DamagedArtTest {
    private static final int ROUNDS = 150;
    private static final List<String> SPLINTERS = List.of(
            "-", "0", "9", "999999", "-999999", "1e9", ".5", ",", ":", "\n", "\n\n", "\"", "{", "}", "<", "=", " ",
            "\0", "null");

    @TempDir
    Path folder;

    static Stream<Arguments> files() throws Exception {
        Stream<Arguments> texts = Stream.of(
                        Map.entry("xml.plist", TestArt.PLIST),
                        Map.entry("old.atlas", TestArt.OLD_GDX),
                        Map.entry("new.atlas", TestArt.NEW_GDX),
                        Map.entry("hash.json", TestArt.JSON_HASH),
                        Map.entry("array.json", TestArt.JSON_ARRAY),
                        Map.entry("text.fnt", TestArt.FONT),
                        Map.entry("xml.fnt", TestArt.xmlFont()))
                .map(file -> Arguments.of(file.getKey(), file.getValue().getBytes(StandardCharsets.UTF_8)));
        return Stream.concat(
                texts,
                Stream.of(
                        Arguments.of("binary.plist", TestArt.binaryPlist()),
                        Arguments.of("binary.fnt", TestArt.binaryFont())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void damageIsDrawnOrExplained(String name, byte[] sound) throws IOException {
        TestArt.writeSheet(folder);
        Random random = new Random(name.hashCode());
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Files.write(folder.resolve(name), damaged(sound, random));
            Optional<String> fault = use(new Assets(folder), name);
            fault.ifPresent(reason -> assertThat(reason).isNotBlank().doesNotContain("Exception"));
            refused += fault.isPresent() ? 1 : 0;
        }
        assertThat(refused).isStrictlyBetween(0, ROUNDS);
    }

    private static Optional<String> use(Assets assets, String file) {
        if (AssetKind.isFontFile(file)) {
            assertThat(assets.label(new LabelStyle("A中 A\n中", file, 12), 1)
                            .pixels()
                            .argb())
                    .isNotEmpty();
            return assets.fontFault(file).map(Message::text);
        }
        for (String frame : List.of("#plain", "#turned", "#polygon")) {
            assertThat(assets.sliced(file + frame, Vec2.ZERO, Vec2.ZERO, new Vec2(9, 9))
                            .pixels()
                            .argb())
                    .isNotEmpty();
        }
        return assets.fault(file + "#turned").map(Message::text);
    }

    private static byte[] damaged(byte[] sound, Random random) {
        StringBuilder bytes = new StringBuilder(new String(sound, StandardCharsets.ISO_8859_1));
        for (int blows = 1 + random.nextInt(2); blows > 0 && !bytes.isEmpty(); blows--) {
            int at = random.nextInt(bytes.length());
            switch (random.nextInt(8)) {
                case 0 -> bytes.setLength(at);
                case 1 -> bytes.delete(at, at + random.nextInt(30));
                case 2, 3, 4 -> bytes.setCharAt(at, (char) random.nextInt(256));
                default -> bytes.insert(at, SPLINTERS.get(random.nextInt(SPLINTERS.size())));
            }
        }
        return bytes.toString().getBytes(StandardCharsets.ISO_8859_1);
    }
}
