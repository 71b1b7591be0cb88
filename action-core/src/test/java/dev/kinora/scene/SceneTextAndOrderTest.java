package dev.kinora.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.RunningAnimation;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.Pictures;
import dev.kinora.engine.Director;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Vec2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SceneTextAndOrderTest {
    /** A picture is its text, 10 wide for each character. */
    private static final Pictures<String> TEXTS = new Pictures<>() {
        @Override
        public String picture(String name) {
            return name;
        }

        @Override
        public String label(LabelStyle style, double scale) {
            return style.text();
        }

        @Override
        public Vec2 sizeOf(String picture) {
            return new Vec2(10 * picture.length(), 10);
        }
    };

    private static final String DOCUMENT = """
            {"kinora": 1, "nodes": [
              {"id": "score", "kind": "label", "text": "rest", "size": [44, 10]},
              {"id": "title", "kind": "label", "text": "title"}],
             "animations": [{"name": "win", "tracks": [
              {"target": "score", "action": {"type": "Sequence", "actions": [
                {"type": "SetText", "text": "go"}, {"type": "SetZ", "z": 1}, {"type": "DelayTime", "duration": 1},
                {"type": "CountText", "duration": 1, "from": 0, "to": 100000}, {"type": "SetZ", "z": 0}]}}]}]}
            """;

    private final Director director = new Director();
    private DocumentScene<String> scene;

    private static SceneFile read(String json) throws IOException {
        return SceneFile.read(new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)), "a.json");
    }

    @BeforeEach
    void build() throws IOException {
        scene = new DocumentScene<>(read(DOCUMENT), TEXTS);
        director.getScene().addChild(scene.getRoot());
    }

    private List<String> drawn() {
        return scene.getDrawList(Matrix.IDENTITY, 1).stream()
                .map(DrawItem::picture)
                .toList();
    }

    @Test
    void theCallSeekFinishAndResetSetTextAndOrder() {
        RunningAnimation play = scene.getAnimator().play("win");
        assertThat(drawn()).containsExactly("title", "go");
        play.seek(1.5f);
        assertThat(Integer.parseInt(drawn().get(1))).isBetween(49_990, 50_010);
        play.finish();
        assertThat(drawn()).containsExactly("title", "100000");
        assertThat(scene.getNode("score").getWidth()).isEqualTo(60);
        scene.getAnimator().reset();
        assertThat(drawn()).containsExactly("rest", "title");
        assertThat(scene.getNode("score").getWidth()).isEqualTo(44);
    }

    @Test
    void settingZAtTheCallDoesNotChangeTheOrderAmongEquals() throws IOException {
        scene.setFile(read(DOCUMENT.substring(0, DOCUMENT.indexOf("{\"target\"")) + """
                {"target": "score", "action": {"type": "Spawn", "actions": [{"type": "SetZ", "z": 2}, {"type": "SetZ", "z": 1}]}},
                {"target": "title", "action": {"type": "SetZ", "z": 1}}]}]}"""));
        scene.getAnimator().play("win");
        director.tick(0);
        assertThat(drawn()).containsExactly("rest", "title");
    }

    @Test
    void aReloadBringsNewTextsButLeavesTheGamesOwn() throws IOException {
        scene.setText(scene.getNode("score"), "7");
        scene.setFile(read(DOCUMENT.replace("rest", "other").replace("\"text\": \"title\"", "\"text\": \"heading\"")));
        assertThat(drawn()).containsExactly("7", "heading");
        assertThat(List.of(
                        scene.getNode("score").getWidth(),
                        scene.getNode("title").getWidth()))
                .containsExactly(10f, 70f);
    }
}
