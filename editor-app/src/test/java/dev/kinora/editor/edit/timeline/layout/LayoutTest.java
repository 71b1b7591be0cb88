package dev.kinora.editor.edit.timeline.layout;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.edit.timeline.draft.Destination;
import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.edit.timeline.layout.Spot.Part;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.document.Document;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final String NODES = "{'id': 'still'}, {'id': 'a'}, {'id': 'b'}";
    private static final TimeAxis AXIS = new TimeAxis(0, 200);

    private final Folds folds = new Folds();

    static Timeline timeline(String... tracks) {
        Document document = TestDocuments.of(NODES, tracks);
        return Timeline.of(document, document.animations().get(0));
    }

    private Layout layout(Timeline timeline, TimeAxis axis) {
        return new Layout(
                new Rows(timeline, folds),
                new Badges(timeline, Checker.check(timeline.document(), new Assets(Path.of(".")))),
                axis,
                new Box(0, 0, 1280, 300),
                new Assets(Path.of(".")).sounds(),
                Map.of());
    }

    private static List<Spot> spots(Layout layout, Part part) {
        return layout.visibleSpots().filter(spot -> spot.part() == part).toList();
    }

    private static List<String> rows(Layout layout) {
        return layout.visibleRows()
                .mapToObj(layout.rows()::get)
                .map(row -> row.kind() + " " + row.node())
                .toList();
    }

    private static Part partAt(Layout layout, double time, double pixelsRight, double depth) {
        return layout.at(layout.axis().x(time) + pixelsRight, layout.rowBox(1).y() + depth)
                .orElseThrow()
                .part();
    }

    private static String spawn(String... actions) {
        return "{'type': 'Spawn', 'actions': [" + String.join(", ", actions) + "]}";
    }

    @Test
    void rowsGoNodeTrackLaneInTreeOrder() {
        Timeline timeline = timeline(track("b", move(1)), track("b", move(2)), track("a", spawn(move(1), move(2))));
        assertThat(rows(layout(timeline, AXIS)))
                .containsExactly("NODE still", "NODE a", "LANE a", "NODE b", "TRACK b", "TRACK b");
    }

    @Test
    void aFoldedNodeIsOneBarFromItsFirstStartToItsLastEnd() {
        folds.setFolded(List.of("a"), true);
        Layout layout = layout(
                timeline(track("a", sequence(delay(0.5), move(1))), track("a", sequence(delay(1), move(2)))), AXIS);
        assertThat(rows(layout)).containsExactly("NODE still", "NODE a", "NODE b");
        assertThat(spots(layout, Part.BAR))
                .singleElement()
                .extracting(Spot::box)
                .isEqualTo(layout.blockBox(1, 0.5, 3));
    }

    @Test
    void anOpenGroupAddsItsLanesAndAClosedOneShowsTheirProblems() {
        String turn = "{'type': 'RotateTo', 'duration': 1, 'angle': 400}";
        Timeline timeline = timeline(track("a", sequence(move(1), spawn(move(1), turn))));
        List<Item> items = List.copyOf(timeline.items());
        assertThat(spots(layout(timeline, AXIS), Part.BADGE))
                .extracting(Spot::id)
                .containsExactly(items.get(1).id());

        folds.toggleGroup(items.get(1).id());
        assertThat(rows(layout(timeline, AXIS))).containsSequence("NODE a", "GROUP a", "LANE a");
        assertThat(spots(layout(timeline, AXIS), Part.BADGE))
                .extracting(Spot::id)
                .containsExactly(items.get(3).id());
    }

    @Test
    void markersAtOneTimeStackAndLeaveTheEdgeUnderThemInReach() {
        Layout layout =
                layout(timeline(track("a", sequence(move(1), call("x"), call("y"), delay(1), call("z")))), AXIS);
        assertThat(spots(layout, Part.MARKER))
                .extracting(spot -> spot.items().size())
                .containsExactly(2, 1);
        assertThat(partAt(layout, 1, -2, 8)).isEqualTo(Part.MARKER);
        assertThat(partAt(layout, 1, -2, 16)).isEqualTo(Part.END_EDGE);
        assertThat(partAt(layout, 0, 2, 13)).isEqualTo(Part.START_EDGE);
        assertThat(partAt(layout, 1.5, 0, 13)).isEqualTo(Part.SPACE);
    }

    @Test
    void theMiddleOfABlockOfAnyWidthPicksItUp() {
        Timeline timeline = timeline(
                track(
                        "a",
                        forever(
                                "{'type': 'Ease', 'curve': 'SineIn', 'action': {'type': 'RotateTo', 'duration': 1, 'angle': 400}}")));
        for (int width = 6; width < 400; width++) {
            assertThat(partAt(layout(timeline, new TimeAxis(0, width)), 0.5, 0, 13))
                    .as("%d px", width)
                    .isEqualTo(Part.BLOCK);
        }
    }

    @Test
    void ghostsFollowRepeatsWithinRepeatsAndStandForTheFirstPass() {
        Timeline timeline = timeline(
                track("a", forever(sequence("{'type': 'Repeat', 'times': 2, 'action': " + move(0.5) + "}", delay(1)))));
        long id = timeline.items().iterator().next().id();
        Layout layout = layout(timeline, new TimeAxis(1000.2, 200));
        assertThat(spots(layout, Part.BLOCK).stream().filter(spot -> spot.id() == id))
                .allMatch(Spot::ghost)
                .extracting(spot -> Math.rint(layout.axis().time(spot.box().x()) * 10) / 10)
                .containsExactlyInAnyOrder(1000.0, 1000.5, 1002.0, 1002.5, 1004.0, 1004.5);
    }

    @Test
    void whatIsOutOfViewOrTooSmallToSeeIsNotLaidOut() {
        IntFunction<Timeline> blocks = count -> timeline(
                track("a", sequence(Collections.nCopies(count, move(0.5)).toArray(String[]::new))));
        Timeline many = blocks.apply(10_000);
        assertThat(layout(many, AXIS).visibleSpots().count())
                .isEqualTo(layout(blocks.apply(100), AXIS).visibleSpots().count());
        assertThat(spots(layout(many, TimeAxis.fitting(many.length(), 1280)), Part.BLOCK))
                .hasSizeBetween(200, 400);
        assertThat(spots(layout(timeline(track("a", forever(move(0.0001)))), AXIS), Part.BLOCK))
                .hasSizeBetween(100, 200);
    }

    @Test
    void aDropOnABlocksOuterPixelsInsertsAndOneOnItsMiddleOverlaps() {
        Timeline timeline = timeline(track("a", sequence(move(1), move(1))));
        Layout layout = layout(timeline, AXIS);
        Item first = timeline.items().iterator().next();
        Destination lane = new Destination.InLane(first.track().id(), 0);
        double y = layout.rowBox(1).centreY();
        DoubleFunction<Destination> at =
                x -> DropPlace.at(layout, x, y, List.of()).orElseThrow().destination();

        assertThat(at.apply(AXIS.x(0) + 7)).isEqualTo(new Destination.Beside(first.id(), false));
        assertThat(at.apply(AXIS.x(1) - 7)).isEqualTo(new Destination.Beside(first.id(), true));
        assertThat(at.apply(AXIS.x(1) - 9)).isEqualTo(lane);
        assertThat(DropPlace.at(layout, AXIS.x(1) - 7, y, List.of(first.id()))
                        .orElseThrow()
                        .destination())
                .isEqualTo(lane);
        assertThat(DropPlace.at(layout, AXIS.x(1), 290, List.of()).orElseThrow().destination())
                .isEqualTo(new Destination.OnNode("b"));
    }

    @Test
    void zoomKeepsTheTimeUnderThePointerAlsoAtItsLimit() {
        TimeAxis axis = new TimeAxis(3, 200);
        assertThat(axis.zoomed(1.7, 800).time(800)).isCloseTo(axis.time(800), within(1e-9));
        assertThat(axis.zoomed(1e9, 800).time(800)).isCloseTo(axis.time(800), within(1e-9));
        assertThat(axis.panned(-1e6).start()).isZero();
    }
}
