package dev.kinora.editor.paint;

import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.util.Arrays;
import java.util.List;

/**
 * Draws items on one tile at a time. As on a graphics card, a pixel counts if its centre lies in the item's square and in
 * the clip. Only in the normal and the additive blend are the edges of shapes and clips antialiased. This finds the runs of
 * pixels, as {@link Fragments} that the item's {@link Texture} colours and its {@link PixelBlender} blends.
 */
final class Rasteriser {
    private static final int OPAQUE_WHITE = 0xffffffff;

    /** How many lines through a row of pixels measure how much of each a soft edge covers. */
    private static final int LINES = 8;

    /** What one of those lines adds to a pixel that it crosses whole. */
    private static final int LINE_WEIGHT = 256;

    /** The tile's pixels, premultiplied, in rows of {@link Tile#WIDTH}. */
    final int[] pixels = new int[Tile.WIDTH * Tile.HEIGHT];

    private final Fragments fragments = new Fragments();
    private final byte[] alphaLost = new byte[pixels.length];

    /** For the present row of the tile: how much more each pixel is covered than the one before. */
    private final int[] coverSteps = new int[Tile.WIDTH + 2];

    private PixelBox tile = new PixelBox(0, 0, 0, 0);
    private int run;

    // Where the present line enters and leaves the item, and the clip, from the left.
    private double enters;
    private double leaves;
    private double[] crossings = new double[2];

    /** Turns to a tile. The caller sets its {@link #pixels}. */
    void start(PixelBox area) {
        tile = area;
        run = 0;
    }

    void draw(PlacedItem placed) {
        if (placed.run != 0 && placed.run != run) {
            // A game's window is opaque where a run starts.
            run = placed.run;
            Arrays.fill(alphaLost, (byte) 0);
        }
        PixelBox area = placed.bounds.within(tile);
        if (area.isEmpty()) {
            return;
        }
        List<Vec2> clip = placed.isClippedIn(area) ? placed.item.clip() : List.of();
        boolean whole = clip.isEmpty() && placed.fills(area);
        boolean soft = placed.softEdge || (placed.blender.simple && !clip.isEmpty());
        for (int row = area.top(); row < area.bottom(); row++) {
            if (whole) {
                addRun(placed, row, area.left(), area.right(), PixelBlender.OPAQUE);
            } else if (soft) {
                addSoftRow(placed, clip, row, area);
            } else {
                addHardRow(placed, clip, row, area);
            }
        }
        if (placed.item.picture() == null) {
            Arrays.fill(fragments.colors, 0, fragments.count, OPAQUE_WHITE);
        } else {
            placed.blender.texture.sample(fragments);
        }
        placed.blender.blend(fragments, alphaLost);
        fragments.store(pixels);
    }

    private void addHardRow(PlacedItem placed, List<Vec2> clip, int row, PixelBox area) {
        crossSquare(placed, row + 0.5);
        int left = Math.max(area.left(), PlacedItem.firstFrom(enters));
        int right = Math.min(area.right(), PlacedItem.firstFrom(leaves));
        if (clip.isEmpty()) {
            addHardRun(placed, row, left, right);
            return;
        }
        int count = crossClip(clip, row + 0.5);
        for (int crossing = 0; crossing < count; crossing += 2) {
            addHardRun(
                    placed,
                    row,
                    Math.max(left, PlacedItem.firstFrom(crossings[crossing])),
                    Math.min(right, PlacedItem.firstFrom(crossings[crossing + 1])));
        }
    }

    private void addHardRun(PlacedItem placed, int row, int from, int to) {
        if (from >= to) {
            return;
        }
        if (!placed.round) {
            addRun(placed, row, from, to, PixelBlender.OPAQUE);
            return;
        }
        crossCircle(placed.inverse, row + 0.5);
        int left = Math.max(from, Math.min(PlacedItem.firstFrom(enters), to));
        int right = Math.max(left, Math.min(PlacedItem.firstFrom(leaves), to));
        // Some factors change what lies beneath even where the item is clear.
        addRun(placed, row, from, left, 0);
        addRun(placed, row, left, right, PixelBlender.OPAQUE);
        addRun(placed, row, right, to, 0);
    }

    private void addSoftRow(PlacedItem placed, List<Vec2> clip, int row, PixelBox area) {
        if (!placed.softEdge) {
            crossSquare(placed, row + 0.5);
            enters = PlacedItem.firstFrom(enters);
            leaves = PlacedItem.firstFrom(leaves);
        }
        for (int line = 0; line < LINES; line++) {
            double y = row + (line + 0.5) / LINES;
            if (placed.round) {
                crossCircle(placed.inverse, y);
            } else if (placed.softEdge) {
                crossSquare(placed, y);
            }
            int count = crossClip(clip, y);
            for (int crossing = 0; crossing < count; crossing += 2) {
                addCover(
                        Math.max(Math.max(enters, crossings[crossing]), area.left()),
                        Math.min(Math.min(leaves, crossings[crossing + 1]), area.right()));
            }
        }
        addCovered(placed, row, area);
    }

    private void addCover(double from, double to) {
        if (from < to) {
            addStep(from, 1);
            addStep(to, -1);
        }
    }

    private void addStep(double x, int sign) {
        int place = (int) ((x - tile.left()) * LINE_WEIGHT + 0.5);
        int missed = place % LINE_WEIGHT;
        coverSteps[place / LINE_WEIGHT] += sign * (LINE_WEIGHT - missed);
        coverSteps[place / LINE_WEIGHT + 1] += sign * missed;
    }

    /** Adds each run of equally covered pixels, and leaves {@link #coverSteps} empty. */
    private void addCovered(PlacedItem placed, int row, PixelBox area) {
        int cover = 0;
        int from = area.left();
        for (int x = from; x <= area.right(); x++) {
            int step = coverSteps[x - tile.left()];
            if (step != 0) {
                if (cover > 0) {
                    int full = LINES * LINE_WEIGHT;
                    addRun(placed, row, from, x, (cover * PixelBlender.OPAQUE + full / 2) / full);
                }
                coverSteps[x - tile.left()] = 0;
                cover += step;
                from = x;
            }
        }
    }

    private void addRun(PlacedItem placed, int row, int from, int to, int coverage) {
        int rowStart = (row - tile.top()) * Tile.WIDTH - tile.left();
        // The heart of a dense glow is soon white, and can get no brighter.
        while (placed.blender.adds && from < to && pixels[rowStart + from] == OPAQUE_WHITE) {
            from++;
        }
        if (from == to) {
            return;
        }
        if (placed.item.picture() != null) {
            Matrix inverse = placed.inverse;
            double u = inverse.x(from + 0.5, row + 0.5);
            double v = inverse.y(from + 0.5, row + 0.5);
            placed.blender.texture.place(fragments, to - from, u, v, inverse.a(), inverse.b());
        }
        fragments.add(pixels, rowStart + from, to - from, coverage);
    }

    private void crossSquare(PlacedItem placed, double y) {
        enters = Double.NEGATIVE_INFINITY;
        leaves = Double.POSITIVE_INFINITY;
        narrow(placed.inverse.x(0, y), placed.lengthU);
        narrow(placed.inverse.y(0, y), placed.lengthV);
    }

    /** Leaves of the present line only the part where {@code start + x / length} lies between 0 and 1. */
    private void narrow(double start, double length) {
        if (Double.isFinite(length)) {
            double first = (length > 0 ? -start : 1 - start) * length;
            double last = (length > 0 ? 1 - start : -start) * length;
            enters = first > enters ? first : enters;
            leaves = last < leaves ? last : leaves;
        } else if (start < 0 || start > 1) {
            leaves = Double.NEGATIVE_INFINITY;
        }
    }

    private void crossCircle(Matrix inverse, double y) {
        double u = inverse.x(0, y) - 0.5;
        double v = inverse.y(0, y) - 0.5;
        double squaredStep = inverse.a() * inverse.a() + inverse.b() * inverse.b();
        double middle = -(u * inverse.a() + v * inverse.b()) / squaredStep;
        double aside = u * inverse.b() - v * inverse.a();
        double half = Math.sqrt(Math.max(0, squaredStep / 4 - aside * aside)) / squaredStep;
        enters = middle - half;
        leaves = middle + half;
    }

    /** Returns how many {@link #crossings} there are. {@code clip} is empty for none. */
    private int crossClip(List<Vec2> clip, double y) {
        if (clip.isEmpty()) {
            crossings[0] = Double.NEGATIVE_INFINITY;
            crossings[1] = Double.POSITIVE_INFINITY;
            return 2;
        }
        if (crossings.length < clip.size()) {
            crossings = new double[clip.size()];
        }
        int count = 0;
        Vec2 from = clip.get(clip.size() - 1);
        for (Vec2 to : clip) {
            if ((from.y() <= y) != (to.y() <= y)) {
                crossings[count++] = from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
            }
            from = to;
        }
        Arrays.sort(crossings, 0, count);
        return count;
    }
}
