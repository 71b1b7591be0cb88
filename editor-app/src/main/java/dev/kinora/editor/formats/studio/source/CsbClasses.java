package dev.kinora.editor.formats.studio.source;

import static dev.kinora.editor.formats.studio.source.CsbField.all;
import static dev.kinora.editor.formats.studio.source.CsbField.blend;
import static dev.kinora.editor.formats.studio.source.CsbField.child;
import static dev.kinora.editor.formats.studio.source.CsbField.choice;
import static dev.kinora.editor.formats.studio.source.CsbField.color;
import static dev.kinora.editor.formats.studio.source.CsbField.flag;
import static dev.kinora.editor.formats.studio.source.CsbField.floats;
import static dev.kinora.editor.formats.studio.source.CsbField.integer;
import static dev.kinora.editor.formats.studio.source.CsbField.opacity;
import static dev.kinora.editor.formats.studio.source.CsbField.pair;
import static dev.kinora.editor.formats.studio.source.CsbField.resource;
import static dev.kinora.editor.formats.studio.source.CsbField.text;
import static dev.kinora.editor.formats.studio.source.CsbField.unusedTexts;
import static dev.kinora.editor.formats.studio.source.CsbField.within;
import static java.util.Map.entry;

import java.util.Map;

/**
 * The slots of each class of node in a published file. They are those that the engine reads: its schema lists
 * {@code isLocalized} in the middle of some tables, but files have it last.
 */
final class CsbClasses {
    private static final CsbField LAYOUT_EDGES =
            (from, to, source) -> from.table(20).ifPresent(layout -> layout.checkTexts(10, 11));

    /** What every node has. Its name comes first, in slot 0. */
    private static final CsbField COMMON = all(
            integer(1, "ActionTag", 0),
            floats(2, "RotationSkewX", "RotationSkewY"),
            integer(3, "ZOrder", 0),
            flag(4, "VisibleForFrame", true),
            opacity(5, "Alpha"),
            integer(6, "Tag", 0),
            pair(7, "Position", "X", "Y"),
            pair(8, "Scale", "ScaleX", "ScaleY"),
            pair(9, "AnchorPoint", "ScaleX", "ScaleY"),
            color(10, "CColor"),
            pair(11, "Size", "X", "Y"),
            flag(12, "FlipX", false),
            flag(13, "FlipY", false),
            text(17, "UserData"),
            text(19, "CallBackName"),
            unusedTexts(16, 18),
            LAYOUT_EDGES);

    private static final CsbField FILE = resource(1, "FileData");
    private static final CsbField BLEND = child(2, "BlendFunc", blend(2));
    private static final CsbField FONT =
            all(resource(1, "FontResource"), text(2, "FontName"), integer(3, "FontSize", 0), text(4, "LabelText"));

    private static final CsbField PANEL = all(
            FILE,
            flag(2, "ClipAble", false),
            color(3, "SingleColor"),
            color(4, "FirstColor"),
            color(5, "EndColor"),
            integer(6, "ComboBoxIndex", 0),
            opacity(7, "BackColorAlpha"),
            nineSlice(9, 11));

    /** Files from before particles had a blend leave the effect its own. */
    private static final CsbField PARTICLE =
            all(FILE, BLEND, (from, to, source) -> to.set(StudioElement.KEEPS_EFFECT_BLEND, !from.has(2)));

    /** Files from before nested timelines had a speed play them at 1, where a newer file that omits it means 0. */
    private static final CsbField NESTED_FILE = all(
            child(1, "FileData", text(1, "Path")),
            (from, to, source) -> to.set("InnerActionSpeed", from.number(2, from.lists(2) ? 0 : 1)));

    private static final CsbField BUTTON = all(
            resource(1, "NormalFileData"),
            resource(2, "PressedFileData"),
            resource(3, "DisabledFileData"),
            resource(4, "FontResource"),
            text(5, "ButtonText"),
            text(6, "FontName"),
            integer(7, "FontSize", 0),
            color(8, "TextColor"),
            nineSlice(9, 11),
            flag(12, "DisplayState", true),
            outlineAndShadow(13));

    private static final CsbField CHECK_BOX = all(
            resource(1, "NormalBackFileData"),
            resource(2, "PressedBackFileData"),
            resource(3, "NodeNormalFileData"),
            resource(4, "DisableBackFileData"),
            resource(5, "NodeDisableFileData"),
            flag(6, "CheckedState", true),
            flag(7, "DisplayState", true));

    private static final CsbField TEXT = all(
            FONT,
            choice(7, "HorizontalAlignmentType", "HT_Left", "HT_Center", "HT_Right"),
            choice(8, "VerticalAlignmentType", "VT_Top", "VT_Center", "VT_Bottom"),
            flag(10, "IsCustomSize", false),
            outlineAndShadow(11));

    private static final CsbField TEXT_FIELD = all(
            FONT,
            text(5, "PlaceHolderText"),
            flag(6, "PasswordEnable", false),
            unusedTexts(7),
            flag(12, "IsCustomSize", false));

    private static final CsbField TEXT_ATLAS = all(
            resource(1, "LabelAtlasFileImage_CNB"),
            text(2, "LabelText"),
            text(3, "StartChar"),
            integer(4, "CharWidth", 0),
            integer(5, "CharHeight", 0));

    private static final CsbField LOADING_BAR = all(
            resource(1, "ImageFileData"),
            integer(2, "ProgressInfo", 80),
            choice(3, "ProgressType", "Left_To_Right", "Right_To_Left"));

    private static final CsbField SLIDER = all(
            resource(1, "BackGroundData"),
            resource(2, "BallNormalData"),
            resource(3, "BallPressedData"),
            resource(4, "BallDisabledData"),
            resource(5, "ProgressBarData"),
            integer(6, "PercentInfo", 50),
            flag(7, "DisplayState", true));

    /**
     * The fields of one class.
     *
     * @param wrappers how many tables lie round the common fields, each holding the next in slot 0
     */
    record Layout(int wrappers, CsbField common, CsbField own) {
        /** The table that starts with the node's name. */
        CsbTable commonTable(CsbTable properties) {
            CsbTable table = properties;
            for (int i = 0; i < wrappers; i++) {
                table = table.required(0, "csb.properties");
            }
            return table;
        }
    }

    /** Also that of a game's own classes, which are built as Studio's are. */
    private static final Layout PLAIN = usual(all());

    private static final Map<String, Layout> LAYOUTS = Map.ofEntries(
            entry("Node", new Layout(0, COMMON, all())),
            entry("Widget", new Layout(0, COMMON, all())),
            entry("Sprite", usual(FILE, BLEND)),
            entry("Particle", usual(PARTICLE)),
            entry("ProjectNode", usual(NESTED_FILE)),
            entry("ImageView", usual(FILE, nineSlice(2, 4))),
            entry("Button", usual(BUTTON)),
            entry("CheckBox", usual(CHECK_BOX)),
            entry("LoadingBar", usual(LOADING_BAR)),
            entry("Slider", usual(SLIDER)),
            entry("Panel", usual(PANEL)),
            entry("PageView", usual(PANEL)),
            entry("ListView", usual(PANEL, unusedTexts(16, 17, 18))),
            entry("ScrollView", usual(PANEL, pair(12, "InnerNodeSize", "Width", "Height"))),
            entry("Text", usual(TEXT)),
            entry("TextField", usual(TEXT_FIELD)),
            entry("TextBMFont", usual(resource(1, "LabelBMFontFile_CNB"), text(2, "LabelText"))),
            entry("TextAtlas", usual(TEXT_ATLAS)),
            entry("GameMap", usual(FILE)),
            entry("SimpleAudio", usual(resource(5, "FileData"))),
            entry("ArmatureNode", usual(child(1, "FileData", within(1, text(1, "Path"))))),
            entry("GameNode3D", new Layout(0, all(), all())),
            entry("Sprite3D", new Layout(2, COMMON, FILE)),
            entry("Particle3D", new Layout(2, COMMON, FILE)),
            entry("UserCamera", new Layout(2, COMMON, all())),
            entry("Light3D", new Layout(2, COMMON, all())));

    /** Other names that the engine takes for Studio's classes. */
    private static final Map<String, String> ALIASES = Map.of(
            "Layout", "Panel",
            "TextArea", "Text",
            "Label", "Text",
            "TextButton", "Button",
            "LabelAtlas", "TextAtlas",
            "LabelBMFont", "TextBMFont");

    private CsbClasses() {}

    static String usualName(String type) {
        return ALIASES.getOrDefault(type, type);
    }

    static Layout layoutOf(String type) {
        return LAYOUTS.getOrDefault(type, PLAIN);
    }

    private static Layout usual(CsbField... own) {
        return new Layout(1, COMMON, all(own));
    }

    private static CsbField nineSlice(int insets, int enabled) {
        return all(
                floats(insets, "Scale9OriginX", "Scale9OriginY", "Scale9Width", "Scale9Height"),
                flag(enabled, "Scale9Enable", false));
    }

    private static CsbField outlineAndShadow(int first) {
        return all(
                flag(first, "OutlineEnabled", false),
                color(first + 1, "OutlineColor"),
                integer(first + 2, "OutlineSize", 1),
                flag(first + 3, "ShadowEnabled", false));
    }
}
