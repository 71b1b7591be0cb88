package dev.kinora.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.ActionFileException;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.Pictures;
import dev.kinora.draw.Surface;
import dev.kinora.engine.Director;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.Vec2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DocumentSceneTest {
    /** A picture is its name, and all are 20 by 10. */
    private static final Pictures<String> NAMES = new Pictures<>() {
        @Override
        public String picture(String name) {
            return name;
        }

        @Override
        public Vec2 sizeOf(String picture) {
            return new Vec2(20, 10);
        }
    };

    private static final String DOCUMENT = """
            {"kinora": 1, "nodes": [
              {"id": "box", "position": [100, 50], "size": [40, 40], "clip": true, "children": [
                {"id": "front", "kind": "sprite", "image": "front.png", "z": 1, "blend": "add"},
                {"id": "back", "kind": "sprite", "image": "back.png"}]},
              {"id": "dot", "kind": "ellipse", "size": [8, 8], "color": "#ff0000", "z": -1}],
             "animations": [{"name": "move", "tracks": [
              {"target": "back", "action": {"type": "MoveBy", "duration": 1, "delta": [30, 0]}}]}]}
            """;

    private static SceneFile read(String json) throws IOException {
        return SceneFile.read(new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)), "a.json");
    }

    private static List<DrawItem<String>> items(DocumentScene<String> scene) {
        return scene.getDrawList(Matrix.IDENTITY, 1);
    }

    @Test
    void drawsWhatAnAnimationHasMoved() throws IOException {
        DocumentScene<String> scene = new DocumentScene<>(read(DOCUMENT), NAMES);
        Director director = new Director();
        director.getScene().addChild(scene.getRoot());
        scene.getAnimator().play("move");
        director.tick(0);
        director.tick(1);

        List<DrawItem<String>> items = items(scene);
        assertThat(items).extracting(DrawItem::picture).containsExactly(null, "back.png", "front.png");
        assertThat(items).extracting(item -> item.blend().isAdditive()).containsExactly(false, false, true);
        assertThat(items.get(0).round()).isTrue();
        assertThat(items.get(0).color()).isEqualTo(new Rgb(255, 0, 0));
        assertThat(items.get(1).matrix().apply(Vec2.ZERO)).as("top left").isEqualTo(new Vec2(120, 55));
        assertThat(items.get(1).matrix().apply(new Vec2(1, 1))).isEqualTo(new Vec2(140, 45));
        assertThat(items.get(1).clip())
                .containsExactly(new Vec2(100, 50), new Vec2(140, 50), new Vec2(140, 90), new Vec2(100, 90));
    }

    @Test
    void drawsTheTreeAsTheGameHasChangedIt() throws IOException {
        DocumentScene<String> scene = new DocumentScene<>(read(DOCUMENT), NAMES);
        scene.getNode("dot").removeFromParent();
        scene.getNode("back").setLocalZOrder(2);
        scene.getRoot().addChild(new Sprite(NAMES.frame("own.png")));
        scene.getRoot().addChild(scene.createCopy("front"));

        assertThat(items(scene))
                .extracting(DrawItem::picture)
                .containsExactly("front.png", "back.png", "own.png", "front.png");
        assertThat(items(scene))
                .extracting(item -> item.blend().isAdditive())
                .containsExactly(true, false, false, true);
    }

    @Test
    void nodesUnderOneClipShareIt() throws IOException {
        List<String> calls = new ArrayList<>();
        Surface<String> surface = new Surface<>() {
            @Override
            public void draw(DrawItem<String> item) {
                calls.add(item.round() ? "ellipse" : item.picture());
            }

            @Override
            public void clip(List<Vec2> polygon) {
                calls.add("clip");
            }

            @Override
            public void unclip() {
                calls.add("unclip");
            }
        };
        new DocumentScene<>(read(DOCUMENT), NAMES).paint(surface, Matrix.yDown(640, 1));

        assertThat(calls).containsExactly("ellipse", "clip", "back.png", "front.png", "unclip");
    }

    @Test
    void saysWhatIsWrong() throws IOException {
        assertThatThrownBy(() -> read(DOCUMENT.replace("\"target\": \"back\"", "\"target\": \"gone\"")))
                .isInstanceOf(ActionFileException.class)
                .hasMessageContaining("missing-target");
        assertThatThrownBy(() -> read("{\"kinora\": 1, \"targets\": {}, \"animations\": []}"))
                .hasMessageContaining("no nodes");
        assertThatThrownBy(() -> read("{\"type\": \"Show\"}")).hasMessageContaining("no nodes");
        DocumentScene<String> scene = new DocumentScene<>(read(DOCUMENT), NAMES);
        assertThatThrownBy(() -> scene.getNode("gone")).hasMessage("a.json has no node \"gone\"");
    }
}
