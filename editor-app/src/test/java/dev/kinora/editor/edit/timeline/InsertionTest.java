package dev.kinora.editor.edit.timeline;

import static dev.kinora.editor.edit.timeline.TimelineFixture.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InsertionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                           | A                | 0.5 | Sequence(_0.5, A)
            Spawn(A, B)                  | A                | 1.5 | Spawn(Sequence(A, _0.5, A), B)
            Spawn(A, B)                  | A                | 0.5 | Spawn(A, B, Sequence(_0.5, A))
            A                            | C                | 1   | Spawn(A, Sequence(_1, C))
            Spawn(B, A)                  | Place([0, 0])    | 0   | Spawn(B, Sequence(Place([0, 0]), A))
            Spawn(A, Sequence(_0.8, B))  | E                | 0.5 | Spawn(A, Sequence(_0.5, E, _0.3, B))
            Spawn(A, B)                  | E                | 1   | Spawn(Sequence(A, E), B)
            Spawn(A, B)                  | RemoveSelf       | 1   | Spawn(A, Sequence(B, RemoveSelf))
            Sequence(A, RemoveSelf)      | E                | 1   | Sequence(A, E, RemoveSelf)
            RepeatForever(A)             | B                | 0   | RepeatForever(A); B
            A                            | RepeatForever(B) | 1   | A; Sequence(_1, RunAction(RepeatForever(B)))
            A                            | ProgressTo(1, 5) | 0   | !needs-progress
            """)
    void findsALane(String before, String added, double time, String after) {
        expect(Insertion.at(new TimelineFixture(before).timeline, "a", Trees.action(added), time), after);
    }

    @Test
    void whatIsAskedForByNameFollowsTheSelectedItemThatEndsAtThePlayhead() {
        TimelineFixture bench = new TimelineFixture("Spawn(A, B)");
        expect(
                Insertion.atPlayhead(bench.timeline, "a", Trees.action("C"), 60, bench.ids(0)),
                "Spawn(Sequence(A, C), B)");
        expect(
                Insertion.atPlayhead(bench.timeline, "a", Trees.action("C"), 30, bench.ids(0)),
                "Spawn(A, B, Sequence(_0.5, C))");
        expect(
                Insertion.atPlayhead(bench.timeline, "a", Trees.action("RemoveSelf"), 60, bench.ids(0)),
                "Spawn(A, Sequence(B, RemoveSelf))");
    }

    @Test
    void aBlockDroppedInALoopJoinsIt() {
        TimelineFixture bench = new TimelineFixture("RepeatForever(A)");
        expect(
                Insertion.drop(bench.timeline, new Destination.InLane(bench.track(0), 0), Trees.action("B"), 1),
                "RepeatForever(Sequence(A, B))");
    }

    @Test
    void everyTypeHasAStarterThatCanBeAddedAndSaved() {
        List<NodeSpec> nodes = new ArrayList<>(Trees.document("").nodes().roots());
        nodes.add(NodeSpec.of("fx", NodeKind.PARTICLES).with(NodeFields.EFFECT, "fx.plist"));
        Document document = Trees.document("").withNodes(new NodeTree(nodes));
        TimelineFixture bench = new TimelineFixture(document);
        for (ActionType type : Catalog.ALL) {
            String node = nodes.stream()
                    .filter(each -> each.descriptor().meets(type.needs()))
                    .findFirst()
                    .orElseThrow()
                    .id();
            ActionSpec starter =
                    DefaultActions.of(type, document.nodes().find(node).orElseThrow(), document);
            TimelineFixture added = bench.after(Insertion.at(bench.timeline, node, starter, 0.5));
            assertThat(starter.isComplete()).as(type.name()).isTrue();
            assertThat(added.timeline.items()).as(type.name()).isNotEmpty();
            assertThat(TraceComparison.reopened(added.timeline.document())).isEqualTo(added.timeline.document());
        }
    }

    @Test
    void pastesAtThePlayheadOnEveryNodeOrAtTheCopiedTimes() {
        TimelineFixture bench = new TimelineFixture("Spawn(Sequence(_1, A, E), Sequence(_1.5, B))");
        String json = ClipboardEdits.copy(bench.timeline, bench.ids(0, 1, 2)).orElseThrow();
        Timeline empty = new TimelineFixture("").timeline;
        expect(
                ClipboardEdits.paste(empty, json, false, List.of("b", "c"), OptionalDouble.of(0), Work.unlimited())
                        .edit(),
                "b: Spawn(Sequence(A, E), Sequence(_0.5, B)); c: Spawn(Sequence(A, E), Sequence(_0.5, B))");
        expect(
                ClipboardEdits.paste(empty, json, false, List.of("b"), OptionalDouble.empty(), Work.unlimited())
                        .edit(),
                "b: Spawn(Sequence(_1, A, E), Sequence(_1.5, B))");
    }

    @Test
    void whatWasCopiedFromSeveralNodesGoesToAsMany() {
        TimelineFixture bench = new TimelineFixture("A; b: RepeatForever(B)");
        String json = ClipboardEdits.copy(bench.timeline, bench.ids(0, 1)).orElseThrow();
        expect(
                ClipboardEdits.paste(
                                new TimelineFixture("").timeline,
                                json,
                                false,
                                List.of("c", "p"),
                                OptionalDouble.empty(),
                                Work.unlimited())
                        .edit(),
                "c: A; p: RepeatForever(B)");
    }

    @Test
    void aPasteSaysWhyItCannotBeMade() {
        Timeline empty = new TimelineFixture("").timeline;
        expect(
                ClipboardEdits.paste(empty, "hello", false, List.of("a"), OptionalDouble.empty(), Work.unlimited())
                        .edit(),
                "!paste-unreadable");
        expect(
                ClipboardEdits.paste(empty, "[1]", false, List.of("a"), OptionalDouble.empty(), Work.unlimited())
                        .edit(),
                "!paste-not-action");
        expect(
                ClipboardEdits.paste(
                                empty,
                                "{\"type\": \"Hide\"}",
                                false,
                                List.of(),
                                OptionalDouble.empty(),
                                Work.unlimited())
                        .edit(),
                "!paste-needs-node");
    }
}
