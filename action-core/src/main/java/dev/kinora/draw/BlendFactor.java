package dev.kinora.draw;

import java.util.Arrays;
import java.util.Optional;

/** What OpenGL multiplies a colour by in a {@link Blend}. The source is being drawn, and the destination lies beneath. */
public enum BlendFactor {
    /** Always 0. */
    ZERO(0),
    /** Always 1. */
    ONE(1),
    /** The source's channel. */
    SRC_COLOR(768),
    /** 1 less the source's channel. */
    ONE_MINUS_SRC_COLOR(769),
    /** The source's alpha. */
    SRC_ALPHA(770),
    /** 1 less the source's alpha. */
    ONE_MINUS_SRC_ALPHA(771),
    /** The destination's alpha. */
    DST_ALPHA(772),
    /** 1 less the destination's alpha. */
    ONE_MINUS_DST_ALPHA(773),
    /** The destination's channel. */
    DST_COLOR(774),
    /** 1 less the destination's channel. */
    ONE_MINUS_DST_COLOR(775),
    /** The lesser of {@link #SRC_ALPHA} and {@link #ONE_MINUS_DST_ALPHA}. */
    SRC_ALPHA_SATURATE(776);

    private final int gl;

    BlendFactor(int gl) {
        this.gl = gl;
    }

    /** Returns the factor that OpenGL gives this number, if there is one. */
    public static Optional<BlendFactor> ofGl(int number) {
        return Arrays.stream(values()).filter(factor -> factor.gl == number).findFirst();
    }

    /** Returns OpenGL's number for this factor, as {@code glBlendFunc} takes it. */
    public int gl() {
        return gl;
    }

    /** Returns what one channel is multiplied by, given that channel and the alpha of both sides, all from 0 to 1. */
    public float weight(float source, float sourceAlpha, float destination, float destinationAlpha) {
        return switch (this) {
            case ZERO -> 0;
            case ONE -> 1;
            case SRC_COLOR -> source;
            case ONE_MINUS_SRC_COLOR -> 1 - source;
            case SRC_ALPHA -> sourceAlpha;
            case ONE_MINUS_SRC_ALPHA -> 1 - sourceAlpha;
            case DST_ALPHA -> destinationAlpha;
            case ONE_MINUS_DST_ALPHA -> 1 - destinationAlpha;
            case DST_COLOR -> destination;
            case ONE_MINUS_DST_COLOR -> 1 - destination;
            case SRC_ALPHA_SATURATE -> Math.min(sourceAlpha, 1 - destinationAlpha);
        };
    }
}
