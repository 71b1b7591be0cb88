package dev.kinora.editor.state;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.keying.Restacking;
import dev.kinora.editor.edit.timeline.DefaultActions;
import dev.kinora.editor.edit.timeline.Reversing;
import dev.kinora.editor.edit.timeline.Splitting;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Matrix;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Counts;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextAndOrderEditingTest {
    private static final String CARDS = """
            {'id': 'p', 'kind': 'rect', 'children': [
              {'id': 'a', 'kind': 'rect'}, {'id': 'b', 'kind': 'rect'}, {'id': 'c', 'kind': 'rect'}]}""";
    private static final String COUNT =
            "{'type': 'CountText', 'duration': 1, 'from': 0, 'to': 9999999, 'separator': ','}";

    private static HeadlessEditor label(String text, String... tracks) {
        return new HeadlessEditor(TestDocuments.of("{'id': 'a', 'kind': 'label', 'text': '" + text + "'}", tracks));
    }

    private static List<String> texts(HeadlessEditor desk, int... frames) {
        return IntStream.of(frames)
                .mapToObj(frame -> desk.poseAt(frame).text(0))
                .toList();
    }

    private static String order(Pose pose) {
        return pose.inDrawOrder(Matrix.IDENTITY).stream()
                .map(shown -> shown.node().spec().id())
                .collect(Collectors.joining());
    }

    private static String setZ(int z) {
        return "{'type': 'SetZ', 'z': " + z + "}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0        | 1,500       | 750
            Score: 0 | Score: 80   | Score: 40
            $0       | $9.50       | $4.75
            10       | -10         | 0
            Level 1  | Level 2     | Level 1
            Ready    | Go          | Ready
            0        | Score: 80   | 0
            000      | 120         | 000
            """)
    void recordingAnotherNumberCountsToItAndAnyOtherTextIsSet(String rest, String typed, String halfWay) {
        HeadlessEditor desk = label(rest).recordingAt(60);
        desk.set("a", NodeFields.TEXT, typed);
        assertThat(texts(desk, -1, 30, 60)).containsExactly(rest, halfWay, typed);
        assertThat(desk.undoAll()).isOne();
    }

    @Test
    void aCountOfMillionsEndsOnTheFrameOfItsKey() {
        HeadlessEditor desk = label("0").recordingAt(120);
        desk.set("a", NodeFields.TEXT, "9,999,999");
        assertThat(texts(desk, 120)).containsExactly("9,999,999");
    }

    @Test
    void aKeyInsideACountSplitsItAndOneAtItsEndChangesIt() {
        HeadlessEditor desk = label("0", track("a", COUNT)).recordingAt(30);
        desk.set("a", NodeFields.TEXT, "100");
        desk.recordingAt(60).set("a", NodeFields.TEXT, "2,100");
        assertThat(texts(desk, 15, 30, 45, 60)).containsExactly("50", "100", "1,100", "2,100");
    }

    @Test
    void withRecordOffATextThatNothingAnimatesGoesToTheNode() {
        HeadlessEditor desk = label("Typo", track("a", delay(1)));
        desk.playhead.seek(30);
        desk.set("a", NodeFields.TEXT, "Right");
        assertThat(texts(desk, -1)).containsExactly("Right");
        assertThat(desk.posing.hasTrial()).isFalse();
    }

    @Test
    void aCountOfMillionsSplits() {
        HeadlessEditor desk = label("0", track("a", COUNT));
        desk.edit((timeline, selected) -> Splitting.split(
                timeline, List.of(desk.item(0).id()), 23, desk.state.preview().assets(), Work.unlimited()));
        assertThat(desk.timeline().items()).hasSize(2);
        assertThat(texts(desk, 61)).containsExactly("9,999,999");
    }

    @Test
    void theReverseGoesBackToTheEarlierTextAndZ() {
        HeadlessEditor desk = label("Ready", track("a", sequence("{'type': 'SetText', 'text': 'Go'}", setZ(4), COUNT)));
        List<Long> all =
                IntStream.range(0, 3).mapToObj(place -> desk.item(place).id()).toList();
        desk.edit((timeline, selected) ->
                Reversing.appendReverse(timeline, all, desk.state.preview().assets(), Work.unlimited()));
        assertThat(texts(desk, 130)).containsExactly("Ready");
        assertThat(List.of(desk.poseAt(100).z(0), desk.poseAt(130).z(0))).containsExactly(4, 0);
    }

    @Test
    void aNewCountGoesToTheNumberThatTheLabelShows() {
        HeadlessEditor desk = label("Best: 12 500.5 m");
        ActionSpec count = DefaultActions.of(
                Catalog.COUNT_TEXT, desk.editing.document().nodes().get(0), desk.editing.document());
        assertThat(Counts.textAt(count, Fields.FROM)).isEqualTo("Best: 0.0 m");
        assertThat(Counts.textAt(count, Fields.TO)).isEqualTo("Best: 12 500.5 m");
    }

    @Test
    void aLabelIsAsWideAsItsTextUnlessItWrapsInABox() {
        HeadlessEditor desk = new HeadlessEditor(TestDocuments.of(
                "{'id': 'a', 'kind': 'label'}, {'id': 'b', 'kind': 'label', 'wrap': true, 'size': [50, 20]}",
                track("a", COUNT),
                track("b", COUNT)));
        assertThat(desk.poseAt(60).size(0).x())
                .isGreaterThan(3 * desk.poseAt(0).size(0).x());
        assertThat(desk.poseAt(60).size(1).x()).isEqualTo(50);
    }

    /** The orders are those of cocos2d-x 3.17.2. */
    @Test
    void ofSiblingsWithEqualZTheLastToChangeIsInFront() {
        HeadlessEditor desk = new HeadlessEditor(TestDocuments.of(
                CARDS,
                track("a", sequence(delay(0.4), setZ(1), delay(0.4), setZ(0))),
                track("b", sequence(setZ(0), delay(0.6), setZ(-1))),
                track("c", sequence(delay(0.2), setZ(1), delay(0.8), setZ(0)))));
        assertThat(IntStream.of(70, 5, 30, 42, 55).mapToObj(frame -> order(desk.poseAt(frame))))
                .containsExactly("bpac", "pabc", "pbca", "bpca", "bpac");
    }

    @ParameterizedTest
    @CsvSource({"a, 1, pbac", "a, 99, pbca", "c, -1, pacb", "c, -99, pcab"})
    void restackingIsRecordedAndHidesNothingBehindTheParent(String node, int places, String after) {
        HeadlessEditor desk = new HeadlessEditor(TestDocuments.of(CARDS)).recordingAt(30);
        Map<String, Integer> zs = Restacking.move(desk.posing.pose(), node, places);
        Posing.PoseChange change = desk.posing.begin();
        change.show(NodeFields.Z, zs);
        change.commit("Restack");
        assertThat(List.of(order(desk.poseAt(29)), order(desk.poseAt(30)))).containsExactly("pabc", after);
    }
}
