package dev.kinora.editor.edit.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** No edit may leave a node beside the root, or a second root. */
class RootEditsTest {
    private static final Document ROOTED = TestDocuments.of("""
            {'id': 'layer', 'root': true, 'position': [100, 50], 'scale': 2, 'children': [
              {'id': 'a', 'children': [{'id': 'hat', 'position': [5, 5]}]}, {'id': 'b'}]}""", TestDocuments.track("hat", TestDocuments.move(1)));

    private static Pose rest(Document document) {
        return new FrameCache(TraceComparison.ASSETS)
                .framesOf(document, AnimationSpec.of("", List.of()))
                .rest();
    }

    private static List<String> belowRoot(Document document) {
        assertThat(Checker.errors(document)).isEmpty();
        return document.nodes().rootNode().orElseThrow().children().stream()
                .map(NodeSpec::id)
                .toList();
    }

    @Test
    void aNodeAddedAtTheTopGoesInsideAndLiesWhereItWasDropped() {
        Document added = NewNodes.add(
                ROOTED, NodeSpec.of("c", NodeKind.NODE), TreePosition.LAST_ROOT, new Vec2(120, 90), rest(ROOTED));
        assertThat(belowRoot(added)).containsExactly("a", "b", "c");
        assertThat(added.nodes().find("c").orElseThrow().get(NodeFields.POSITION))
                .isEqualTo(new Vec2(10, 20));
    }

    @Test
    void aNodeMovedBesideTheRootStaysInside() {
        TreePosition above = TreePosition.before(ROOTED.nodes(), "layer");
        assertThat(belowRoot(Reparenting.move(ROOTED, Set.of("hat"), above, rest(ROOTED))))
                .containsExactly("hat", "a", "b");
        assertThat(belowRoot(Reparenting.move(ROOTED, Set.of("a"), above, rest(ROOTED))))
                .containsExactly("a", "b");
        assertThat(belowRoot(Reparenting.move(ROOTED, Set.of("a"), TreePosition.LAST_ROOT, rest(ROOTED))))
                .containsExactly("b", "a");
        assertThat(Reparenting.isPossible(ROOTED.nodes(), Set.of("layer"), TreePosition.LAST_ROOT))
                .isFalse();
    }

    @Test
    void aDuplicateOfTheRootLiesInsideAndOverIt() {
        Document doubled = NodeCopies.duplicate(ROOTED, Set.of("layer")).document();
        int copy = doubled.nodes().indexOf(belowRoot(doubled).get(2));
        assertThat(rest(doubled).world(copy)).isEqualTo(rest(doubled).world(0));
    }

    @Test
    void aPastedRootStaysOneOnlyInAnEmptyDocument() {
        Document copy = NodeCopies.copy(ROOTED, Set.of("layer"));
        Document emptied = NodeEdits.delete(ROOTED, Set.of("layer"));
        assertThat(NodeCopies.paste(emptied, copy, TreePosition.LAST_ROOT).document())
                .isEqualTo(ROOTED);
        assertThat(belowRoot(
                        NodeCopies.paste(ROOTED, copy, TreePosition.LAST_ROOT).document()))
                .hasSize(3);
        Document plain = NodeCopies.paste(TestDocuments.of("{'id': 'x'}"), copy, TreePosition.LAST_ROOT)
                .document();
        assertThat(plain.nodes().all()).noneMatch(node -> node.get(NodeFields.ROOT));
    }

    @Test
    void theRootCannotBeGroupedButItsChildrenCan() {
        assertThat(new NodeGrouping(ROOTED, Set.of("layer", "a"), RootEditsTest::rest).obstacle())
                .contains("layer");
        Document grouped = new NodeGrouping(ROOTED, Set.of("a", "b"), RootEditsTest::rest)
                .into(NodeSpec.of("group", NodeKind.NODE));
        assertThat(belowRoot(grouped)).containsExactly("group");
    }

    @Test
    void wrappingChangesNoPath() {
        Document several = TestDocuments.of(
                "{'id': 'root'}, {'id': 'b', 'root': true}", TestDocuments.track("b", TestDocuments.move(1)));
        Document wrapped = RootEdits.wrapAll(several);
        assertThat(belowRoot(wrapped)).containsExactly("root", "b");
        assertThat(ActionExport.of(wrapped).targets()).isEqualTo(Map.of("b", List.of("b")));
    }
}
