package dev.kinora.editor.edit.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.tuple;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.TrialPose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Each property runs on seeded scenes in which two nodes lie under different nested, skewed and flipped parents. */
class HandlesTest {
    private static final Assets ASSETS = new Assets(Path.of("."));
    private static final Viewport VIEW = new Viewport(2, 40, 700);
    private static final int SCENES = 150;
    private static final int OTHER = 2;
    private static final int LEAD = 5;

    private static Pose poseOf(Document document) {
        return new FrameCache(ASSETS)
                .framesOf(document, AnimationSpec.of("none", List.of()))
                .rest();
    }

    private static void forEachScene(BiConsumer<DraggedNodes, Random> property) {
        for (int seed = 0; seed < SCENES; seed++) {
            Random random = new Random(seed * 7919L);
            Document document = Document.EMPTY.withNodes(new NodeTree(List.of(
                    node("a", random, node("b", random, node("other", random))),
                    node("c", random, node("d", random, node("lead", random))))));
            Set<String> selected = new LinkedHashSet<>(List.of("other", "lead"));
            DraggedNodes dragged = DraggedNodes.of(poseOf(document), selected).orElseThrow();
            assertThatCode(() -> property.accept(dragged, random))
                    .as("seed %d", seed)
                    .doesNotThrowAnyException();
        }
    }

    private static NodeSpec node(String id, Random random, NodeSpec... children) {
        float turn = random.nextInt(720) - 360;
        return NodeSpec.of(id, NodeKind.RECT)
                .with(NodeFields.POSITION, pair(random, 200))
                .with(NodeFields.SIZE, new Vec2(80, 60).plus(pair(random, 20)))
                .with(NodeFields.ANCHOR, new Vec2(0.2f, 0.3f).plus(pair(random, 0.1f)))
                .with(NodeFields.ROTATION, new Vec2(turn, turn + random.nextInt(30)))
                .with(NodeFields.SKEW, pair(random, 15))
                .with(NodeFields.SCALE, new Vec2(factor(random), factor(random)))
                .withChildren(List.of(children));
    }

    private static float factor(Random random) {
        return (random.nextBoolean() ? 1 : -1) * random.nextFloat(0.7f, 1.4f);
    }

    private static Vec2 pair(Random random, float reach) {
        return new Vec2(random.nextFloat(-reach, reach), random.nextFloat(-reach, reach));
    }

    private static DragInput input(Vec2 from, Vec2 to, boolean locked) {
        return new DragInput(from, to, VIEW.zoom(), locked, true, 0);
    }

    private static Pose with(Pose start, Field<Vec2> field, Map<String, Vec2> values) {
        Pose pose = start;
        for (Map.Entry<String, Vec2> value : values.entrySet()) {
            pose = new TrialPose(pose)
                    .set(value.getKey(), field, value.getValue())
                    .pose();
        }
        return pose;
    }

    private static Vec2 travel(DraggedNodes dragged, Pose after, int node) {
        return DraggedNodes.anchorOf(after, node).minus(DraggedNodes.anchorOf(dragged.pose(), node));
    }

    private static void assertNear(Vec2 actual, Vec2 expected, double reach) {
        assertThat(PlaneGeometry.distance(actual, expected))
                .as("%s from %s", actual, expected)
                .isLessThan(reach);
    }

    private static double cross(Vec2 one, Vec2 other) {
        return PlaneGeometry.dot(
                PlaneGeometry.withLength(one, 1), PlaneGeometry.withLength(new Vec2(other.y(), -other.x()), 1));
    }

    @Test
    void movedNodesFollowThePointerTogether() {
        forEachScene((dragged, random) -> {
            Vec2 offset = pair(random, 150);
            Pose after = with(
                    dragged.pose(),
                    NodeFields.POSITION,
                    Translation.byDrag(dragged, Axis.BOTH, input(Vec2.ZERO, offset, false)));
            assertNear(travel(dragged, after, LEAD), offset, 2.5 / VIEW.zoom());
            assertNear(travel(dragged, after, OTHER), travel(dragged, after, LEAD), 0.01);
        });
    }

    @Test
    void anArrowOrALockChangesOneNumberOfThePosition() {
        forEachScene((dragged, random) -> {
            Gizmo gizmo = new Gizmo(dragged, Tool.MOVE, VIEW);
            Gizmo.Handle arrow = gizmo.handles().get(1 + random.nextInt(2));
            assertThat(gizmo.handleAt(PlaneGeometry.between(gizmo.centre(), arrow.at(), 0.7)))
                    .contains(arrow);
            Vec2 tip = VIEW.toStage(arrow.at());
            Map<String, Vec2> byArrow = Translation.byDrag(dragged, arrow.axis(), input(dragged.anchor(), tip, false));
            Vec2 change = byArrow.get("lead").minus(dragged.pose().position(LEAD));

            assertThat(arrow.axis() == Axis.X ? change.y() : change.x()).isZero();
            assertNear(
                    DraggedNodes.anchorOf(with(dragged.pose(), NodeFields.POSITION, byArrow), LEAD),
                    tip,
                    1.5 / VIEW.zoom());
            assertThat(Translation.byDrag(dragged, Axis.BOTH, input(dragged.anchor(), tip, true)))
                    .isEqualTo(byArrow);
        });
    }

    @Test
    void theGridTakesTheAnchorOnTheStage() {
        forEachScene((dragged, random) -> {
            DragInput input = new DragInput(
                    dragged.anchor(), new Vec2(300, 200).plus(pair(random, 9)), VIEW.zoom(), false, false, 20);
            Pose after = with(dragged.pose(), NodeFields.POSITION, Translation.byDrag(dragged, Axis.BOTH, input));
            assertNear(DraggedNodes.anchorOf(after, LEAD), new Vec2(300, 200), 0.01);
        });
    }

    @Test
    void aTurnedPointStaysOnTheLineToThePointerAndAllTurnOneWay() {
        forEachScene((dragged, random) -> {
            Vec2 taken = HitTester.corners(dragged.pose(), LEAD).get(2);
            Vec2 ray = taken.minus(dragged.anchor());
            Vec2 pointer = ray.plus(new Vec2(ray.y(), -ray.x()).times(random.nextFloat(0.2f, 0.6f)));
            Pose after = with(
                    dragged.pose(),
                    NodeFields.ROTATION,
                    new Rotation(dragged).byDrag(input(taken, dragged.anchor().plus(pointer), false)));

            Vec2 turned = HitTester.corners(after, LEAD).get(2).minus(dragged.anchor());
            assertNear(PlaneGeometry.withLength(turned, 1), PlaneGeometry.withLength(pointer, 1), 0.01);
            Vec2 other = DraggedNodes.anchorOf(after, OTHER);
            assertThat(cross(
                                    HitTester.corners(dragged.pose(), OTHER)
                                            .get(2)
                                            .minus(other),
                                    HitTester.corners(after, OTHER).get(2).minus(other))
                            * cross(ray, pointer))
                    .isPositive();
        });
    }

    @Test
    void fullTurnsCountAndLockedAnglesAreMultiplesOf15() {
        forEachScene((dragged, random) -> {
            Rotation rotation = new Rotation(dragged);
            Vec2 from = dragged.anchor().plus(new Vec2(0, 50));
            Map<String, Vec2> angles = Map.of();
            for (int degrees = 0; degrees <= 720; degrees += 20) {
                double angle = Math.toRadians(degrees);
                Vec2 ray = new Vec2((float) Math.sin(angle), (float) Math.cos(angle));
                angles = rotation.byDrag(input(from, dragged.anchor().plus(ray.times(50)), false));
            }
            assertThat(angles.get("lead").x() - dragged.pose().rotation(LEAD).x())
                    .isEqualTo(dragged.parentSpace().determinant() > 0 ? 720 : -720);
            Vec2 locked = rotation.byDrag(input(from, from.plus(pair(random, 30)), true))
                    .get("lead");
            assertThat(Math.abs(locked.x() % 15)).isZero();
        });
    }

    @Test
    void aCornerFollowsThePointerOrKeepsTheRatio() {
        forEachScene((dragged, random) -> {
            Vec2 corner = HitTester.corners(dragged.pose(), LEAD).get(2);
            Vec2 pointer = corner.plus(pair(random, 60));
            Pose free = with(
                    dragged.pose(), NodeFields.SCALE, Scaling.byCorner(dragged, corner, input(corner, pointer, false)));
            // Scales are rounded to hundredths, of a lever that is at most 200 long here.
            assertNear(HitTester.corners(free, LEAD).get(2), pointer, 1.5);

            Vec2 twice = PlaneGeometry.between(dragged.anchor(), corner, 2);
            Map<String, Vec2> locked = Scaling.byCorner(dragged, corner, input(corner, twice, true));
            assertNear(locked.get("lead"), dragged.pose().scale(LEAD).times(2), 0.01);
            assertNear(locked.get("other"), dragged.pose().scale(OTHER).times(2), 0.01);
        });
    }

    @Test
    void aMovedAnchorReachesThePointerAndTheNodeStays() {
        forEachScene((dragged, random) -> {
            Vec2 pointer = dragged.anchor().plus(pair(random, 50));
            Vec2 anchor = Anchoring.byDrag(dragged, input(dragged.anchor(), pointer, false));
            Pose after = poseOf(Document.EMPTY
                    .withNodes(dragged.pose().nodes())
                    .updateNode(
                            "lead",
                            node -> node.with(NodeFields.ANCHOR, anchor)
                                    .with(NodeFields.POSITION, Anchoring.positionFor(dragged.pose(), "lead", anchor))));
            assertNear(DraggedNodes.anchorOf(after, LEAD), pointer, 0.3);
            for (int corner = 0; corner < 4; corner++) {
                assertNear(
                        HitTester.corners(after, LEAD).get(corner),
                        HitTester.corners(dragged.pose(), LEAD).get(corner),
                        0.01);
            }
        });
    }

    @Test
    void aScaleOfZeroCanBeDraggedOpenButNothingInsideItIsHeld() {
        Pose pose = poseOf(TestDocuments.of(
                "{'id': 'flat', 'kind': 'rect', 'size': [9, 9], 'scale': 0, 'children': [{'id': 'inner'}]}"));
        assertThat(DraggedNodes.of(pose, Set.of("inner"))).isEmpty();
        DraggedNodes dragged = DraggedNodes.of(pose, Set.of("inner", "flat")).orElseThrow();
        Vec2 arm = new Vec2(30, 0);
        assertThat(Scaling.byArm(dragged, arm, Axis.X, input(arm, arm.times(1.5f), true)))
                .isEqualTo(Map.of("flat", new Vec2(0.5f, 0.5f)));
    }

    @Test
    void aBoxLeavesBackdropsAndWhatItBeganOn() {
        Picking picking = new Picking(poseOf(TestDocuments.of("""
                {'id': 'sky', 'kind': 'rect', 'size': [1000, 700], 'anchor': [0, 0]},
                {'id': 'table', 'kind': 'rect', 'size': [400, 200], 'anchor': [0, 0]},
                {'id': 'cup', 'kind': 'rect', 'size': [20, 20], 'position': [100, 100]},
                {'id': 'haze', 'kind': 'rect', 'size': [960, 640], 'anchor': [0, 0], 'opacity': 40}""")), new Vec2(960, 640), ASSETS, Set.of());

        assertThat(picking.inBox(new Vec2(50, 50), new Vec2(95, 95))).containsExactly("cup");
        assertThat(picking.inBox(new Vec2(-9, 300), new Vec2(95, 95))).containsExactly("table", "cup");
        assertThat(picking.inBox(new Vec2(-9, -9), new Vec2(1010, 710))).hasSize(4);
        assertThat(picking.clicked(new Vec2(100, 100), Set.of())).contains("cup");
        assertThat(picking.dragsSelection(new Vec2(600, 400), Set.of("sky"))).isFalse();
    }

    @Test
    void ghostsLieEvenlyOrAtBlockEdgesWithinTheAnimation() {
        Document document = TestDocuments.of(
                "{'id': 'a'}",
                TestDocuments.track("a", TestDocuments.sequence(TestDocuments.move(0.25), TestDocuments.move(0.5))));
        Timeline timeline = Timeline.of(document, document.animations().get(0));

        assertThat(new OnionSkin(3, 4, false).ghosts(6, 15, timeline, "a"::equals))
                .extracting(OnionSkin.Ghost::frame, OnionSkin.Ghost::step)
                .containsExactly(tuple(14, 2), tuple(2, -1), tuple(10, 1));
        assertThat(new OnionSkin(3, 4, true).ghosts(15, 45, timeline, "a"::equals))
                .extracting(OnionSkin.Ghost::frame)
                .containsExactly(0, 45);
    }
}
