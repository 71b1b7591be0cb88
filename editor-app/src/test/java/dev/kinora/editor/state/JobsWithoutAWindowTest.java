package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.ClipboardEdits;
import dev.kinora.editor.edit.timeline.DefaultActions;
import dev.kinora.editor.edit.timeline.Insertion;
import dev.kinora.editor.edit.timeline.Moving;
import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.Reversing;
import dev.kinora.editor.edit.timeline.Updating;
import dev.kinora.editor.edit.timeline.WrapperEdits;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.FiredEvent;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Five everyday animations, made by the calls that the panels make. */
class JobsWithoutAWindowTest {
    private Document first;
    private HeadlessEditor desk;

    private void open(String nodes) {
        first = Trees.document(nodes, "");
        desk = new HeadlessEditor(first);
    }

    @AfterEach
    void itHasNoWarningsAndReopensAndUndoes() {
        assertThat(Checker.check(
                        desk.state.editing().document(), desk.state.preview().assets()))
                .isEmpty();
        assertThat(TraceComparison.reopened(desk.editing.document())).isEqualTo(desk.editing.document());
        desk.undoAll();
        assertThat(desk.editing.document()).isEqualTo(first);
    }

    private void ease(String curve) {
        desk.edit((timeline, selected) -> WrapperEdits.setEase(
                timeline, selected, ActionSpec.of(Catalog.EASE).withCurve(curve)));
    }

    private void add(String node, ActionType type) {
        int frame = Math.max(0, desk.playhead.frame());
        NodeSpec now = first.nodes()
                .find(node)
                .orElseThrow()
                .with(NodeFields.FLIP_X, desk.posing.value(node, NodeFields.FLIP_X));
        desk.edit((timeline, selected) ->
                Insertion.atPlayhead(timeline, node, DefaultActions.of(type, now, first), frame, selected));
    }

    private void change(UnaryOperator<ActionSpec> change) {
        desk.edit((timeline, selected) ->
                Updating.update(timeline, selected.iterator().next(), change, false));
    }

    private void goToSelectionsEnd() {
        desk.playhead.seek(Times.frameReaching(
                desk.timeline()
                        .outermost(desk.editing.selection().blocks())
                        .get(0)
                        .end(),
                60));
    }

    private List<Long> allItems() {
        return desk.timeline().items().stream().map(Item::id).toList();
    }

    @Test
    void popupWithOvershoot() {
        open(
                "{'id': 'panel', 'kind': 'rect', 'size': [300, 200], 'children': [{'id': 'title', 'kind': 'rect', 'size': [90, 20]}]}");
        desk.posing.recording().set(true);
        desk.set("panel", NodeFields.SCALE, Vec2.ZERO);
        desk.set("panel", NodeFields.OPACITY, 0);
        desk.playhead.seek(24);
        desk.set("panel", NodeFields.SCALE, new Vec2(1, 1));
        ease("BackOut");
        desk.playhead.seek(12);
        desk.set("panel", NodeFields.OPACITY, 255);
        desk.set("panel", NodeFields.CASCADE_OPACITY, true);

        desk.expectTracks(
                "panel: Spawn(Sequence(ScaleTo(0, 0), Ease(BackOut, ScaleTo(0.4, 1))), Sequence(FadeTo(0, 0), FadeTo(0.2, 255)))");
        assertThat(desk.poseAt(0).scale(0).x()).isCloseTo(0, within(0.005f));
        assertThat(desk.poseAt(14).scale(0).x()).isCloseTo(1.10f, within(0.005f));
        assertThat(desk.poseAt(24).scale(0).x()).isCloseTo(1, within(0.005f));
        assertThat(desk.poseAt(0).shownOpacity(1)).isZero();
        assertThat(desk.poseAt(12).shownOpacity(1)).isEqualTo(255);
    }

    @Test
    void coinsToTheHud() {
        List<String> coins = List.of("coin1", "coin2", "coin3", "coin4", "coin5");
        open(IntStream.range(0, 5)
                        .mapToObj(n -> "{'id': '%s', 'kind': 'ellipse', 'size': [20, 20], 'position': [%d, 90]},"
                                .formatted(coins.get(n), 100 + 70 * n))
                        .collect(Collectors.joining())
                + "{'id': 'hud', 'position': [880, 600]}");
        Vec2 hud = new Vec2(880, 600);
        add("coin1", Catalog.MOVE_TO);
        change(move -> move.withType(Catalog.BEZIER_TO)
                .with(Fields.CONTROL1, new Vec2(100, 400))
                .with(Fields.CONTROL2, new Vec2(500, 600))
                .with(Fields.END, hud));
        ease("SineIn");
        goToSelectionsEnd();
        add("coin1", Catalog.CALL_FUNC);
        change(call -> call.with(Fields.NAME, "coin"));
        add("coin1", Catalog.REMOVE_SELF);
        String copied = ClipboardEdits.copy(desk.timeline(), allItems()).orElseThrow();
        desk.edit((timeline, selected) -> ClipboardEdits.paste(
                        timeline, copied, false, coins.subList(1, 5), OptionalDouble.empty(), Work.unlimited())
                .edit());
        desk.edit((timeline, selected) -> Moving.stagger(timeline, allItems(), 0.1));

        desk.expectTracks(IntStream.range(0, 5)
                .mapToObj(n ->
                        "%s: Sequence(%s Ease(SineIn, BezierTo(0.5, [100, 400], [500, 600], [880, 600])), CallFunc(coin), RemoveSelf)"
                                .formatted(coins.get(n), n == 0 ? "" : "_0." + n))
                .collect(Collectors.joining(";")));
        List<FiredEvent> events = desk.state.preview().frames().events(0, 100);
        assertThat(events).extracting(FiredEvent::frame).containsExactly(30, 36, 42, 48, 54);
        for (FiredEvent event : events) {
            Pose pose = desk.poseAt(event.frame());
            assertThat(pose.position(event.node()).x()).isCloseTo(hud.x(), within(0.01f));
            assertThat(pose.position(event.node()).y()).isCloseTo(hud.y(), within(0.01f));
            assertThat(pose.isAttached(event.node())).isFalse();
        }
    }

    @Test
    void buttonPress() {
        open("{'id': 'button', 'kind': 'rect', 'size': [200, 60]}");
        desk.recordingAt(3).set("button", NodeFields.SCALE, new Vec2(0.9f, 0.9f));
        desk.set("button", NodeFields.COLOR, Rgb.of(0xcccccc));
        desk.playhead.seek(15);
        desk.set("button", NodeFields.COLOR, Rgb.WHITE);
        desk.set("button", NodeFields.SCALE, new Vec2(1, 1));
        ease("ElasticOut");
        desk.edit(
                (timeline, selected) -> Resizing.dragEnd(timeline, desk.item(0).id(), 0.1, true));
        assertThat(List.of(desk.item(1).start(), desk.item(3).start())).containsOnly(0.1);
        desk.editing.undo();

        desk.expectTracks(
                "button: Spawn(Sequence(ScaleTo(0.05, 0.9), Ease(ElasticOut, ScaleTo(0.2, 1))), Sequence(TintTo(0.05, #cccccc), TintTo(0.2, #ffffff)))");
        assertThat(desk.poseAt(3).scale(0).x()).isCloseTo(0.9f, within(0.005f));
        assertThat(desk.poseAt(5).scale(0).x()).isCloseTo(1.03f, within(0.0051f));
        assertThat(desk.poseAt(15).scale(0).x()).isCloseTo(1, within(0.005f));
        assertThat(desk.poseAt(15).color(0)).isEqualTo(Rgb.WHITE);
    }

    @Test
    void damageNumber() {
        open("{'id': 'dmg', 'kind': 'label', 'text': '12', 'size': [30, 20], 'position': [400, 300]}");
        desk.recordingAt(48).set("dmg", NodeFields.POSITION, new Vec2(400, 380));
        ease("CubicOut");
        desk.set("dmg", NodeFields.OPACITY, 0);
        desk.edit((timeline, selected) ->
                Resizing.dragStart(timeline, selected.iterator().next(), 0.5));
        add("dmg", Catalog.REMOVE_SELF);
        desk.playhead.seek(Playhead.REST);
        desk.set("dmg", NodeFields.POSITION, new Vec2(100, 100));

        desk.expectTracks(
                "dmg: Spawn(Ease(CubicOut, MoveBy(0.8, [0, 80])), Sequence(_0.5, FadeTo(0.3, 0), RemoveSelf))");
        assertThat(desk.poseAt(48).position(0)).isEqualTo(new Vec2(100, 180));
        assertThat(desk.poseAt(48).opacity(0)).isZero();
        assertThat(desk.poseAt(48).isAttached(0)).isFalse();
        assertThat(desk.poseAt(47).isAttached(0)).isTrue();
    }

    @Test
    void walkingCharacter() {
        open("{'id': 'hero', 'kind': 'sprite', 'image': 'art/red.png', 'position': [200, 200]}");
        String walk = "Animate(['art/red.png', 'art/blue.png'], 0.0833)";
        desk.edit((timeline, selected) -> Insertion.at(timeline, "hero", Trees.action(walk), 0));
        desk.edit((timeline, selected) -> WrapperEdits.setForever(timeline, selected, true));
        add("hero", Catalog.MOVE_BY);
        long move = desk.item(1).id();
        change(block -> block.with(Fields.DELTA, new Vec2(400, 0)));
        desk.edit((timeline, selected) -> Resizing.setDuration(timeline, move, 2, false));
        goToSelectionsEnd();
        add("hero", Catalog.FLIP_X);
        desk.editing.selectBlocks(List.of(move));
        desk.edit((timeline, selected) ->
                Reversing.appendReverse(timeline, selected, TraceComparison.ASSETS, Work.unlimited()));
        goToSelectionsEnd();
        add("hero", Catalog.FLIP_X);
        desk.edit((timeline, selected) -> WrapperEdits.setForever(
                timeline, List.of(timeline.tracks().get(1).id()), true));

        desk.expectTracks(
                "hero: RepeatForever(" + walk
                        + "); hero: RepeatForever(Sequence(MoveBy(2, [400, 0]), FlipX(true), MoveBy(2, [-400, 0]), FlipX(false)))");
        assertThat(Stream.of(120, 121, 240, 241).map(frame -> desk.poseAt(frame).isFlippedX(0)))
                .containsExactly(false, true, true, false);
        assertThat(desk.poseAt(240).position(0).x()).isCloseTo(200, within(0.01f));
    }
}
