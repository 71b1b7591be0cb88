package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.assets.sound.TestSounds;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.Playhead;
import dev.kinora.editor.ui.files.Lesson;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.EditorNotes;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.matcher.control.LabeledMatchers;

/** The five lessons and further jobs, by real clicks, drags and keys. The frames and values are those of cocos2d-x 3.17.2. */
class JobsTest extends JobTestBase {
    private static final float HUNDREDTH = 0.01f;

    @Test
    void popupWithOvershoot() throws Exception {
        begin(Lesson.POPUP.start());
        click(onStage.node("panel"));
        key(KeyCode.A);
        field("node-scale", "0");
        field("node-opacity", "0");
        click(onTimeline.ruler(0.4));
        field("node-scale", "1");
        key(KeyCode.C);
        typed("back out");
        click(onTimeline.ruler(0.2));
        field("node-opacity", "255");
        click(onTimeline.badge(selectedBlock()));
        gesture(() -> clickOn("#problem-card .fix"));
        keys(KeyCode.SHIFT, KeyCode.C);
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString()))
                .contains("EaseBackOut::create(ScaleTo::create(0.4f, 1");

        assertThat(shapes()).containsExactly("Spawn(Sequence(ScaleTo, BackOut(ScaleTo)), Sequence(FadeTo, FadeTo))");
        assertThat(poseAt(0).scale(0).x()).isCloseTo(0, within(HUNDREDTH));
        assertThat(poseAt(14).scale(0).x()).isCloseTo(1.10f, within(HUNDREDTH));
        assertThat(poseAt(24).scale(0).x()).isCloseTo(1, within(HUNDREDTH));
        assertThat(poseAt(0).shownOpacity(1)).isZero();
        assertThat(poseAt(12).shownOpacity(1)).isEqualTo(255);
        finishWithin(14);
    }

    @Test
    void coinsToTheHud() throws Exception {
        begin(Lesson.COINS.start());
        click(onStage.node("coin1"));
        key(KeyCode.N);
        typed("move to");
        dragAcross(onStage.end(selectedBlock()), onStage.anchor("hud").add(2, 2));
        Point2D middle = onStage.middle(selectedBlock());
        dragAcross(middle, middle.add(-50, -60));
        key(KeyCode.C);
        typed("sine in");
        key(KeyCode.CLOSE_BRACKET);
        key(KeyCode.M);
        typed("coin");
        key(KeyCode.N);
        typed("remove");
        moveTo(onTimeline.ruler(0.7));
        keys(KeyCode.A);
        keys(KeyCode.C);
        dragAcross(onStage.point(270, 60), onStage.point(780, 240));
        keys(KeyCode.SHIFT, KeyCode.V);
        moveTo(onTimeline.ruler(0.7));
        keys(KeyCode.A);
        keys(KeyCode.T);
        typed("0.1");

        String flight = "SineIn(BezierTo), CallFunc, RemoveSelf)";
        assertThat(shapes())
                .hasSize(5)
                .startsWith("Sequence(" + flight)
                .filteredOn(("Sequence(DelayTime, " + flight)::equals)
                .hasSize(4);
        List<FiredEvent> events = onFx(() -> state().preview().frames().events(0, 100));
        assertThat(events).extracting(FiredEvent::name).containsOnly("coin");
        assertThat(events).extracting(FiredEvent::frame).containsExactly(30, 36, 42, 48, 54);
        for (FiredEvent event : events) {
            Pose pose = poseAt(event.frame());
            assertThat(pose.position(event.node()).x())
                    .isCloseTo(pose.position(5).x(), within(HUNDREDTH));
            assertThat(pose.position(event.node()).y())
                    .isCloseTo(pose.position(5).y(), within(HUNDREDTH));
            assertThat(pose.isAttached(event.node())).isFalse();
        }
        finishWithin(20);
    }

    @Test
    void buttonPress() throws Exception {
        begin(Lesson.BUTTON.start());
        click(onStage.node("button"));
        key(KeyCode.A);
        click(onTimeline.ruler(0.05));
        field("node-scale", "0.9");
        long press = selectedBlock();
        field("node-color", "#cccccc");
        click(onTimeline.ruler(0.25));
        field("node-color", "#ffffff");
        field("node-scale", "1");
        key(KeyCode.C);
        typed("elastic out");
        Point2D end = onTimeline.endEdge(press);
        dragAcross(end, onTimeline.later(end, 0.05), KeyCode.SHIFT);
        assertThat(items()).extracting(Item::start).containsExactly(0.0, 0.1, 0.0, 0.1);
        keys(KeyCode.Z);

        assertThat(shapes()).containsExactly("Spawn(Sequence(ScaleTo, ElasticOut(ScaleTo)), Sequence(TintTo, TintTo))");
        assertThat(poseAt(3).scale(0).x()).isCloseTo(0.9f, within(HUNDREDTH));
        assertThat(poseAt(5).scale(0).x()).isCloseTo(1.03f, within(HUNDREDTH));
        assertThat(poseAt(15).scale(0).x()).isCloseTo(1, within(HUNDREDTH));
        assertThat(poseAt(15).color(0)).isEqualTo(Rgb.WHITE);
        finishWithin(13);
    }

    @Test
    void aStarPopsWithABurstAndASoundWhileTheScoreCountsUp() throws Exception {
        Path sound = TestSounds.write(folder.resolve("pop.wav"), 8000, 2000, frame -> frame);
        NodeSpec star = NodeSpec.of("star", NodeKind.ELLIPSE)
                .with(NodeFields.POSITION, new Vec2(480, 320))
                .with(NodeFields.SIZE, new Vec2(120, 120));
        NodeSpec score = NodeSpec.of("score", NodeKind.LABEL)
                .with(NodeFields.POSITION, new Vec2(480, 120))
                .with(NodeFields.FONT_SIZE, 60f)
                .with(NodeFields.TEXT, "0");
        begin(Document.EMPTY
                .withNodes(new NodeTree(List.of(star, score)))
                .withAnimations(List.of(AnimationSpec.of("win", List.of()))));
        click(onStage.node("star"));
        key(KeyCode.A);
        field("node-scale", "0");
        click(onTimeline.ruler(0.3));
        field("node-scale", "1");
        key(KeyCode.C);
        typed("back out");
        click(onStage.node("score"));
        click(onTimeline.ruler(1));
        field("node-text", "1,250");
        click(onTimeline.ruler(0.2));
        key(KeyCode.A);
        gesture(() -> interact(() -> window.drop(List.of(sound))));
        waitUntil(() -> lookup("Sound · 0.25 s").tryQuery().isPresent());
        gesture(() -> drag("Sound · 0.25 s").moveBy(20, 0).dropTo(onTimeline.lane("star", 0, 0.2)));
        gesture(() -> clickOn("#assets-add-menu"));
        gesture(() -> clickOn(lookup(".context-menu .label")
                .<Label>match(item -> item.getText().contains("Star Burst"))
                .queryAs(Label.class)));
        waitUntil(() -> state().editing().document().nodes().size() == 3);

        assertThat(poseAt(0).scale(0).x()).isCloseTo(0, within(HUNDREDTH));
        assertThat(poseAt(10).scale(0).x()).isGreaterThan(1.05f);
        assertThat(List.of(poseAt(0).text(1), poseAt(30).text(1), poseAt(60).text(1)))
                .containsExactly("0", "625", "1,250");
        assertThat(onFx(() -> state().preview().frames().events(0, 100)))
                .extracting(FiredEvent::frame, FiredEvent::name)
                .containsExactly(tuple(12, "sound:pop.wav"));
        assertThat(poseAt(11).particles(2).getCount()).isZero();
        assertThat(poseAt(20).particles(2).getCount()).isGreaterThan(10);
        assertThat(poseAt(20).position(2)).isEqualTo(poseAt(20).position(0));
        finishWithin(25);
    }

    @Test
    void damageNumber() throws Exception {
        begin(Lesson.DAMAGE.start());
        Point2D number = onStage.node("dmg");
        click(number);
        key(KeyCode.A);
        click(onTimeline.ruler(0.8));
        dragAcross(number, onStage.further(number, 6, 80), KeyCode.SHIFT);
        key(KeyCode.C);
        typed("cubic out");
        field("node-opacity", "0");
        Point2D start = onTimeline.startEdge(selectedBlock());
        dragAcross(start, onTimeline.later(start, 0.5));
        key(KeyCode.N);
        typed("remove");
        click(onTimeline.rest());
        String before = codeOnShow();
        dragAcross(number, number.add(90, 40));

        // Only reset() knows where the node rests.
        assertThat(codeOnShow())
                .contains("MoveBy::create(0.8f")
                .startsWith(before.substring(0, before.indexOf("void reset(")));
        assertThat(shapes()).containsExactly("Spawn(CubicOut(MoveBy), Sequence(DelayTime, FadeTo, RemoveSelf))");
        assertThat(items().get(1).start()).isEqualTo(0.5);
        Vec2 rest = poseAt(Playhead.REST).position(0);
        assertThat(rest).isNotEqualTo(Lesson.DAMAGE.start().nodes().get(0).get(NodeFields.POSITION));
        assertThat(poseAt(48).position(0).x()).isCloseTo(rest.x(), within(HUNDREDTH));
        // The pointer moves by whole pixels of the screen.
        assertThat(poseAt(48).position(0).y()).isCloseTo(rest.y() + 80, within((float) (1 / onStage.zoom())));
        assertThat(poseAt(48).opacity(0)).isZero();
        assertThat(poseAt(48).isAttached(0)).isFalse();
        assertThat(poseAt(47).isAttached(0)).isTrue();
        finishWithin(13);
    }

    @Test
    void walkingCharacter() throws Exception {
        begin(EditorNotes.withAssets(Lesson.WALK.start(), List.of()));
        for (String file : List.of("hero.plist", "hero.png")) {
            Files.copy(SampleFiles.FOLDER.resolve("art/trail/" + file), folder.resolve(file));
        }

        gesture(() -> interact(() -> window.drop(List.of(folder.resolve("hero.plist")))));
        waitUntil(() -> strip("walk").isPresent());
        settle();
        gesture(() ->
                drag(onFx(() -> strip("walk").orElseThrow())).moveBy(20, 0).dropTo(onStage.point(200, 300)));
        long animate = selectedBlock();
        click(onTimeline.forever(animate));
        key(KeyCode.N);
        typed("move by");
        long move = selectedBlock();
        dragAcross(onStage.end(move), onStage.further(onStage.anchor("walk"), 400, 0));
        field("block-duration", "2");
        key(KeyCode.CLOSE_BRACKET);
        key(KeyCode.N);
        typed("flip x");
        click(onTimeline.block(move));
        keys(KeyCode.R);
        key(KeyCode.CLOSE_BRACKET);
        key(KeyCode.N);
        typed("flip x");
        click(onTimeline.forever(animation().tracks().get(1).id()));

        assertThat(shapes())
                .containsExactly("RepeatForever(Animate)", "RepeatForever(Sequence(MoveBy, FlipX, MoveBy, FlipX))");
        assertThat(IntStream.range(0, 12)
                        .mapToObj(picture -> poseAt(5 * picture + 2).image(0)))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 12)
                        .mapToObj(n -> "hero.plist#walk_" + n + ".png")
                        .toList());
        // Trimmed and turned frames all keep the untrimmed box, so the feet stay on the ground.
        assertThat(IntStream.range(0, 60).mapToObj(frame -> poseAt(frame).size(0)))
                .containsOnly(new Vec2(260, 256));
        float start = poseAt(0).position(0).x();
        assertThat(poseAt(120).position(0).x()).isCloseTo(start + 400, within((float) (2 / onStage.zoom())));
        assertThat(Stream.of(120, 121, 240, 241).map(frame -> poseAt(frame).isFlippedX(0)))
                .containsExactly(false, true, true, false);
        assertThat(poseAt(240).position(0).x()).isCloseTo(start, within(HUNDREDTH));
        finishWithin(17);
    }

    @Test
    void onePopOnFiveButtonsThenChangedOnce() throws Exception {
        List<Float> sizes = List.of(1f, 0.3f, 0.6f, 1.2f, 0.8f);
        begin(Document.EMPTY.withNodes(new NodeTree(IntStream.range(0, 5)
                .mapToObj(n -> NodeSpec.of("button" + n, NodeKind.RECT)
                        .with(NodeFields.SIZE, new Vec2(100, 100))
                        .with(NodeFields.POSITION, new Vec2(140 + 170 * n, 320))
                        .with(NodeFields.SCALE, new Vec2(sizes.get(n), sizes.get(n))))
                .toList())));
        click(onStage.node("button0"));
        key(KeyCode.A);
        click(onTimeline.ruler(0.2));
        field("node-scale", "1.25");
        click(onTimeline.ruler(0.5));
        field("node-scale", "1");
        moveTo(onTimeline.ruler(0.7));
        keys(KeyCode.A);
        keys(KeyCode.K);
        typed("pop");
        click(onTimeline.rest());
        dragAcross(onStage.point(240, 180), onStage.point(920, 460));
        key(KeyCode.N);
        typed("pop");
        assertThat(shapes()).hasSize(5).containsOnly("Motion");
        IntStream.range(0, 5)
                .forEach(n -> assertThat(poseAt(12).scale(n).x()).isCloseTo(1.25f * sizes.get(n), within(HUNDREDTH)));

        long second = items().get(1).id();
        click(onTimeline.block(second));
        keys(KeyCode.ENTER);
        assertThat(lookup("#motion-bar .note").queryLabeled().getText()).contains("5 places");
        click(onTimeline.ruler(0.2));
        field("node-scale", "0.6");
        gesture(() -> clickOn("#motion-done"));

        assertThat(shapes()).hasSize(5).containsOnly("Motion");
        for (int n = 0; n < 5; n++) {
            assertThat(poseAt(12).scale(n).x()).isCloseTo(2 * sizes.get(n), within(HUNDREDTH));
            assertThat(poseAt(31).scale(n).x()).isEqualTo(sizes.get(n));
        }
        finishWithin(20);
    }

    @Test
    void aHitWithAShakePreviewedOverAWalk() throws Exception {
        begin(DocumentReader.read("""
        {"kinora": 1, "nodes": [{"id": "hero", "kind": "rect", "size": [80, 120], "position": [200, 300]}],
         "animations": [{"name": "walk", "tracks": [
           {"target": "hero", "action": {"type": "MoveBy", "duration": 4, "delta": [480, 0]}}]}]}""".getBytes(StandardCharsets.UTF_8)));
        gesture(() -> clickOn("#animation-chooser"));
        gesture(() -> clickOn("#menu-animation-add"));
        typed("hit");
        click(onStage.node("hero"));
        key(KeyCode.N);
        typed("shake");
        field("argument-strength", "30");
        List<Vec2> alone = IntStream.range(0, 40)
                .mapToObj(frame -> poseAt(frame).position(0))
                .toList();
        gesture(() -> clickOn("#chain-chooser"));
        gesture(() -> clickOn("#chain-over-walk"));

        assertThat(shapes()).containsExactly("Motion");
        assertThat(document().motions().names()).containsExactly("shake");
        assertThat(alone.stream().mapToDouble(at -> at.x() - 200).max().orElseThrow())
                .isBetween(20.0, 30.01);
        assertThat(alone.get(39).x()).isCloseTo(200, within(HUNDREDTH));
        // The hit starts halfway through the walk, which goes on by 2 on each frame.
        for (int frame = 0; frame < 40; frame++) {
            assertThat(poseAt(frame).position(0).x())
                    .isCloseTo(alone.get(frame).x() + 240 + 2 * frame, within(HUNDREDTH));
        }
        finishWithin(20);
    }

    /** Looking at the code is no gesture of the job. */
    private String codeOnShow() {
        clickOn("#tab-code");
        settle();
        waitUntil(() -> !lookup("#code").queryListView().getItems().isEmpty());
        return onFx(
                () -> String.join("\n", lookup("#code").<String>queryListView().getItems()));
    }

    private Optional<Node> strip(String name) {
        return lookup("#assets .asset-name")
                .match(LabeledMatchers.hasText(name))
                .match(Node::isVisible)
                .tryQuery();
    }
}
