package dev.kinora.editor.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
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
        Path source = Files.writeString(folder.resolve("Game.java"), GAME.replace("%s", String.join("\n", examples)));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        messages,
                        messages,
                        "-proc:none",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
    }
}
