package dev.kinora.editor.paint;

import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.work.Work;
import java.util.ArrayList;
import java.util.List;

/**
 * Paints one draw list after another in pictures of one size, on one thread at a time. It sorts a list's items into
 * {@link Tile}s and leaves out those that are clear or hidden there. The pixels never depend on what was painted before.
 * They are in rows from the top, as premultiplied {@code 0xAARRGGBB}.
 */
public final class TilePainter {
    private final PixelBox picture;
    private final int ground;
    private final List<Tile> tiles;
    private final Rasteriser rasteriser = new Rasteriser();
    private boolean started;

    /** {@code ground} lies beneath every item. */
    public TilePainter(int width, int height, int ground) {
        this.ground = ground;
        picture = new PixelBox(0, 0, width, height);
        tiles = picture.cut(Tile.WIDTH, Tile.HEIGHT).stream().map(Tile::new).toList();
    }

    /** Paints a list on all of the pixels. After it was cancelled, the painter must not be used again. */
    public void paint(List<DrawItem<Picture>> items, int[] pixels, Work work) {
        sortIntoTiles(items);
        for (Tile tile : tiles) {
            work.stopIfCancelled();
            paint(tile, pixels);
        }
    }

    /** Brings the pixels of the last painting up to a new list, and returns the areas that it had to paint. */
    public List<PixelBox> repaint(List<DrawItem<Picture>> items, int[] pixels) {
        List<Tile> changed = sortIntoTiles(items);
        changed.forEach(tile -> paint(tile, pixels));
        return changed.stream().map(tile -> tile.area).toList();
    }

    /** Returns the tiles whose items have changed. */
    private List<Tile> sortIntoTiles(List<DrawItem<Picture>> items) {
        tiles.forEach(Tile::startList);
        PlacedItem.all(items, picture).forEach(this::offer);
        List<Tile> changed = new ArrayList<>();
        for (Tile tile : tiles) {
            if (tile.endList() || !started) {
                changed.add(tile);
            }
        }
        started = true;
        return changed;
    }

    private void offer(PlacedItem item) {
        PixelBox bounds = item.bounds;
        if (bounds.isEmpty()) {
            return;
        }
        int columns = (picture.width() - 1) / Tile.WIDTH + 1;
        for (int row = bounds.top() / Tile.HEIGHT; row * Tile.HEIGHT < bounds.bottom(); row++) {
            for (int column = bounds.left() / Tile.WIDTH; column * Tile.WIDTH < bounds.right(); column++) {
                tiles.get(row * columns + column).offer(item);
            }
        }
    }

    private void paint(Tile tile, int[] pixels) {
        tile.paint(rasteriser, ground);
        PixelBox area = tile.area;
        for (int row = 0; row < area.height(); row++) {
            int start = (area.top() + row) * picture.width() + area.left();
            System.arraycopy(rasteriser.pixels, row * Tile.WIDTH, pixels, start, area.width());
        }
    }
}
