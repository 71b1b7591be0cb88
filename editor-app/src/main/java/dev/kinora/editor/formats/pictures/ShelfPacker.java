package dev.kinora.editor.formats.pictures;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Rectangles packed in rows, tallest first.
 *
 * @param places one for each size, in the order in which they were given
 */
record ShelfPacker(List<Rectangle> places, int width, int height) {
    /** Keeps a scaled frame from taking in its neighbour's edge. */
    private static final int GAP = 2;

    private static final double WIDENING = 1.1;

    /** The tightest packing within a square of that side, preferring square ones, if there is one. */
    static Optional<ShelfPacker> pack(List<Dimension> sizes, int side) {
        List<ShelfPacker> tried = new ArrayList<>(List.of(ofWidth(sizes, side)));
        int widest = sizes.stream().mapToInt(size -> size.width).max().orElse(1);
        for (double width = widest; width < side; width *= WIDENING) {
            tried.add(ofWidth(sizes, (int) width));
        }
        return tried.stream()
                .filter(packing -> packing.height() <= side)
                .min(Comparator.comparingDouble(ShelfPacker::cost));
    }

    private double cost() {
        double longer = Math.max(width, height);
        return (double) width * height + longer * longer / 8;
    }

    /** A packing no wider than {@code limit}, which every size must fit. */
    static ShelfPacker ofWidth(List<Dimension> sizes, int limit) {
        List<Rectangle> places = sizes.stream().map(Rectangle::new).toList();
        List<Rectangle> tallestFirst = new ArrayList<>(places);
        tallestFirst.sort(Comparator.comparingInt(place -> -place.height));
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        for (Rectangle place : tallestFirst) {
            if (x + place.width > limit) {
                x = 0;
                y = height + GAP;
            }
            place.setLocation(x, y);
            x += place.width + GAP;
            width = Math.max(width, place.x + place.width);
            height = Math.max(height, y + place.height);
        }
        return new ShelfPacker(places, width, height);
    }
}
