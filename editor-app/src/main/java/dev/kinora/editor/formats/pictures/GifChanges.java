package dev.kinora.editor.formats.pictures;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns whole pictures into a GIF's patches: each holds only the rectangle that changed, and is clear where that did not.
 * It writes one picture behind, since the next decides how long a patch stays and whether it must be wiped.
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

    /** Adds a picture of palette indices, which becomes this object's, for some hundredths of a second. */
    void show(byte[] picture, int hundredths) throws IOException {
        if (waiting != null && (!Arrays.equals(waiting, picture) || delay + hundredths > LONGEST_DELAY)) {
            write(waiting, picture);
        }
        waiting = picture;
        delay += hundredths;
    }

    /** Writes the last picture. A transparent GIF must end wiped, or some viewers would loop over what is left. */
    void finish(boolean wiped) throws IOException {
        byte[] last = Objects.requireNonNull(waiting);
        write(last, wiped ? new byte[last.length] : last);
        file.end();
    }

    private void write(byte[] picture, byte[] next) throws IOException {
        byte[] before = shown;
        // A patch can only add paint. To make pixels clear again, the one before it must cover them and be wiped.
        Rectangle vanishing =
                Rasters.around(width, height, at -> next[at] == Palette.CLEAR && picture[at] != Palette.CLEAR);
        Rectangle changed = Rasters.around(width, height, at -> picture[at] != before[at]);
        boolean wiped = !vanishing.isEmpty();
        Rectangle area;
        if (changed.isEmpty()) {
            area = wiped ? vanishing : new Rectangle(1, 1);
        } else {
            area = wiped ? changed.union(vanishing) : changed;
        }
        if (file.isEmpty()) {
            // Some viewers take the first patch's size for the whole's.
            area = new Rectangle(width, height);
        }
        file.add(patch(picture, area), area, delay, wiped);
        for (int y = area.y; wiped && y < area.y + area.height; y++) {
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
                // An unchanged pixel may be clear or painted again. Whichever goes on with the run packs better.
                previous = picture[at] == shown[at] && picture[at] != previous ? Palette.CLEAR : picture[at];
                patch[to++] = previous;
            }
        }
        return patch;
    }
}
