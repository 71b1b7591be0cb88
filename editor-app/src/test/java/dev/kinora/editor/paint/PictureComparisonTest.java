package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PictureComparisonTest {
    private static BufferedImage reference() throws IOException {
        return ImageIO.read(
                Conformance.FOLDER.resolve("render/render-z-order.0.png").toFile());
    }

    @Test
    void refusesAPictureThatIsOffByOnePixel() throws IOException {
        BufferedImage shifted = reference();
        shifted.createGraphics().drawImage(reference(), 1, 0, null);

        assertThat(PictureComparison.of(shifted, reference()).matches()).isFalse();
    }

    @Test
    void refusesOneSlightlyWrongPixelAwayFromEdges() throws IOException {
        BufferedImage marked = reference();
        marked.setRGB(5, 5, marked.getRGB(5, 5) + 6);

        assertThat(PictureComparison.of(marked, reference()).wrong()).isEqualTo(1);
    }
}
