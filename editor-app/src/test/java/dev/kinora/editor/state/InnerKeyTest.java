package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.Trees;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.PropertyValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InnerKeyTest {
    private static final List<String> BLOCKS = List.of(
            "MoveBy(%s, [90, -70])",
            "MoveTo(%s, [10, 220])",
            "JumpBy(%s, [60, 10], 40, 2)",
            "JumpTo(%s, [60, 10], 40, 1)",
            "BezierBy(%s, [0, 50], [80, 70], [90, -20])",
            "BezierTo(%s, [0, 50], [80, 70], [90, -20])",
            "CatmullRomBy(%s, [[0, 0], [30, 60], [80, 10]])",
            "CardinalSplineTo(%s, [[100, 100], [30, 60], [80, 10]], 0)",
            "ScaleTo(%s, [2, 0.5])",
            "ScaleBy(%s, [2, 1.5])",
            "RotateBy(%s, [200, 120])",
            "RotateTo(%s, [270, 60])",
            "SkewTo(%s, [20, 30])",
            "SkewBy(%s, [20, -30])",
            "ResizeTo(%s, [90, 70])",
            "ResizeBy(%s, [30, 20])",
            "TintTo(%s, #406080)",
            "TintBy(%s, [-100, -60, -20])",
            "FadeTo(%s, 60)",
            "FadeOut(%s)",
            "ProgressTo(%s, 70)",
            "ProgressFromTo(%s, 20, 70)");
    private static final List<String> CURVES = List.of(
            "SineIn",
            "SineInOut",
            "QuadraticOut",
            "QuinticInOut",
            "ExponentialOut",
            "CircleIn",
            "BackOut",
            "BackIn",
            "ElasticOut",
            "BounceOut");

    /** In angle brackets, B is the block, E its ease and T its duration. */
    private static final List<String> SETTINGS = List.of(
            "<B>",
            "Ease(<E>, <B>)",
            "Ease(<E>, <B>)",
            "Sequence(_0.09, Ease(<E>, <B>), _0.2, 'g')",
            "RepeatForever(Sequence(Ease(<E>, <B>), _2))",
            "Speed(0.5, Ease(<E>, <B>))",
            "Ease(<E>, Spawn(<B>, Blink(<T>, 1)))",
            "Ease(<E>, Sequence(_0.1, <B>))",
            "Ease(<E>, Sequence(<B>, _0.1))",
            "Ease(<E>, Repeat(2, <B>))",
            "Ease(<E>, Sequence(<B>, <B>))",
            "Sequence(Ease(<E>, <B>), <B>)",
            "ReverseTime(<B>)");

    private static String any(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void aKeyIsShownKeepsTheEndAndLeavesOtherComponentsAloneOnEveryFrame() {
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < 250; seed++) {
            Random random = new Random(seed * 7919L);
            String duration = any(random, List.of("0.5", "0.4166", "0.43"));
            String block = BLOCKS.get(seed % BLOCKS.size()).replace("%s", duration);
            String node = block.startsWith("Progress") ? "p" : "a";
            String tracks = node + ": "
                    + any(random, SETTINGS)
                            .replace("<B>", block)
                            .replace("<E>", any(random, CURVES))
                            .replace("<T>", duration);
            HeadlessEditor desk = new HeadlessEditor(tracks).recordingAt(7 + random.nextInt(17));
            Property property = desk.timeline().items().stream()
                    .flatMap(item -> item.property().stream())
                    .findFirst()
                    .orElseThrow();
            Field<?> field = property.field();
            int first = desk.playhead.frame();
            int second = 7 + random.nextInt(17);
            fault(desk, node, field, random, first)
                    .or(() -> fault(desk.recordingAt(second), node, field, random, first))
                    .ifPresent(fault -> faults.add(tracks + ": " + fault + "\n"));
        }
        assertThat(faults).isEmpty();
    }

    private static <T> Optional<String> fault(
            HeadlessEditor desk, String node, Field<T> field, Random random, int earlierKey) {
        int frame = desk.playhead.frame();
        boolean isFirst = desk.editing.undoLabel().isEmpty();
        int last = 70;
        List<PropertyValue> before = IntStream.rangeClosed(0, last)
                .mapToObj(each -> PropertyValue.of(desk.valueAt(each, node, field)))
                .toList();
        T shown = desk.valueAt(frame, node, field);
        T wanted = field.cast(changed(shown, random, field.equals(NodeFields.SCALE) ? 0.25f : 12));
        PropertyValue untouched =
                PropertyValue.ONE.minus(PropertyValue.of(wanted).differsFrom(PropertyValue.of(shown)));
        boolean whole = shown instanceof Rgb || shown instanceof Integer;
        desk.set(node, field, wanted);
        // Blocks end on ten-thousandths of a second, so a frame may show that much of a change of speed.
        double fastest = IntStream.range(0, last)
                .mapToDouble(each -> PropertyValue.of(desk.valueAt(each + 1, node, field))
                                .minus(PropertyValue.of(desk.valueAt(each, node, field)))
                                .largest()
                        * 60)
                .max()
                .orElseThrow();
        double tolerance = (field.equals(NodeFields.SCALE) ? 0.001 : 0.01) + 1e-4 * 2 * fastest;
        String keyed = " after a key on " + frame + " of " + wanted + " in " + desk.editing.animation();
        if (desk.playhead.frame() != frame || desk.posing.hasTrial()) {
            return Optional.of("no key" + keyed);
        }
        for (int each = 0; each <= last; each++) {
            PropertyValue now = PropertyValue.of(desk.valueAt(each, node, field));
            PropertyValue off = now.minus(each == frame ? PropertyValue.of(wanted) : before.get(each));
            boolean promised = each == frame || each == earlierKey || each == last;
            double miss = (promised ? off : off.where(untouched, PropertyValue.ZERO)).largest();
            // A second key may fall where two blocks meet without a wait, and the engine may round that frame down.
            boolean exact = each == last || (each == frame && isFirst);
            if (miss > (whole ? exact ? 0 : 1 : tolerance)) {
                return Optional.of("frame " + each + " is off by " + miss + keyed);
            }
        }
        return Optional.empty();
    }

    private static Object changed(Object value, Random random, float by) {
        if (value instanceof Vec2 pair) {
            return pair.plus(
                    List.of(new Vec2(by, 0), new Vec2(0, -by), new Vec2(by, by)).get(random.nextInt(3)));
        } else if (value instanceof Rgb color) {
            return new Rgb(color.red() ^ 32, color.green(), color.blue());
        } else if (value instanceof Integer opacity) {
            return opacity ^ 32;
        }
        return (Float) value > 50 ? 30f : 80f;
    }

    @Test
    void scaleXInTheMiddleOfABackOutIsShownAsTypedAndLeavesTheEnd() {
        HeadlessEditor desk =
                new HeadlessEditor("Sequence(ScaleTo(0, 0), Ease(BackOut, ScaleTo(0.5, 1)))").recordingAt(10);
        float y = desk.posing.value("a", NodeFields.SCALE).y();
        desk.set("a", NodeFields.SCALE, new Vec2(1.5f, y));
        assertThat(desk.playhead.frame()).isEqualTo(10);
        assertThat(desk.posing.value("a", NodeFields.SCALE).minus(new Vec2(1.5f, y)))
                .matches(off -> Math.hypot(off.x(), off.y()) < 7e-5);
        assertThat(desk.item(desk.timeline().items().size() - 1).core().get(Fields.SCALE))
                .isEqualTo(new Vec2(1, 1));
        assertThat(desk.timeline().items()).hasSizeLessThanOrEqualTo(4);
    }

    @Test
    void aSecondValueOnTheSameFrameChangesTheKey() {
        for (String tracks : List.of("Ease(BackOut, C)", "Ease(SineIn, Spawn(C, A))", "Ease(BackOut, Spawn(C, A))")) {
            HeadlessEditor desk = new HeadlessEditor(tracks).recordingAt(40);
            desk.set("a", NodeFields.SCALE, new Vec2(3, 3));
            int items = desk.timeline().items().size();
            desk.set("a", NodeFields.SCALE, new Vec2(4, 4));
            assertThat(desk.timeline().items()).as(tracks).hasSize(items);
            assertThat(desk.posing.value("a", NodeFields.SCALE).x()).as(tracks).isBetween(3.999f, 4.001f);
            assertThat(desk.valueAt(70, "a", NodeFields.SCALE)).as(tracks).isEqualTo(new Vec2(2, 2));
        }
    }

    @Test
    void aKeyInALaterPassLeavesTheOtherComponentOfEveryPassAlone() {
        for (String block : List.of("MoveBy(1, [60, 90])", "JumpBy(1, [60, 0], 40, 2)")) {
            String tracks = "RepeatForever(Ease(BackOut, " + block + "))";
            HeadlessEditor before = new HeadlessEditor(tracks);
            HeadlessEditor desk = new HeadlessEditor(tracks).recordingAt(150);
            Vec2 wanted = desk.posing.value("a", NodeFields.POSITION).plus(new Vec2(25, 0));
            desk.set("a", NodeFields.POSITION, wanted);
            assertThat(desk.posing.value("a", NodeFields.POSITION).x()).isCloseTo(wanted.x(), within(0.01f));
            assertThat(desk.valueAt(180, "a", NodeFields.POSITION).x()).isCloseTo(280, within(0.01f));
            for (int frame = 0; frame < 200; frame++) {
                assertThat(desk.valueAt(frame, "a", NodeFields.POSITION).y())
                        .isCloseTo(
                                before.valueAt(frame, "a", NodeFields.POSITION).y(), within(0.02f));
            }
        }
    }

    @Test
    void theOtherLanesOfAnEasedGroupKeepTheirOvershoot() {
        String tracks = "Ease(BackOut, Spawn(ScaleTo(0.43, 2), MoveBy(0.43, [200, 0])))";
        HeadlessEditor before = new HeadlessEditor(tracks);
        for (int key = 1; key < 26; key++) {
            HeadlessEditor desk = new HeadlessEditor(tracks).recordingAt(key);
            desk.set("a", NodeFields.SCALE, new Vec2(3, 3));
            assertThat(desk.valueAt(15, "a", NodeFields.POSITION).x())
                    .isCloseTo(before.valueAt(15, "a", NodeFields.POSITION).x(), within(0.01f));
        }
    }

    @Test
    void aVeryLongMotionDoesNotTurnIntoABlockForEachFrame() {
        HeadlessEditor group = new HeadlessEditor("Ease(BackOut, Repeat(5000, B))").recordingAt(33);
        group.set("a", NodeFields.ROTATION, new Vec2(5, 5));
        assertThat(group.editing.undoLabel()).isEmpty();
        assertThat(group.posing.hasTrial()).isTrue();

        HeadlessEditor block = new HeadlessEditor("ScaleTo(9000, 2)").recordingAt(30);
        block.set("a", NodeFields.SCALE, new Vec2(5, 5));
        block.expectTracks("Sequence(ScaleTo(0.5, 5), ScaleTo(8999.5, 2))");
    }

    private static HeadlessEditor tied(String tracks) {
        return new HeadlessEditor(Trees.document(tracks)
                        .mapAnimations(animation -> animation.withParameters(Map.of("n", ParameterValue.of(1)))))
                .recordingAt(30);
    }

    @Test
    void aKeyCutsNoTie() {
        HeadlessEditor goal = tied("Ease(SineIn, RotateTo(1, $n))");
        goal.set("a", NodeFields.ROTATION, new Vec2(40, 40));
        assertThat(goal.item(1).core().parameter(Fields.ANGLE)).contains("n");
        assertThat(goal.editing.animation().parameters()).containsEntry("n", ParameterValue.of(1));

        HeadlessEditor move = tied("MoveBy($n, [60, 0])");
        move.set("a", NodeFields.POSITION, new Vec2(130, 140));
        assertThat(move.item(2).core().parameter(Fields.DURATION)).contains("n");

        HeadlessEditor timed = tied("RotateTo($n, 90)");
        List<String> notices = new ArrayList<>();
        timed.state.onNotice(notices::add);
        timed.set("a", NodeFields.ROTATION, new Vec2(10, 10));
        assertThat(timed.editing.undoLabel()).isEmpty();
        assertThat(timed.posing.hasTrial()).isTrue();
        assertThat(notices).singleElement().asString().contains("tie to n");
    }
}
