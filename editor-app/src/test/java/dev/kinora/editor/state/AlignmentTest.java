package dev.kinora.editor.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.document.NodeLocks;
import dev.kinora.editor.edit.stage.Alignment;
import dev.kinora.editor.edit.stage.Extent;
import dev.kinora.editor.edit.stage.PlaneGeometry;
import dev.kinora.editor.paint.HitTester;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.NodeFields;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlignmentTest {
    private static final String NODES = """
            {'id': 'panel', 'kind': 'rect', 'size': [200, 100], 'anchor': [0.5, 0.5], 'position': [400, 300], 'scale': 2,
             'rotation': 90, 'children': [
               {'id': 'a', 'kind': 'rect', 'size': [20, 10], 'anchor': [0, 1], 'position': [30, 40], 'rotation': 30}]},
            {'id': 'b', 'kind': 'rect', 'size': [50, 30], 'anchor': [0.5, 0.5], 'position': [100, 100], 'scale': [-1, 3]},
            {'id': 'group', 'kind': 'node', 'position': [0, 0], 'children': [
               {'id': 'c', 'kind': 'rect', 'size': [40, 40], 'anchor': [0, 0], 'position': [800, 560]}]}""";

    private final HeadlessEditor desk = new HeadlessEditor(TestDocuments.of(NODES));

    private void apply(Alignment alignment, String... nodes) {
        Posing.PoseChange change = desk.posing.begin();
        change.show(
                NodeFields.POSITION,
                alignment.positions(
                        desk.posing.pose(), Set.of(nodes), NodeLocks.all(desk.editing.document()), new Vec2(960, 640)));
        change.commit("Align");
    }

    private Extent box(String node) {
        Pose pose = desk.posing.pose();
        return Extent.of(HitTester.corners(pose, pose.nodes().indexOf(node)));
    }

    private static double side(Extent box, Alignment alignment) {
        return switch (alignment) {
            case LEFT -> box.low().x();
            case RIGHT -> box.high().x();
            case TOP -> box.high().y();
            case BOTTOM -> box.low().y();
            case CENTRE, SPACE_HORIZONTALLY -> (box.low().x() + box.high().x()) / 2;
            case MIDDLE, SPACE_VERTICALLY -> (box.low().y() + box.high().y()) / 2;
        };
    }

    @ParameterizedTest
    @CsvSource({"LEFT, 75", "CENTRE, 457.5", "RIGHT, 840", "TOP, 600", "MIDDLE, 327.5", "BOTTOM, 55"})
    void boundsLineUpAcrossParentsRotationsAndScales(Alignment alignment, double line) {
        apply(alignment, "a", "b", "group");

        for (String node : List.of("a", "b", "c")) {
            assertThat(side(box(node), alignment)).as(node).isCloseTo(line, within(0.01));
        }
        assertThat(alignment.positions(desk.posing.pose(), Set.of("b", "group"), Set.of(), Vec2.ZERO))
                .isEmpty();
        assertThat(desk.undoAll()).isEqualTo(1);
    }

    @Test
    void distributingMakesTheGapsEqualAndLeavesTheEnds() {
        apply(Alignment.SPACE_HORIZONTALLY, "a", "b", "c");
        apply(Alignment.SPACE_VERTICALLY, "a", "b", "c");

        Vec2 first = box("a").low().minus(box("b").high());
        Vec2 second = box("c").low().minus(box("a").high());
        assertThat(PlaneGeometry.distance(first, second)).isLessThan(0.01);
        assertThat(List.of(box("b").low(), box("c").low())).containsExactly(new Vec2(75, 55), new Vec2(800, 560));
    }

    @Test
    void oneNodeAlignsToItsParentOrElseTheStage() {
        apply(Alignment.RIGHT, "a");
        apply(Alignment.CENTRE, "c");

        assertThat(box("a").high().x()).isCloseTo(500, within(0.01f));
        assertThat(box("c").low()).isEqualTo(new Vec2(460, 560));
    }

    @Test
    void aChildThatIsSelectedWithItsParentDoesNotMoveTwice() {
        apply(Alignment.LEFT, "panel", "a", "b");

        assertThat(box("panel").low().x()).isCloseTo(75, within(0.01f));
        assertThat(box("a").low().x()).isCloseTo(75, within(0.01f));
    }

    @Test
    void aLockedNodeStaysAndTheOthersComeToIt() {
        desk.editing.editDocument("Lock", document -> NodeLocks.toggle(document, List.of("c")));
        apply(Alignment.LEFT, "b", "c");

        assertThat(List.of(box("b").low().x(), box("c").low().x())).containsOnly(800f);
    }

    @Test
    void withRecordOnItMakesMovesAndLeavesTheNodes() {
        Document before = desk.editing.document();
        desk.recordingAt(60);
        apply(Alignment.LEFT, "b", "c");

        desk.expectTracks("c: MoveBy(1, [-725, 0])");
        assertThat(desk.editing.document().nodes()).isSameAs(before.nodes());
    }
}
