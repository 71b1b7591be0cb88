package dev.kinora.samples.coins;

import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Vec2;
import dev.kinora.particles.ParticleEffect;
import dev.kinora.scene.SceneFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.shape.StrokeType;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The game's document and pictures. A picture goes by the path that the document has for it. */
final class GameArt implements Pictures<Image> {
    private static final URI FOLDER = URI.create("/game/");
    static final String DOCUMENT = "coin-game.kinora.json";

    private static final int MOST_LABELS = 32;

    final SceneFile file;

    private final Map<String, Image> images = new HashMap<>();
    private final Map<String, ParticleEffect> effects = new HashMap<>();
    private final Map<LabelStyle, Image> labels = new HashMap<>();

    GameArt() {
        try (InputStream in = find(DOCUMENT).openStream()) {
            file = SceneFile.read(in, DOCUMENT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Loaded ahead, so that no animation stutters when it first plays.
        file.getPictureNames().forEach(this::picture);
    }

    @Override
    public Image picture(String path) {
        return images.computeIfAbsent(path, unused -> new Image(find(path).toExternalForm()));
    }

    @Override
    public Vec2 sizeOf(Image image) {
        return new Vec2((float) image.getWidth(), (float) image.getHeight());
    }

    @Override
    public Image label(LabelStyle style, double scale) {
        if (labels.size() > MOST_LABELS) {
            labels.clear();
        }
        return labels.computeIfAbsent(style, GameArt::write);
    }

    /** An effect's texture is then the picture that it names. */
    @Override
    public ParticleEffect effect(String path) {
        return effects.computeIfAbsent(path, unused -> {
            try (InputStream in = find(path).openStream()) {
                return ParticleEffect.read(in, path);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Enough for this game's labels, which are single lines in a system font. */
    private static Image write(LabelStyle style) {
        Text text = new Text(style.text());
        text.setFont(Font.font(style.font().isEmpty() ? "Arial" : style.font(), style.fontSize()));
        text.setFill(Painter.colorOf(style.color()));
        text.setStroke(Painter.colorOf(style.outlineColor()));
        text.setStrokeWidth(style.outline());
        text.setStrokeType(StrokeType.OUTSIDE);
        text.setStrokeLineJoin(StrokeLineJoin.ROUND);
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        return text.snapshot(clear, null);
    }

    private static URL find(String path) {
        return Objects.requireNonNull(
                GameArt.class.getResource(FOLDER.resolve(path).getPath()), path);
    }
}
