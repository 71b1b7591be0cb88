package dev.kinora.samples.coins;

import dev.kinora.ActionFile;
import dev.kinora.engine.SpriteFrame;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.image.Image;

/** The game's animations and pictures. A picture goes by the path that the document has for it. */
final class GameArt {
    private static final URI FOLDER = URI.create("/game/");
    private static final String ACTIONS = "coin-game.actions.json";

    final ActionFile actions;

    private final Map<String, Image> images = new HashMap<>();

    GameArt() {
        try (InputStream in = find(ACTIONS).openStream()) {
            actions = ActionFile.read(in, ACTIONS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Loaded ahead, so that no animation stutters when it first plays.
        actions.getPictureNames().forEach(this::image);
    }

    Image image(String path) {
        return images.computeIfAbsent(path, unused -> new Image(find(path).toExternalForm()));
    }

    /** All that the library knows of a picture: its name and size. */
    SpriteFrame frame(String path) {
        Image image = image(path);
        return new SpriteFrame(path, (float) image.getWidth(), (float) image.getHeight());
    }

    private static URL find(String path) {
        return Objects.requireNonNull(
                GameArt.class.getResource(FOLDER.resolve(path).getPath()), path);
    }
}
