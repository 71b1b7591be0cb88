package dev.kinora.editor.edit.timeline.layout;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowsTest {
    private static final String NODES =
            "{'id': 'top', 'children': [{'id': 'a'}, {'id': 'mid', 'children': [{'id': 'b'}]}]}, {'id': 'last'}";

    private static final String LANES = "{'type': 'Spawn', 'actions': [" + move(1) + ", " + move(2) + "]}";

    private final Folds folds = new Folds();

    private static Timeline timeline(String... tracks) {
        Document document = TestDocuments.of(NODES, tracks);
        return Timeline.of(document, document.animations().get(0));
    }

    private static List<String> outline(Rows rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(rows::get)
                .map(row -> "-".repeat(row.depth()) + row.node())
                .toList();
    }

    @Test
    void rowsFollowTheTreeAndAParentSpansAllBelowIt() {
        Rows rows = new Rows(
                timeline(
                        track("b", sequence(delay(1), move(2))),
                        track("last", move(9)),
                        track("a", sequence(delay(0.5), move(1))),
                        track("gone", move(1))),
                folds);

        assertThat(outline(rows)).containsExactly("top", "-a", "-mid", "--b", "last", "gone");
        assertThat(List.of(rows.get(0).start(), rows.get(0).end())).containsExactly(0.5, 3.0);
        assertThat(List.of(rows.get(2).start(), rows.get(2).end())).containsExactly(1.0, 3.0);
    }

    @Test
    void noRowMovesWhenAnyNodeGetsItsFirstBlock() {
        Rows before = new Rows(timeline(), folds);
        for (String node : List.of("top", "a", "mid", "b", "last")) {
            Rows after = new Rows(timeline(track(node, move(1))), folds);

            assertThat(outline(after)).isEqualTo(outline(before));
            for (int row = -1; row <= after.size() + 1; row++) {
                assertThat(after.top(row)).isEqualTo(before.top(row));
                assertThat(after.indexAt(after.top(row))).isEqualTo(row);
                assertThat(after.indexAt(after.top(row + 1) - 0.5)).isEqualTo(row);
            }
        }
    }

    private static Timeline withEmitter(String... tracks) {
        Document document = TestDocuments.of("{'id': 'sparks', 'kind': 'particles'}, " + NODES, tracks);
        return Timeline.of(document, document.animations().get(0));
    }

    @Test
    void noRowMovesWhateverANodeGetsFirst() {
        Rows before = new Rows(withEmitter(), folds);
        for (String node : List.of("sparks", "top", "a", "mid", "b")) {
            String one = track(node, move(1));
            for (Timeline first : List.of(withEmitter(one), withEmitter(one, one), withEmitter(track(node, LANES)))) {
                Folds kept = new Folds();
                kept.keepRowsInPlace(before.timeline(), first);
                Rows after = new Rows(first, kept);

                assertThat(outline(after)).isEqualTo(outline(before));
                assertThat(after.height()).isEqualTo(before.height());
                assertThat(after.within(0, after.size(), 0, 1)).isNotEmpty();
                assertThat(kept.hasFoldedLanes(node)).isEqualTo(first.items().size() > 1);
            }
        }
    }

    @Test
    void firstLanesUnfoldOnAClickOrWithAFurtherBlockButNotOnAMove() {
        Timeline first = timeline(track("mid", LANES));
        folds.keepRowsInPlace(timeline(), first);
        folds.keepRowsInPlace(first, timeline(track("mid", LANES.replace(move(1), sequence(delay(1), move(1))))));
        assertThat(new Rows(first, folds).rowsOf("mid")).isEqualTo(1);

        folds.toggle(List.of("mid"));
        assertThat(outline(new Rows(first, folds))).containsExactly("top", "-a", "-mid", "-mid", "--b", "last");

        folds.keepRowsInPlace(timeline(), first);
        folds.keepRowsInPlace(first, timeline(track("mid", LANES), track("mid", move(1))));
        assertThat(folds.hasFoldedLanes("mid")).isFalse();
    }

    @Test
    void theLastNodeShowsItsFirstLanesSinceNoRowLiesBelow() {
        Timeline first = timeline(track("last", LANES));
        folds.keepRowsInPlace(timeline(), first);

        assertThat(new Rows(first, folds).rowsOf("last")).isEqualTo(2);
    }

    @Test
    void aParentWithNoBlocksBelowItIsAmongTheInnermost() {
        assertThat(new Rows(timeline(track("a", LANES), track("mid", move(1))), folds).innermostOfSeveralRows())
                .containsExactly("a", "mid");
        Document rooted = TestDocuments.of("{'id': 'root', 'children': [" + NODES + "]}", track("last", move(1)));
        Rows emptyRoot = new Rows(Timeline.of(rooted, AnimationSpec.of("empty", List.of())), folds);
        assertThat(emptyRoot.innermostOfSeveralRows()).containsExactly("top", "mid");
    }

    @Test
    void aFoldedParentShowsItsBlocksIfTheyAreAllThatItCarries() {
        folds.setFolded(List.of("top"), true);
        Rows own = new Rows(timeline(track("top", move(1))), folds);

        assertThat(outline(own)).containsExactly("top", "last");
        assertThat(own.get(0).lane()).isNotNull();
        assertThat(new Rows(timeline(track("top", move(1)), track("a", move(1))), folds)
                        .get(0)
                        .lane())
                .isNull();
    }

    @Test
    void aFoldedParentStandsForAllBelowItUntilThatIsRevealed() {
        Timeline timeline = timeline(track("b", move(1)));
        folds.setFolded(List.of("top", "mid"), true);
        Rows rows = new Rows(timeline, folds);

        assertThat(outline(rows)).containsExactly("top", "last");
        assertThat(rows.indexOf(timeline.items().iterator().next())).isZero();
        assertThat(rows.within(0, 0, 0, 1))
                .containsExactly(timeline.tracks().get(0).id());

        folds.unfoldAbove(timeline.document().nodes(), List.of("a"));
        assertThat(outline(new Rows(timeline, folds))).containsExactly("top", "-a", "-mid", "last");
    }

    @Test
    void aSearchOpensFoldsOnlyWhileItLastsAndBarsStillCarryWhatItHides() {
        Timeline timeline = timeline(track("a", move(1)), track("b", move(1)));
        folds.setFolded(List.of("top"), true);

        folds.showFound(timeline.document().nodes(), List.of("b"));
        Rows found = new Rows(timeline, folds, Set.of("top", "mid", "b")::contains);
        assertThat(outline(found)).containsExactly("top", "-mid", "--b");
        assertThat(found.get(0).subtreeTracks()).hasSize(2);

        folds.endSearch();
        assertThat(outline(new Rows(timeline, folds))).containsExactly("top", "last");
    }

    @Test
    void foldingAllGoesFromLanesToParentsAndBack() {
        Timeline timeline = timeline(track("b", move(1)), track("b", move(1)));
        assertThat(new Rows(timeline, folds).innermostOfSeveralRows()).containsExactly("b");
        for (int rows : List.of(5, 2, 7)) {
            folds.foldFurther(timeline);
            assertThat(new Rows(timeline, folds).size()).isEqualTo(rows);
        }
    }
}
