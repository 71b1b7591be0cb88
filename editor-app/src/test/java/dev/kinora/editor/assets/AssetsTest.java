package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.draw.LabelStyle;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Placeholder;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.text.Message;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsTest {
    @TempDir
    Path folder;

    private Assets assets;

    @BeforeEach
    void open() {
        assets = new Assets(folder);
    }

    private Path write(String name, int type, int argb) throws IOException {
        BufferedImage image = new BufferedImage(8, 6, type);
        image.setRGB(
                0,
                0,
                8,
                6,
                Collections.nCopies(48, argb).stream()
                        .mapToInt(Integer::intValue)
                        .toArray(),
                0,
                8);
        ImageIO.write(
                image,
                name.substring(name.lastIndexOf('.') + 1),
                folder.resolve(name).toFile());
        return folder.resolve(name);
    }

    @Test
    void readsPngAndJpeg() throws IOException {
        write("a#1.png", BufferedImage.TYPE_INT_ARGB, 0x80ff4020);
        write("b.jpg", BufferedImage.TYPE_INT_RGB, 0xffffffff);

        assertThat(assets.picture("a#1.png").pixels().argb()).hasSize(48).containsOnly(0x80ff4020);
        assertThat(assets.picture("b.jpg").pixels().argb()).containsOnly(0xffffffff);
        assertThat(assets.size("b.jpg")).isEqualTo(new Vec2(8, 6));
        assertThat(assets.fault("b.jpg")).isEmpty();
    }

    @Test
    void greyKeepsItsStoredValue() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);
        ImageIO.write(grey, "png", folder.resolve("grey.png").toFile());

        assertThat(assets.picture("grey.png").pixels().at(0, 0)).isEqualTo(0xff404040);
    }

    @Test
    void readsFromInsideAJar() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("a.jar"), Map.of("create", "true"))) {
            Path art = Files.createDirectories(jar.getPath("/samples/art"));
            for (String name : List.of("atlas.plist", "atlas.png")) {
                Files.copy(Conformance.FOLDER.resolve("art/" + name), art.resolve(name));
            }

            assertThat(new Assets(jar.getPath("/samples"))
                            .picture("art/atlas.plist#turned.png")
                            .size())
                    .isEqualTo(new Vec2(24, 40));
        }
    }

    @Test
    void aPictureThatCannotBeShownIsAPlaceholderWithAReason() throws IOException {
        Files.writeString(folder.resolve("text.png"), "hello");
        Files.write(
                folder.resolve("cut.png"),
                Arrays.copyOf(Files.readAllBytes(Conformance.FOLDER.resolve("art/atlas.png")), 80));

        Map.of(
                        "gone.png",
                        "no such file",
                        "text.png",
                        "not a PNG or JPEG",
                        "cut.png",
                        "damaged",
                        ".",
                        "a folder",
                        "a\0.png",
                        "file name")
                .forEach((image, reason) -> {
                    assertThat(assets.fault(image).orElseThrow().text()).contains(reason);
                    assertThat(assets.picture(image)).isSameAs(Placeholder.PICTURE);
                });
    }

    @Test
    void aHugePictureIsRefusedByItsHeader() throws IOException {
        Path file = write("huge.png", BufferedImage.TYPE_INT_RGB, 0);
        Files.write(
                file,
                ByteBuffer.wrap(Files.readAllBytes(file))
                        .putInt(16, 30_000)
                        .putInt(20, 20_000)
                        .array());

        assertThat(assets.fault("huge.png").map(Message::text))
                .hasValue("huge.png is 30000 x 20000 pixels, and the limit is 8192 a side");
    }

    @Test
    void aChangedFileIsReadAgainOnlyAfterInvalidating() throws IOException {
        write("a.png", BufferedImage.TYPE_INT_ARGB, 0xff000001);
        Picture first = assets.picture("a.png");
        write("b.png", BufferedImage.TYPE_INT_ARGB, 0xff000001);
        Picture unchanged = assets.picture("b.png");
        write("a.png", BufferedImage.TYPE_INT_ARGB, 0xff000002);

        assertThat(assets.picture("a.png")).isSameAs(first);
        assets.invalidate(folder.resolve("a.png")::equals);
        assertThat(assets.picture("a.png").pixels().at(0, 0)).isEqualTo(0xff000002);
        assertThat(assets.picture("b.png")).isSameAs(unchanged);
    }

    @Test
    void tintingMultipliesAndIsDoneOnce() throws IOException {
        write("a.png", BufferedImage.TYPE_INT_ARGB, 0x80ff8040);

        Picture tinted = assets.tinted(assets.picture("a.png"), new Rgb(128, 255, 0));

        assertThat(tinted.pixels().argb()).containsOnly(0x80808000);
        assertThat(assets.tinted(assets.picture("a.png"), new Rgb(128, 255, 0))).isSameAs(tinted);
    }

    @Test
    void aCacheDropsWhatWasUsedLongestAgo() {
        LruCache<String, Picture> cache = PictureStore.cacheOf(100_000);
        AtomicInteger made = new AtomicInteger();
        Supplier<Picture> maker = () -> {
            made.incrementAndGet();
            return Picture.of(new Pixels(100, 100, new int[100 * 100]));
        };

        List.of("a", "b", "a", "c", "a").forEach(key -> cache.get(key, maker));
        assertThat(made).hasValue(3);
        cache.get("b", maker);
        assertThat(made).hasValue(4);
    }

    @Test
    void aCacheKeepsItsNewestValueEvenIfThatAloneIsOverTheLimit() {
        LruCache<String, String> cache = new LruCache<>(3, String::length);
        cache.keep("small", "a");
        cache.keep("large", "abcdef");

        assertThat(cache.find("large")).isEqualTo("abcdef");
        assertThat(cache.find("small")).isNull();
    }

    @Test
    void aLabelGrowsDenserWithTheZoomButKeepsItsSize() {
        LabelStyle lettering = new LabelStyle("Score", "", 24);

        Picture plain = assets.label(lettering, 1);
        Picture zoomed = assets.label(lettering, 3.5);

        assertThat(List.of(plain.size(), zoomed.size())).containsOnly(assets.measure(lettering));
        assertThat(List.of(plain.density(), zoomed.density())).containsExactly(1f, 4f);
        assertThat(zoomed.pixels().width()).isGreaterThan(3 * plain.pixels().width());
        assertThat(assets.label(lettering, 3.9)).isSameAs(zoomed);
    }

    @Test
    void aLabelIsAsWideAsItsLongestLine() {
        Vec2 one = assets.measure(new LabelStyle("Score", "gone.ttf", 24));

        Vec2 two = assets.measure(new LabelStyle("Hi\r\nScore", "", 24));

        assertThat(two.x()).isEqualTo(one.x());
        assertThat(two.y()).isCloseTo(2 * one.y(), within(1.5f));
    }

    @Test
    void aHugeLabelIsDrawnLessDensely() {
        assertThat(assets.label(new LabelStyle("Wide ".repeat(40), "", 1000), 16)
                        .pixels()
                        .width())
                .isBetween(4000, 4100);
    }
}
