package dev.kinora.editor.ui;

import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.playback.AnimationFrames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class LargeFileTest extends EditorWindowTestBase {
    private static final int NODES = 1_200;

    @Test
    void aLargeFileOpensAndSeeksWithoutHoldingUpTheWindow() throws IOException {
        Path file = Files.writeString(
                folder.resolve("crowd.kinora.json"),
                TestDocuments.text(
                        IntStream.range(0, NODES)
                                .mapToObj(i -> "{'id': 'n" + i + "'}")
                                .collect(Collectors.joining(",")),
                        IntStream.range(0, NODES)
                                .mapToObj(i -> track("n" + i, forever(move(1))))
                                .toArray(String[]::new)));
        assertThat(onFx(() -> {
                    window.open(file);
                    return state().editing().document().nodes().size();
                }))
                .isZero();
        waitUntil(() -> state().editing().document().nodes().size() == NODES);
        Node sign = lookup("#stage-catching-up").query();

        interact(() -> state().playhead().seek(AnimationFrames.MAX_FRAME));
        waitUntil(sign::isVisible);
        interact(() -> state().playhead().seek(600));
        waitUntil(() -> !sign.isVisible());

        assertThat(onFx(() -> state().posing().pose().position(NODES - 1).x())).isCloseTo(600, within(0.1f));
    }
}
