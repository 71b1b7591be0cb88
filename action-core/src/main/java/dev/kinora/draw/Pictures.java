package dev.kinora.draw;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.particles.EffectTextures;
import dev.kinora.particles.ParticleEffect;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A game's pictures. They are asked for at every drawing, so keep them once loaded. Only documents with labels need
 * {@link #label}.
 *
 * @param <P> the game's type of picture, such as an image or a texture region
 */
public interface Pictures<P> {
    /** Returns the picture that a document names, such as {@code art/hat.png} or {@code ui.plist#hat}. */
    P picture(String name);

    /** Returns the size of a picture's box in pixels of art, before any trimming in an atlas. */
    Vec2 sizeOf(P picture);

    /** Returns the size of a named picture. Override it if that can be known without loading the picture. */
    default Vec2 size(String name) {
        return sizeOf(picture(name));
    }

    /**
     * Returns whether cocos2d-x premultiplies a named picture, as it does any in colour that has an alpha channel. This
     * matters only to a node whose blend is a pair of factors.
     */
    default boolean isPremultiplied(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return !lower.endsWith(".jpg") && !lower.endsWith(".jpeg");
    }

    /** Returns a named picture as a sprite holds it: its name and size. */
    default SpriteFrame frame(String name) {
        Vec2 size = size(name);
        return new SpriteFrame(name, size.x(), size.y());
    }

    /**
     * Returns the map from the unit square of a picture's pixels, with y down, to that of its box, with y up. Override it
     * for pictures that do not fill their box, such as the trimmed frames of an atlas.
     */
    default Matrix placement(P picture) {
        return Matrix.yDown(1, 1);
    }

    /**
     * Returns a picture stretched to a size as a nine-slice sprite. Unless overridden it returns null, and the sprite is
     * drawn as nine clipped items, between which a surface with soft clips shows seams.
     *
     * @param corner the top left of the part that stretches, from the top left of the untrimmed picture
     * @param middle the size of that part; if both this and {@code corner} are zero, it is the middle third
     */
    default @Nullable P sliced(String name, Vec2 corner, Vec2 middle, Vec2 size) {
        return null;
    }

    /** Returns a picture of a label, dense enough to be sharp at {@code scale} device pixels to a unit. */
    default P label(LabelStyle style, double scale) {
        throw new UnsupportedOperationException("override Pictures.label to draw the label \"" + style.text() + "\"");
    }

    /**
     * Returns the particle effect that a document names, such as {@code art/sparks.plist}. Only documents with emitters
     * need it. It is asked for when an emitter is built.
     */
    default ParticleEffect effect(String name) {
        throw new UnsupportedOperationException(
                "override Pictures.effect to play the particle effect \"" + name + "\"");
    }

    /**
     * Returns the texture of a named effect. Unless overridden it is the {@link #picture} of the file that the effect
     * names. Override it, with {@link EffectTextures}, for effects that have their texture embedded.
     */
    default ParticleTexture<P> texture(String effectName) {
        ParticleEffect effect = effect(effectName);
        if (EffectTextures.isEmbedded(effect)) {
            throw new UnsupportedOperationException(
                    "override Pictures.texture to draw the texture embedded in \"" + effectName + "\"");
        }
        return EffectTextures.fileOf(effectName, effect)
                .map(file -> new ParticleTexture<>(picture(file), isPremultiplied(file)))
                .orElse(ParticleTexture.whiteSquare());
    }

    /** Returns the size of a label. Override it if that can be known without drawing the label. */
    default Vec2 measure(LabelStyle style) {
        return sizeOf(label(style, 1));
    }
}
