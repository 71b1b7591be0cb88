package dev.kinora.editor.paint;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Matrix;
import dev.kinora.internal.document.StageSpec;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Paints the frames of one stage, on any threads. */
public final class FramePainter {
    private final ScenePainter painter;
    private final Matrix view;
    private final int width;
    private final int height;
    private final int ground;

    /** The painters that no thread is using. Each keeps what stood still in the frames that it painted. */
    private final Deque<TilePainter> idle = new ConcurrentLinkedDeque<>();

    /** {@code scale} is pixels to a unit of the stage, and {@code transparent} leaves out its background. */
    public FramePainter(StageSpec stage, Assets assets, double scale, boolean transparent) {
        ground = transparent ? 0 : 0xff000000 | stage.get(StageSpec.BACKGROUND).packed();
        painter = new ScenePainter(assets);
        view = ScenePainter.viewOf(stage, scale);
        width = pixelsFor(stage.size().x(), scale);
        height = pixelsFor(stage.size().y(), scale);
    }

    /** How many pixels cover a length. The allowance is for scales such as 0.1, which floats hold as a little more. */
    public static int pixelsFor(float length, double scale) {
        return Math.max(1, (int) Math.ceil(length * scale - 0.01));
    }

    /** A new picture, with premultiplied alpha. Its pixels do not depend on what was painted before. */
    public BufferedImage paint(Pose pose) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        TilePainter tiles = Objects.requireNonNullElseGet(idle.poll(), () -> new TilePainter(width, height, ground));
        tiles.paint(painter.drawList(pose.inDrawOrder(view), 1), pixels, Work.unlimited());
        idle.push(tiles);
        return image;
    }
}
