package dev.kinora.editor.formats.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.draw.BlendFactor;
import dev.kinora.editor.edit.document.PicturePaths;
import dev.kinora.editor.formats.Imported;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.BlendSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CsdNodesTest extends CsdTestBase {
    private static final String SIZE = "<Size X='200' Y='40'/>";

    @BeforeEach
    void drawPicture() throws IOException {
        png("a.png", 100, 30);
    }

    private Imported one(String type, String attributes, String inside) throws Exception {
        return imported(file("", node(type, "it", attributes, SIZE + inside)));
    }

    @Test
    void whatIsOmittedHasTheEnginesDefault() throws Exception {
        Imported imported =
                one("Sprite", "Rotation='45' Visible='False'", picture("FileData", "a.png") + "<AnchorPoint/>");
        assertThat(find(imported, "it"))
                .isEqualTo(NodeSpec.of("it", NodeKind.SPRITE)
                        .with(NodeFields.IMAGE, "a.png")
                        .with(NodeFields.ANCHOR, Vec2.ZERO)
                        .with(NodeFields.CASCADE_OPACITY, true)
                        .with(NodeFields.CASCADE_COLOR, true));
        assertThat(imported.notes()).isEmpty();
    }

    @Test
    void aSpriteKeepsItsOwnValues() throws Exception {
        NodeSpec sprite = find(
                one(
                        "Sprite",
                        "Alpha='9' VisibleForFrame='False' FlipX='True' RotationSkewX='10' RotationSkewY='20' ZOrder='-2'",
                        "<BlendFunc Src='770' Dst='1'/><CColor A='77' R='1' G='2' B='3'/><Scale ScaleX='2'/><Position Y='5'/>"
                                + picture("FileData", "a.png")),
                "it");
        assertThat(Stream.of(
                                NodeFields.OPACITY,
                                NodeFields.VISIBLE,
                                NodeFields.FLIP_X,
                                NodeFields.ROTATION,
                                NodeFields.Z,
                                NodeFields.BLEND,
                                NodeFields.COLOR,
                                NodeFields.SCALE,
                                NodeFields.POSITION)
                        .<Object>map(sprite::get))
                .containsExactly(
                        77,
                        false,
                        true,
                        new Vec2(10, 20),
                        -2,
                        BlendSpec.pair(BlendFactor.SRC_ALPHA, BlendFactor.ONE),
                        new Rgb(1, 2, 3),
                        new Vec2(2, 1),
                        new Vec2(0, 5));
    }

    @Test
    void twinsKeepTheirNameAndGetIdsOfTheirOwn() throws Exception {
        Imported imported = imported(
                file("", sprite("星 1", 1, "a.png").repeat(2) + sprite("星 1_2", 3, "a.png") + sprite("", 4, "a.png")));
        assertThat(imported.document().nodes().all())
                .extracting(NodeSpec::id)
                .containsExactly("Node", "星 1", "星 1_2", "星 1_2_2", "Node_2");
        assertThat(find(imported, "星 1_2").name()).isEqualTo("星 1");
    }

    @Test
    void aWidgetStretchesItsPictureAndFlipsByScaleKeysIncluded() throws Exception {
        Imported imported = imported(file(
                timeline(1, "Scale", key(0, "X='2' Y='3'")),
                node(
                        "ImageView",
                        "it",
                        "ActionTag='1' FlipX='True' Scale9Enable='True' Scale9OriginX='4' Scale9OriginY='5' Scale9Width='6' Scale9Height='7'",
                        SIZE + picture("FileData", "a.png"))));
        NodeSpec view = find(imported, "it");
        assertThat(view.get(NodeFields.SIZE)).isEqualTo(new Vec2(200, 40));
        assertThat(view.get(NodeFields.SLICE)).isEqualTo(new Quad(4, 5, 6, 7));
        assertThat(view.get(NodeFields.SCALE)).isEqualTo(new Vec2(-1, 1));
        assertThat(play(imported, 0).pose(1).scale(1)).isEqualTo(new Vec2(-2, 3));
    }

    @Test
    void aButtonShowsOneStateAndItsTitle() throws Exception {
        png("off.png", 1, 1);
        String pictures = picture("NormalFileData", "a.png") + picture("DisabledFileData", "off.png");
        Imported imported = one("Button", "ButtonText='Go'", pictures + "<TextColor R='1' G='2' B='3'/>");
        assertThat(find(imported, "it").get(NodeFields.IMAGE)).isEqualTo("a.png");
        NodeSpec title = find(imported, "it.title");
        assertThat(title.get(NodeFields.TEXT)).isEqualTo("Go");
        assertThat(title.get(NodeFields.POSITION)).isEqualTo(new Vec2(100, 20));
        assertThat(title.get(NodeFields.TEXT_COLOR)).isEqualTo(new Rgb(1, 2, 3));
        assertThat(imported.notes())
                .singleElement()
                .extracting(Message::text)
                .asString()
                .endsWith("left out: off.png");
        assertThat(find(one("Button", "DisplayState='False'", pictures), "it").get(NodeFields.IMAGE))
                .isEqualTo("off.png");
    }

    @Test
    void aCheckBoxAndASliderShowTheirState() throws Exception {
        String mark = picture("NodeNormalFileData", "a.png");
        assertThat(find(one("CheckBox", "CheckedState='True'", mark), "it.mark").get(NodeFields.VISIBLE))
                .isTrue();
        assertThat(find(one("CheckBox", "", mark), "it.mark").get(NodeFields.VISIBLE))
                .isFalse();
        Imported slider = one(
                "Slider", "PercentInfo='25'", picture("ProgressBarData", "a.png") + picture("BallNormalData", "a.png"));
        assertThat(find(slider, "it.ball").get(NodeFields.POSITION)).isEqualTo(new Vec2(50, 20));
        assertThat(find(slider, "it.filled").get(NodeFields.SIZE)).isEqualTo(new Vec2(50, 40));
    }

    @Test
    void aLoadingBarIsAProgressNodeUnlessItMustFadeWithItsParent() throws Exception {
        String bar = node("LoadingBar", "it", "ProgressType='Right_To_Left'", SIZE + picture("ImageFileData", "a.png"));
        NodeSpec progress = find(imported(file("", bar)), "it");
        assertThat(progress.get(NodeFields.PERCENT)).isEqualTo(80);
        assertThat(progress.get(NodeFields.FILL)).isEqualTo("bar");
        assertThat(progress.get(NodeFields.MIDPOINT)).isEqualTo(new Vec2(1, 0.5f));

        Imported faded =
                imported(file("", node("SingleNode", "parent", "Alpha='100'", "<Children>" + bar + "</Children>")));
        assertThat(find(faded, "it.filled").get(NodeFields.POSITION)).isEqualTo(new Vec2(40, 0));
        assertThat(play(faded, 0).rest().shownOpacity(faded.document().nodes().indexOf("it.bar")))
                .isEqualTo(100);
    }

    @Test
    void aPanelPaintsOnlyWhenItsColourIsOn() throws Exception {
        String colors =
                "<SingleColor R='1' G='2' B='3'/><FirstColor R='0' G='0' B='0'/><EndColor R='100' G='50' B='0'/>";
        assertThat(find(one("Panel", "", colors), "it").children()).isEmpty();
        Imported single = one("Panel", "ComboBoxIndex='1' BackColorAlpha='102' ClipAble='True'", colors);
        assertThat(find(single, "it").get(NodeFields.CLIP)).isTrue();
        assertThat(find(single, "it").get(NodeFields.OPACITY)).isEqualTo(255);
        assertThat(find(single, "it.color").get(NodeFields.OPACITY)).isEqualTo(102);
        assertThat(find(single, "it.color").get(NodeFields.COLOR)).isEqualTo(new Rgb(1, 2, 3));
        Imported gradient = one("Panel", "ComboBoxIndex='2'", colors);
        assertThat(find(gradient, "it.color").get(NodeFields.COLOR)).isEqualTo(new Rgb(50, 25, 0));
        assertThat(notes(gradient)).containsExactly("it gradient");
    }

    @Test
    void aTallViewStartsScrolledToItsTop() throws Exception {
        String item = "<Children>" + node("Panel", "item", "", SIZE + "<Position Y='60'/>") + "</Children>";
        for (Imported view : List.of(
                one("ScrollView", "", item + "<InnerNodeSize Width='200' Height='100'/>"), one("ListView", "", item))) {
            assertThat(find(view, "item").get(NodeFields.POSITION)).isEqualTo(Vec2.ZERO);
            assertThat(notes(view)).containsExactly("it scrolled");
        }
    }

    @Test
    void textColoursItsGlyphsOnlyAndWrapsInACustomSize() throws Exception {
        Imported imported = one(
                "Text",
                "LabelText='a&#xA;&quot;b' IsCustomSize='True' HorizontalAlignmentType='HT_Right' VerticalAlignmentType='VT_Center' OutlineEnabled='True' ShadowEnabled='True'",
                "<CColor R='9' G='8' B='7'/>" + picture("FontResource", "fonts/x.ttf"));
        assertThat(Stream.of(
                                NodeFields.TEXT,
                                NodeFields.FONT,
                                NodeFields.FONT_SIZE,
                                NodeFields.COLOR,
                                NodeFields.TEXT_COLOR,
                                NodeFields.WRAP,
                                NodeFields.ALIGN,
                                NodeFields.VERTICAL_ALIGN,
                                NodeFields.OUTLINE)
                        .<Object>map(find(imported, "it")::get))
                .containsExactly(
                        "a\n\"b", "fonts/x.ttf", 20f, Rgb.WHITE, new Rgb(9, 8, 7), true, "right", "center", 1f);
        assertThat(notes(imported)).containsExactly("it missing-font", "it shadow");
    }

    @Test
    void aTextFieldShowsItsHintOrHidesItsPassword() throws Exception {
        assertThat(find(one("TextField", "PlaceHolderText='Name'", ""), "it").get(NodeFields.TEXT))
                .isEqualTo("Name");
        assertThat(find(one("TextField", "LabelText='abc' PasswordEnable='True'", ""), "it")
                        .get(NodeFields.TEXT))
                .isEqualTo("***");
    }

    @Test
    void textFromAStripShowsEachGlyphThroughAWindow() throws Exception {
        Imported imported = one(
                "TextAtlas",
                "CharWidth='20' CharHeight='15' StartChar='/' LabelText='06'",
                picture("LabelAtlasFileImage_CNB", "a.png"));
        assertThat(find(imported, "it.glyph2").get(NodeFields.POSITION)).isEqualTo(new Vec2(20, 0));
        assertThat(find(imported, "it.glyph1.strip").get(NodeFields.POSITION)).isEqualTo(new Vec2(-20, 15));
        assertThat(find(imported, "it.glyph2.strip").get(NodeFields.POSITION)).isEqualTo(new Vec2(-40, 30));
    }

    @Test
    void whatHasNoEqualIsReportedWithItsLineAndKeepsItsChildren() throws Exception {
        Imported imported = imported(file(
                "",
                String.join(
                        "\n",
                        node("Particle3D", "sparks", "", picture("FileData", "fx.plist")),
                        node("BoneNode", "arm", "", "<Children>" + sprite("skin", 1, "a.png") + "</Children>"),
                        node("GameMap", "map", "UserData='7'", ""),
                        node(
                                "Sprite",
                                "screen",
                                "",
                                picture("FileData", "a.png") + "<BlendFunc Src='32769' Dst='1'/>"))));
        assertThat(notes(imported))
                .containsExactly(
                        "sparks particles", "arm bone", "map game-data", "map other-class", "screen other-blend");
        assertThat(imported.notes()).extracting(note -> note.place().line()).containsExactly(5, 6, 7, 7, 8);
        assertThat(find(imported, "arm").children()).containsExactly(find(imported, "skin"));
    }

    @Test
    void pathsStartAtTheProjectsFolderWhateverTheirCaseAndSlashes() throws Exception {
        png("我的 game/cocosstudio/Art/Big 星.png", 8, 8);
        Imported imported = read(write(
                "我的 game/cocosstudio/ui/deep/main.csd",
                "\uFEFF"
                        + file(
                                        "",
                                        sprite("found", 1, "art\\big 星.PNG")
                                                + node(
                                                        "Sprite",
                                                        "lost",
                                                        "",
                                                        SIZE + picture("FileData", "art/lost.png")))
                                .replace("\n", "\r\n")));
        assertThat(find(imported, "found").get(NodeFields.IMAGE))
                .isEqualToIgnoringCase("我的 game/cocosstudio/Art/Big 星.png");
        assertThat(find(imported, "lost").get(NodeFields.IMAGE)).isEqualTo("我的 game/cocosstudio/art/lost.png");
        assertThat(find(imported, "lost").get(NodeFields.SIZE)).isEqualTo(new Vec2(200, 40));
        assertThat(notes(imported)).containsExactly("lost missing-picture");
        assertThat(imported.notes().get(0).text())
                .startsWith("art/lost.png cannot be shown: lost.png: there is no such file");
    }

    @Test
    void aMarkedPictureIsItsLooseFileOrElseTheFrameItWasPackedInto() throws Exception {
        write("pack.plist", "");
        assertThat(Stream.of("PlistSubImage' Path='a.png", "MarkedSubImage' Path='a.png", "MarkedSubImage' Path='b.png")
                        .map(data -> node("Sprite", "it", "", "<FileData Type='" + data + "' Plist='pack.plist'/>"))
                        .collect(Collectors.joining()))
                .satisfies(sprites -> assertThat(
                                PicturePaths.all(imported(file("", sprites)).document()))
                        .containsExactly("pack.plist#a.png", "a.png", "pack.plist#b.png"));
    }

    @Test
    void aSceneHasItsOwnStageAndANodeIsCentredOnOne() throws Exception {
        Imported scene = imported(
                file("", "").replace("Type='Node'", "Type='Scene'").replace("<Children>", SIZE + "<Children>"));
        assertThat(scene.document().stage().size()).isEqualTo(new Vec2(200, 40));
        assertThat(find(scene, "Node").get(NodeFields.POSITION)).isEqualTo(Vec2.ZERO);
        String picture = picture("FileData", "a.png");
        assertThat(find(one("Sprite", "", picture), "Node").get(NodeFields.POSITION))
                .isEqualTo(new Vec2(480, 320));
        Imported wide = one("Sprite", "", picture + "<Scale ScaleX='12'/>");
        assertThat(wide.document().stage().size()).isEqualTo(new Vec2(1200, 640));
        assertThat(find(wide, "Node").get(NodeFields.POSITION)).isEqualTo(new Vec2(0, 320));
    }
}
