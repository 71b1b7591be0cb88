package dev.kinora.editor.assets.font;

import java.util.function.ObjDoubleConsumer;

/** A font that the engine sets a glyph at a time. */
interface GlyphTypeface<G> extends Typeface {

    /** Visits each glyph with the pen's place, and returns where the pen ends. */
    double walk(String text, ObjDoubleConsumer<G> visitor);

    /** How far to the right of the pen a glyph needs room. */
    double rightEdge(G glyph);

    @Override
    default double width(String text) {
        return walk(text, (glyph, pen) -> {});
    }

    @Override
    default double reach(String text) {
        double[] reach = {0};
        walk(text, (glyph, pen) -> reach[0] = pen + rightEdge(glyph));
        return reach[0];
    }
}
