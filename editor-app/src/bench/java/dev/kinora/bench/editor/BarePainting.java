package dev.kinora.bench.editor;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/** A loop that draws the same sprites on a canvas, from matrices and opacities that were worked out beforehand. */
final class BarePainting extends Painting {
    private record Sprite(Matrix matrix, double alpha) {}

    private final Map<Integer, List<Sprite>> frames = new HashMap<>();
    private final Canvas canvas;
    private final Image image;
    private final Color background;

    BarePainting(int sprites) {
        super(sprites);
        Screen.start();
        Path folder = Scratch.folder();
        Document crowd = Documents.crowd(sprites);
        AnimationFrames recording = new FrameCache(new Assets(folder))
                .framesOf(crowd, crowd.animations().get(0));
        FRAMES.forEach(frame -> frames.put(frame, spritesOf(recording.pose(frame), crowd.stage())));
        image = new Image(folder.resolve(Documents.SPRITE).toUri().toString());
        Rgb color = crowd.stage().get(StageSpec.BACKGROUND);
        background = Color.rgb(color.red(), color.green(), color.blue());
        canvas = new Canvas(Documents.WIDTH, Documents.HEIGHT);
        warmUp();
    }

    private static List<Sprite> spritesOf(Pose pose, StageSpec stage) {
        Matrix view = ScenePainter.viewOf(stage, 1);
        Matrix rowsDown = new Matrix(1, 0, 0, -1, 0, Scratch.SPRITE_SIDE);
        return IntStream.range(0, pose.nodes().size())
                .mapToObj(node -> new Sprite(view.times(pose.world(node)).times(rowsDown), pose.opacity(node) / 255.0))
                .toList();
    }

    @Override
    Node show(int frame) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.setGlobalAlpha(1);
        graphics.setFill(background);
        graphics.fillRect(0, 0, Documents.WIDTH, Documents.HEIGHT);
        for (Sprite sprite : frames.get(frame)) {
            Matrix matrix = sprite.matrix();
            graphics.setTransform(matrix.a(), matrix.b(), matrix.c(), matrix.d(), matrix.tx(), matrix.ty());
            graphics.setGlobalAlpha(sprite.alpha());
            graphics.drawImage(image, 0, 0);
        }
        return canvas;
    }
}
