package dev.kinora.editor.formats.lottie;

import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.drawing.Figure;
import dev.kinora.internal.drawing.Polygon;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** One shape or picture that a node shows on some frames, which becomes one layer. */
final class Drawable {
    /** The side of a rectangle or ellipse before it is scaled, so that its scale in percent is its size. */
    static final int SHAPE_SIDE = 100;

    private static final Matrix Y_DOWN = Matrix.scaling(1, -1);
    private static final Matrix FROM_TOP = new Matrix(1, 0, 0, -1, 0, 1);

    final LayerTransform layerTransform;
    final @Nullable Pixels pixels;

    /** In percent, and 0 on the frames between those that show it. */
    final SampledProperty opacity = new SampledProperty();

    /** Red, green and blue, from 0 to 255. */
    final SampledProperty color = new SampledProperty();

    private final Matrix toUnitSquare;
    final int first;
    int last;

    Drawable(int frame, @Nullable Pixels pixels, LayerTransform node) {
        int width = pixels == null ? SHAPE_SIDE : pixels.width();
        int height = pixels == null ? SHAPE_SIDE : pixels.height();
        this.pixels = pixels;
        this.layerTransform = node.attach(Math.hypot(width, height));
        this.toUnitSquare =
                (pixels == null ? FROM_TOP : Matrix.IDENTITY).times(Matrix.scaling(1.0 / width, 1.0 / height));
        this.first = frame;
        this.last = frame - 1;
    }

    void sample(int frame, Figure<?> figure) {
        Rgb tint = figure.color();
        boolean reappears = frame > last + 1;
        if (reappears) {
            opacity.put(last + 1, true, 0);
        }
        last = frame;
        opacity.put(frame, reappears, figure.opacity() * LayerTransform.PERCENT / 255);
        color.put(frame, reappears, tint.red(), tint.green(), tint.blue());
        Matrix placed = Y_DOWN.times(figure.matrix()).times(toUnitSquare);
        layerTransform.position.put(frame, reappears, placed.tx(), placed.ty());
        layerTransform.scale.put(
                frame, reappears, placed.a() * LayerTransform.PERCENT, placed.d() * LayerTransform.PERCENT);
        Polygon part = figure.part();
        if (part != null) {
            double[] corners = part.corners().stream()
                    .flatMapToDouble(corner -> DoubleStream.of(
                            (corner.x() - placed.tx()) / placed.a(), (-corner.y() - placed.ty()) / placed.d()))
                    .toArray();
            layerTransform.outline.put(frame, reappears, corners);
        }
    }
}
