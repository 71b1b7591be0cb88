package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.draw.Blend;
import dev.kinora.draw.DrawItem;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.assets.image.Pixels;
import dev.kinora.editor.paint.DrawList;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.paint.TilePainter;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.TrialPose;
import dev.kinora.editor.ui.kit.Drawing;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.NodeFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.effect.BlendMode;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/**
 * Repaints all of a scene in each pulse, on a canvas that is alone in its window. The matrices and the tinted images are
 * made beforehand, and it draws no guides. A frame costs it the same whatever came before, so some frames stand for all.
 */
final class BareRepainting implements BenchmarkWork {
    private static final int FRAMES = 20;
    private static final int WARM_UP_ROUNDS = 4;

    /** {@code image} is null for a shape. */
    private record Ready(DrawItem<Picture> item, Image image) {}

    private final StageScene scene;
    private final Assets assets;
    private final Map<DrawItem<Picture>, Image> images = new HashMap<>();
    private final Canvas canvas;
    private final List<List<Ready>> frames;
    private final List<Ready> sampled;

    static BareRepainting playing(StageScene scene) {
        Assets assets = new Assets(scene.folder());
        AnimationFrames played = scene.frames(assets);
        int length = scene.length();
        return new BareRepainting(
                scene,
                assets,
                played.pose(SamplePlaying.SAMPLED_FRAME),
                frame -> played.pose((2 * frame + 1) * length / (2 * FRAMES)));
    }

    static BareRepainting dragging(StageScene scene) {
        Assets assets = new Assets(scene.folder());
        Pose pose = scene.frames(assets).pose(NodeDragging.FRAME);
        int node = NodeDragging.draggedIn(scene);
        return new BareRepainting(scene, assets, pose, frame -> {
            Vec2 offset = NodeDragging.offsetAt(frame * NodeDragging.MOVES / FRAMES);
            Vec2 position = pose.position(node).plus(new Vec2(offset.x(), -offset.y()));
            return new TrialPose(pose)
                    .set(pose.nodes().get(node).id(), NodeFields.POSITION, position)
                    .pose();
        });
    }

    private BareRepainting(StageScene scene, Assets assets, Pose sampledPose, IntFunction<Pose> poses) {
        Screen.start();
        this.scene = scene;
        this.assets = assets;
        canvas = new Canvas(Documents.WIDTH, Documents.HEIGHT);
        sampled = ready(sampledPose);
        frames = IntStream.range(0, FRAMES).mapToObj(poses).map(this::ready).toList();
        Pulses.run(1, pulse -> {
            Stage window = new Stage();
            window.setScene(new Scene(new Group(canvas)));
            window.show();
        });
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            measure();
        }
    }

    private List<Ready> ready(Pose pose) {
        Matrix view = ScenePainter.viewOf(scene.document().stage(), 1);
        DrawList list = new DrawList();
        ScenePainter painter = new ScenePainter(assets);
        painter.paintBackground(scene.document().stage(), view, list);
        painter.paint(pose, view, list);
        return list.items().stream()
                .filter(item -> item.alpha() > 0)
                .map(item -> new Ready(item, item.picture() == null ? null : imageOf(item)))
                .toList();
    }

    /** A canvas can neither tint nor add at less than full strength, so that is in the image. */
    private Image imageOf(DrawItem<Picture> item) {
        Pixels pixels = item.picture().pixels();
        int width = pixels.width();
        int height = pixels.height();
        double alpha = item.blend().equals(Blend.NORMAL) ? 1 : item.alpha();
        DrawItem<Picture> upright = new DrawItem<>(
                Matrix.scaling(width, height), item.picture(), false, item.color(), alpha, item.blend(), List.of());
        return images.computeIfAbsent(upright, key -> {
            int[] argb = new int[width * height];
            new TilePainter(width, height, item.blend().isAdditive() ? 0xff000000 : 0).repaint(List.of(key), argb);
            WritableImage image = new WritableImage(width, height);
            image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), argb, 0, width);
            return image;
        });
    }

    private void paint(List<Ready> frame) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, Documents.WIDTH, Documents.HEIGHT);
        for (Ready ready : frame) {
            graphics.save();
            draw(graphics, ready.item(), ready.image());
            graphics.restore();
        }
    }

    private static void draw(GraphicsContext graphics, DrawItem<Picture> item, Image image) {
        if (item.blend().isAdditive() || !item.clip().isEmpty()) {
            // JavaFX would apply the alpha of the last thing drawn to the blend or the clip.
            graphics.setFill(Color.TRANSPARENT);
            graphics.fillRect(0, 0, 1, 1);
        }
        if (!item.clip().isEmpty()) {
            graphics.beginPath();
            item.clip().forEach(corner -> graphics.lineTo(corner.x(), corner.y()));
            graphics.clip();
        }
        Matrix matrix = item.matrix();
        graphics.setTransform(matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.tx(), matrix.ty());
        graphics.setGlobalAlpha(image == null || item.blend().equals(Blend.NORMAL) ? item.alpha() : 1);
        graphics.setGlobalBlendMode(item.blend().isAdditive() ? BlendMode.ADD : BlendMode.SRC_OVER);
        if (image != null) {
            graphics.drawImage(image, 0, 0, 1, 1);
            return;
        }
        graphics.setFill(Drawing.colorOf(item.color()));
        if (item.round()) {
            graphics.fillOval(0, 0, 1, 1);
        } else {
            graphics.fillRect(0, 0, 1, 1);
        }
    }

    @Override
    public double measure() {
        return Pulses.run(FRAMES, frame -> paint(frames.get(frame)));
    }

    @Override
    public double[] sampleValues() {
        Pulses.run(1, pulse -> paint(sampled));
        return Screen.tilesOf(canvas);
    }
}
