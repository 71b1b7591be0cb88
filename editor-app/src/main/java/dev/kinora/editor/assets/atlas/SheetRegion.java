package dev.kinora.editor.assets.atlas;

import static dev.kinora.editor.files.FileFaults.CAUSES;

import dev.kinora.editor.assets.files.AssetException;
import dev.kinora.editor.assets.image.ImageFile;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.assets.image.Tints;
import dev.kinora.internal.text.Message;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a frame or a glyph lies on a sheet.
 *
 * @param width the width when upright, so a region on its side covers this many rows of the sheet
 * @param mesh the part that is its own, in the sheet's pixels, or null for all of it
 * @param premultiplied whether the sheet's colours are multiplied by their alpha
 */
public record SheetRegion(
        Path sheet,
        int x,
        int y,
        int width,
        int height,
        Turn turn,
        @Nullable Mesh mesh,
        boolean premultiplied) {
    /** Bounds the memory that a region can take beyond that of its sheet. */
    private static final int MAX_OVERHANG = 512;

    /** How the sheet holds a picture. */
    public enum Turn {
        NONE,
        CLOCKWISE,
        HALF,
        ANTICLOCKWISE
    }

    /** Takes x, y, width and height, which some packers write with fractions. */
    public static SheetRegion of(Path sheet, float[] rect, Turn turn) {
        return new SheetRegion(
                sheet,
                Math.round(rect[0]),
                Math.round(rect[1]),
                Math.round(rect[2]),
                Math.round(rect[3]),
                turn,
                null,
                false);
    }

    SheetRegion withMesh(Mesh own) {
        return new SheetRegion(sheet, x, y, width, height, turn, own, premultiplied);
    }

    SheetRegion withPremultiplied(boolean multiplied) {
        return new SheetRegion(sheet, x, y, width, height, turn, mesh, multiplied);
    }

    private Rectangle covered() {
        boolean onItsSide = turn == Turn.CLOCKWISE || turn == Turn.ANTICLOCKWISE;
        return new Rectangle(x, y, onItsSide ? height : width, onItsSide ? width : height);
    }

    /** Refuses a region that misses its sheet, or reaches far beyond it. {@code what} names it in the fault. */
    public void requireOn(ImageFile file, Message what) throws AssetException {
        Rectangle whole = new Rectangle(file.width(), file.height());
        Rectangle reach = new Rectangle(whole);
        reach.grow(MAX_OVERHANG, MAX_OVERHANG);
        if (width != 0 && height != 0 && !(whole.intersects(covered()) && reach.contains(covered()))) {
            throw new AssetException("picture.outside", what, sheet.getFileName(), file.width(), file.height());
        }
    }

    /** Says how far the region reaches past its sheet's edge, if it does. */
    public Optional<Message> overhang(ImageFile file, Message what) {
        Rectangle area = covered();
        int beyond =
                Math.max(Math.max(-x, x + area.width - file.width()), Math.max(-y, y + area.height - file.height()));
        return beyond <= 0 || area.isEmpty()
                ? Optional.empty()
                : Optional.of(CAUSES.warning(
                        "picture.overhang", what, sheet.getFileName(), file.width(), file.height(), beyond));
    }

    /** Copies the region out upright. Drawn straight from the sheet, it would bleed its neighbours in when scaled. */
    Pixels cutFrom(Pixels pixels) {
        if (width == 0 || height == 0) {
            return Pixels.CLEAR;
        }
        Pixels own = mesh == null ? null : mesh.mask(covered());
        int[] argb = new int[width * height];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int across = across(column, row);
                int down = down(column, row);
                int pixel = own == null || own.at(across, down) != 0 ? clamped(pixels, x + across, y + down) : 0;
                argb[row * width + column] = premultiplied ? Tints.unpremultiply(pixel) : pixel;
            }
        }
        return new Pixels(width, height, argb);
    }

    /** The engine's textures repeat their outermost pixels. */
    private static int clamped(Pixels pixels, int column, int row) {
        return pixels.at(
                Math.max(0, Math.min(column, pixels.width() - 1)), Math.max(0, Math.min(row, pixels.height() - 1)));
    }

    private int across(int column, int row) {
        return switch (turn) {
            case NONE -> column;
            case CLOCKWISE -> height - 1 - row;
            case HALF -> width - 1 - column;
            case ANTICLOCKWISE -> row;
        };
    }

    private int down(int column, int row) {
        return switch (turn) {
            case NONE -> row;
            case CLOCKWISE -> column;
            case HALF -> height - 1 - row;
            case ANTICLOCKWISE -> width - 1 - column;
        };
    }
}
