package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.ActionFile;
import dev.kinora.Animator;
import dev.kinora.RunningAnimation;
import dev.kinora.editor.ChainedDocuments;
import dev.kinora.editor.Traces;
import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.NodeFields;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChainCommandsTest {
    private static final Document DOCUMENT = ChainedDocuments.of(
            "open", "Sequence(ScaleTo(0, 0), Ease(BackOut, ScaleTo(0.3, 1))); b: Sequence(MoveBy(0.2, [30, 0]), E)",
            "close", "Spawn(FadeOut(0.25), ScaleBy(0.2, 0.5)); b: Sequence(RotateTo(0, 10), RotateBy(0.1, 340))",
            "walk", "RepeatForever(MoveBy(0.4, [60, 0])); kid: Sequence(_0.1, RunAction(RepeatForever(B)))",
            "hit", "Sequence(MoveBy(0.05, [0, 9]), MoveBy(0.05, [0, -9]))",
            "hit@2", "b: JumpBy(0.1, [5, 0], 20, 1)",
            "none", "");

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void write() throws IOException {
        file = Files.writeString(folder.resolve("chain.kinora.json"), DocumentWriter.write(DOCUMENT));
    }

    private Call call(String command, String options) {
        return Call.of(Stream.concat(Stream.of(command, file), Stream.of(options.split(" ")))
                .toArray());
    }

    /** Each call of the game's is {@code frame:name}, with {@code !} for stopping all that plays first. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            open --then close                           | 0:open idle:close
            open --then close --then close --then open  | 0:open idle:close idle:close idle:open
            open --then close@0.104                     | 0:open 6:close
            open --cut close@0.11                       | 0:open 7:!close
            open --then close@1                         | 0:open 60:close
            open --then none --then hit                 | 0:open idle:none idle:hit
            walk --then hit@0.25 --cut open@0.5 --then close | 0:walk 15:hit 30:!open idle:close
            walk --cut hit@0.3 --then open@0.3          | 0:walk 18:!hit 18:open
            walk --then open@0.3 --cut hit@0.3          | 0:walk 18:open 18:!hit
            open --then hit --then close@0.2            | 0:open 12:close idle:hit
            open --then hit@2 --cut hit@2@0.4           | 0:open idle:hit@2 24:!hit@2
            """)
    void playsAsTheLibraryDoes(String options, String calls) throws IOException {
        List<String> rows =
                call("trace", "--animation " + options).result().lines().skip(1).toList();

        Director director = new Director();
        Map<String, Node> nodes = new LinkedHashMap<>();
        Animator animator = new Animator(ActionFile.read(file));
        NodeTree tree = DOCUMENT.nodes();
        for (int index = 0; index < tree.size(); index++) {
            Node node = new Node();
            Vec2 position = tree.get(index).get(NodeFields.POSITION);
            node.setPosition(position.x(), position.y());
            (tree.parentOf(index) < 0
                            ? director.getScene()
                            : nodes.get(tree.get(tree.parentOf(index)).id()))
                    .addChild(node);
            nodes.put(tree.get(index).id(), node);
        }
        Stream.of("a", "kid", "b").forEach(id -> animator.bind(id, nodes.get(id)));
        Deque<String> due = new ArrayDeque<>(List.of(calls.split(" ")));
        List<RunningAnimation> plays = new ArrayList<>();
        List<String> columns = call("trace", "--frames 0")
                .result()
                .lines()
                .findFirst()
                .map(header -> List.of(header.split(",")))
                .orElseThrow();
        int row = 0;
        for (int frame = 0; !due.isEmpty() || plays.stream().anyMatch(RunningAnimation::isRunning); frame++) {
            boolean idle = frame > 0 && plays.stream().noneMatch(RunningAnimation::isRunning);
            while (!due.isEmpty()
                    && (due.peek().startsWith(frame + ":")
                            || (idle && due.peek().startsWith("idle")))) {
                String name = due.remove().split(":", 2)[1];
                if (name.startsWith("!")) {
                    plays.forEach(RunningAnimation::stop);
                }
                plays.add(animator.play(name.replace("!", "")));
                idle = false;
            }
            director.tick(1f / 60);
            for (Node node : nodes.values()) {
                String[] cells = Traces.cells(rows.get(row++));
                Map.of(
                                "x",
                                node.getPositionX(),
                                "y",
                                node.getPositionY(),
                                "scaleX",
                                node.getScaleX(),
                                "rotationX",
                                node.getRotationX(),
                                "opacity",
                                (float) node.getOpacity())
                        .forEach((column, value) -> assertThat(Float.parseFloat(cells[columns.indexOf(column)]))
                                .as("%s in %s", column, List.of(cells))
                                .isCloseTo(value, within(1e-3f)));
            }
        }
        assertThat(rows).hasSize(row);

        String frames =
                IntStream.range(0, row / nodes.size()).mapToObj(String::valueOf).collect(Collectors.joining(","));
        assertThat(call("trace", "--animation " + options + " --seek " + frames)
                        .result()
                        .lines()
                        .skip(1))
                .isEqualTo(rows);
    }

    @Test
    void countsTimeInTheGivenTicks() {
        // Open takes 0.3 s, which is three ticks of 0.125 after that of frame 0.
        assertThat(call("trace", "--dt 0.125 --then close").result())
                .isEqualTo(call("trace", "--dt 0.125 --then close@0.52").result())
                .isNotEqualTo(call("trace", "--dt 0.125 --then close@0.57").result());
    }

    @Test
    void anEndlessChainRunsTenSecondsFromItsLastStart() {
        assertThat(call("trace", "--then walk@1").result().lines())
                .last()
                .asString()
                .startsWith("660,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --animation walk --then hit | endless
            --then walk --then hit      | endless
            --cut hit                   | a time in seconds
            --then hit@-1               | a time in seconds
            --then hit@soon             | a time in seconds
            --then kick                 | no animation named 'kick'
            --cut kick@1                | no animation named 'kick'
            --then hit@99999999         | past the limit
            """)
    void refusesAWrongChain(String options, String reason) {
        for (Call call : List.of(call("trace", options), call("render", options + " -o " + folder.resolve("x.png")))) {
            assertThat(call.status()).isEqualTo(ExitStatus.WRONG_CALL);
            assertThat(call.err()).contains(reason);
            assertThat(call.out()).isEmpty();
        }
    }

    @Test
    void rendersTheFramesOfTheChain() throws IOException {
        call("render", "--then close --frame 60 -o " + folder.resolve("closed.png"))
                .result();
        call("render", "--frame 60 -o " + folder.resolve("open.png")).result();
        BufferedImage open = ImageIO.read(folder.resolve("open.png").toFile());
        BufferedImage closed = ImageIO.read(folder.resolve("closed.png").toFile());
        int y = open.getHeight() - 102;
        assertThat(closed.getRGB(102, y)).isEqualTo(closed.getRGB(1, 1)).isNotEqualTo(open.getRGB(102, y));
    }
}
