package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;

/** Makes the layers that draw. */
record DrawableLayers(EmbeddedImages images, Precompositions precompositions, boolean screen) {
    private static final int MULTIPLY = 1;
    private static final int SCREEN = 2;
    private static final int ADD = 16;
    private static final int ALPHA_MATTE = 1;

    /** One level of 255, by which the engine's own fades step. */
    private static final double LEVEL = LayerTransform.PERCENT / 255;

    void add(LayerWriter layers, NodeSpec node, Drawable drawable, int parent) {
        List<EmbeddedImage> copies = EmbeddedImages.copiesFor(drawable);
        ObjectNode layer;
        if (copies.isEmpty()) {
            layer = LayerWriter.fill(
                    make(layers, LayerWriter.SHAPE, node, drawable, parent),
                    isRound(node),
                    Drawable.SHAPE_SIDE,
                    Drawable.SHAPE_SIDE,
                    LayerWriter.color(drawable.color));
        } else {
            layer = make(layers, LayerWriter.IMAGE, node, drawable, parent).put("refId", images.idOf(copies.get(0)));
        }
        drawable.layerTransform.mask(layer, 0, 0);
        if (drawable.opacity.max(value -> LayerTransform.PERCENT - value.get(0), 0) > 0) {
            layer.withObjectProperty("ks").set("o", PropertyJson.of(drawable.opacity, LEVEL));
        }
        if (copies.size() > 1) {
            // The matte carries the opacity, since some players would fade each tinted copy separately.
            layers.add(layer.put("td", 1));
            layer = tintedCopies(
                    make(layers, LayerWriter.PRECOMPOSITION, node, drawable, parent),
                    drawable,
                    copies.get(0).pixels());
        }
        BlendSpec blend = node.get(NodeFields.BLEND);
        if (blend.destination() == BlendFactor.ONE) {
            layer.put("bm", screen ? SCREEN : ADD);
        } else if (blend.destination() == BlendFactor.ONE_MINUS_SRC_COLOR) {
            layer.put("bm", SCREEN);
        } else if (blend.source() == BlendFactor.DST_COLOR || blend.destination() == BlendFactor.SRC_COLOR) {
            layer.put("bm", MULTIPLY);
        }
        layers.add(layer);
    }

    private static boolean isRound(NodeSpec node) {
        return switch (node.kind()) {
            case ELLIPSE -> true;
            case NODE, RECT, SPRITE, LABEL, PROGRESS, PARTICLES -> false;
        };
    }

    private static ObjectNode make(LayerWriter layers, int type, NodeSpec node, Drawable drawable, int parent) {
        return layers.make(type, node.id(), parent, drawable.layerTransform.transform(0, 0))
                .put("ip", drawable.first)
                .put("op", drawable.last + 1);
    }

    /**
     * Fills a layer with the tinted copies that mix to the drawable's tint, and uses the layer in front of it as its
     * matte.
     */
    private ObjectNode tintedCopies(ObjectNode layer, Drawable drawable, Pixels pixels) {
        layer.put("tt", ALPHA_MATTE)
                .withObjectProperty("ks")
                .set("a", PropertyJson.fixed(EmbeddedImage.BORDER, EmbeddedImage.BORDER));
        int border = 2 * EmbeddedImage.BORDER;
        return precompositions.fill(layer, pixels.width() + border, pixels.height() + border, inner -> {
            List<TintMix.TintedCopy> tintedCopies = TintMix.tintedCopies(drawable.color);
            for (int index = tintedCopies.size() - 1; index >= 0; index--) {
                TintMix.TintedCopy tinted = tintedCopies.get(index);
                ObjectNode transform =
                        PropertyJson.JSON.objectNode().set("o", PropertyJson.of(tinted.opacity(), LEVEL));
                inner.add(inner.make(LayerWriter.IMAGE, "tint", LayerWriter.NONE, transform)
                        .put("refId", images.idOf(new EmbeddedImage(pixels, tinted.color(), true))));
            }
        });
    }
}
