package dev.kinora.editor.formats.studio;

import static dev.kinora.editor.formats.studio.FlatTable.argb;
import static dev.kinora.editor.formats.studio.FlatTable.floats;
import static dev.kinora.editor.formats.studio.FlatTable.ints;
import static dev.kinora.editor.formats.studio.FlatTable.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kinora.editor.formats.ImportOptions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.registry.Importers;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.spec.NodeFields;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CsbNodesTest extends CsbTestBase {
    private static final FlatTable COMMON = table("它", 7, floats(10, 20), 3, false, (byte) 200, 99)
            .from(7, floats(1.5f, -2), floats(2, 3), floats(0.25f, 0.75f), argb(0xff102030), floats(80, 40), true);
    private static final String COMMON_ATTRIBUTES =
            "Tag='99' ActionTag='7' RotationSkewX='10' RotationSkewY='20' ZOrder='3' VisibleForFrame='False' Alpha='200' FlipX='True' ";
    private static final String COMMON_CHILDREN = """
            <Position X='1.5' Y='-2'/><Scale ScaleX='2' ScaleY='3'/><AnchorPoint ScaleX='0.25' ScaleY='0.75'/>
            <CColor A='255' R='16' G='32' B='48'/><Size X='80' Y='40'/>""";

    private static final FlatTable A = CsbParts.picture("a.png");
    private static final FlatTable B = CsbParts.picture("b.png");
    private static final FlatTable C = CsbParts.picture("c.png");
    private static final FlatTable D = CsbParts.picture("d.png");
    private static final FlatTable E = CsbParts.picture("e.png");
    private static final FlatTable NONE = CsbParts.picture("");
    private static final String SLICE =
            " Scale9Enable='True' Scale9OriginX='1' Scale9OriginY='2' Scale9Width='3' Scale9Height='4' ";
    private static final String OUTLINE = " OutlineEnabled='True' OutlineSize='4' ShadowEnabled='True' ";
    private static final String RED_OUTLINE = "<OutlineColor R='255'/>";

    /** The elements name the pictures a, b, c and so on. */
    private static String pictures(String... elements) {
        StringBuilder xml = new StringBuilder();
        for (int i = 0; i < elements.length; i++) {
            xml.append(picture(elements[i], (char) ('a' + i) + ".png"));
        }
        return xml.toString();
    }

    private static FlatTable panel(int mode) {
        return table(COMMON, A, true, argb(0xff010203), argb(0xff000000), argb(0xff406080), mode, (byte) 100)
                .from(9, floats(1, 2, 3, 4), floats(80, 40), true);
    }

    static Stream<Arguments> classes() {
        String file = pictures("FileData");
        String panel = SLICE + "ClipAble='True' BackColorAlpha='100' ComboBoxIndex=";
        String colors = file
                + "<SingleColor R='1' G='2' B='3'/><FirstColor R='0' G='0' B='0'/><EndColor R='64' G='96' B='128'/>";
        return Stream.of(
                arguments("Node", COMMON, "", ""),
                arguments("SingleNode", table(COMMON), "", ""),
                arguments("Sprite", table(COMMON, A, ints(770, 1)), "", file + "<BlendFunc Src='770' Dst='1'/>"),
                arguments("ImageView", table(COMMON, A, floats(1, 2, 3, 4), floats(80, 40), true), SLICE, file),
                arguments(
                        "Button",
                        table(COMMON, A, B, C, NONE, "Play", "Serif", 31, argb(0xff0000ff), floats(1, 2, 3, 4))
                                .from(11, true, false, true, argb(0xffff0000), 4, true),
                        SLICE + OUTLINE + "ButtonText='Play' FontName='Serif' FontSize='31' DisplayState='False'",
                        pictures("NormalFileData", "PressedFileData", "DisabledFileData")
                                + RED_OUTLINE
                                + "<TextColor R='0' G='0'/>"),
                arguments(
                        "CheckBox",
                        table(COMMON, A, B, C, D, E),
                        "CheckedState='True'",
                        pictures("NormalBackFileData", "PressedBackFileData", "NodeNormalFileData")),
                arguments(
                        "CheckBox",
                        table(COMMON, C, D, E, A, B, false, false),
                        "DisplayState='False'",
                        pictures("DisableBackFileData", "NodeDisableFileData", "NormalBackFileData")),
                arguments("LoadingBar", table(COMMON, A), "", pictures("ImageFileData")),
                arguments(
                        "LoadingBar",
                        table(COMMON, A, 30, 1),
                        "ProgressInfo='30' ProgressType='Right_To_Left'",
                        pictures("ImageFileData")),
                arguments(
                        "Slider",
                        table(COMMON, A, B, C, D, E),
                        "PercentInfo='50'",
                        pictures(
                                "BackGroundData",
                                "BallNormalData",
                                "BallPressedData",
                                "BallDisabledData",
                                "ProgressBarData")),
                arguments("Panel", panel(1), panel + "'1'", colors),
                arguments("PageView", panel(2), panel + "'2'", colors),
                arguments("ListView", panel(0), panel + "'0'", colors),
                arguments(
                        "ScrollView",
                        panel(1).from(12, floats(80, 300)),
                        panel + "'1'",
                        colors + "<InnerNodeSize Width='80' Height='300'/>"),
                arguments(
                        "Text",
                        table(COMMON, CsbParts.picture("a.ttf"), "", 31, "Hi", 0, 0, 2, 1, false, true)
                                .from(11, true, argb(0xffff0000), 4, true),
                        OUTLINE + "FontSize='31' LabelText='Hi' IsCustomSize='True' "
                                + "HorizontalAlignmentType='HT_Right' VerticalAlignmentType='VT_Center'",
                        RED_OUTLINE + picture("FontResource", "a.ttf")),
                arguments(
                        "TextField",
                        table(COMMON, NONE, "Serif", 31, "pin", "hint", true).from(12, true),
                        "FontName='Serif' FontSize='31' LabelText='pin' PasswordEnable='True' IsCustomSize='True'",
                        ""),
                arguments("TextField", table(COMMON, NONE, "", 20, "", "hint"), "PlaceHolderText='hint'", ""),
                arguments(
                        "TextBMFont",
                        table(COMMON, CsbParts.picture("a.fnt"), "12"),
                        "LabelText='12'",
                        picture("LabelBMFontFile_CNB", "a.fnt")),
                arguments(
                        "TextAtlas",
                        table(COMMON, A, "13", ".", 4, 5),
                        "LabelText='13' StartChar='.' CharWidth='4' CharHeight='5'",
                        pictures("LabelAtlasFileImage_CNB")),
                arguments("Particle", table(COMMON, CsbParts.picture("a.plist")), "", picture("FileData", "a.plist")),
                arguments("GameMap", table(COMMON, A), "", file),
                arguments("ArmatureNode", table(COMMON, table(0, "a.png")), "", file),
                arguments("BoneNode", table(COMMON, 5f), "", ""),
                arguments("SkeletonNode", table(COMMON, 5f), "", ""),
                arguments("Particle3D", table(table(COMMON), A), "", file),
                arguments("Light3D", table(table(COMMON), true), "", ""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("classes")
    void eachClassComesInAsItsSourceDoes(String type, FlatTable properties, String attributes, String inside)
            throws Exception {
        png("a.png", 16, 16);
        assertSameImport(
                CsbParts.file(List.of(), CsbParts.node(type, properties, CsbParts.sprite("child", 8, "a.png"))),
                file(
                        "",
                        node(
                                type,
                                "它",
                                COMMON_ATTRIBUTES + attributes,
                                COMMON_CHILDREN + inside + "<Children>" + sprite("child", 8, "a.png")
                                        + "</Children>")));
    }

    @Test
    void aParticleNodeWithoutABlendLeavesTheEffectItsOwn() throws Exception {
        write("a.plist", """
                <plist><dict><key>maxParticles</key><integer>5</integer>
                <key>blendFuncSource</key><integer>770</integer><key>blendFuncDestination</key><integer>1</integer>
                </dict></plist>""");
        FlatTable effect = CsbParts.picture("a.plist");
        Imported imported = imported(CsbParts.file(
                List.of(),
                CsbParts.node("Particle", table(table("old"), effect)),
                CsbParts.node("Particle", table(table("new"), effect, ints(1, 771)))));
        assertThat(find(imported, "old").get(NodeFields.EFFECT)).isEqualTo("a.plist");
        assertThat(notes(imported)).containsExactly("new effect-blend");
    }

    @Test
    void aWarningHasTheNodesPathForItsPlace() throws Exception {
        FlatTable tagged =
                CsbParts.node("SingleNode", table(table("menu").from(17, "data")), CsbParts.sprite("play", 1, ""));
        FlatTable unknown = table("Spine", List.of());
        Imported imported =
                imported(CsbParts.file(List.of(CsbParts.timeline(1, "Wobble", 0, table())), tagged, unknown));
        assertThat(imported.notes())
                .extracting(note -> note.code() + " " + note.place().pointer())
                .containsExactly("game-data /Node/menu", "unknown-timeline /Node/menu/play", "other-class /Node/Spine");
        assertThat(imported.notes().get(0).report(Locale.ENGLISH))
                .contains("main.csb: warning")
                .endsWith("(/Node/menu)");
    }

    @Test
    void theResourcesAreWhereThePublishedPathsLead() throws Exception {
        png("game/res/ui/a.png", 4, 4);
        write("game/res/parts/hero.csb", CsbParts.file(List.of(), CsbParts.sprite("arm", 1, "ui/a.png")));
        Imported imported = read(write(
                "game/res/scenes/Main.CSB", CsbParts.file(List.of(), CsbParts.nest("hero", 1, "parts/hero.csb"))));
        assertThat(imported.notes()).isEmpty();
        assertThat(imported.document().settings().get(GameSettings.RESOURCES)).isEqualTo("game/res");
        assertThat(find(imported, "hero.arm").get(NodeFields.IMAGE)).isEqualTo("game/res/ui/a.png");
    }

    @Test
    void givenResourcesComeBeforeTheFoldersAbove() throws Exception {
        png("art/a.png", 4, 4);
        png("scenes/a.png", 4, 4);
        Path file = write("scenes/main.csb", CsbParts.file(List.of(), CsbParts.sprite("it", 1, "a.png")));
        Imported imported = Importers.read(file, folder, ImportOptions.DEFAULT.withResources(folder.resolve("art")));
        assertThat(imported.document().settings().get(GameSettings.RESOURCES)).isEqualTo("art");
        assertThat(find(imported, "it").get(NodeFields.IMAGE)).isEqualTo("art/a.png");
    }

    @Test
    void aPackedPictureComesFromItsAtlasUnlessOnlyTheLooseFileIsThere() throws Exception {
        FlatTable file =
                CsbParts.file(List.of(), CsbParts.node("Sprite", table(table("it"), table("a.png", "ui.plist", 1))));
        assertThat(find(imported(file), "it").get(NodeFields.IMAGE)).isEqualTo("ui.plist#a.png");
        png("a.png", 4, 4);
        assertThat(find(imported(file), "it").get(NodeFields.IMAGE)).isEqualTo("a.png");
        write("ui.plist", "<plist/>");
        assertThat(find(imported(file), "it").get(NodeFields.IMAGE)).isEqualTo("ui.plist#a.png");
    }

    @Test
    void studiosOwnArtIsKnownByItsFolder() throws Exception {
        assertThat(notes(imported(CsbParts.file(List.of(), CsbParts.sprite("it", 1, "Default/Sprite.png")))))
                .containsExactly("it studio-picture");
    }
}
