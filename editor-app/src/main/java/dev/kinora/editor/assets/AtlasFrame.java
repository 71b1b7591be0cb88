package dev.kinora.editor.assets;

import dev.kinora.engine.Vec2;
import java.nio.file.Path;

/**
 * Where one picture lies on a sheet.
 *
 * @param width the trimmed width when upright, so a turned frame covers this many rows of the sheet
 * @param turned whether the sheet holds it a quarter turn clockwise
 * @param size the untrimmed box
 * @param margin how far the trimmed picture starts from the box's left and top edges
 */
record AtlasFrame(Path sheet, int x, int y, int width, int height, boolean turned, Vec2 size, Vec2 margin) {
    boolean liesWithin(ImageFile file) {
        long right = (long) x + (turned ? height : width);
        long bottom = (long) y + (turned ? width : height);
        return x >= 0 && y >= 0 && width >= 0 && height >= 0 && right <= file.width() && bottom <= file.height();
    }

    /** Copies the frame out upright. Drawn straight from the sheet, it would bleed its neighbours in when scaled. */
    Picture cutFrom(Pixels sheetPixels) {
        if (width == 0 || height == 0) {
            return new Picture(new Pixels(1, 1, new int[1]), size, margin, 1);
        }
        int[] argb = new int[width * height];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                argb[row * width + column] =
                        turned ? sheetPixels.at(x + height - 1 - row, y + column) : sheetPixels.at(x + column, y + row);
            }
        }
        return new Picture(new Pixels(width, height, argb), size, margin, 1);
    }
}
