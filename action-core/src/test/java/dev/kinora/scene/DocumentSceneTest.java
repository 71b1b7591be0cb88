package dev.kinora.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.ActionFileException;
import dev.kinora.draw.DrawItem;
import dev.kinora.draw.LabelStyle;
import dev.kinora.draw.Pictures;
import dev.kinora.draw.Surface;
import dev.kinora.engine.Director;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Node;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Sprite;
import dev.kinora.engine.Vec2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentSceneTest {
    /** A picture is its name, and all are 20 by 10. */
    private static final Pictures<String> NAMES = new Pictures<>() {
        @Override
        public String picture(String name) {
            return name;
        }

        @Override
        public String label(LabelStyle style, double scale) {
            return style.text() + " at " + style.fontSize();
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
    void aJpegIsNotPremultipliedInAnyCaseOfItsName() {
        assertThat(List.of("sky.jpg", "SKY.JPG", "sky.Jpeg")).noneMatch(NAMES::isPremultiplied);
        assertThat(NAMES.isPremultiplied("SKY.PNG")).isTrue();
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
    void aRootNodeIsTheScenesRoot() throws IOException {
        DocumentScene<String> scene = new DocumentScene<>(read("""
                {"kinora": 1, "nodes": [{"id": "layer", "root": true, "kind": "rect", "size": [8, 8]}]}"""), NAMES);
        Director director = new Director();
        director.getScene().addChild(scene.getRoot());
        assertThat(scene.getRoot()).isSameAs(scene.getNode("layer"));
        assertThat(items(scene)).hasSize(1);
        assertThat(scene.isHit(scene.getRoot(), new Vec2(3, -3))).isTrue();
        assertThat(scene.isHit(scene.getRoot(), new Vec2(5, 0))).isFalse();

        scene.setFile(read(DOCUMENT));
        assertThat(director.getScene().getChildren()).containsExactly(scene.getRoot());
        assertThat(items(scene)).hasSize(3);
    }

    @Test
    void nodesFollowTheSavedDocumentAndKeepWhatTheGameDid(@TempDir Path folder) throws IOException {
        Path path = Files.writeString(folder.resolve("a.kinora.json"), DOCUMENT);
        DocumentScene<String> scene = new DocumentScene<>(SceneFile.read(path), NAMES);
        Director director = new Director();
        director.getScene().addChild(scene.getRoot());
        Node back = scene.getNode("back");
        back.setScale(3);
        Node copy = scene.createCopy("back");
        back.addChild(new Sprite(NAMES.frame("own.png")));
        scene.watch(path, director, () -> scene.getAnimator().play("move").finish());

        Files.writeString(path, """
                {"kinora": 1, "nodes": [
                  {"id": "dot", "kind": "sprite", "image": "dot.png"},
                  {"id": "back", "kind": "sprite", "image": "new.png", "position": [5, 6], "children": [
                    {"id": "box", "kind": "node"}]}],
                 "animations": [{"name": "move", "tracks": [
                  {"target": "dot", "action": {"type": "MoveBy", "duration": 1, "delta": [70, 0]}}]}]}
                """);
        director.tick(1);

        assertThat(items(scene)).extracting(DrawItem::picture).containsExactly("dot.png", "new.png", "own.png");
        assertThat(((Sprite) copy).getSpriteFrame().getName()).isEqualTo("new.png");
        assertThat(copy.getPositionX()).isZero();
        assertThat(scene.getNode("box").getParent()).isSameAs(back);
        assertThat(List.of(back.getPositionX(), back.getScaleX())).containsExactly(5f, 3f);
        assertThat(scene.getNode("dot").getPositionX()).isEqualTo(70);
    }

    @Test
    void aNineSliceSpriteIsNineClippedItemsWithCornersOfTheirOwnSize() throws IOException {
        List<DrawItem<String>> items = items(new DocumentScene<>(read("""
                {"kinora": 1, "nodes": [{"id": "panel", "kind": "sprite", "image": "a.png", "slice": [4, 2, 8, 4],
                  "size": [64, 32], "anchor": [0, 0]}]}"""), NAMES));

        assertThat(items).hasSize(9);
        assertThat(items.get(0).matrix()).isEqualTo(new Matrix(20, 0, 0, -10, 0, 32));
        assertThat(items.get(0).clip()).contains(new Vec2(0, 32), new Vec2(4, 30));
        assertThat(items.get(4).matrix().apply(new Vec2(0.2f, 0.2f)).y()).isCloseTo(30, within(1e-4f));
        assertThat(items.get(4).matrix().apply(new Vec2(0.6f, 0.6f)).x()).isCloseTo(56, within(1e-4f));
        assertThat(items.get(8).matrix()).isEqualTo(new Matrix(20, 0, 0, -10, 44, 10));
    }

    @Test
    void aLabelKeepsTheGamesTextThroughAReload() throws IOException {
        String label = """
                {"kinora": 1, "nodes": [{"id": "score", "kind": "label", "text": "0", "fontSize": 20}]}""";
        DocumentScene<String> scene = new DocumentScene<>(read(label), NAMES);
        scene.setText(scene.getNode("score"), "80");
        scene.setFile(read(label.replace("20", "30")));

        assertThat(items(scene)).extracting(DrawItem::picture).containsExactly("80 at 30.0");
        assertThatThrownBy(() -> scene.setText(scene.getRoot(), "")).hasMessageContaining("no label");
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
