package dev.kinora.editor.formats.pictures;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns whole pictures into GIF frames that hold only the rectangle that changed, with unchanged pixels transparent. It
 * writes one picture behind, since the next one decides a frame's delay and whether its area must be cleared.
 */
final class GifChanges {
    private static final int LONGEST_DELAY = 0xffff;

    private final GifFile file;
    private final int width;
    private final int height;

    /** What a viewer shows before the waiting picture. */
    private byte[] shown;

    private byte @Nullable [] waiting;
    private int delay;

    GifChanges(GifFile file, int width, int height) {
        this.file = file;
        this.width = width;
        this.height = height;
        shown = new byte[width * height];
    }

    /** Adds a picture of palette indices, which this object keeps and changes, for some hundredths of a second. */
    void show(byte[] picture, int hundredths) throws IOException {
        if (waiting != null && (!Arrays.equals(waiting, picture) || delay + hundredths > LONGEST_DELAY)) {
            write(waiting, picture);
        }
        waiting = picture;
        delay += hundredths;
    }

    /** Writes the last picture. A transparent GIF must end cleared, or some viewers would loop over what is left. */
    void finish(boolean cleared) throws IOException {
        byte[] last = Objects.requireNonNull(waiting);
        write(last, cleared ? new byte[last.length] : last);
        file.end();
    }

    private void write(byte[] picture, byte[] next) throws IOException {
        byte[] before = shown;
        // A frame can only add pixels. To make pixels transparent again, the frame before must cover them and then be
        // cleared.
        Rectangle vanishing =
                Rasters.boundsOf(width, height, at -> next[at] == Palette.CLEAR && picture[at] != Palette.CLEAR);
        Rectangle changed = Rasters.boundsOf(width, height, at -> picture[at] != before[at]);
        boolean cleared = !vanishing.isEmpty();
        Rectangle area;
        if (changed.isEmpty()) {
            area = cleared ? vanishing : new Rectangle(1, 1);
        } else {
            area = cleared ? changed.union(vanishing) : changed;
        }
        if (file.isEmpty()) {
            // Some viewers take the first patch's size for the whole's.
            area = new Rectangle(width, height);
        }
        file.add(patch(picture, area), area, delay, cleared);
        for (int y = area.y; cleared && y < area.y + area.height; y++) {
            Arrays.fill(picture, y * width + area.x, y * width + area.x + area.width, Palette.CLEAR);
        }
        shown = picture;
        delay = 0;
    }

    private byte[] patch(byte[] picture, Rectangle area) {
        byte[] patch = new byte[area.width * area.height];
        byte previous = Palette.CLEAR;
        int to = 0;
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int at = y * width + area.x; at < y * width + area.x + area.width; at++) {
                // An unchanged pixel may be clear or painted again. Whichever continues the run compresses better.
                previous = picture[at] == shown[at] && picture[at] != previous ? Palette.CLEAR : picture[at];
                patch[to++] = previous;
            }
        }
        return patch;
    }
}
