package dev.kinora.draw;

/**
 * How an item combines with what lies beneath, as in OpenGL: its colour times one factor, plus the colour beneath times
 * another. A document that gives no pair of factors uses only {@link #NORMAL} and {@link #ADD}.
 *
 * @param premultiplied whether the item's colour is multiplied by its alpha before the factors apply
 */
public record Blend(BlendFactor source, BlendFactor destination, boolean premultiplied) {
    /** Covers what lies beneath. */
    public static final Blend NORMAL = new Blend(BlendFactor.ONE, BlendFactor.ONE_MINUS_SRC_ALPHA, true);

    /** Adds colour times alpha to what lies beneath. */
    public static final Blend ADD = new Blend(BlendFactor.ONE, BlendFactor.ONE, true);

    /** Returns the blend of two factors, which is {@link #NORMAL} or {@link #ADD} whenever it looks the same. */
    public static Blend of(BlendFactor source, BlendFactor destination, boolean premultiplied) {
        boolean plain = destination == BlendFactor.ONE || destination == BlendFactor.ONE_MINUS_SRC_ALPHA;
        return plain && source == BlendFactor.SRC_ALPHA && !premultiplied
                ? new Blend(BlendFactor.ONE, destination, true)
                : new Blend(source, destination, premultiplied);
    }

    /** Returns whether it only ever brightens. A surface that lacks factors can draw such a blend as {@link #ADD}. */
    public boolean isAdditive() {
        return destination == BlendFactor.ONE;
    }

    /** Returns one channel of the result, given that channel and the alpha of both sides, all from 0 to 1. */
    public float mix(float color, float alpha, float beneath, float alphaBeneath) {
        float drawn = premultiplied ? color * alpha : color;
        return Math.min(
                1,
                drawn * source.weight(drawn, alpha, beneath, alphaBeneath)
                        + beneath * destination.weight(drawn, alpha, beneath, alphaBeneath));
    }
}
