package dev.kinora.editor.formats.lottie;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.editor.assets.Pixels;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;

/** Makes the layers that draw. */
record LookLayers(Stock stock, Precompositions precompositions, boolean screen) {
    private static final int SCREEN = 2;
    private static final int ADD = 16;
    private static final int ALPHA_MATTE = 1;

    /** One level of 255, by which the engine's own fades step. */
    private static final double LEVEL = Joint.PERCENT / 255;

    void add(Layers layers, NodeSpec node, Look look, int parent) {
        List<Copy> copies = Stock.copiesFor(look);
        ObjectNode layer;
        if (copies.isEmpty()) {
            layer = Layers.fill(
                    make(layers, Layers.SHAPE, node, look, parent),
                    node.kind() == NodeKind.ELLIPSE,
                    Look.SHAPE_SIDE,
                    Look.SHAPE_SIDE,
                    Layers.color(look.color));
        } else {
            layer = make(layers, Layers.IMAGE, node, look, parent).put("refId", stock.idOf(copies.get(0)));
        }
        look.joint.mask(layer, 0, 0);
        if (look.opacity.most(value -> Joint.PERCENT - value.get(0), 0) > 0) {
            layer.withObjectProperty("ks").set("o", Property.of(look.opacity, LEVEL));
        }
        if (copies.size() > 1) {
            // The matte carries the opacity, since some players would fade each coat by itself.
            layers.add(layer.put("td", 1));
            layer = coats(
                    make(layers, Layers.PRECOMPOSITION, node, look, parent),
                    look,
                    copies.get(0).pixels());
        }
        if (node.get(NodeFields.BLEND).equals("add")) {
            layer.put("bm", screen ? SCREEN : ADD);
        }
        layers.add(layer);
    }

    private static ObjectNode make(Layers layers, int type, NodeSpec node, Look look, int parent) {
        return layers.make(type, node.id(), parent, look.joint.transform(0, 0))
                .put("ip", look.first())
                .put("op", look.last() + 1);
    }

    /** Fills a layer with the copies that mix to the look's tint, and shows it through the layer in front of it. */
    private ObjectNode coats(ObjectNode layer, Look look, Pixels pixels) {
        layer.put("tt", ALPHA_MATTE).withObjectProperty("ks").set("a", Property.fixed(Copy.BORDER, Copy.BORDER));
        int border = 2 * Copy.BORDER;
        return precompositions.fill(layer, pixels.width() + border, pixels.height() + border, inner -> {
            List<TintMix.Coat> coats = TintMix.coats(look.color);
            for (int index = coats.size() - 1; index >= 0; index--) {
                TintMix.Coat coat = coats.get(index);
                ObjectNode transform = Property.JSON.objectNode().set("o", Property.of(coat.opacity(), LEVEL));
                inner.add(inner.make(Layers.IMAGE, "tint", Layers.NONE, transform)
                        .put("refId", stock.idOf(new Copy(pixels, coat.color(), true))));
            }
        });
    }
}
