package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.code.reading.CodeReader;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@code createNodes()} builds on the stand-ins: its root, blends, clips, and what it does without its art. */
class CreatedNodesTest {
    private static final Document DOCUMENT = TestDocuments.of(
            """
            {'id': 'panel', 'root': true, 'size': [50, 40], 'clip': true, 'children': [
              {'id': 'glow', 'kind': 'sprite', 'image': 'a.png', 'blend': 'add'},
              {'id': 'flash', 'kind': 'rect', 'size': [5, 5], 'blend': 'add'},
              {'id': 'spark', 'kind': 'rect', 'size': [5, 5], 'blend': 'add'},
              {'id': 'shade', 'kind': 'sprite', 'image': 'missing.png', 'blend': [774, 771]},
              {'id': 'card', 'kind': 'sprite', 'image': 'a.png', 'clip': true, 'children': [
                {'id': 'under', 'z': -1}, {'id': 'clip'}]},
              {'id': 'digits', 'kind': 'label', 'font': 'missing.fnt', 'text': '1'},
              {'id': 'title', 'kind': 'label', 'font': 'Georgia', 'text': 'A', 'textColor': '#00ff00', 'outline': 1,
               'outlineColor': '#ff0000'}]}""",
            TestDocuments.track("spark", "{'type': 'Animate', 'delay': 1, 'frames': ['a.png']}"),
            TestDocuments.track("under", "{'type': 'Hide'}"));

    private static final List<String> MISSING =
            List.of("Kinora: cannot find \"missing.png\"", "Kinora: cannot find \"missing.fnt\"");

    /** A rectangle is not premultiplied, so it needs its alpha as a factor, unless it is to get pictures. */
    private static final String BLENDS = "1/1 770/1 1/1 774/771 ";

    /** The root's name and clip, then for each child of the sprite its name, the z of its clip, and the clip's width. */
    private static final List<String> SCRIPT_CLIPS = List.of("panel 200", "under -1 30", "clip 0 30");

    @TempDir
    Path folder;

    private static String export(Dialect dialect) {
        return CodePrinter.print(dialect, DOCUMENT, DOCUMENT.animations(), "shop", true, Margins.USUAL)
                .text();
    }

    @Test
    void theNodesAreReadBackAsTheyWere() {
        for (Dialect dialect : List.of(Dialects.CPP, Dialects.LUA, Dialects.JS)) {
            String code = export(dialect);
            Document back = CodeReader.read(code, SourceLanguage.of(code), "shop", Work.unlimited())
                    .document();

            assertThat(DocumentWriter.write(back)).isEqualTo(DocumentWriter.write(DOCUMENT));
        }
    }

    @Test
    void aSpriteThatIsGivenAJpegIsPremultiplied() {
        Document mixed = TestDocuments.of(
                "{'id': 'a', 'kind': 'sprite', 'image': 'a.png', 'blend': 'add'}",
                TestDocuments.track("a", "{'type': 'Animate', 'delay': 1, 'frames': ['b.jpg', 'a.png']}"));

        for (Dialect dialect : List.of(Dialects.CPP, Dialects.LUA, Dialects.JS)) {
            assertThat(CodePrinter.print(dialect, mixed, mixed.animations(), "mixed", true, Margins.USUAL)
                            .text())
                    .containsSubsequence("premultiply(a)", "addLight(a)");
        }
    }

    @Test
    void inCpp() throws Exception {
        Toolchain.require("g++");
        List<String> lines = new Toolchain(folder).runCpp(export(Dialects.CPP) + """
                int main() {
                    using namespace cocos2d;
                    auto root = ShopAnimations::createNodes();
                    for (auto& line : logged) std::puts(line.c_str());
                    for (auto name : {"glow", "flash", "spark", "shade"}) {
                        auto blend = static_cast<Sprite*>(root->getChildByName(name))->getBlendFunc();
                        std::printf("%u/%u ", blend.src, blend.dst);
                    }
                    auto spark = static_cast<Sprite*>(root->getChildByName("spark"));
                    spark->setOpacityModifyRGB(false);  // as a JPEG frame does
                    spark->component->update(0);
                    if (!spark->fadesColors) return 1;
                    root->setContentSize(Size(200, 100));
                    root->getChildByName("card")->setContentSize(Size(30, 20));
                    Renderer renderer;
                    root->visit(&renderer, Mat4(), 0);
                    std::printf("\\n%s\\n%d\\n", renderer.drawn.c_str(), ShopAnimations::playMain(root).isRunning());

                    auto title = static_cast<Label*>(root->getChildByName("title"));
                    title->updateContent();
                    auto& pixels = title->_textSprite->texture->shown.pixels;
                    for (int at = 4 * 3; at < 4 * 5; ++at) std::printf("%d ", pixels[at]);
                }
                """);

        assertThat(lines)
                .startsWith(MISSING.toArray(String[]::new))
                .endsWith(
                        BLENDS,
                        "200x100( panel glow flash spark shade 30x20( under ) card 30x20( clip ) digits title ) ",
                        "1",
                        "255 0 0 255 0 255 0 255 ");
    }

    @ParameterizedTest
    @EnumSource
    void inLua(LuaFlavour flavour) throws Exception {
        Toolchain bench = new Toolchain(folder);
        bench.write("shop.lua", export(Dialects.LUA));
        Document sliced =
                TestDocuments.of("{'id': 'frame', 'kind': 'sprite', 'image': 'a.png', 'slice': [0, 0, 0, 0]}");
        bench.write(
                "sliced.lua",
                CodePrinter.print(Dialects.LUA, sliced, List.of(), "sliced", true, Margins.USUAL)
                        .text());
        bench.write("main.lua", """
                local root = dofile("shop.lua").createNodes()
                for _, name in ipairs({"glow", "flash", "spark", "shade"}) do
                    local blend = root:getChildByName(name):getBlendFunc()
                    io.write(blend.src, "/", blend.dst, " ")
                end
                root:setContentSize(cc.size(200, 100))
                print("\\n" .. root:getName() .. " " .. root.stencil.size.width)
                local card = root:getChildByName("card")
                card:setContentSize(cc.size(30, 20))
                for _, child in ipairs(card:getChildren()) do
                    local clip = card:getChildByName(child:getName()).parent
                    print(child:getName() .. " " .. clip.z .. " " .. clip.stencil.size.width)
                end
                print(("%.2f"):format(dofile("sliced.lua").createNodes():getChildByName("frame").middle.width))
                """);

        List<String> lines = flavour.run(bench, "cocos2d.lua", "main.lua");

        assertThat(lines)
                .containsSequence(MISSING)
                .contains(flavour == LuaFlavour.V3 ? BLENDS : "1/1 4/1 1/1 6/5 ")
                .containsSequence(SCRIPT_CLIPS)
                .endsWith("0.33");
    }

    @ParameterizedTest
    @EnumSource
    void aLoadingBarStandsForAProgressNodeOnlyInVersion3(LuaFlavour flavour) throws Exception {
        Toolchain bench = new Toolchain(folder);
        Document bar = TestDocuments.of(
                "{'id': 'bar', 'kind': 'progress', 'size': [9, 9]}",
                TestDocuments.track("bar", "{'type': 'ProgressTo', 'duration': 1, 'to': 50}"));
        bench.write(
                "bar.lua",
                CodePrinter.print(Dialects.LUA, bar, bar.animations(), "bar", false, Margins.USUAL)
                        .text());
        bench.write("main.lua", """
                local bar = cc.Node:create()
                bar.setPercent, bar.setDirection = print, print
                print(dofile("bar.lua").playMain({bar = bar}):failed())
                """);

        assertThat(flavour.run(bench, "cocos2d.lua", "main.lua")).endsWith("" + (flavour != LuaFlavour.V3));
    }

    @Test
    void lightClipsLabelsAndShapesThatAGameOnceGotWrong() throws Exception {
        Toolchain.require("node");
        StringBuilder source = new StringBuilder("require(process.argv[2]);\n");
        Map.of("light", "game/additive", "clip", "game/clip", "label", "game/label", "shapes", "engines/js-shapes")
                .forEach((name, file) -> {
                    Document document = ExportCases.fault(file).document();
                    source.append(
                            CodePrinter.print(Dialects.JS, document, document.animations(), name, true, Margins.USUAL)
                                    .text());
                });
        Toolchain bench = new Toolchain(folder);
        bench.write("main.js", source.append("""
                const say = (...values) => console.log(values.flatMap((value) => Object.values(value)).join(" "));
                say(...LightAnimations.createNodes().getChildren().map((node) => node.getBlendFunc()));

                const clip = ClipAnimations.createNodes().getChildByName("window");
                const atRest = clip.stencil.size;
                clip.setContentSize(cc.size(200, 200));
                say(atRest, clip.stencil.size);

                cc.color = (...levels) => levels.slice(0, 3);
                cc.LabelTTF.prototype.setDimensions = (...sides) => say(["box"], sides);
                cc.LabelTTF.prototype.setFontFillColor = (color) => say(["fill"], color);
                cc.LabelTTF.prototype.enableStroke = (color, width) => say(["outline"], color, [width]);
                LabelAnimations.createNodes();

                const shapes = ShapesAnimations.createNodes();
                say(shapes.getChildByName("e").getContentSize(), shapes.getChildByName("c").stencil.size);
                """));

        assertThat(bench.run(
                        "node",
                        "main.js",
                        Toolchain.STAND_INS.resolve("cocos2d.js").toString()))
                .containsExactly(
                        "1 1 1 1",
                        "50 50 200 200",
                        "box 180 55",
                        "fill 255 255 0",
                        "outline 255 0 0 3",
                        "fill 255 255 0",
                        "100 100 100 100");
    }

    @Test
    void inJavaScript() throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        bench.write("main.js", "require(process.argv[2]);\n" + export(Dialects.JS) + """
                const root = ShopAnimations.createNodes();
                const blends = ["glow", "flash", "spark", "shade"].map((name) => root.getChildByName(name).getBlendFunc());
                console.log(blends.map((blend) => `${blend.src}/${blend.dst} `).join(""));
                root.setContentSize(cc.size(200, 100));
                console.log(`${root.getName()} ${root.stencil.size.width}`);
                const card = root.getChildByName("card");
                card.setContentSize(cc.size(30, 20));
                for (const child of card.getChildren()) {
                    const clip = card.getChildByName(child.getName()).parent;
                    console.log(`${child.getName()} ${clip.z} ${clip.stencil.size.width}`);
                }
                """);

        List<String> lines = bench.run(
                "node", "main.js", Toolchain.STAND_INS.resolve("cocos2d.js").toString());

        assertThat(lines).containsSequence(MISSING).contains(BLENDS).containsSequence(SCRIPT_CLIPS);
    }
}
