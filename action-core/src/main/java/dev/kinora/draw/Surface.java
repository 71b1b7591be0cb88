package dev.kinora.draw;

import dev.kinora.engine.Vec2;
import java.util.List;

/**
 * What a draw list is painted on, such as a canvas or a sprite batch.
 *
 * @param <P> the game's type of picture
 */
public interface Surface<P> {
    /** Draws one item, sampling its picture bilinearly. Its clip is already in force. */
    void draw(DrawItem<P> item);

    /** Confines drawing to a polygon, in the surface's own coordinates, until {@link #unclip}. Clips never nest. */
    void clip(List<Vec2> polygon);

    /** Ends the clip. */
    void unclip();

    /** Returns the device pixels to a unit of the surface's coordinates, for sharp labels: 2 on a typical HiDPI screen. */
    default double pixelScale() {
        return 1;
    }

    /** Draws items in order. It changes the clip only between items that differ in it, since that is slow on a canvas. */
    default void drawAll(List<DrawItem<P>> items) {
        List<Vec2> clip = List.of();
        for (DrawItem<P> item : items) {
            if (!item.clip().equals(clip)) {
                if (!clip.isEmpty()) {
                    unclip();
                }
                clip = item.clip();
                if (!clip.isEmpty()) {
                    clip(clip);
                }
            }
            draw(item);
        }
        if (!clip.isEmpty()) {
            unclip();
        }
    }
}
