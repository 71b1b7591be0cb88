package dev.kinora.editor.formats.studio;

import static dev.kinora.editor.formats.studio.FlatTable.argb;
import static dev.kinora.editor.formats.studio.FlatTable.floats;
import static dev.kinora.editor.formats.studio.FlatTable.ints;
import static dev.kinora.editor.formats.studio.FlatTable.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kinora.editor.formats.Imported;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CsbKeysTest extends CsbTestBase {
    private static final FlatTable SPRITE = CsbParts.sprite("it", 1, "a.png");
    private static final String SAVED_SPRITE = sprite("it", 1, "a.png");

    private static String key(int frame, String attributes, String inside) {
        return "<Frame FrameIndex='%d' %s>%s</Frame>".formatted(frame, attributes, inside);
    }

    /** A property's name and slot in Studio 2.1 and in 2.0, and a value as it is published and saved. */
    static Stream<Arguments> properties() {
        Object point = floats(0.1f, 7);
        String xy = "X='0.1' Y='7'";
        return Stream.of(
                arguments("Position", 0, "PositionFrame", 5, point, xy, ""),
                arguments("Scale", 1, "ScaleFrame", 6, point, xy, ""),
                arguments("RotationSkew", 1, "RotationSkewFrame", 2, point, xy, ""),
                arguments("AnchorPoint", 1, "AnchorPointFrame", 4, point, xy, ""),
                arguments(
                        "CColor", 2, "ColorFrame", 7, argb(0x40102030), "Alpha='64'", "<Color R='16' G='32' B='48'/>"),
                arguments(
                        "FileData",
                        3,
                        "TextureFrame",
                        8,
                        CsbParts.picture("b.png"),
                        "",
                        picture("TextureFile", "b.png")),
                arguments("FrameEvent", 4, "EventFrame", 3, "hit", "Value='hit'", ""),
                arguments("Alpha", 5, "", 0, 90, "Value='90'", ""),
                arguments("ZOrder", 5, "ZOrderFrame", 1, -4, "Value='-4'", ""),
                arguments("VisibleForFrame", 6, "VisibleFrame", 0, false, "Value='False'", ""),
                arguments("BlendFunc", 8, "", 0, ints(770, 1), "Src='770' Dst='1'", ""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("properties")
    void eachPropertyPlaysAsItsSourceDoes(
            String property, int slot, String oldName, int oldSlot, Object value, String attributes, String inside)
            throws Exception {
        FlatTable[] keys = {table(0, true, value), table(20, false), table(40, true, value), table(50)};
        String saved = key(0, attributes, inside) + key(20, "Tween='False'") + key(40, attributes, inside);
        assertSameImport(
                CsbParts.file(List.of(CsbParts.timeline(1, property, slot, keys)), SPRITE),
                file(timeline(1, property, saved + key(50, "")), SAVED_SPRITE));
        if (!oldName.isEmpty()) {
            FlatTable action =
                    table(60, 1f, List.of(CsbParts.timeline(1, oldName, oldSlot, keys[0], keys[1], keys[2])));
            // Only there does a key that omits its visibility hide.
            String hiding = oldSlot == 0 ? saved.replace("Tween='False'", "Value='False'") : saved;
            assertSameImport(
                    table(List.of("ui.plist"), List.of("ui.png"), CsbParts.root(List.of(SPRITE)), action),
                    file(timeline(1, oldName, hiding).replace("Property", "FrameType"), SAVED_SPRITE));
        }
    }

    @Test
    void everyEasingRangeAndSpeedIsRead() throws Exception {
        List<FlatTable> keys = new ArrayList<>();
        StringBuilder saved = new StringBuilder();
        for (int type = 0; type <= 31; type++) {
            keys.add(table(5 * type, true, floats(type, 0), table(type)));
            saved.append(key(5 * type, "X='" + type + "'", "<EasingData Type='" + type + "'/>"));
        }
        FlatTable custom = table().from(1, new FlatTable.Points(floats(0, 0, 0.2f, 0.9f, 0.6f, 1.5f, 1, 1)));
        keys.addAll(
                List.of(table(160, true, floats(0, 5), custom), table(170, true, floats(9, 0), table()), table(180)));
        String points = "<Points><PointF/><PointF Y='0.9'/><PointF Y='1.5'/><PointF Y='1'/></Points>";
        saved.append(key(160, "Y='5'", "<EasingData Type='-1'>" + points + "</EasingData>"))
                .append(key(170, "X='9'"))
                .append(key(180, ""));
        assertSameImport(
                CsbParts.file(
                        table(
                                180,
                                0.1667f,
                                List.of(CsbParts.timeline(1, "Position", 0, keys.toArray(FlatTable[]::new)))),
                        List.of(table("in", 0, 50), table("out", 50, 180)),
                        List.of(SPRITE)),
                file(
                        "Duration='180' Speed='0.1667'",
                        timeline(1, "Position", saved.toString()),
                        range("in", 0, 50) + range("out", 50, 180),
                        SAVED_SPRITE));
    }

    @Test
    void keysDriveANestedFile() throws Exception {
        FlatTable move = CsbParts.timeline(1, "Position", 0, table(0), table(10, true, floats(50, 0)));
        write("inner.csb", CsbParts.file(table(10, 1f, List.of(move)), List.of(table("half", 0, 5)), List.of(SPRITE)));
        write(
                "inner.csd",
                file(
                        "Duration='10'",
                        timeline(1, "Position", key(0, ""), key(10, "X='50'")),
                        range("half", 0, 5),
                        SAVED_SPRITE));
        FlatTable keys = CsbParts.timeline(
                2,
                "ActionValue",
                7,
                table(0, true, 0, "half"),
                table(20, true, 1, "-- ALL --"),
                table(50, true, 2, "", 7));
        assertSameImport(
                CsbParts.file(List.of(keys), CsbParts.node("ProjectNode", table(table("host", 2), "inner.csb", 0.5f))),
                file(
                        timeline(
                                2,
                                "ActionValue",
                                key(0, "InnerActionType='LoopAction' CurrentAniamtionName='half'"),
                                key(20, "InnerActionType='NoLoopAction'"),
                                key(50, "InnerActionType='SingleFrame' SingleFrameIndex='7'")),
                        nest("host", 2, "inner.csd", "InnerActionSpeed='0.5'")));
    }

    /** The engine's publisher writes these for the timelines of a Studio 2.0 file, with keys that lead nowhere. */
    @Test
    void aTimelineWithoutAPropertyIsReported() throws Exception {
        Imported imported =
                imported(CsbParts.file(List.of(table("", 1, List.of("no table"))), CsbParts.sprite("it", 1, "")));
        assertThat(notes(imported)).containsExactly("it unnamed-timeline");
    }

    @Test
    void aFileWithoutATimelineHasOnlyNodes() throws Exception {
        Imported imported = imported(table("2.1.0.0", List.of(), List.of("ui.png"), CsbParts.root(List.of(SPRITE))));
        assertThat(imported.document().nodes().size()).isEqualTo(2);
        assertThat(imported.document().animations()).isEmpty();
    }
}
