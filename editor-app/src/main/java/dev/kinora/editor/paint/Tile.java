package dev.kinora.editor.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A small part of a picture, with the items that show in it. It keeps a painting of those at the back that stood still. */
final class Tile {
    static final int WIDTH = 64;
    static final int HEIGHT = 32;

    final PixelBox area;

    private List<PlacedItem> items = new ArrayList<>();
    private List<PlacedItem> earlier = new ArrayList<>();

    /** How many of the items, from the back, are as they were in the list before. */
    private int still;

    /** The painting of the first {@link #keptItems} items. */
    private int[] kept = new int[0];

    private int keptItems;

    Tile(PixelBox area) {
        this.area = area;
    }

    void startList() {
        List<PlacedItem> spare = earlier;
        earlier = items;
        items = spare;
    }

    void offer(PlacedItem item) {
        Cover cover = item.coverOf(area);
        if (cover == Cover.HIDING) {
            items.clear();
        }
        if (cover != Cover.NONE) {
            items.add(item);
        }
    }

    /** Returns whether the new list differs from the one before. */
    boolean endList() {
        still = 0;
        while (still < Math.min(items.size(), earlier.size())
                && items.get(still).isSameAs(earlier.get(still))) {
            still++;
        }
        keptItems = keptItems > still ? 0 : keptItems;
        boolean changed = still < Math.max(items.size(), earlier.size());
        earlier.clear();
        return changed;
    }

    /** Leaves its pixels in the rasteriser. */
    void paint(Rasteriser rasteriser, int ground) {
        int[] pixels = rasteriser.pixels;
        rasteriser.start(area);
        if (keptItems > 0) {
            System.arraycopy(kept, 0, pixels, 0, pixels.length);
        } else {
            Arrays.fill(pixels, ground);
        }
        int next = keptItems;
        // Only pixels are kept, and not the alpha of a game's window.
        while (next < still && items.get(next).run == 0) {
            rasteriser.draw(items.get(next++));
        }
        if (next > keptItems) {
            kept = kept.length == 0 ? new int[pixels.length] : kept;
            System.arraycopy(pixels, 0, kept, 0, pixels.length);
            keptItems = next;
        }
        while (next < items.size()) {
            rasteriser.draw(items.get(next++));
        }
    }
}
