package dev.kinora.editor.assets;

import dev.kinora.editor.files.Causes;
import java.awt.Rectangle;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a frame or a glyph lies on a sheet.
 *
 * @param width the width when upright, so a region on its side covers this many rows of the sheet
 * @param mesh the part that is its own, in the sheet's pixels, or null for all of it
 * @param premultiplied whether the sheet's colours are multiplied by their alpha
 */
record SheetRegion(
        Path sheet,
        int x,
        int y,
        int width,
        int height,
        Turn turn,
        @Nullable Mesh mesh,
        boolean premultiplied) {
    /** How the sheet holds a picture. */
    enum Turn {
        NONE,
        CLOCKWISE,
        HALF,
        ANTICLOCKWISE
    }

    /** Takes x, y, width and height, which some packers write with fractions. */
    static SheetRegion of(Path sheet, float[] rect, Turn turn) {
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

    /** {@code what} names the region in the fault. */
    void requireWithin(ImageFile file, String what) throws AssetException {
        Rectangle area = covered();
        if (x < 0
                || y < 0
                || width < 0
                || height < 0
                || area.getMaxX() > file.width()
                || area.getMaxY() > file.height()) {
            throw new AssetException(
                    Causes.of("picture.outside", what, sheet.getFileName(), file.width(), file.height()));
        }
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
                int pixel = own == null || own.at(across, down) != 0 ? pixels.at(x + across, y + down) : 0;
                argb[row * width + column] = premultiplied ? Tints.unpremultiply(pixel) : pixel;
            }
        }
        return new Pixels(width, height, argb);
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
