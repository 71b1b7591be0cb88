package dev.kinora.editor.edit.stage;

import dev.kinora.engine.Vec2;

/** The proportions of common screens. */
public enum ScreenShape {
    TABLET(4, 3),
    WIDE_TABLET(16, 10),
    PHONE(16, 9),
    LONG_PHONE(19.5f, 9),
    ULTRAWIDE(21, 9);

    private final float ratio;

    ScreenShape(float longSide, float shortSide) {
        ratio = longSide / shortSide;
    }

    /**
     * What a game sees of a screen of this shape if it keeps the short side of its design, as cocos2d-x's fixed height does
     * in landscape and its fixed width in portrait.
     */
    public Vec2 sizeFor(float shortSide, boolean portrait) {
        float longSide = Math.round(shortSide * ratio);
        return portrait ? new Vec2(shortSide, longSide) : new Vec2(longSide, shortSide);
    }
}
