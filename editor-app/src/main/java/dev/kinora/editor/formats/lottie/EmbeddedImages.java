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

    /**
     * The pictures that a drawable needs: the one that it shows or, if its tint changes, a matte followed by the tinted
     * copies.
     */
    static List<EmbeddedImage> copiesFor(Drawable drawable) {
        Pixels pixels = drawable.pixels;
        if (pixels == null) {
            return List.of();
        }
        if (!drawable.color.moves()) {
            Sample color = drawable.color.change(0).value();
            return List.of(new EmbeddedImage(
                    pixels, new Rgb((int) color.get(0), (int) color.get(1), (int) color.get(2)), false));
        }
        return Stream.concat(
                        Stream.of(new EmbeddedImage(pixels, Rgb.WHITE, false)),
                        TintMix.tintedCopies(drawable.color).stream()
                                .map(tinted -> new EmbeddedImage(pixels, tinted.color(), true)))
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
