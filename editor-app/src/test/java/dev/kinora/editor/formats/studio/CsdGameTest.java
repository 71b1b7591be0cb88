package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.NodeFields;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An import must fit the nodes that {@code CSLoader} returns, and the folder from which it loads their art. */
class CsdGameTest extends CsdTestBase {
    private static String fade(int tag) {
        return timeline(tag, "Alpha", key(0, "Value='0'"), key(10, "Value='255'"));
    }

    private static String children(String nodes) {
        return "<Children>" + nodes + "</Children>";
    }

    private static Map<String, List<String>> paths(Imported imported) {
        return ActionExport.of(imported.document()).targets();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Node", "Layer", "Scene"})
    void pathsStartBelowTheFilesOwnNode(String type) throws Exception {
        String xml = file(fade(1) + fade(7), node("SingleNode", "spark", "ActionTag='1'", ""))
                .replace("Type='Node'", "Type='" + type + "'")
                .replace("<ObjectData ", "<ObjectData ActionTag='7' ");
        assertThat(paths(imported(xml))).isEqualTo(Map.of("Node", List.of(), "spark", List.of("spark")));
    }

    @Test
    void anAdditiveSparkWithKeyedPicturesKeepsItsPathItsBlendAndItsFrames() throws Exception {
        Imported imported = read(Path.of("src/test/resources/faults/game/Spark.csd"));

        assertThat(paths(imported)).isEqualTo(Map.of("spark", List.of("spark")));
        assertThat(DocumentWriter.write(imported.document()))
                .containsIgnoringWhitespaces("\"blend\": [770, 1]")
                .contains("glow.png", "coin-1.png");
    }

    @Test
    void aNestedFileIsOneNodeAndNoRoot() throws Exception {
        write("hero.csd", file("", node("SingleNode", "arm", "", "")));
        NodeTree nodes =
                imported(file("", nest("hero", 1, "hero.csd", ""))).document().nodes();
        assertThat(nodes.namePath(nodes.indexOf("hero.arm"))).containsExactly("hero", "arm");
        assertThat(nodes.all()).filteredOn(node -> node.get(NodeFields.ROOT)).hasSize(1);
    }

    @Test
    void aViewsChildrenLieRightBelowItAndKeyedOnesKeepTheGamesCoordinates() throws Exception {
        String item = node("SingleNode", "item", "ActionTag='1'", "<Position X='0' Y='90'/>");
        String view = node(
                "ScrollView",
                "view",
                "",
                "<Size X='50' Y='40'/><InnerNodeSize Width='50' Height='100'/>" + children(item));
        Imported imported =
                imported(file(timeline(1, "Position", key(0, "X='0' Y='90'"), key(9, "X='5' Y='90'")), view));
        assertThat(paths(imported)).isEqualTo(Map.of("item", List.of("view", "item")));
        assertThat(find(imported, "item").get(NodeFields.POSITION)).isEqualTo(new Vec2(0, 90));
        assertThat(notes(imported)).containsExactly("view not-scrolled");
    }

    @Test
    void aWidgetsPartLeavesItsNameToARealChild() throws Exception {
        String child = children(node("SingleNode", "color", "", ""));
        Imported imported = imported(file("", node("Panel", "panel", "ComboBoxIndex='1'", child)));
        assertThat(find(imported, "panel").children())
                .extracting(NodeSpec::name)
                .containsExactly("panel.color", "color");
    }

    @Test
    void resourcesIsTheFolderThatThePathsStartFrom() throws Exception {
        png("game/cocosstudio/art/a.png", 4, 4);
        Path file = write("game/cocosstudio/ui/main.csd", file("", sprite("a", 1, "art/a.png")));
        assertThat(read(file).document().settings().get(GameSettings.RESOURCES)).isEqualTo("game/cocosstudio");
        assertThat(new StudioImporter()
                        .read(file, ImportOptions.DEFAULT)
                        .document()
                        .settings()
                        .get(GameSettings.RESOURCES))
                .isEqualTo("..");
    }
}
