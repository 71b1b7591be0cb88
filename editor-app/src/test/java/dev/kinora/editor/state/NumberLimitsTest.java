package dev.kinora.editor.state;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.edit.document.MotionEdits;
import dev.kinora.editor.edit.timeline.InstanceEdits;
import dev.kinora.editor.edit.timeline.MotionChange;
import dev.kinora.editor.edit.timeline.MotionMaking;
import dev.kinora.editor.edit.timeline.Resizing;
import dev.kinora.editor.edit.timing.TimeScaling;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Motions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edits that multiply times leave a document that opens again, at both ends of the range. */
class NumberLimitsTest {

    private final List<String> notices = new ArrayList<>();

    private static String instance(String motion, String timeScale) {
        return "{'type': 'Motion', 'name': '%s', 'timeScale': %s}".formatted(motion, timeScale);
    }

    private static Document nested(String action, String innerScale, String outerScale) {
        return TestDocuments.withMotions(
                "{'id': 'a'}",
                "{'name': 'inner', 'action': %s}, {'name': 'outer', 'action': %s}"
                        .formatted(action, sequence(instance("inner", innerScale), "{'type': 'Hide'}")),
                track("a", instance("outer", outerScale)));
    }

    private HeadlessEditor editorOf(Document document) {
        HeadlessEditor editor = new HeadlessEditor(document);
        editor.state.onNotice(notices::add);
        return editor;
    }

    private static void expectToReopen(Document document) {
        assertThat(TraceComparison.reopened(document)).isEqualTo(document);
        assertThat(Checker.errors(document)).isEmpty();
    }

    private static void makeMotion(HeadlessEditor editor) {
        MotionMaking.Result made = MotionMaking.make(
                editor.timeline(),
                List.of(editor.item(0).id()),
                "made",
                true,
                TraceComparison.ASSETS,
                Work.unlimited());
        editor.state.editWithMotions("Make", new MotionChange(made.document().motions(), made.edit()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0.001 | 0.001
            0.001 | {'from': 'scale', 'times': 0.001}
            0.01  | 0.02
            """)
    void unlinkingAndDeletingKeepTheTraceHoweverSmallTheProduct(String inner, String outer) {
        Document document = nested(move(200_000), inner, outer);
        HeadlessEditor editor = editorOf(document);

        editor.edit((timeline, selected) ->
                InstanceEdits.unlink(timeline, List.of(editor.item(0).id())));

        assertThat(notices).isEmpty();
        for (Document unlinked : List.of(editor.editing.document(), MotionEdits.delete(document, "outer"))) {
            assertThat(unlinked).isNotEqualTo(document);
            expectToReopen(unlinked);
            TraceComparison.assertSameBits(document, TraceComparison.reopened(unlinked), 20, "unlinked");
        }
    }

    @Test
    void aProductThatOverflowsIsWrittenOutToo() {
        expectToReopen(MotionEdits.delete(nested("{'type': 'Show'}", "1e30", "1e30"), "outer"));
    }

    @ParameterizedTest
    @CsvSource({"200000, 0.001, 0.001, 0", "200000, 0.0001, 1, 1e-9", "0.001, 1, 1, 16000", "1e-30, 1e15, 1e15, 9"})
    void scalingStretchingAndMakingAMotionReopen(double length, String inner, String outer, double wanted) {
        HeadlessEditor editor = editorOf(nested(move(length), inner, outer));

        editor.edit((timeline, selected) -> TimeScaling.ofAnimation(timeline).toLength(wanted));
        expectToReopen(editor.editing.document());
        editor.edit((timeline, selected) ->
                Resizing.setDuration(timeline, editor.item(0).id(), wanted / 2, false));
        expectToReopen(editor.editing.document());
        makeMotion(editor);
        expectToReopen(editor.editing.document());

        assertThat(notices).isEmpty();
    }

    @Test
    void anEditThatOverflowsIsRefusedAndNamesTheField() {
        Document document = nested(move(0.001), "1", "1");
        HeadlessEditor editor = editorOf(document);

        editor.edit((timeline, selected) ->
                Resizing.setDuration(timeline, editor.item(0).id(), 1e38, false));

        assertThat(editor.editing.document()).isEqualTo(document);
        assertThat(notices).singleElement().asString().contains("Nothing was changed", "timeScale");
    }

    @Test
    void aMotionThatWouldNestTooDeeplyIsNotMade() {
        String chain = IntStream.range(0, Motions.MAX_DEPTH)
                .mapToObj(i ->
                        "{'name': 'm%d', 'action': %s}".formatted(i, i == 0 ? move(1) : instance("m" + (i - 1), "1")))
                .collect(Collectors.joining(","));
        Document document = TestDocuments.withMotions(
                "{'id': 'a'}", chain, track("a", instance("m" + (Motions.MAX_DEPTH - 1), "1")));
        HeadlessEditor editor = editorOf(document);

        makeMotion(editor);

        expectToReopen(editor.editing.document());
        assertThat(notices).singleElement().asString().contains("200 levels");
    }
}
