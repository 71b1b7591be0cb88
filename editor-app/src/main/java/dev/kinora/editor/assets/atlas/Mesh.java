package dev.kinora.editor.assets.atlas;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Vec2;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;

/** The triangles of a polygon frame. Its rectangle may take in a neighbour's pixels, which they leave out. */
final class Mesh {
    private static final int MAX_TRIANGLES = 2_000;

    private final Path2D outline = new Path2D.Float(Path2D.WIND_NON_ZERO);

    /** Takes the corners as x and y on the sheet, and three indices into them for each triangle. */
    Mesh(float[] corners, float[] indices) throws AssetException {
        if (corners.length % 2 != 0 || indices.length % 3 != 0 || indices.length == 0) {
            throw new AssetException("mesh.uneven");
        }
        if (indices.length > 3 * MAX_TRIANGLES) {
            throw new AssetException("mesh.too-many", MAX_TRIANGLES);
        }
        for (int i = 0; i < indices.length; i += 3) {
            Vec2 a = corner(corners, indices[i]);
            Vec2 b = corner(corners, indices[i + 1]);
            Vec2 c = corner(corners, indices[i + 2]);
            // Triangles that overlap would cancel out unless they all run the same way round.
            boolean forward = Line2D.relativeCCW(a.x(), a.y(), b.x(), b.y(), c.x(), c.y()) > 0;
            outline.moveTo(a.x(), a.y());
            (forward ? List.of(b, c) : List.of(c, b)).forEach(next -> outline.lineTo(next.x(), next.y()));
            outline.closePath();
        }
    }

    private static Vec2 corner(float[] corners, float index) throws AssetException {
        int at = 2 * (int) index;
        if (at < 0 || at >= corners.length) {
            throw new AssetException("mesh.no-corner", (int) index);
        }
        return new Vec2(corners[at], corners[at + 1]);
    }

    /** The pixels of an area of the sheet: zero where no triangle covers their centre. */
    Pixels mask(Rectangle area) {
        return Pixels.drawn(area.width, area.height, graphics -> {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
            graphics.translate(-area.x, -area.y);
            graphics.fill(outline);
        });
    }
}
