package dev.kinora.editor.paint;

import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An item of a draw list, with where it lies among a picture's pixels. */
final class PlacedItem {
    /** How far a corner may lie outside the unit square by rounding alone. */
    private static final double SLACK = 1e-9;

    final DrawItem<Picture> item;
    final PixelBlender blender;

    /** Takes a pixel's place to the item's unit square. */
    final Matrix inverse;

    // How far to the right it takes to cross the unit square along each of its axes.
    final double lengthU;
    final double lengthV;

    /** The pixels that it may change. */
    final PixelBox bounds;

    final boolean round;

    /** Whether its own edge is antialiased. A picture's is hard, as in the engine, so that neighbours leave no seam. */
    final boolean softEdge;

    /** If it reads the alpha of a game's window: which run of items in one blend it belongs to, from 1. Otherwise 0. */
    final int run;

    /** Whether its opaque texels hide what lies beneath. */
    private final boolean solid;

    private final @Nullable Path2D clip;

    static List<PlacedItem> all(List<DrawItem<Picture>> items, PixelBox picture) {
        List<PlacedItem> placed = new ArrayList<>(items.size());
        Blend before = null;
        int run = 0;
        for (DrawItem<Picture> item : items) {
            run += item.blend().equals(before) ? 0 : 1;
            before = item.blend();
            placed.add(new PlacedItem(item, picture, run));
        }
        return placed;
    }

    private PlacedItem(DrawItem<Picture> item, PixelBox picture, int run) {
        this.item = item;
        blender = new PixelBlender(item);
        Matrix matrix = item.matrix();
        inverse = matrix.inverse().orElse(Matrix.IDENTITY);
        lengthU = 1 / inverse.a();
        lengthV = 1 / inverse.b();
        round = item.round() && item.picture() == null;
        softEdge = blender.simple && item.picture() == null;
        solid = item.alpha() == 1 && item.blend().equals(Blend.NORMAL);
        this.run = blender.readsWindow ? run : 0;
        clip = item.clip().isEmpty() ? null : outlineOf(item);
        boolean unseen = !matrix.isInvertible() || (blender.simple && item.alpha() == 0);
        bounds = unseen ? new PixelBox(0, 0, 0, 0) : reach().within(picture);
    }

    private static Path2D outlineOf(DrawItem<Picture> item) {
        Path2D outline = new Path2D.Float(Path2D.WIND_EVEN_ODD, item.clip().size() + 2);
        Vec2 first = item.clip().get(0);
        outline.moveTo(first.x(), first.y());
        item.clip().forEach(corner -> outline.lineTo(corner.x(), corner.y()));
        outline.closePath();
        return outline;
    }

    private PixelBox reach() {
        Matrix matrix = item.matrix();
        PixelBox own = pixelsIn(
                matrix.tx() + Math.min(0, matrix.a()) + Math.min(0, matrix.c()),
                matrix.ty() + Math.min(0, matrix.b()) + Math.min(0, matrix.d()),
                matrix.tx() + Math.max(0, matrix.a()) + Math.max(0, matrix.c()),
                matrix.ty() + Math.max(0, matrix.b()) + Math.max(0, matrix.d()),
                softEdge);
        if (clip == null) {
            return own;
        }
        Rectangle2D allowed = clip.getBounds2D();
        return own.within(pixelsIn(allowed.getMinX(), allowed.getMinY(), allowed.getMaxX(), allowed.getMaxY(), true));
    }

    private static PixelBox pixelsIn(double left, double top, double right, double bottom, boolean partly) {
        return partly
                ? new PixelBox(
                        (int) Math.floor(left), (int) Math.floor(top), (int) Math.ceil(right), (int) Math.ceil(bottom))
                : new PixelBox(firstFrom(left), firstFrom(top), firstFrom(right), firstFrom(bottom));
    }

    /** The first pixel whose centre is not before a place. */
    static int firstFrom(double place) {
        return (int) Math.ceil(place - 0.5);
    }

    /** Whether it draws just what another does. */
    boolean isSameAs(PlacedItem other) {
        return run == other.run && item.equals(other.item);
    }

    Cover coverOf(PixelBox area) {
        double middleX = (area.left() + area.right()) / 2.0;
        double middleY = (area.top() + area.bottom()) / 2.0;
        double u = inverse.x(middleX, middleY);
        double v = inverse.y(middleX, middleY);
        double reachU = (Math.abs(inverse.a()) * area.width() + Math.abs(inverse.c()) * area.height()) / 2;
        double reachV = (Math.abs(inverse.b()) * area.width() + Math.abs(inverse.d()) * area.height()) / 2;
        if (Math.abs(u - 0.5) > 0.5 + reachU
                || Math.abs(v - 0.5) > 0.5 + reachV
                || (clip != null && !clip.intersects(area.left(), area.top(), area.width(), area.height()))) {
            return Cover.NONE;
        }
        Cover texels = blender.texture.coverOf(u - reachU, v - reachV, u + reachU, v + reachV);
        if (texels == Cover.NONE && blender.plain) {
            return Cover.NONE;
        }
        boolean hides = texels == Cover.HIDING && solid && fills(area) && !isClippedIn(area);
        return hides ? Cover.HIDING : Cover.PARTLY;
    }

    /** Whether no edge of its own runs through an area or leaves it out. */
    boolean fills(PixelBox area) {
        return holds(area.left(), area.top())
                && holds(area.right(), area.top())
                && holds(area.left(), area.bottom())
                && holds(area.right(), area.bottom());
    }

    private boolean holds(int x, int y) {
        double u = Math.abs(inverse.x(x, y) - 0.5);
        double v = Math.abs(inverse.y(x, y) - 0.5);
        return round ? u * u + v * v <= 0.25 : u <= 0.5 + SLACK && v <= 0.5 + SLACK;
    }

    boolean isClippedIn(PixelBox area) {
        return clip != null && !clip.contains(area.left(), area.top(), area.width(), area.height());
    }
}
