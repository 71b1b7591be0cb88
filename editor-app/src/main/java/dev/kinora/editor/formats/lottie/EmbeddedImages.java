package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Rgb;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The embedded pictures. Each is there once, however many layers show it. */
final class EmbeddedImages {
    private final Map<EmbeddedImage, String> ids = new LinkedHashMap<>();

    /** The pictures that a look needs: the one that it shows, or else its matte and then its coats. */
    static List<EmbeddedImage> copiesFor(Drawable look) {
        Pixels pixels = look.pixels;
        if (pixels == null) {
            return List.of();
        }
        if (!look.color.moves()) {
            Sample color = look.color.change(0).value();
            return List.of(new EmbeddedImage(
                    pixels, new Rgb((int) color.get(0), (int) color.get(1), (int) color.get(2)), false));
        }
        return Stream.concat(
                        Stream.of(new EmbeddedImage(pixels, Rgb.WHITE, false)),
                        TintMix.coats(look.color).stream().map(coat -> new EmbeddedImage(pixels, coat.color(), true)))
                .toList();
    }

    String idOf(EmbeddedImage copy) {
        return ids.computeIfAbsent(copy, key -> "image_" + ids.size());
    }

    /** Paints and writes one at a time, and runs {@code written} after each. */
    void write(JsonGenerator json, Assets assets, Runnable written) throws IOException {
        for (Map.Entry<EmbeddedImage, String> entry : ids.entrySet()) {
            BufferedImage image = entry.getKey().paint(assets);
            byte[] png = SmallPng.of(image);
            json.writeTree(PropertyJson.JSON
                    .objectNode()
                    .put("id", entry.getValue())
                    .put("w", image.getWidth())
                    .put("h", image.getHeight())
                    .put("u", "")
                    .put("p", "data:image/png;base64," + Base64.getEncoder().encodeToString(png))
                    .put("e", 1));
            written.run();
        }
    }
}
