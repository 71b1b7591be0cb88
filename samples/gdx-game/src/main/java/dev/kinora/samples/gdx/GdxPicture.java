package dev.kinora.samples.gdx;

import com.badlogic.gdx.graphics.Texture;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;

/** A part of a texture, which is premultiplied unless it is a particle effect's that the engine leaves as it is. */
record GdxPicture(Texture texture, Region region) {
    /**
     * Where a picture's pixels lie.
     *
     * @param toSheet takes the unit square of the upright pixels to the pixels of the texture, both with y down
     * @param size the size of the picture's box, before trimming
     * @param placement takes the same square to the unit square of that box, with y up
     */
    record Region(Matrix toSheet, Vec2 size, Matrix placement) {
        static Region whole(int width, int height) {
            return new Region(Matrix.scaling(width, height), new Vec2(width, height), Matrix.yDown(1, 1));
        }

        /** For pixels of a size whose top left lies {@code margin} from the top left of the box. */
        static Region trimmed(Matrix toSheet, Vec2 pixels, Vec2 margin, Vec2 box) {
            Matrix inBox = new Matrix(pixels.x(), 0, 0, -pixels.y(), margin.x(), box.y() - margin.y());
            return new Region(
                    toSheet, box, Matrix.scaling(1.0 / box.x(), 1.0 / box.y()).times(inBox));
        }
    }
}
