package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.internal.document.Document;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** White at half opacity over a grey of 64, from pictures that the engine does and does not premultiply. */
class BlendingTest {
    @TempDir
    Path folder;

    private void write(String name, int type, int argb) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, type);
        image.setRGB(0, 0, argb);
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'kind': 'sprite', 'image': 'half.png'                   | 'add'      | 192
            'kind': 'sprite', 'image': 'half.png'                   | [1, 1]     | 192
            'kind': 'sprite', 'image': 'half.png'                   | [770, 1]   | 128
            'kind': 'sprite', 'image': 'half.png'                   | [770, 771] | 96
            'kind': 'sprite', 'image': 'half.png'                   | [774, 0]   | 32
            'kind': 'sprite', 'image': 'half.png'                   | [1, 769]   | 160
            'kind': 'sprite', 'image': 'half.png'                   | [775, 773] | 96
            'kind': 'sprite', 'image': 'half.png'                   | [776, 768] | 32
            'kind': 'sprite', 'image': 'clear.png'                  | [772, 0]   | 0
            'kind': 'sprite', 'image': 'opaque.png', 'opacity': 128 | 'add'      | 192
            'kind': 'sprite', 'image': 'opaque.png', 'opacity': 128 | [770, 1]   | 192
            'kind': 'sprite', 'image': 'opaque.png', 'opacity': 128 | [1, 1]     | 255
            'kind': 'rect', 'opacity': 128                          | [770, 1]   | 192
            'kind': 'ellipse', 'opacity': 128                       | [770, 1]   | 128
            """)
    void aBlendGivesTheEnginesValue(String node, String blend, int expected) throws IOException {
        write("half.png", BufferedImage.TYPE_INT_ARGB, 0x80ffffff);
        write("clear.png", BufferedImage.TYPE_INT_ARGB, 0x00ffffff);
        write("opaque.png", BufferedImage.TYPE_INT_RGB, 0xffffffff);
        Document document = TestDocuments.of("{'id': 'ground', 'kind': 'rect', 'size': [200, 200], 'color': '#404040'},"
                + "{'id': 'a', 'size': [40, 40], 'position': [25, 25], 'blend': " + blend + ", " + node + "}");
        Assets assets = new Assets(folder);

        BufferedImage image = new FramePainter(document.stage(), assets, 0.1, false)
                .paint(new FrameCache(assets)
                        .framesOf(document, document.animations().get(0))
                        .rest());

        assertThat(image.getRGB(2, image.getHeight() - 3)).isEqualTo(0xff000000 | expected * 0x010101);
        assertThat(image.getRGB(6, image.getHeight() - 3)).isEqualTo(0xff404040);
    }
}
