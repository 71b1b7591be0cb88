package dev.kinora.engine;

import dev.kinora.internal.math.ColorMath;

/** Passes opacity and colour down the tree, from each node that asks for it to its children. */
final class Cascade {
    static final int OPAQUE = 255;
    static final int WHITE = 0xffffff;

    private Cascade() {}

    /** Recomputes a node's cascaded opacity, and that of all below it that inherit it. */
    static void opacity(Node node) {
        Node parent = node.parent;
        int own = node.keepsTintToItself() ? OPAQUE : node.getOpacity();
        node.cascadedOpacity = parent != null && parent.isCascadeOpacityEnabled()
                ? ColorMath.multiplyChannel(own, parent.cascadedOpacity)
                : own;
        if (node.isCascadeOpacityEnabled()) {
            opacityToChildren(node);
        }
    }

    /** Recomputes a node's cascaded colour, and that of all below it that inherit it. */
    static void color(Node node) {
        Node parent = node.parent;
        int own = node.keepsTintToItself() ? WHITE : node.getPackedColor();
        node.cascadedColor =
                parent != null && parent.isCascadeColorEnabled() ? ColorMath.multiply(own, parent.cascadedColor) : own;
        if (node.isCascadeColorEnabled()) {
            colorToChildren(node);
        }
    }

    static void opacityToChildren(Node node) {
        for (Node child = node.firstChild; child != null; child = child.nextSibling) {
            opacity(child);
        }
    }

    static void colorToChildren(Node node) {
        for (Node child = node.firstChild; child != null; child = child.nextSibling) {
            color(child);
        }
    }
}
