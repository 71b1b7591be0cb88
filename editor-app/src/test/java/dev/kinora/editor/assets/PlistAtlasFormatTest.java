package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.engine.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlistAtlasFormatTest {
    private static final String TRIMMED = "frame={{38,2},{20,24}};offset={6,-4};sourceSize={40,36}";

    @TempDir
    Path folder;

    private Assets assets;

    @BeforeEach
    void copySheet() throws IOException {
        Files.copy(Conformance.FOLDER.resolve("art/atlas.png"), folder.resolve("a.png"));
        assets = new Assets(folder);
    }

    private static String plist(int format, String values) {
        String entries = values.replaceAll("(\\w+)=([^;]*);?", "<key>$1</key><string>$2</string>");
        return "<plist><dict><key>frames</key><dict><key>f</key><dict>" + entries
                + "</dict></dict><key>metadata</key><dict><key>format</key><integer>" + format
                + "</integer></dict></dict></plist>";
    }

    private void write(String body) throws IOException {
        Files.writeString(folder.resolve("a.plist"), "<?xml version=\"1.0\"?>\n" + body);
    }

    @Test
    void tooManyTagsAreRefused() throws IOException {
        write("<plist><array>" + "<true/>".repeat(1_000_000) + "</array></plist>");

        assertThat(assets.fault("a.plist#f").orElseThrow().text()).contains("more XML tags than the limit of 1000000");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | x=38;y=2;width=20;height=24;offsetX=6;offsetY=-4;originalWidth=-40;originalHeight=36",
                "1 | " + TRIMMED,
                "3 | textureRect={{38, 2}, {20, 24}};spriteSize={20, 24};spriteOffset={6, -4};spriteSourceSize={40, 36}"
            })
    void everyFormatGivesTheSameFrame(int format, String values) throws IOException {
        write(plist(format, values));

        Picture picture = assets.picture("a.plist#f");

        assertThat(List.of(picture.size(), picture.margin())).containsExactly(new Vec2(40, 36), new Vec2(16, 10));
        assertThat(picture.pixels().argb())
                .isEqualTo(new Assets(Conformance.FOLDER)
                        .picture("art/atlas.plist#trimmed.png")
                        .pixels()
                        .argb());
    }

    static Stream<Arguments> faults() {
        return Map.of(
                        plist(2, TRIMMED).substring(0, 70),
                        "cut short",
                        "<plist><dict><key>maxParticles</key><real>5</real></dict></plist>",
                        "not an atlas",
                        plist(2, TRIMMED).replace(">f<", ">g<"),
                        "no frame named f",
                        plist(2, "frame={{600,2},{20,24}}"),
                        "outside a.png",
                        plist(2, "frame={{2,2}}"),
                        "frame must hold 4 numbers",
                        plist(9, TRIMMED),
                        "format is 9")
                .entrySet()
                .stream()
                .map(fault -> Arguments.of(fault.getKey(), fault.getValue()));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aBadAtlasNamesItsCause(String body, String cause) throws IOException {
        write(body);

        assertThat(assets.fault("a.plist#f").orElseThrow().text()).contains(cause);
    }

    @Test
    void externalEntitiesAreNotRead() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.txt"), "f");
        write("<!DOCTYPE plist [<!ENTITY name SYSTEM \"" + outside.toUri() + "\">]>"
                + plist(2, TRIMMED).replace(">f<", ">&name;<"));

        assertThat(assets.fault("a.plist#f")).isPresent();
    }
}
