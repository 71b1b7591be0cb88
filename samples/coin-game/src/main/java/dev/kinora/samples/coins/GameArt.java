package dev.kinora.samples.coins;

import dev.kinora.draw.Pictures;
import dev.kinora.engine.Vec2;
import dev.kinora.scene.SceneFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.image.Image;

/** The game's document and pictures. A picture goes by the path that the document has for it. */
final class GameArt implements Pictures<Image> {
    private static final URI FOLDER = URI.create("/game/");
    private static final String DOCUMENT = "coin-game.kinora.json";

    final SceneFile file;

    private final Map<String, Image> images = new HashMap<>();

    GameArt() {
        try (InputStream in = find(DOCUMENT).openStream()) {
            file = SceneFile.read(in, DOCUMENT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Loaded ahead, so that no animation stutters when it first plays.
        file.getActions().getPictureNames().forEach(this::picture);
    }

    @Override
    public Image picture(String path) {
        return images.computeIfAbsent(path, unused -> new Image(find(path).toExternalForm()));
    }

    @Override
    public Vec2 sizeOf(Image image) {
        return new Vec2((float) image.getWidth(), (float) image.getHeight());
    }

    private static URL find(String path) {
        return Objects.requireNonNull(
                GameArt.class.getResource(FOLDER.resolve(path).getPath()), path);
    }
}
