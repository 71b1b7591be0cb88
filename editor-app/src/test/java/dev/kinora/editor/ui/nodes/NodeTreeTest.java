package dev.kinora.editor.ui.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.NodeFields;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class NodeTreeTest extends EditorWindowTestBase {
    private Node row(String id) {
        settle();
        return onFx(() -> lookup("#node-tree .tree-cell")
                .match(cell -> cell.isVisible() && id.equals(((Cell<?>) cell).getItem()))
                .query());
    }

    private List<String> ids() {
        return document().nodes().all().stream().map(NodeSpec::id).toList();
    }

    @Test
    void anotherDocumentShowsItsFirstNode() throws IOException {
        String many = IntStream.range(0, 60)
                .mapToObj(index -> "{'id': 'n" + index + "'}")
                .collect(Collectors.joining(", ", "{'kinora': 1, 'nodes': [", "]}"));
        open(many);
        interact(() -> lookup("#node-tree").queryAs(TreeView.class).scrollTo(59));
        settle();
        VirtualFlow<?> flow = lookup("#node-tree .virtual-flow").query();
        assertThat(onFx(() -> flow.getFirstVisibleCell().getIndex())).isPositive();

        open(many.replace("n59", "last"));
        settle();

        assertThat(onFx(() -> flow.getFirstVisibleCell().getIndex())).isZero();
    }

    @Test
    void nodesAreRenamedReparentedDuplicatedAndDeletedWithTheirTracks() throws IOException {
        open("""
                {'kinora': 1, 'nodes': [{'id': 'ship', 'position': [100, 50], 'scale': 2}, {'id': 'flag', 'kind': 'rect', 'position': [300, 250]}],
                 'animations': [{'name': 'a', 'tracks': [{'target': 'flag', 'action': {'type': 'FadeOut', 'duration': 1}}]}]}""");
        clickOn(row("flag")).type(KeyCode.F2);
        enter("sail");
        assertThat(animation().tracks()).extracting(Track::target).containsExactly("sail");

        drag(row("sail")).moveBy(30, 0).dropTo(row("ship"));
        settle();
        assertThat(document().nodes().roots()).hasSize(1);
        assertThat(document().nodes().get(1).get(NodeFields.POSITION))
                .as("in the same place on the stage")
                .isEqualTo(new Vec2(100, 100));

        shortcut(KeyCode.D);
        assertThat(animation().tracks()).extracting(Track::target).containsExactlyElementsOf(ids().subList(1, 3));
        type(KeyCode.DELETE);
        assertThat(ids()).containsExactly("ship", "sail");
        assertThat(animation().tracks()).hasSize(1);
    }

    @Test
    void shortcutsMoveANodeWhileTheTreeHasTheKeyboard() throws IOException {
        open("{'kinora': 1, 'nodes': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}]}");
        clickOn(row("c"));
        shortcut(KeyCode.UP);
        shortcut(KeyCode.UP);
        assertThat(ids()).containsExactly("c", "a", "b");
        shortcut(KeyCode.DOWN);
        shortcut(KeyCode.RIGHT);
        assertThat(document().nodes().get(0).children())
                .extracting(NodeSpec::id)
                .containsExactly("c");
        shortcut(KeyCode.LEFT);
        assertThat(document().nodes().roots()).extracting(NodeSpec::id).containsExactly("a", "c", "b");
        type(KeyCode.DOWN);
        settle();
        assertThat(onFx(() -> state().editing().selection().nodes())).containsExactly("b");
    }

    @Test
    void aNewGroupLiesAtTheMiddleOfItsNode() throws IOException {
        open("{'kinora': 1, 'nodes': [{'id': 'a', 'kind': 'rect', 'size': [20, 20], 'position': [300, 250]}]}");
        Node row = row("a");
        assertThat(onFx(() -> from(row).lookup(".eye").query().getOpacity()))
                .as("the eye shows before the pointer comes")
                .isPositive();
        clickOn(row("a"));
        settle();
        interact(() -> state().commands().run(NodeCommands.GROUP));
        assertThat(document().nodes().all())
                .extracting(node -> node.get(NodeFields.POSITION))
                .containsExactly(new Vec2(300, 250), Vec2.ZERO);
    }
}
