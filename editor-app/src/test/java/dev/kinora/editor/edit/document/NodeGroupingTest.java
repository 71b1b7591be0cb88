package dev.kinora.editor.edit.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.Trees;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.ParameterValue;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeGroupingTest {
    private static final String NODES = """
            {'id': 'layer', 'position': [30, 10], 'rotation': 20, 'scale': 2, 'cascadeOpacity': true, 'children': [
              {'id': 'a', 'kind': 'rect', 'size': [40, 40], 'position': [100, 100], 'z': 3},
              {'id': 'b', 'kind': 'rect', 'size': [80, 20], 'position': [200, 150], 'z': 3,
               'children': [{'id': 'hat', 'position': [5, 5]}]},
              {'id': 'shelf', 'position': [70, 0], 'children': [{'id': 'c', 'position': [9, 9]}]},
              {'id': 'tilted', 'rotation': 30, 'children': [{'id': 'd', 'position': [9, 9]}]}]}""";

    private static Document document(String tracks) {
        return Trees.document(NODES, tracks)
                .mapAnimations(
                        animation -> animation.withParameters(Map.of("goal", ParameterValue.of(new Vec2(9, 70)))));
    }

    private static NodeGrouping grouping(Document document, String... ids) {
        return new NodeGrouping(
                document,
                Set.of(ids),
                each -> new FrameCache(TraceComparison.ASSETS)
                        .framesOf(each, AnimationSpec.of("", List.of()))
                        .rest());
    }

    private static NodeSpec groupWithSameMotion(Document before, String... ids) {
        NodeGrouping grouping = grouping(before, ids);
        assertThat(grouping.obstacle()).isEmpty();
        Document after = TraceComparison.reopened(grouping.into(NewNodes.of(NodeKind.NODE, "group", before.nodes())));
        assertThat(after.animations().get(0).parameters())
                .isEqualTo(before.animations().get(0).parameters());
        List<Pose> old = TraceComparison.play(before, before.animations().get(0), 130);
        List<Pose> grouped = TraceComparison.play(after, after.animations().get(0), 130);
        for (int frame = 0; frame < old.size(); frame++) {
            for (int node = 0; node < before.nodes().size(); node++) {
                int same = after.nodes().indexOf(before.nodes().get(node).id());
                assertThat(grouped.get(frame).isOnStage(same))
                        .isEqualTo(old.get(frame).isOnStage(node));
                if (!old.get(frame).isOnStage(node)) {
                    continue;
                }
                Vec2 was = old.get(frame).world(node).apply(new Vec2(10, 20));
                Vec2 is = grouped.get(frame).world(same).apply(new Vec2(10, 20));
                assertThat(is.x()).isCloseTo(was.x(), within(0.01f));
                assertThat(is.y()).isCloseTo(was.y(), within(0.01f));
                assertThat(grouped.get(frame).shownOpacity(same))
                        .isEqualTo(old.get(frame).shownOpacity(node));
            }
        }
        return after.nodes().find("group").orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sequence(MoveTo(1, [5, 6]), Place([70, 80]), JumpTo(1, [0, 0], 30, 2)); hat: MoveTo(1, [1, 2])",
                "Spawn(A, BezierTo(1, [0, 9], [50, 90], [300, 0])); b: BezierBy(1, [0, 9], [50, 90], [300, 0])",
                "CatmullRomTo(1, [[0, 0], [50, 9], [7, 80]]); b: CardinalSplineTo(1, [[0, 0], [50, 9]], 0.5)",
                "CatmullRomBy(1, [[0, 0], [50, 9], [7, 80]]); layer: Spawn(B, FadeOut(1))",
                "c: TargetedAction(a, MoveTo(1, [5, 6])); TargetedAction(c, MoveTo(1, [5, 6]))",
                "RunAction(RepeatForever(Sequence(Place([1, 1]), A)))",
                "MoveTo(1, $goal); b: MoveBy(1, $goal)",
                "A; layer: Follow(a)",
                "c: A; Follow(c)"
            })
    void thePivotIsAtTheMiddleAndNothingMoves(String tracks) {
        NodeSpec group = groupWithSameMotion(document(tracks), "a", "b", "hat");
        assertThat(group.get(NodeFields.POSITION)).isEqualTo(new Vec2(160, 120));
        assertThat(group.get(NodeFields.Z)).isEqualTo(3);
        assertThat(group.children()).extracting(NodeSpec::id).containsExactly("a", "b");
    }

    @Test
    void nodesOfOtherParentsJoinOnlyIfTheyMoveTheSame() {
        groupWithSameMotion(document("c: MoveTo(1, [5, 6]); d: FadeOut(1); layer: A"), "a", "c", "d");
        assertThat(grouping(document("shelf: A"), "a", "c").obstacle()).contains("c");
        assertThat(grouping(document("c: MoveTo(1, $goal)"), "a", "c").obstacle())
                .contains("c");
        assertThat(grouping(document("layer: FadeOut(1)"), "a", "c").obstacle()).contains("c");
        assertThat(grouping(document("d: A"), "a", "d").obstacle()).contains("d");
    }

    @Test
    void anySelectionOfARandomDocumentKeepsItsMotion() {
        int grouped = 0;
        for (int seed = 0; seed < 60; seed++) {
            Document document = new RandomDocuments(seed).document();
            Random random = new Random(seed);
            String[] ids = random.ints(2, 0, document.nodes().size())
                    .distinct()
                    .mapToObj(node -> document.nodes().get(node).id())
                    .toArray(String[]::new);
            if (grouping(document, ids).obstacle().isEmpty()) {
                groupWithSameMotion(document, ids);
                grouped++;
            }
        }
        assertThat(grouped).isGreaterThan(20);
    }
}
