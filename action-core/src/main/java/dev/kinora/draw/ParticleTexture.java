package dev.kinora.draw;

import org.jspecify.annotations.Nullable;

/**
 * What fills each particle of an effect. A particle's item has the engine's own colour and factors, in a blend that
 * premultiplies nothing, so it looks as in the engine if the picture holds its pixels as the engine does.
 *
 * @param <P> the game's type of picture
 * @param picture null for a white square
 * @param premultiplied whether the engine multiplies the picture's colours by its alpha on loading
 */
public record ParticleTexture<P>(@Nullable P picture, boolean premultiplied) {
    /** Returns what stands in for a texture that is missing. */
    public static <P> ParticleTexture<P> whiteSquare() {
        return new ParticleTexture<>(null, false);
    }
}
