package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The libGDX example of the first release's manual, which every later export must compile with and play. Never change it. */
class FirstReleaseGdxExampleTest {
    private static final String GAME = """
        import com.badlogic.gdx.math.Vector2;
        import com.badlogic.gdx.scenes.scene2d.*;
        import com.badlogic.gdx.scenes.scene2d.ui.*;
        import com.badlogic.gdx.scenes.scene2d.utils.*;

        public class Game implements java.util.concurrent.Callable<Integer> {
            final Game stage = this;
            final Group root = new Group();
            final Skin skin = new Skin();
            int score;

            Group getRoot() { return root; }

            void addToScore(int points) { score += points; }

            public Integer call() throws Exception {
                var file = dev.kinora.ActionFile.read(java.nio.file.Path.of("%s"));
                file.getPictureNames().forEach(name -> skin.add(name, new BaseDrawable(), Drawable.class));
                var paths = new java.util.ArrayList<>(file.getTargets().values());
                paths.sort((one, other) -> other.size() - one.size());
                for (var path : paths) {
                    Actor parent = root;
                    for (String name : path) {
                        Actor child = ((Group) parent).findActor(name);
                        if (child == null) {
                            child = name.equals(path.get(path.size() - 1)) ? new Image() : new Group();
                            child.setName(name);
                            ((Group) parent).addActor(child);
                        }
                        parent = child;
                    }
                }

                CoinsAnimations.playCollect(stage.getRoot(), skin::getDrawable, new Vector2(880, 600), (name, actor, value) -> {
                    if (name.equals("coin")) addToScore(10);
                });

                for (int frame = 0; frame < 600; frame++) root.act(1f / 60);
                return score;
            }
        }
        """;

    @Test
    void eightCoinsAreCollected(@TempDir Path folder) throws Exception {
        String document = "src/test/resources/format-1/coins.kinora.json";
        Path export = folder.resolve("CoinsAnimations.java");
        Call.of("export", document, "--to", "libgdx", "-o", export).result();
        Path game = Files.writeString(folder.resolve("Game.java"), GAME.replace("%s", document));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-proc:none",
                        "-cp",
                        System.getProperty("java.class.path"),
                        game.toString(),
                        export.toString());
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Callable<?> played =
                    (Callable<?>) loader.loadClass("Game").getConstructor().newInstance();
            assertThat(played.call()).isEqualTo(80);
        }
    }
}
