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
        inherit(node, parent != null && parent.isCascadeOpacityEnabled() ? parent.cascadedOpacity : OPAQUE);
    }

    /**
     * The same for a node whose own opacity was set. It asks its parent, and an Axmol progress node then answers with its
     * picture's opacity, which is not what it passes down unasked (axmol/random-035).
     */
    static void ownOpacity(Node node) {
        if (node.parent instanceof ProgressTimer parent
                && parent.cascadesOpacity()
                && parent.isCascadeOpacityEnabled()) {
            inherit(node, parent.pictureOpacity());
        } else {
            opacity(node);
        }
    }

    private static void inherit(Node node, int inherited) {
        int own = node.keepsOpacityToItself() ? OPAQUE : node.opacity;
        node.cascadedOpacity = inherited == OPAQUE ? own : ColorMath.multiplyChannel(own, inherited);
        if (node.isCascadeOpacityEnabled()) {
            opacityToChildren(node);
        }
    }

    /** Recomputes a node's cascaded colour, and that of all below it that inherit it. */
    static void color(Node node) {
        Node parent = node.parent;
        int own = node.keepsColorToItself() ? WHITE : node.getPackedColor();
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
