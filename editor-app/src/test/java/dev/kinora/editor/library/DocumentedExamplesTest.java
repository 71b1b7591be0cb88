package dev.kinora.editor.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Java of the library's page compiles. Each half of the page is one program, read from top to bottom. */
class DocumentedExamplesTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\n(.*?)```");

    /** What the examples take for granted in the reader's game. */
    private static final String GAME = """
            import dev.kinora.*;
            import dev.kinora.actions.*;
            import dev.kinora.draw.*;
            import dev.kinora.easing.*;
            import dev.kinora.engine.*;
            import dev.kinora.scene.*;
            import java.nio.file.Path;
            import java.util.List;
            import java.util.Map;
            import java.util.Set;

            abstract class Game {
                static final int SPIN = 1;
                Node myChest;
                Node button;
                Node enemy;
                Action move;
                Game footsteps;
                Pictures<Texture> pictures;
                Surface<Texture> surface;

                interface Texture {}

                abstract void setVolume(float volume);
                abstract void spawnCoin();
                abstract void playSound(String name);
                abstract void playSound(String path, float volume);
                abstract void showScore(int score);
                abstract SpriteFrame loadPicture(String name);

                void examples() throws Exception {
                    %s
                }
            }
            """;

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theExamplesCompile(int half, @TempDir Path folder) throws IOException {
        String[] halves = Files.readString(Path.of("../docs/library.md")).split("## Actions without a file", 2);
        List<String> examples = EXAMPLE.matcher(halves[half])
                .results()
                .map(example -> example.group(1))
                .toList();
        assertThat(examples).hasSizeGreaterThan(3);
        Map<String, String> game = Map.of("Game", GAME.replace("%s", String.join("\n", examples)));
        Javac.compile(folder, game, System.getProperty("java.class.path")).close();
    }
}
