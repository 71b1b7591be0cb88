package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Trees;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RecordTest {
    /** Sets a value written as {@code position 10 20} on the rect {@code a}, or the percent of {@code p}. */
    private static void set(HeadlessEditor desk, String setting) {
        String[] words = setting.split(" ", -1);
        set(
                desk,
                NodeFields.ALL.stream()
                        .filter(field -> field.name().equals(words[0]))
                        .findFirst()
                        .orElseThrow(),
                words);
    }

    private static <T> void set(HeadlessEditor desk, Field<T> field, String[] words) {
        Object value = switch (field.kind()) {
            case PAIR, NUMBER_OR_PAIR ->
                new Vec2(Float.parseFloat(words[1]), Float.parseFloat(words[words.length - 1]));
            case INTEGER -> Integer.valueOf(words[1]);
            case NUMBER -> Float.valueOf(words[1]);
            case BOOLEAN -> Boolean.valueOf(words[1]);
            case COLOR -> Rgb.of(Integer.decode(words[1]));
            default -> words[1];
        };
        desk.set(field.equals(NodeFields.PERCENT) ? "p" : "a", field, field.cast(value));
    }

    private static void expect(String before, int frame, String setting, String after, int frameAfter) {
        HeadlessEditor desk = new HeadlessEditor(before).recordingAt(frame);
        Document first = desk.editing.document();
        set(desk, setting);
        desk.expectTracks(after);
        assertThat(desk.playhead.frame()).isEqualTo(frameAfter);
        assertThat(desk.editing.document().nodes()).isSameAs(first.nodes());
        assertThat(desk.editing.selection().blocks()).hasSize(1);
        assertThat(desk.undoAll()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            A                                   | 60  | position 200 150 | MoveBy(1, [100, 50])
            MoveBy(2, [400, 0])                 | 120 | position 600 100 | MoveBy(2, [500, 0])
            MoveBy(0.125, [60, 0])              | 8   | position 170 100 | MoveBy(0.125, [70, 0])
            Sequence(ScaleTo(0.166667, 2), C)   | 10  | scale 3          | Sequence(ScaleTo(0.166667, 3), C)
            Ease(BackOut, C)                    | 60  | scale 3          | Ease(BackOut, ScaleTo(1, 3))
            Sequence(C, ScaleBy(1, 2))          | 120 | scale 6          | Sequence(C, ScaleBy(1, 3))
            FadeOut(1)                          | 60  | opacity 40       | FadeTo(1, 40)
            TintBy(1, [-55, 0, 0])              | 60  | color 0x64ffff   | TintBy(1, [-155, 0, 0])
            BezierTo(1, [0, 0], [5, 5], [9, 9]) | 60  | position 19 9    | BezierTo(1, [0, 0], [15, 5], [19, 9])
            CatmullRomBy(1, [[0, 0], [5, 5]])   | 60  | position 109 109 | CatmullRomBy(1, [[0, 0], [9, 9]])
            Sequence(Place([0, 0]), B)          | 0   | position 5 5     | Sequence(Place([5, 5]), B)
            b: TargetedAction(a, C)             | 60  | scale 3          | b: TargetedAction(a, ScaleTo(1, 3))
            """)
    void aBlockThatEndsAtThePlayheadTakesTheValue(String before, int frame, String setting, String after) {
        expect(before, frame, setting, after, frame);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            C                          | 30 | scale 5          | 30 | Sequence(ScaleTo(0.5, 5), ScaleTo(0.5, 2))
            A                          | 15 | position 115 140 | 15 | Sequence(MoveBy(0.25, [15, 40]), MoveBy(0.75, [45, -40]))
            JumpBy(1, [60, 0], 40, 1)  | 30 | position 200 140 | 30 | Spawn(Sequence(MoveBy(0.5, [70, 0]), MoveBy(0.5, [-70, 0])), JumpBy(1, [60, 0], 40, 1))
            Ease(ElasticOut, C)        | 30 | scale 5          | 30 | Sequence(Ease(ElasticOut, ScaleTo(0.5, 5)), Ease(ElasticOut, ScaleTo(0.5, 2)))
            Ease(QuadraticIn, Sequence(C, ScaleTo(1, 3))) | 60 | scale 5 | 60 | Ease(QuadraticIn, Sequence(ScaleTo(0.5, 5), ScaleTo(0.5, 2), ScaleTo(1, 3)))
            RotateTo(1, 90)            | 30 | rotation 400     | 30 | Sequence(RotateBy(0.5, 400), RotateTo(0.5, 90))
            FadeOut(1)                 | 30 | opacity 40       | 30 | Sequence(FadeTo(0.4999, 40), _0.0004, FadeOut(0.4997))
            """)
    void aBlockUnderThePlayheadTakesAKeyThere(String before, int frame, String setting, int frameAfter, String after) {
        expect(before, frame, setting, after, frameAfter);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "" | position 5 6    | Place([5, 6])
            "" | rotation 30     | RotateTo(0, 30)
            C  | scale 0         | Sequence(ScaleTo(0, 0), C)
            C  | opacity 0       | Spawn(C, FadeTo(0, 0))
            "" | visible false   | Hide
            Sequence(C, B, 'g') | scale 0 | Sequence(ScaleTo(0, 0), Sequence(C, B, 'g'))
            Speed(2, C)         | scale 0 | Speed(2, Sequence(ScaleTo(0, 0), C))
            "" | percent 0       | p: ProgressTo(0, 0)
            RepeatForever(Sequence(C, _1)) | scale 0 | RepeatForever(Sequence(ScaleTo(0, 0), C, _1))
            RepeatForever(C)     | scale 0 | RepeatForever(Sequence(ScaleTo(0, 0), C))
            """)
    void frameZeroTakesAStartState(String before, String setting, String after) {
        expect(before, 0, setting, after, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""               | 30  | position 130 90 | MoveBy(0.5, [30, -10])
            ""               | 1   | rotation 720    | RotateBy(0.0166, 720)
            ""               | 30  | skew 10 0       | SkewTo(0.5, [10, 0])
            ""               | 30  | size 80 20      | ResizeTo(0.5, [80, 20])
            ""               | 30  | color 0x102030  | TintTo(0.5, #102030)
            ""               | 30  | percent 80      | p: ProgressTo(0.5, 80)
            Spawn(C, A)      | 90  | scale 1         | Spawn(Sequence(C, ScaleTo(0.5, 1)), A)
            A                | 90  | opacity 0       | Spawn(A, FadeTo(1.5, 0))
            Repeat(2, B)     | 150 | rotation 200    | Sequence(Repeat(2, B), RotateBy(0.5, 20))
            RepeatForever(B) | 90  | scale 2         | RepeatForever(B); ScaleTo(1.5, 2)
            Repeat(2, Sequence(C, _1)) | 270 | scale 3 | Repeat(2, Sequence(C, _1)); Sequence(_3, ScaleTo(1.5, 3))
            """)
    void elsewhereANewBlockLeadsUpToThePlayhead(String before, int frame, String setting, String after) {
        expect(before, frame, setting, after, frame);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            RepeatForever(Sequence(C, ScaleTo(1, 1)))  | 180 | scale 3 | 180 | RepeatForever(Sequence(ScaleTo(1, 3), ScaleTo(1, 1)))
            RepeatForever(Sequence(C, ScaleTo(1, 1)))  | 240 | scale 3 | 240 | RepeatForever(Sequence(C, ScaleTo(1, 3)))
            RepeatForever(Sequence(C, _1))             | 210 | scale 3 | 210 | RepeatForever(Sequence(C, ScaleTo(0.5, 3), _0.5))
            Repeat(3, C)                               | 90  | scale 3 | 90  | Repeat(3, Sequence(ScaleTo(0.5, 3), ScaleTo(0.5, 2), 'Group 1'))
            RepeatForever(Ease(ElasticOut, C))         | 90  | scale 3 | 90  | RepeatForever(Sequence(Ease(ElasticOut, ScaleTo(0.5, 3)), Ease(ElasticOut, ScaleTo(0.5, 2))))
            RepeatForever(ScaleTo(0.1666, 2))          | 20  | scale 3 | 20  | RepeatForever(ScaleTo(0.1666, 3))
            Speed(2, RepeatForever(Sequence(C, _1)))   | 105 | scale 3 | 105 | Speed(2, RepeatForever(Sequence(C, ScaleTo(0.5, 3), _0.5)))
            """)
    void aGhostPassStandsForTheFirst(String before, int frame, String setting, int frameAfter, String after) {
        expect(before, frame, setting, after, frameAfter);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            A                    | 60  | visible false       | Sequence(A, Hide)
            Sequence(A, Hide)    | 60  | visible true        | Sequence(A, Show)
            ""                   | 30  | flipX true          | Sequence(_0.5, FlipX(true))
            ""                   | 120 | flipY true          | Sequence(_1.9999, FlipY(true))
            ""                   | 30  | image art/red.png   | Sequence(_0.5, Animate(['art/red.png'], 0.0166))
            RepeatForever(Animate(['x', 'y', 'z'], 0.5)) | 130 | image art/red.png | RepeatForever(Animate(['x', 'art/red.png', 'z'], 0.5))
            """)
    void whatJumpsChangesOnTheVeryFrame(String before, int frame, String setting, String after) {
        expect(before, frame, setting, after, frame);
        HeadlessEditor desk = new HeadlessEditor(before).recordingAt(frame);
        set(desk, setting);
        Field<?> field = NodeFields.ALL.stream()
                .filter(each -> setting.startsWith(each.name() + " "))
                .findFirst()
                .orElseThrow();
        assertThat(field + " " + desk.posing.value("a", field)).isEqualTo(setting);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Sequence(A, _1, A, A)           | 60 | position 170 110 | Sequence(MoveBy(1, [70, 10]), _1, MoveBy(1, [50, -10]), A) | Sequence(MoveBy(1, [70, 10]), _1, A, A)
            Sequence(C, ScaleBy(1, 2))      | 60 | scale 8          | Sequence(ScaleTo(1, 8), ScaleBy(1, 0.5))    | Sequence(ScaleTo(1, 8), ScaleBy(1, 2))
            Sequence(C, ScaleBy(1, 2))      | 60 | scale 0          | Sequence(ScaleTo(1, 0), ScaleTo(1, 4))      | Sequence(ScaleTo(1, 0), ScaleBy(1, 2))
            Sequence(_1, B)                 | 30 | rotation 30      | Sequence(RotateBy(0.5, 30), _0.5, RotateBy(1, 60)) | Sequence(RotateBy(0.5, 30), _0.5, B)
            A                               | 0  | position 0 100   | Sequence(Place([0, 100]), MoveBy(1, [160, 0])) | Sequence(Place([0, 100]), A)
            Sequence(B, Repeat(2, B))       | 60 | rotation 0       | Sequence(RotateBy(1, 0), Repeat(2, B))      | Sequence(RotateBy(1, 0), Repeat(2, B))
            """)
    void laterPosesStayUnlessTheyRipple(String before, int frame, String setting, String kept, String rippled) {
        expect(before, frame, setting, kept, frame);
        HeadlessEditor desk = new HeadlessEditor(before).recordingAt(frame);
        desk.state.ripple().set(true);
        set(desk, setting);
        desk.expectTracks(rippled);
    }

    @Test
    void anEndThatAParameterGivesChangesTheDeclaredValue() {
        HeadlessEditor desk = new HeadlessEditor(Trees.document("MoveTo(1, $hud)")
                .mapAnimations(
                        animation -> animation.withParameters(Map.of("hud", ParameterValue.of(new Vec2(9, 9))))));
        desk.recordingAt(60).set("a", NodeFields.POSITION, new Vec2(50, 60));
        assertThat(desk.editing.animation().parameters()).containsEntry("hud", ParameterValue.of(new Vec2(50, 60)));
        assertThat(desk.item(0).core().parameter(Fields.POSITION)).contains("hud");
    }

    @Test
    void aMutedTrackIsNotChanged() {
        HeadlessEditor desk = new HeadlessEditor("RepeatForever(C)").recordingAt(60);
        desk.state.preview().setMuted(List.of(desk.item(0).track().id()), true);
        set(desk, "scale 3");
        desk.expectTracks("RepeatForever(C); ScaleTo(1, 3)");
    }

    @Test
    void everyRecordedPoseIsShownAndStays() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            HeadlessEditor desk = new HeadlessEditor("");
            Map<Map.Entry<Field<Vec2>, Integer>, Vec2> poses = new HashMap<>();
            for (int key = 0; key < 12; key++) {
                Field<Vec2> field = List.of(NodeFields.POSITION, NodeFields.ROTATION, NodeFields.SCALE, NodeFields.SIZE)
                        .get(random.nextInt(4));
                int frame = 3 * random.nextInt(30);
                Vec2 value = new Vec2(random.nextInt(2, 90), random.nextInt(2, 90));
                desk.recordingAt(frame).set("a", field, value);
                poses.put(Map.entry(field, frame), value);
                poses.forEach((at, wanted) -> {
                    Vec2 off = desk.valueAt(at.getValue(), "a", at.getKey()).minus(wanted);
                    assertThat(Math.hypot(off.x(), off.y()))
                            .as("%s in %s", at, desk.editing.animation())
                            .isLessThan(0.02);
                });
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRecordedOpacityIsShownOnItsFrameInEachEngine(EngineProfile engine) {
        for (int frame : new int[] {30, 60, 90, 120}) {
            HeadlessEditor desk = new HeadlessEditor("");
            desk.editing.editDocument("", document -> document.withEngine(engine));
            desk.recordingAt(0).set("a", NodeFields.OPACITY, 0);
            desk.recordingAt(frame).set("a", NodeFields.OPACITY, 200);
            assertThat(desk.valueAt(frame, "a", NodeFields.OPACITY))
                    .as("frame %d", frame)
                    .isEqualTo(200);
        }
    }
}
