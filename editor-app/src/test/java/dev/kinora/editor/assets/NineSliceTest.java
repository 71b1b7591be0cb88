package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Quad;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NineSliceTest {
    @TempDir
    Path folder;

    private String sliced(String image, Quad slice, int width, int height) {
        return TestArt.letters(new Assets(folder)
                .sliced(image, new Vec2(slice.a(), slice.b()), new Vec2(slice.c(), slice.d()), new Vec2(width, height))
                .pixels());
    }

    @Test
    void cornersKeepTheirSizeAndNoPartBleedsIntoAnother() throws IOException {
        TestArt.writePicture(folder.resolve("a.png"), "abc def ghi jkl");

        assertThat(sliced("a.png", new Quad(1, 2, 1, 1), 5, 6)).isEqualTo("abbbc deeef ghhhi ghhhi ghhhi jkkkl");
    }

    @Test
    void zerosMeanTheMiddleThird() throws IOException {
        TestArt.writePicture(folder.resolve("a.png"), "abc def ghi");

        assertThat(sliced("a.png", Quad.ZERO, 4, 4)).isEqualTo("abbc deef deef ghhi");
    }

    @Test
    void cornersThatDoNotFitShrink() throws IOException {
        TestArt.writePicture(folder.resolve("a.png"), "aabcc");

        assertThat(sliced("a.png", new Quad(2, 0, 1, 1), 2, 1)).isEqualTo("ac");
    }

    @Test
    void cornersThatDoNotFitGetHalfTheRoomEach() throws IOException {
        TestArt.writePicture(folder.resolve("a.png"), "aabcccccc");

        assertThat(sliced("a.png", new Quad(2, 0, 1, 1), 4, 1)).isEqualTo("aacc");
    }

    @Test
    void aTrimmedFrameIsSlicedByItsUntrimmedBox() throws IOException {
        TestArt.writeSheet(folder);
        Files.writeString(folder.resolve("a.atlas"), TestArt.NEW_GDX);

        assertThat(sliced("a.atlas#turned", new Quad(3, 6, 1, 1), 10, 11))
                .isEqualTo(". . . . . ..abbbc ..deeef ..deeef");
    }

    @Test
    void aHugeSpriteIsDrawnLessDensely() throws IOException {
        TestArt.writePicture(folder.resolve("a.png"), "abc def ghi");

        assertThat(new Assets(folder)
                        .sliced("a.png", Vec2.ZERO, Vec2.ZERO, new Vec2(1e9f, 1e6f))
                        .pixels()
                        .width())
                .isEqualTo(4096);
    }
}
