package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.document.OpenMotion;
import dev.kinora.editor.edit.document.ParameterEdits;
import dev.kinora.editor.edit.document.RestTies;
import dev.kinora.editor.edit.timeline.ClipboardEdits;
import dev.kinora.editor.edit.timeline.Deletion;
import dev.kinora.editor.edit.timeline.InstanceEdits;
import dev.kinora.editor.edit.timeline.MotionChange;
import dev.kinora.editor.edit.timeline.MotionMaking;
import dev.kinora.editor.edit.timeline.RandomEdits;
import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.layout.Badges;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Instances;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.text.Message;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Instances on the timeline, motions that are open, and motions on the clipboard. */
class MotionEditingTest {
    private static final String POP = """
            {'name': 'pop', 'parameters': {'rise': 10}, 'action': {'type': 'Spawn', 'actions': [
              {'type': 'ScaleTo', 'duration': 0.5, 'scale': {'from': 'scale', 'times': 1.5}},
              {'type': 'JumpBy', 'duration': 0.5, 'delta': [0, 0], 'height': {'parameter': 'rise'}, 'jumps': 1}]}}""";
    private static final String TRACKS = """
            {'target': 'big', 'action': {'type': 'Motion', 'name': 'pop'}},
            {'target': 'small', 'action': {'type': 'Motion', 'name': 'pop', 'arguments': {'rise': 40}}}""";

    private final HeadlessEditor desk = editor(POP, TRACKS);
    private final Editing editing = desk.editing;

    /** The animation has the motion's name, which must not confuse the two. */
    private static HeadlessEditor editor(String motions, String tracks) {
        String json = """
                {'kinora': 1, 'nodes': [{'id': 'big', 'scale': 2}, {'id': 'small', 'scale': 0.5, 'position': [100, 0], 'rotation': 10}],
                 'motions': [%s], 'animations': [{'name': 'pop', 'tracks': [%s]}]}""".formatted(motions, tracks);
        try {
            return new HeadlessEditor(
                    DocumentReader.read(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
        } catch (UnreadableFileException e) {
            throw new AssertionError(e);
        }
    }

    private static void openFirst(HeadlessEditor editor) {
        open(editor, editor.item(0));
    }

    private static void open(HeadlessEditor editor, Item instance) {
        editor.state
                .motions()
                .open(
                        editor.editing
                                .document()
                                .motions()
                                .find(instance.core().get(Fields.NAME))
                                .orElseThrow(),
                        instance.node(),
                        Optional.of(instance));
    }

    @Test
    void aRecordedScaleBecomesAFactorAndANewGoalFollowsRest() {
        Document start = editing.document();
        openFirst(desk);
        desk.recordingAt(30).set("big", NodeFields.SCALE, new Vec2(4, 4));
        desk.recordingAt(45).set("big", NodeFields.SCALE, new Vec2(2, 2));
        desk.recordingAt(45).set("big", NodeFields.OPACITY, 0);
        desk.state.motions().close();

        assertThat(desk.valueAt(30, "small", NodeFields.SCALE).x()).isCloseTo(1, within(0.01f));
        assertThat(desk.valueAt(46, "small", NodeFields.SCALE).x()).isEqualTo(0.5f);
        assertThat(desk.valueAt(46, "small", NodeFields.OPACITY)).isZero();
        assertThat(editing.selection().blocks()).containsExactly(desk.item(0).id());
        assertThat(TraceComparison.reopened(editing.document())).isEqualTo(editing.document());
        assertThat(desk.undoAll()).isEqualTo(3);
        assertThat(editing.document()).isEqualTo(start);
        assertThat(editing.snapshot().openMotion()).isPresent();
    }

    @Test
    void aMotionThatIsUntiedKeepsItsLookOnThatNodeAndGetsFixedGoals() {
        editing.editDocument(
                "Untie",
                document -> RestTies.set(document, document.motions().all().get(0), "big", false));
        assertThat(desk.valueAt(31, "small", NodeFields.SCALE).x()).isEqualTo(3);
        openFirst(desk);
        desk.recordingAt(45).set("big", NodeFields.SCALE, new Vec2(2, 2));
        desk.state.motions().close();
        assertThat(desk.valueAt(46, "small", NodeFields.SCALE).x()).isEqualTo(2);
    }

    @Test
    void instancesKeepTheirArgumentsWhenAParameterIsRenamedAndLoseThemWithIt() {
        openFirst(desk);
        editing.editAnimation("Rename", animation -> ParameterEdits.rename(animation, "rise", "hop"));
        Supplier<ActionSpec> second =
                () -> editing.snapshot().chosenAnimation().tracks().get(1).action();
        assertThat(second.get().get(Field.argument("hop")).x()).isEqualTo(40);
        editing.editAnimation("Delete", animation -> ParameterEdits.delete(animation, "hop"));
        assertThat(Instances.arguments(second.get())).isEmpty();
    }

    private static void setHeight(HeadlessEditor editor, float height) {
        ActionSpec jump = editor.item(1).core().with(Fields.HEIGHT, height);
        editor.editing.editAnimation("Height", animation -> ParameterEdits.replacing(animation, List.of(jump)));
    }

    private static float topOfJump(HeadlessEditor editor, String node) {
        return Math.round(editor.valueAt(15, node, NodeFields.POSITION).y());
    }

    @Test
    void anOpenMotionPlaysWithTheArgumentsOfItsInstanceAndChangesGoToWhereTheValueCameFrom() {
        Document start = editing.document();
        open(desk, desk.item(1));
        assertThat(topOfJump(desk, "small")).isEqualTo(40);

        desk.recordingAt(45).set("small", NodeFields.OPACITY, 0);
        editing.editAnimation("Rename", animation -> ParameterEdits.rename(animation, "rise", "hop"));
        setHeight(desk, 70);
        assertThat(List.of(topOfJump(desk, "big"), topOfJump(desk, "small"))).containsExactly(10f, 70f);
        desk.state.motions().close();
        openFirst(desk);
        setHeight(desk, 20);
        desk.state.motions().close();

        assertThat(List.of(topOfJump(desk, "big"), topOfJump(desk, "small"))).containsExactly(20f, 70f);
        assertThat(Instances.arguments(desk.item(0).core())).isEmpty();
        assertThat(TraceComparison.reopened(editing.document())).isEqualTo(editing.document());
        desk.undoAll();
        assertThat(editing.document()).isEqualTo(start);
    }

    @Test
    void argumentsReachAMotionThatIsOpenInsideAnotherAndFollowRest() {
        HeadlessEditor nested = editor(POP + """
                , {'name': 'outer', 'parameters': {'up': 1}, 'action':
                  {'type': 'Motion', 'name': 'pop', 'arguments': {'rise': {'parameter': 'up'}}}}""", """
                {'target': 'small', 'action': {'type': 'Motion', 'name': 'outer', 'arguments': {'up': {'from': 'rotation', 'plus': 20}}}},
                {'target': 'big', 'action': {'type': 'Motion', 'name': 'outer'}}""");
        openFirst(nested);
        openFirst(nested);
        assertThat(topOfJump(nested, "small")).isEqualTo(30);

        setHeight(nested, 50);
        nested.editing.editDocument(
                "Turn", all -> all.updateNode("small", node -> node.with(NodeFields.ROTATION, new Vec2(15, 15))));

        assertThat(List.of(topOfJump(nested, "big"), topOfJump(nested, "small")))
                .containsExactly(1f, 55f);
        nested.state.motions().close();
        nested.state.motions().close();
        assertThat(topOfJump(nested, "small")).isEqualTo(55);
    }

    @Test
    void anOpenMotionFollowsItsRenamingAndClosesWithItsDeletion() {
        openFirst(desk);
        editing.editDocument("Rename", document -> MotionEdits.rename(document, "pop", "hop"));
        assertThat(editing.snapshot().openMotion().map(OpenMotion::name)).contains("hop");
        editing.editDocument("Delete", document -> MotionEdits.delete(document, "hop"));
        assertThat(editing.snapshot().openMotion()).isEmpty();
    }

    @Test
    void stretchingSetsTheTimeScaleAlsoOfAMotionThatLoops() {
        HeadlessEditor looping = editor(
                "{'name': 'pop', 'parameters': {'rise': 1}, 'action': {'type': 'RepeatForever', 'action': {'type': 'RotateBy', 'duration': 0.5, 'angle': 9}}}",
                TRACKS);
        for (HeadlessEditor each : List.of(desk, looping)) {
            assertThat(each.item(0).kind()).isEqualTo(Item.Kind.BLOCK);
            each.edit((timeline, selected) ->
                    Resizing.dragEnd(timeline, each.item(0).id(), 1.25, false));
            assertThat(each.item(0).core().get(Fields.TIME_SCALE)).isEqualTo(2.5f);
            assertThat(each.item(0).span().pass()).isEqualTo(1.25);
        }
    }

    @Test
    void recordRefusesInsideAnInstanceAndGoesOnFromItsEnd() {
        List<String> notices = new ArrayList<>();
        desk.state.onNotice(notices::add);
        desk.recordingAt(15).set("big", NodeFields.SCALE, new Vec2(9, 9));
        assertThat(editing.undoLabel()).isEmpty();
        assertThat(notices).singleElement().asString().contains("pop");
        desk.recordingAt(60).set("big", NodeFields.SCALE, new Vec2(9, 9));
        assertThat(desk.timeline().writers("big", Property.SCALE))
                .extracting(Item::start)
                .containsExactly(0.5);
    }

    @Test
    void pastingBringsMotionsReusesEqualOnesAndRenamesOthers() {
        HeadlessEditor source = editor(
                POP
                        + ", {'name': 'twice', 'action': {'type': 'Repeat', 'times': 2, 'action': {'type': 'Motion', 'name': 'pop'}}}",
                "{'target': 'big', 'action': {'type': 'Motion', 'name': 'twice'}}");
        String copied = ClipboardEdits.copy(
                        source.timeline(), List.of(source.item(0).id()))
                .orElseThrow();
        assertThat(pasted(editor("", ""), copied, false)).containsExactly("pop", "twice");
        assertThat(pasted(desk, copied, false)).containsExactly("pop", "twice");

        HeadlessEditor other = editor(POP.replace("1.5", "3"), "");
        assertThat(pasted(other, copied, false)).containsExactly("pop", "pop2", "twice");
        assertThat(other.valueAt(61, "small", NodeFields.SCALE).x()).isEqualTo(0.75f);
        assertThat(pasted(other, copied, false)).containsExactly("pop", "pop2", "twice");
        assertThat(pasted(editor(POP.replace("1.5", "3"), ""), copied, true)).containsExactly("pop", "twice");
    }

    private static List<String> pasted(HeadlessEditor editor, String json, boolean fromHere) {
        editor.state.editWithMotions(
                "Paste",
                ClipboardEdits.paste(
                        editor.timeline(), json, fromHere, List.of("small"), OptionalDouble.of(0), Work.unlimited()));
        return editor.editing.document().motions().names();
    }

    @Test
    void aMissingMotionAndACircleShowOnTheirBlocks() {
        HeadlessEditor faulty = editor(
                "{'name': 'round', 'action': {'type': 'Motion', 'name': 'round'}}",
                "{'target': 'big', 'action': {'type': 'Motion', 'name': 'round'}}, {'target': 'small', 'action': {'type': 'Motion', 'name': 'gone'}}");
        Document document = faulty.editing.document();
        Badges badges = new Badges(
                faulty.timeline(),
                Checker.check(document, faulty.state.preview().assets()));
        assertThat(badges.of(faulty.item(0).id(), false))
                .extracting(Message::code)
                .containsExactly("motion-circle");
        assertThat(badges.of(faulty.item(1).id(), false))
                .extracting(Message::code)
                .containsExactly("missing-motion");

        openFirst(faulty);
        faulty.edit((timeline, selected) ->
                Deletion.delete(timeline, List.of(faulty.item(0).id()), false));
        assertThat(faulty.editing.document().motions().circles()).isEmpty();
    }

    @Test
    void anOpenMotionPlaysInItsOwnTimeAmongAllElseAndTheOtherInstancesFollowAtOnce() {
        HeadlessEditor late = editor(POP, """
        {'target': 'big', 'action': {'type': 'Sequence', 'actions': [
          {'type': 'MoveBy', 'duration': 1, 'delta': [300, 0]}, {'type': 'Motion', 'name': 'pop'}]}},
        {'target': 'small', 'action': {'type': 'Motion', 'name': 'pop'}}""");
        late.playhead.seek(75);
        late.state.motions().open(late.editing.document().motions().all().get(0), "big", Optional.of(late.item(1)));
        assertThat(late.playhead.frame()).isEqualTo(15);
        assertThat(late.valueAt(15, "big", NodeFields.SCALE).x()).isCloseTo(2.5f, within(0.01f));
        assertThat(late.valueAt(15, "big", NodeFields.POSITION).x()).isCloseTo(300, within(0.01f));

        late.recordingAt(30).set("big", NodeFields.SCALE, new Vec2(8, 8));
        assertThat(late.valueAt(0, "small", NodeFields.SCALE).x()).isEqualTo(2);
        late.state.motions().close();
        assertThat(late.playhead.frame()).isEqualTo(90);
    }

    @Test
    void noEditOfInstancesOrOfAnOpenMotionThrowsAndEveryStateReopens() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 6); seed++) {
            HeadlessEditor editor = editor(POP, TRACKS);
            Document start = editor.editing.document();
            RandomEdits edits = new RandomEdits(seed);
            Random random = new Random(seed * 7919L);
            for (int step = 0; step < 40; step++) {
                stepAtRandom(editor, edits, random);
                Document now = editor.editing.document();
                assertThat(TraceComparison.reopened(now))
                        .as("seed %d, step %d", seed, step)
                        .isEqualTo(now);
                assertThat(editor.poseAt(20).frame()).isEqualTo(20);
            }
            editor.undoAll();
            assertThat(editor.editing.document()).isEqualTo(start);
        }
    }

    private static void stepAtRandom(HeadlessEditor editor, RandomEdits edits, Random random) {
        Timeline timeline = editor.editing.timeline();
        RandomEdits.Made made = edits.next(timeline);
        switch (random.nextInt(12)) {
            case 0, 1 ->
                timeline.items().stream()
                        .filter(item -> item.core().link().isPresent())
                        .findFirst()
                        .ifPresent(item -> editor.state
                                .motions()
                                .open(
                                        timeline.document()
                                                .motions()
                                                .find(item.core().get(Fields.NAME))
                                                .orElseThrow(),
                                        item.node(),
                                        Optional.of(item)));
            case 2 -> editor.state.motions().close();
            case 3 -> {
                MotionMaking.Result result =
                        MotionMaking.make(timeline, made.ids(), "made", true, TraceComparison.ASSETS, Work.unlimited());
                editor.state.editWithMotions(
                        "Make", new MotionChange(result.document().motions(), result.edit()));
            }
            case 4 -> editor.state.editTimeline("Unlink", now -> InstanceEdits.unlink(now, made.ids()));
            case 5 ->
                editor.recordingAt(random.nextInt(60))
                        .set(made.node(), NodeFields.SCALE, new Vec2(random.nextInt(4), 1));
            case 6 ->
                editor.recordingAt(random.nextInt(60))
                        .set(made.node(), NodeFields.POSITION, new Vec2(random.nextInt(99), 1));
            default -> editor.state.editTimeline(made.name(), now -> made.edit());
        }
    }
}
