package dev.kinora.samples.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Surface;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import java.util.List;

/** Draws between a batch's {@code begin} and {@code end}, and changes its blend function. Clips need a stencil buffer. */
final class BatchSurface implements Surface<GdxPicture> {
    private static final List<Vec2> CORNERS = List.of(new Vec2(0, 0), new Vec2(1, 0), new Vec2(1, 1), new Vec2(0, 1));

    /** A batch's vertex is x, y, colour, u and v. */
    private static final int VERTEX = 5;

    private final Batch batch;
    private final GL20 gl;
    private final GdxPicture square;
    private final GdxPicture disc;
    private final float[] quad = new float[4 * VERTEX];
    private double pixelScale = 1;

    /** {@code square} and {@code disc} are white pictures for the plain shapes. */
    BatchSurface(Batch batch, GL20 gl, GdxPicture square, GdxPicture disc) {
        this.batch = batch;
        this.gl = gl;
        this.square = square;
        this.disc = disc;
    }

    @Override
    public void draw(DrawItem<GdxPicture> item) {
        GdxPicture picture = item.picture() != null ? item.picture() : item.round() ? disc : square;
        Blend blend = item.blend();
        // The window stays opaque, whatever the factors would do to its alpha.
        batch.setBlendFunctionSeparate(blend.source().gl(), blend.destination().gl(), GL20.GL_ZERO, GL20.GL_ONE);
        float alpha = (float) item.alpha();
        float share = (blend.premultiplied() ? alpha : 1) / 255;
        Rgb tint = item.color();
        float color = Color.toFloatBits(tint.red() * share, tint.green() * share, tint.blue() * share, alpha);
        Matrix toTexture = Matrix.scaling(
                        1.0 / picture.texture().getWidth(),
                        1.0 / picture.texture().getHeight())
                .times(picture.region().toSheet());
        for (int index = 0; index < CORNERS.size(); index++) {
            Vec2 corner = CORNERS.get(index);
            setVertex(index, item.matrix().apply(corner), color, toTexture.apply(corner));
        }
        batch.draw(picture.texture(), quad, 0, quad.length);
    }

    /** Each triangle of a fan flips the stencil, which leaves the inside set even of a polygon that is not convex. */
    @Override
    public void clip(List<Vec2> polygon) {
        batch.flush();
        gl.glClear(GL20.GL_STENCIL_BUFFER_BIT);
        gl.glEnable(GL20.GL_STENCIL_TEST);
        gl.glStencilFunc(GL20.GL_NEVER, 0, 1);
        gl.glStencilOp(GL20.GL_INVERT, GL20.GL_KEEP, GL20.GL_KEEP);
        for (int last = 2; last < polygon.size(); last++) {
            setVertex(0, polygon.get(0), 0, Vec2.ZERO);
            setVertex(1, polygon.get(last - 1), 0, Vec2.ZERO);
            setVertex(2, polygon.get(last), 0, Vec2.ZERO);
            setVertex(3, polygon.get(last), 0, Vec2.ZERO);
            batch.draw(square.texture(), quad, 0, quad.length);
        }
        batch.flush();
        gl.glStencilFunc(GL20.GL_EQUAL, 1, 1);
        gl.glStencilOp(GL20.GL_KEEP, GL20.GL_KEEP, GL20.GL_KEEP);
    }

    @Override
    public void unclip() {
        batch.flush();
        gl.glDisable(GL20.GL_STENCIL_TEST);
    }

    @Override
    public double pixelScale() {
        return pixelScale;
    }

    void setPixelScale(double pixelScale) {
        this.pixelScale = pixelScale;
    }

    private void setVertex(int index, Vec2 position, float color, Vec2 inTexture) {
        quad[index * VERTEX] = position.x();
        quad[index * VERTEX + 1] = position.y();
        quad[index * VERTEX + 2] = color;
        quad[index * VERTEX + 3] = inTexture.x();
        quad[index * VERTEX + 4] = inTexture.y();
    }
}
