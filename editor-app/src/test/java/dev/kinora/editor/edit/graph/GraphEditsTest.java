package dev.kinora.editor.edit.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.easing.Curves;
import dev.kinora.editor.ChainedDocuments;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.RandomDocuments;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.Trees;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.Edit;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.lanes.Times;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.chain.ChainLink;
import dev.kinora.editor.playback.chain.Chains;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.PropertyValue;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.text.Message;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The node {@code a} of {@link Trees} rests at (100, 100). */
class GraphEditsTest {
    private final Assets assets = new Assets(Conformance.FOLDER);
    private Timeline timeline;
    private AnimationFrames frames;

    private PropertyGraph read(String tracks, int first, int last) {
        return read(Trees.document(tracks), first, last);
    }

    private PropertyGraph read(Document document, int first, int last) {
        timeline = Timeline.of(document, document.animations().get(0));
        frames = new FrameCache(assets).previewOf(document, timeline.animation());
        return new GraphReader(timeline, frames, first, last, Work.unlimited())
                .read("a")
                .get(0);
    }

    private List<GraphKey> keys(String tracks) {
        return read(tracks, 0, 600).keysBetween(0, 10);
    }

    private static AnimationSpec result(Edit edit) {
        assertThat(edit).isInstanceOf(Edit.Done.class);
        return ((Edit.Done) edit).animation();
    }

    private Edit move(Map<GraphKey, PropertyValue> changes, double seconds, boolean ripple) {
        return new KeyMove(timeline, frames, assets).by(changes, seconds, ripple);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequence(MoveBy(0.51, [50, 0]), DelayTime(0.49), MoveTo(1, [0, 0])) | 0=100 0.51=150 1=150 2=0
            Sequence(ScaleTo(0, 0), Ease(BackOut, ScaleTo(0.4, 1)))             | 0=0 0.4=1
            Sequence(Repeat(3, RotateBy(1, 10)), RotateBy(1, 5))                | 0=0 1=10 3=30 4=35
            Spawn(MoveBy(1, [60, 0]), MoveBy(2, [120, 0]))                      | 0=100 1=220 0=100 2=280
            Sequence(FadeOut(1), FadeIn(1))                                     | 0=255 1=0 2=255
            """)
    void keysAreWhereTheRunPutsThem(String tracks, String expected) {
        assertThat(keys(tracks).stream()
                        .map(key -> NumberText.format(key.time()) + "="
                                + Math.round(key.value().x())))
                .containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequence(MoveBy(1, [50, 0]), MoveBy(1, [50, 0])) | 1 | 20 | 0.5  | false | Sequence(MoveBy(1.5, [70, 0]), MoveBy(0.5, [30, 0]))
            Sequence(MoveBy(1, [50, 0]), MoveBy(1, [50, 0])) | 1 | 20 | 0.5  | true  | Sequence(MoveBy(1.5, [70, 0]), MoveBy(1, [50, 0]))
            Sequence(MoveBy(1, [50, 0]), MoveTo(1, [0, 0]))  | 1 | 0  | -0.5 | false | Sequence(MoveBy(0.5, [50, 0]), MoveTo(1.5, [0, 0]))
            Sequence(FadeOut(1), FadeIn(1))                  | 1 | 40 | 5    | false | Sequence(FadeTo(1.9834, 40), FadeIn(0.0166))
            Sequence(FadeOut(1), CallFunc(x), FadeIn(1))     | 1 | 0  | -0.5 | false | Sequence(FadeOut(0.5), CallFunc(x), FadeIn(1.5))
            Sequence(FadeOut(1), CallFunc(x), FadeIn(1))     | 1 | 0  | 0.5  | false | Sequence(FadeOut(1.5), CallFunc(x), FadeIn(0.5))
            Sequence(FadeOut(1), DelayTime(1), FadeIn(1))    | 1 | 0  | 5    | false | Sequence(FadeOut(2), FadeIn(1))
            Sequence(FadeOut(1), DelayTime(1), FadeIn(1))    | 2 | 9  | 0.5  | false | Sequence(FadeTo(1, 9), DelayTime(1.5), FadeIn(0.5))
            MoveBy(1, [50, 0])                               | 0 | 20 | 0    | false | Sequence(Place([120, 100]), MoveBy(1, [30, 0]))
            Sequence(Place([0, 0]), MoveTo(1, [9, 9]))       | 0 | 5  | 0.5  | false | Sequence(Place([5, 0]), DelayTime(0.5), MoveTo(0.5, [9, 9]))
            RepeatForever(MoveBy(1, [50, 0]))                | 1 | 5  | 1    | false | RepeatForever(MoveBy(2, [55, 0]))
            """)
    void movingAKeyEditsItsBlocks(String before, int key, double change, double seconds, boolean ripple, String after) {
        Edit edit = move(Map.of(keys(before).get(key), new PropertyValue(change, 0, 0)), seconds, ripple);
        assertThat(result(edit).tracks()).isEqualTo(Trees.tracks(after));
    }

    @Test
    void severalKeysMoveTogetherPastWhereTheOthersWere() {
        List<GraphKey> keys = keys("Sequence(MoveBy(1, [10, 0]), MoveBy(1, [10, 0]), MoveBy(3, [10, 0]))");
        PropertyValue change = new PropertyValue(5, 0, 0);
        assertThat(result(move(Map.of(keys.get(1), change, keys.get(2), change), 2, false))
                        .tracks())
                .isEqualTo(Trees.tracks("Sequence(MoveBy(3, [15, 0]), MoveBy(1, [10, 0]), MoveBy(1, [5, 0]))"));
    }

    @Test
    void aDerivedValueKeepsItsTie() {
        Document document = TestDocuments.of(
                "{'id': 'a', 'position': [100, 100]}",
                TestDocuments.track(
                        "a", "{'type': 'MoveTo', 'duration': 1, 'position': {'from': 'screen', 'times': 0.5}}"));
        GraphKey key = read(document, 0, 90).keysBetween(1, 1).get(0);

        Edit edit = move(Map.of(key, new PropertyValue(20, 0, 0)), 0, false);

        ActionSpec block = result(edit).tracks().get(0).action();
        assertThat(block.get(Fields.POSITION).x()).isEqualTo((float) key.value().x() + 20);
        assertThat(block.derivation(Fields.POSITION).orElseThrow().plus().asPair())
                .isEqualTo(new Vec2(20, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CatmullRomBy(1, [[0, 0], [5, 5]])                              | SPLINE
            Ease(SineIn, Sequence(MoveBy(1, [5, 0]), MoveBy(1, [5, 0])))   | EASED_GROUP
            Ease(SineIn, Repeat(2, MoveBy(1, [5, 0])))                     | EASED_GROUP
            ReverseTime(MoveBy(1, [5, 0]))                                 | REVERSED
            """)
    void whatCannotBeEditedIsDrawnWithAReason(String tracks, GraphSegment.Lock lock) {
        PropertyGraph graph = read(tracks, 0, 150);
        assertThat(graph.keysBetween(0, 10)).isEmpty();
        assertThat(graph.segmentAt(0.5).orElseThrow().lock()).contains(lock);
        assertThat(graph.values().get(30).floats())
                .isEqualTo(frames.pose(30).position(frames.document().nodes().indexOf("a")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MoveBy(1, [200, 50])",
                "Ease(BackOut, MoveBy(1, [200, 50]))",
                "Ease(SineInOut, MoveTo(1, [300, 150]))"
            })
    void aNewKeyKeepsTheMotion(String tracks) {
        PropertyGraph before = read(tracks, 0, 70);
        Timeline keyed =
                timeline.next(result(KeyEdits.add(timeline, before.segments().get(0), 20, assets, Work.unlimited())));

        AnimationFrames played = new FrameCache(assets).framesOf(keyed.document(), keyed.animation());
        PropertyGraph after = new GraphReader(keyed, played, 0, 70, Work.unlimited())
                .read("a")
                .get(0);
        assertThat(after.keysBetween(0, 2)).extracting(GraphKey::time).containsExactly(0.0, 0.3333, 1.0);
        for (int frame = 0; frame <= 70; frame++) {
            assertThat(after.values()
                            .get(frame)
                            .minus(before.values().get(frame))
                            .largest())
                    .isLessThan(2);
        }
    }

    @Test
    void anInstanceOfAMotionIsDrawnAndLocked() throws UnreadableFileException {
        String text = TestDocuments.text("{'id': 'a'}", TestDocuments.track("a", "{'type': 'Motion', 'name': 'step'}"))
                .replaceFirst("\\{", "{'motions': [{'name': 'step', 'action': " + TestDocuments.move(1) + "}], ");
        Document document = DocumentReader.read(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));

        PropertyGraph graph = read(document, 0, 70);

        assertThat(graph.values().get(70).x()).isCloseTo(60, within(0.01));
        assertThat(graph.segmentAt(0.5).orElseThrow().lock()).contains(GraphSegment.Lock.INSTANCE);
    }

    @Test
    void inAChainTheCurveStartsWhereTheAnimationBeforeEnds() {
        Document document = Chains.with(
                ChainedDocuments.of("close", "MoveBy(1, [50, 0])", "open", "MoveBy(2, [300, 0])"),
                new ChainLink("close", ChainLink.Mode.AFTER, "open", 0));

        PropertyGraph graph = read(document, 0, 70);

        assertThat(graph.values().get(30).x()).isCloseTo(425, within(0.01));
        assertThat(graph.keysBetween(0, 1))
                .extracting(key -> Math.round(key.value().x()))
                .containsExactly(400L, 450L);
    }

    @Test
    void aBounceHasNoHalvesAndSoGetsNoKey() {
        GraphSegment block =
                read("Ease(BounceOut, MoveBy(1, [200, 50]))", 0, 70).segments().get(0);
        assertThat(KeyEdits.add(timeline, block, 20, assets, Work.unlimited())).isInstanceOf(Edit.Refused.class);
    }

    @Test
    void removingAKeyJoinsItsBlocks() {
        GraphKey key = keys("Sequence(MoveBy(1, [10, 0]), MoveBy(2, [0, 30]))").get(1);
        assertThat(result(KeyEdits.remove(timeline, key)).tracks()).isEqualTo(Trees.tracks("MoveBy(3, [10, 30])"));
    }

    @Test
    void handlesStartFromThePresentCurveAndKeepAFadeWithinItsBytes() {
        PropertyGraph graph = read("Ease(CubicOut, FadeTo(1, 55))", 0, 70);
        GraphSegment block = graph.segments().get(0);
        Quad handles = new EaseHandles().of(block);
        assertThat(Curves.cubicBezier(handles.a(), handles.b(), handles.c(), handles.d())
                        .apply(0.5f))
                .isCloseTo(Curves.CUBIC_OUT.apply(0.5f), within(0.005f));

        Quad moved = EaseHandles.moved(handles, true, graph.curves().get(0), block, 3, -100);

        ActionSpec ease = result(EaseHandles.set(timeline, block.id(), moved))
                .tracks()
                .get(0)
                .action();
        assertThat(ease.get(Fields.CURVE_POINTS)).isEqualTo(new Quad(handles.a(), handles.b(), 1, 1.27f));
        assertThat(ease.get(Fields.ACTION)).isEqualTo(block.item().core());
    }

    @Test
    void noEditOfARandomGraphThrowsOrBringsANewKindOfError() {
        int edits = 0;
        for (int seed = 0; seed < Integer.getInteger("seeds", 20); seed++) {
            Document document = new RandomDocuments(seed).document();
            timeline = Timeline.of(document, document.animations().get(0));
            frames = new FrameCache(assets).framesOf(document, timeline.animation());
            GraphReader reader = new GraphReader(timeline, frames, 0, 300, Work.unlimited());
            Random random = new Random(seed * 7919L);
            List<GraphKey> keys = timeline.targets().stream()
                    .flatMap(node -> reader.read(node).stream())
                    .flatMap(graph -> graph.keysBetween(0, 5).stream())
                    .toList();
            for (int turn = 0; turn < Math.min(4, keys.size()); turn++, edits++) {
                GraphKey key = keys.get(random.nextInt(keys.size()));
                Map<GraphKey, PropertyValue> changes = new HashMap<>(Map.of(key, PropertyValue.ONE));
                changes.put(keys.get(random.nextInt(keys.size())), PropertyValue.ONE);
                int middle = Times.nearestFrame(
                        (key.segment().start() + key.segment().end()) / 2, timeline.fps());
                for (Edit edit : List.of(
                        move(changes, random.nextDouble() - 0.5, random.nextBoolean()),
                        KeyEdits.remove(timeline, key),
                        KeyEdits.add(timeline, key.segment(), middle, assets, Work.unlimited()))) {
                    if (edit instanceof Edit.Done done) {
                        assertThat(Checker.errors(
                                        timeline.next(done.animation()).document()))
                                .as("seed %d", seed)
                                .extracting(Message::code)
                                .isSubsetOf(Checker.errors(document).stream()
                                        .map(Message::code)
                                        .toList());
                    }
                }
            }
        }
        assertThat(edits).isGreaterThan(30);
    }

    @Test
    void aLongRangeIsReadInStepsThatKeepItsKeys() {
        PropertyGraph graph = read("Sequence(MoveBy(100.05, [10, 0]), MoveBy(200, [-10, 0]))", 3000, 18_000);
        assertThat(graph.frames()).hasSizeLessThan(2500).contains(6003).allMatch(frame -> frame > 2990);
    }
}
