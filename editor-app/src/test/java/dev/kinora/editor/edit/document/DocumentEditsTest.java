package dev.kinora.editor.edit.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.Trees;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.ParameterValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentEditsTest {
    private static final String FAMILY = "{'id': 'a', 'children': [{'id': 'hat1'}]}, {'id': 'b'}";

    private static List<String> ids(Document document) {
        return document.nodes().all().stream().map(NodeSpec::id).toList();
    }

    private static void expectTracks(Document document, String tracks) {
        assertThat(document.animations().get(0).tracks()).isEqualTo(Trees.tracks(tracks));
        assertThat(TraceComparison.reopened(document)).isEqualTo(document);
    }

    private static Pose rest(Document document) {
        return new FrameCache(TraceComparison.ASSETS)
                .framesOf(document, AnimationSpec.of("", List.of()))
                .rest();
    }

    @Test
    void renamingRewritesEveryReferenceEvenInASwap() {
        Document document =
                Trees.document(FAMILY, "Sequence(TargetedAction(b, A), RunAction(Follow(hat1))); b: Follow(a)");
        Document renamed = NodeEdits.rename(document, Map.of("a", "b", "b", "a", "hat1", "cap"));
        assertThat(ids(renamed)).containsExactly("b", "cap", "a");
        expectTracks(renamed, "b: Sequence(TargetedAction(a, A), RunAction(Follow(cap))); a: Follow(b)");
    }

    @Test
    void aDuplicateHasTracksOfItsOwnThatNameItsOwnChildren() {
        Document document = Trees.document(FAMILY, "Spawn(TargetedAction(hat1, A), TargetedAction(b, B)); hat1: C");
        NodeCopies.Pasted pasted = NodeCopies.duplicate(document, Set.of("a", "hat1"));
        assertThat(pasted.roots()).containsExactly("a2");
        assertThat(ids(pasted.document())).containsExactly("a", "hat1", "a2", "hat2", "b");
        expectTracks(
                pasted.document(),
                "Spawn(TargetedAction(hat1, A), TargetedAction(b, B)); hat1: C; a2: Spawn(TargetedAction(hat2, A), TargetedAction(b, B)); hat2: C");
        List<Long> blocks = new ArrayList<>();
        pasted.document()
                .animations()
                .get(0)
                .tracks()
                .forEach(track -> track.action().forEach(action -> blocks.add(action.id())));
        assertThat(blocks).doesNotHaveDuplicates();
    }

    @Test
    void aPasteIntoAnotherDocumentBringsItsAnimationAndParameters() {
        Document source = Trees.document(FAMILY, "b: MoveBy(1, $way)")
                .mapAnimations(animation -> animation.withParameters(Map.of("way", ParameterValue.of(new Vec2(9, 0)))));
        Document copy = TraceComparison.reopened(NodeCopies.copy(source, Set.of("b")));
        assertThat(NodeCopies.paste(Document.EMPTY, copy, TreePosition.LAST_ROOT)
                        .document()
                        .animations())
                .isEqualTo(source.animations());
        assertThat(NodeCopies.paste(Trees.document("{'id': 'x'}", ""), copy, TreePosition.inside("x"))
                        .document()
                        .animations())
                .isEqualTo(source.animations());
    }

    @Test
    void deletingTakesDescendantsAndTracksAndLeavesGaps() {
        Document document = Trees.document(FAMILY, "A; hat1: B; b: Follow(a); b: Sequence(TargetedAction(hat1, A), E)");
        Document left = NodeEdits.delete(document, Set.of("a"));
        assertThat(ids(left)).containsExactly("b");
        expectTracks(left, "b: Sequence(_1, E)");
    }

    @Test
    void deletingLeavesNoTrackThatOnlyWaits() {
        Document document = Trees.document(
                FAMILY, "b: RepeatForever(TargetedAction(a, A)); b: Sequence(_1, RunAction(Follow(a))); b: _2");
        expectTracks(NodeEdits.delete(document, Set.of("a")), "b: _2");
    }

    @Test
    void reparentingKeepsANodeInPlaceUnderAnyParents() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            NodeSpec moved = crooked("moved", random);
            Document document = Document.EMPTY.withNodes(new NodeTree(List.of(
                    crooked("old", random).withChildren(List.of(moved)),
                    crooked("outer", random).withChildren(List.of(crooked("new", random))))));
            TreePosition slot = seed % 4 == 0 ? TreePosition.LAST_ROOT : TreePosition.inside("new");
            Document after = Reparenting.move(document, Set.of("moved"), slot, rest(document));
            assertThat(ids(after)).containsExactly("old", "outer", "new", "moved");
            for (Vec2 corner : List.of(Vec2.ZERO, new Vec2(40, 0), new Vec2(0, 30))) {
                Vec2 off = rest(after)
                        .world(3)
                        .apply(corner)
                        .minus(rest(document).world(1).apply(corner));
                assertThat(Math.hypot(off.x(), off.y())).as("seed %d", seed).isLessThan(0.05);
            }
        }
    }

    private static NodeSpec crooked(String id, Random random) {
        float turn = random.nextInt(-180, 180);
        return NodeSpec.of(id, NodeKind.RECT)
                .with(NodeFields.SIZE, new Vec2(40, 30))
                .with(NodeFields.POSITION, new Vec2(random.nextInt(300), random.nextInt(300)))
                .with(NodeFields.ROTATION, new Vec2(turn, turn + random.nextInt(20)))
                .with(NodeFields.SKEW, new Vec2(random.nextInt(-30, 30), random.nextInt(-20, 20)))
                .with(
                        NodeFields.SCALE,
                        new Vec2(random.nextBoolean() ? -0.7f : 1.5f, random.nextBoolean() ? -1 : 0.8f));
    }

    @Test
    void aNodeCannotMoveIntoItselfButCanAmongItsSiblings() {
        Document document = Trees.document(FAMILY, "");
        assertThat(Reparenting.isPossible(document.nodes(), Set.of("a"), TreePosition.inside("hat1")))
                .isFalse();
        assertThat(ids(Reparenting.move(
                        document, Set.of("b"), TreePosition.before(document.nodes(), "a"), rest(document))))
                .containsExactly("b", "a", "hat1");
        assertThat(Reparenting.move(document, Set.of("a"), TreePosition.before(document.nodes(), "a"), rest(document)))
                .isEqualTo(document);
    }

    @Test
    void pathsReachTheSameFilesFromAnotherFolder(@TempDir Path folder) {
        Document document = Trees.document(
                "{'id': 'a', 'kind': 'sprite', 'image': 'art/hero.plist#walk/../1.png'}, {'id': 'b', 'kind': 'label', 'font': 'fonts/big.ttf'},"
                        + "{'id': 'c', 'kind': 'label', 'font': 'Arial'}",
                "Animate(['../shared/x.png'], 0.1)");
        Document moved = PicturePaths.moved(document, folder.resolve("game"), folder.resolve("game/art"));
        assertThat(PicturePaths.all(moved))
                .containsExactly("hero.plist#walk/../1.png", "../fonts/big.ttf", "../../shared/x.png");
        assertThat(PicturePaths.moved(moved, folder.resolve("game/art"), folder.resolve("game")))
                .isEqualTo(document);
    }

    @Test
    void aDuplicatedAnimationGetsAFreeName() {
        Document document = Trees.document("A");
        Document twice =
                AnimationEdits.duplicate(document, document.animations().get(0));
        assertThat(twice.animations()).extracting(AnimationSpec::name).containsExactly("main", "main2");
        assertThat(AnimationEdits.delete(twice, 1)).isEqualTo(document);
    }
}
