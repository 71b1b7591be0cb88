package dev.kinora.editor.assets.atlas;

import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Vec2;

/**
 * One picture of an atlas.
 *
 * @param size the untrimmed box
 * @param margin how far the trimmed picture starts from the box's left and top edges
 */
public record AtlasFrame(SheetRegion region, Vec2 size, Vec2 margin, FrameHints hints) {
    public AtlasFrame(SheetRegion region, Vec2 size, Vec2 margin) {
        this(region, size, margin, FrameHints.NONE);
    }

    AtlasFrame with(FrameHints own) {
        return new AtlasFrame(region, size, margin, own);
    }

    public Picture cutFrom(Pixels sheet) {
        return new Picture(region.cutFrom(sheet), size, margin, 1);
    }
}
