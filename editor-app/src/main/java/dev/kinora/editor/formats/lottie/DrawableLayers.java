package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;

/** Makes the layers that draw. */
record DrawableLayers(EmbeddedImages stock, Precompositions precompositions, boolean screen) {
    private static final int SCREEN = 2;
    private static final int ADD = 16;
    private static final int ALPHA_MATTE = 1;

    /** One level of 255, by which the engine's own fades step. */
    private static final double LEVEL = LayerTransform.PERCENT / 255;

    void add(LayerWriter layers, NodeSpec node, Drawable look, int parent) {
        List<EmbeddedImage> copies = EmbeddedImages.copiesFor(look);
        ObjectNode layer;
        if (copies.isEmpty()) {
            layer = LayerWriter.fill(
                    make(layers, LayerWriter.SHAPE, node, look, parent),
                    isRound(node),
                    Drawable.SHAPE_SIDE,
                    Drawable.SHAPE_SIDE,
                    LayerWriter.color(look.color));
        } else {
            layer = make(layers, LayerWriter.IMAGE, node, look, parent).put("refId", stock.idOf(copies.get(0)));
        }
        look.joint.mask(layer, 0, 0);
        if (look.opacity.most(value -> LayerTransform.PERCENT - value.get(0), 0) > 0) {
            layer.withObjectProperty("ks").set("o", PropertyJson.of(look.opacity, LEVEL));
        }
        if (copies.size() > 1) {
            // The matte carries the opacity, since some players would fade each coat by itself.
            layers.add(layer.put("td", 1));
            layer = coats(
                    make(layers, LayerWriter.PRECOMPOSITION, node, look, parent),
                    look,
                    copies.get(0).pixels());
        }
        if (node.get(NodeFields.BLEND).equals("add")) {
            layer.put("bm", screen ? SCREEN : ADD);
        }
        layers.add(layer);
    }

    private static boolean isRound(NodeSpec node) {
        return switch (node.kind()) {
            case ELLIPSE -> true;
            case NODE, RECT, SPRITE, LABEL, PROGRESS -> false;
        };
    }

    private static ObjectNode make(LayerWriter layers, int type, NodeSpec node, Drawable look, int parent) {
        return layers.make(type, node.id(), parent, look.joint.transform(0, 0))
                .put("ip", look.first())
                .put("op", look.last() + 1);
    }

    /** Fills a layer with the copies that mix to the look's tint, and shows it through the layer in front of it. */
    private ObjectNode coats(ObjectNode layer, Drawable look, Pixels pixels) {
        layer.put("tt", ALPHA_MATTE)
                .withObjectProperty("ks")
                .set("a", PropertyJson.fixed(EmbeddedImage.BORDER, EmbeddedImage.BORDER));
        int border = 2 * EmbeddedImage.BORDER;
        return precompositions.fill(layer, pixels.width() + border, pixels.height() + border, inner -> {
            List<TintMix.Coat> coats = TintMix.coats(look.color);
            for (int index = coats.size() - 1; index >= 0; index--) {
                TintMix.Coat coat = coats.get(index);
                ObjectNode transform = PropertyJson.JSON.objectNode().set("o", PropertyJson.of(coat.opacity(), LEVEL));
                inner.add(inner.make(LayerWriter.IMAGE, "tint", LayerWriter.NONE, transform)
                        .put("refId", stock.idOf(new EmbeddedImage(pixels, coat.color(), true))));
            }
        });
    }
}
