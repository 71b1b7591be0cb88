package dev.kinora.draw;

import java.util.Arrays;
import java.util.Optional;

/** What OpenGL multiplies a colour by in a {@link Blend}. The source is being drawn, and the destination lies beneath. */
public enum BlendFactor {
    ZERO(0),
    ONE(1),
    SRC_COLOR(768),
    ONE_MINUS_SRC_COLOR(769),
    SRC_ALPHA(770),
    ONE_MINUS_SRC_ALPHA(771),
    DST_ALPHA(772),
    ONE_MINUS_DST_ALPHA(773),
    DST_COLOR(774),
    ONE_MINUS_DST_COLOR(775),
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
