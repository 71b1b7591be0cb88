package dev.kinora.internal.drawing;

import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.ParticleTexture;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.SpriteFrame;
import dev.kinora.engine.Vec2;
import dev.kinora.particles.ParticleEffect;
import org.jspecify.annotations.Nullable;

/**
 * Art in points, for a game with a content scale factor. As in the engine, text and slices are made in pixels, so one
 * division gives every size.
 *
 * @param art measures in pixels
 * @param factor the pixels to a point
 */
public record ScaledPictures<P>(Pictures<P> art, float factor) implements Pictures<P> {
    @Override
    public P picture(String name) {
        return art.picture(name);
    }

    @Override
    public Vec2 sizeOf(P picture) {
        return inPoints(art.sizeOf(picture));
    }

    @Override
    public Vec2 size(String name) {
        return inPoints(art.size(name));
    }

    @Override
    public SpriteFrame frame(String name) {
        SpriteFrame frame = art.frame(name);
        return factor == 1
                ? frame
                : new SpriteFrame(frame.getName(), frame.getWidth() / factor, frame.getHeight() / factor);
    }

    @Override
    public boolean isPremultiplied(String name) {
        return art.isPremultiplied(name);
    }

    @Override
    public Matrix placement(P picture) {
        return art.placement(picture);
    }

    @Override
    public @Nullable P sliced(String name, Vec2 corner, Vec2 middle, Vec2 size) {
        return art.sliced(name, corner.times(factor), middle.times(factor), size.times(factor));
    }

    @Override
    public P label(LabelStyle style, double scale) {
        return art.label(inPixels(style), scale / factor);
    }

    @Override
    public Vec2 measure(LabelStyle style) {
        return inPoints(art.measure(inPixels(style)));
    }

    /** An effect is in points already. */
    @Override
    public ParticleEffect effect(String name) {
        return art.effect(name);
    }

    @Override
    public ParticleTexture<P> texture(String effectName) {
        return art.texture(effectName);
    }

    public Vec2 inPoints(Vec2 pixels) {
        return new Vec2(pixels.x() / factor, pixels.y() / factor);
    }

    /** A bitmap font ignores the font size, so it shrinks like any other art. */
    private LabelStyle inPixels(LabelStyle style) {
        return new LabelStyle(
                style.text(),
                style.font(),
                style.fontSize() * factor,
                style.color(),
                style.outline() * factor,
                style.outlineColor(),
                style.box().times(factor),
                style.align());
    }
}
