package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.files.DocumentFile;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportOntoTest extends CodeImportTestBase {
    private static final String SCENE = """
            {"kinora": 1, "engine": "axmol", "stage": {"width": 400, "height": 800}, "nodes": [
              {"id": "Layer", "root": true, "children": [
                {"id": "panel", "kind": "rect", "position": [5, 6], "color": "#102030", "children": [
                  {"id": "icon", "kind": "rect"},
                  {"id": "Button_Close", "kind": "rect", "editor": {"tag": 7}, "children": [
                    {"id": "Button_Close.title", "kind": "label", "text": "x"}]}]},
                {"id": "bar", "children": [{"id": "icon_2", "name": "icon", "kind": "rect"}]}]}],
             "animations": [{"name": "open", "tracks": [{"target": "panel", "action": {"type": "Show"}}]}]}
            """;

    private Path scene() throws IOException {
        return write("design/popup.kinora.json", SCENE);
    }

    private static List<String> targets(Document document) {
        return document.animations().stream()
                .skip(1)
                .flatMap(animation -> animation.tracks().stream())
                .map(Track::target)
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.cpp | getChildByName(\"bar\")->getChildByName(\"icon\") | icon_2",
                "a.cpp | _root->getChildByName<Layout*>(\"panel\")->getChildByName(\"icon\") | icon",
                "a.cpp | getChildByName(\"Layer\")->getChildByName(\"bar\") | bar",
                "a.cpp | Helper::seekWidgetByName(_root, \"Button_Close\") | Button_Close",
                "a.cpp | utils::findChild(_root->getChildByName(\"bar\"), \"icon\") | icon_2",
                "a.cpp | _bar->getChildByName(\"icon\") | icon_2",
                "a.cpp | _panel->getChildByTag(7) | Button_Close",
                "a.cpp | Helper::seekWidgetByTag(_root, 7) | Button_Close",
                "a.cpp | CSLoader::createNode(\"Popup.csb\") | Layer",
                "a.cpp | this | Layer",
                "a.cpp | _panel | panel",
                "a.cpp | m_pPanel | panel",
                "a.cpp | this->mButtonClose | Button_Close",
                "a.lua | self.panel | panel",
                "a.lua | self.button_close_ | Button_Close",
                "a.lua | ccui.Helper:seekWidgetByName(self.root, \"icon\") | icon",
                "a.lua | cc.uiloader:seekNodeByPath(self.root, \"bar/icon\") | icon_2",
                "a.lua | self:getResourceNode() | Layer",
                "a.js | ccs.load(res.Popup).node | Layer",
                "a.js | cc.find(\"bar/icon\", this.root) | icon_2"
            })
    void theCodesNodeIsTheScenes(String file, String node, String id) throws Exception {
        String running = file.endsWith("cpp")
                ? "->runAction(FadeOut::create(1));"
                : file.endsWith("lua") ? ":runAction(cc.FadeOut:create(1))" : ".runAction(cc.fadeOut(1));";

        Document merged = imported(write(file, node + running), "--onto", scene());

        assertThat(targets(merged)).containsExactly(id);
        assertThat(merged.nodes())
                .isEqualTo(DocumentFile.read(scene()).document().nodes());
    }

    @Test
    void theSceneIsChangedInPlaceAndKeepsItsOwn() throws Exception {
        Path scene = scene();
        Document before = DocumentFile.read(scene).document();
        Path source = write("Classes/Popup.cpp", """
                bool Popup::init() {
                    _csb = CSLoader::createNode("Popup.csb");
                    _box = _csb->getChildByName("panel");
                    _box->setPosition(300, 300);
                    auto star = Sprite::create("star.png");
                    _box->addChild(star, 0, 3);
                    _bar = CSLoader::createNode("Item.csb");
                }
                void Popup::open() {
                    auto size = Director::getInstance()->getVisibleSize();
                    _box->runAction(MoveTo::create(1, Vec2(size.width, size.height)));
                    _box->getChildByTag(3)->runAction(FadeIn::create(1));
                    _box->getChildByName("bar")->runAction(FadeIn::create(1));
                    _bar->runAction(FadeIn::create(1));
                }
                """);

        Call call = Call.of("import", source, "--onto", scene);

        assertThat(call.status()).isZero();
        assertThat(call.err())
                .contains(
                        "Popup.cpp:5: warning node-added",
                        "\"panel\" up with another position",
                        "renamed-animation",
                        "\"open2\"");
        Document merged = DocumentFile.read(scene).document();
        assertThat(merged.animations()).extracting(AnimationSpec::name).containsExactly("open", "open2");
        assertThat(merged.animations().get(0)).isEqualTo(before.animations().get(0));
        assertThat(merged.settings()).isEqualTo(before.settings());
        assertThat(merged.stage()).isEqualTo(before.stage());
        NodeTree nodes = merged.nodes();
        assertThat(nodes.find("panel").orElseThrow().values())
                .isEqualTo(before.nodes().find("panel").orElseThrow().values());
        assertThat(targets(merged).stream().map(id -> String.join("/", nodes.namePath(nodes.indexOf(id)))))
                .containsExactly("panel", "panel/star", "panel/bar", "_bar");
        assertThat(Call.of("trace", scene, "--animation", "open2", "--seek", 70).result())
                .contains("70,panel,400,800,");
    }

    @Test
    void ofTwoFilesThatNoNameTellsApartTheFirstIsTheScene() throws Exception {
        Path source = write("a.cpp", """
                auto a = CSLoader::createNode("Popup.csb"); a->runAction(Show::create());
                auto b = CSLoader::createNode("Item.csb"); b->runAction(Show::create());
                """);
        assertThat(targets(imported(source, "--onto", scene()))).containsExactly("Layer", "b");
    }

    @Test
    void anActionThatTheScenesNodeCannotPlayIsAWait() throws Exception {
        Path source = write("a.cpp", "_panel->runAction(ProgressTo::create(2, 50));");
        assertThat(importing(source, "--onto", scene()).err()).contains("other-kind-in-scene");
        Call.of("check", output()).result();
    }

    @Test
    void stageAndEngineAreSetWithOrWithoutAScene() throws Exception {
        Path source = write("a.lua", "panel:runAction(cc.MoveTo:create(1, cc.p(display.cx, display.top)))");
        for (Object[] scene : new Object[][] {{"--encoding", "UTF-8"}, {"--onto", scene()}}) {
            Document document = imported(source, "--stage", "100x50", "--engine", "cocos2d-x-4", scene[0], scene[1]);
            assertThat(document.stage().size()).isEqualTo(new Vec2(100, 50));
            assertThat(document.engine().fileName()).isEqualTo("cocos2d-x-4");
            assertThat(document.animation("a")
                            .orElseThrow()
                            .tracks()
                            .get(0)
                            .action()
                            .get(Fields.POSITION))
                    .isEqualTo(new Vec2(50, 50));
        }
        assertThat(imported(source).engine().fileName()).isEqualTo("cocos2d-x-3.17");
        assertThat(importing(source, "--engine", "unity").status()).isEqualTo(2);
    }

    @Test
    void aStudioFileAndItsCodeMeetInOneCall() throws Exception {
        Path studio = write("cocosstudio/Win.csd", """
                <GameFile><Content><Content><ObjectData Name="Node"><Children>
                <AbstractNodeData Name="cup" Tag="12" ctype="SingleNodeObjectData"/>
                </Children></ObjectData></Content></Content></GameFile>
                """);
        Path source = write("Win.cpp", "_csb->getChildByTag(12)->runAction(FadeOut::create(1));");

        Document merged = imported(source, "--onto", studio, "--engine", "axmol", "--stage", "300x200");

        assertThat(merged.nodes().size()).isEqualTo(2);
        assertThat(merged.animation("Win").orElseThrow().tracks())
                .extracting(Track::target)
                .containsExactly("cup");
        assertThat(merged.engine().fileName()).isEqualTo("axmol");
        assertThat(merged.stage().size()).isEqualTo(new Vec2(300, 200));
        assertThat(Call.of("import", source, "--onto", studio).status()).isEqualTo(2);
        assertThat(Call.of("import", source, "--onto", studio, "-o", studio, "--force")
                        .status())
                .isEqualTo(2);
        assertThat(importing(studio, "--onto", scene()).err()).contains("--onto is only for source code");
    }

    @Test
    void refusedCodeLeavesTheSceneAsItWas() throws Exception {
        Path scene = scene();
        assertThat(Call.of("import", write("a.cpp", "int x;"), "--onto", scene).status())
                .isEqualTo(1);
        assertThat(scene).hasContent(SCENE);
        assertThat(Call.of("import", game.resolve("a.cpp")).status()).isEqualTo(2);
    }
}
