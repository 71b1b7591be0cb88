package dev.kinora.editor.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.image.Pixels;
import org.junit.jupiter.api.Test;

class PixelsTest {
    @Test
    void shrinkingAveragesSquaresWithoutTheColourOfClearPixels() {
        Pixels shrunk = new Pixels(
                        3, 2, new int[] {0xffff0000, 0x0000ff00, 0xff102030, 0xff0000ff, 0x0000ff00, 0xff102030})
                .shrunk(2);
        assertThat(shrunk.width()).isEqualTo(2);
        assertThat(shrunk.argb()).containsExactly(0x7f7f007f, 0x7f102030);
    }
}
