package dev.kinora.editor.cli;

import dev.kinora.editor.TestDocuments;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** What the tests of the picture formats share. */
final class Pictures {
    private Pictures() {}

    /** A document with a stage of 81 x 40 on dark blue. */
    static Path document(Path folder, String nodes, String... tracks) throws IOException {
        return Files.writeString(
                folder.resolve("a.kinora.json"),
                TestDocuments.text(nodes, tracks)
                        .replaceFirst(
                                "\n", "\"stage\": {\"width\": 81, \"height\": 40, \"background\": \"#102040\"},\n"));
    }

    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** The pixels of each file that a call of {@code render} puts in a new folder. */
    static List<int[]> rendered(Path document, Path into, Object... options) throws IOException {
        Call.of(Stream.concat(Stream.of("render", document, "-o", into.resolve("%04d.png")), Stream.of(options))
                        .toArray())
                .result();
        List<int[]> frames = new ArrayList<>();
        try (Stream<Path> files = Files.list(into)) {
            for (Path file : files.sorted().toList()) {
                frames.add(pixels(ImageIO.read(file.toFile())));
            }
        }
        return frames;
    }
}
