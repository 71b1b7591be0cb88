package dev.kinora.samples.gdx;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.kinora.engine.Vec2;
import dev.kinora.scene.SceneFile;
import java.io.IOException;
import java.nio.file.Path;

/** Opens a window on the document that is its argument. */
public final class GdxGame extends Game {
    private static final int STENCIL_BITS = 8;

    private final Path path;
    private final SceneFile file;

    private GdxGame(Path path, SceneFile file) {
        this.path = path;
        this.file = file;
    }

    public static void main(String[] arguments) throws IOException {
        // Java2D draws the labels, and must leave the window to GLFW.
        System.setProperty("java.awt.headless", "true");
        Path path = Path.of(arguments.length > 0 ? arguments[0] : "samples/trail.kinora.json")
                .toAbsolutePath();
        SceneFile file = SceneFile.read(path);
        Vec2 size = file.getStageSize();
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode((int) size.x(), (int) size.y());
        window.setBackBufferConfig(8, 8, 8, 8, 0, STENCIL_BITS, 0);
        window.disableAudio(file.getActions().getSoundNames().isEmpty());
        new Lwjgl3Application(new GdxGame(path, file), window);
    }

    @Override
    public void create() {
        setScreen(new DocumentScreen(path, file));
    }

    @Override
    public void dispose() {
        if (screen != null) {
            screen.dispose();
        }
    }
}
