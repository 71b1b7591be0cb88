package dev.kinora.editor.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import org.junit.jupiter.api.Test;

class HitTesterTest {
    private final Assets assets = new Assets(Conformance.FOLDER);
    private final HitTester hits = new HitTester(assets);

    private Pose pose(String nodes) {
        Document document = TestDocuments.of(nodes);
        return new FrameCache(assets)
                .framesOf(document, document.animations().get(0))
                .rest();
    }

    @Test
    void theFrontmostShownNodeComesFirst() {
        Pose pose = pose("""
                {'id': 'front', 'kind': 'rect', 'size': [10, 10], 'z': 1, 'children': [{'id': 'behind', 'kind': 'rect', 'size': [40, 40], 'z': -1}]},
                {'id': 'back', 'kind': 'rect', 'size': [10, 10]},
                {'id': 'hidden', 'kind': 'rect', 'size': [10, 10], 'z': 2, 'visible': false}""");

        assertThat(hits.allAt(pose, Vec2.ZERO)).containsExactly(0, 1, 2);
        assertThat(hits.allAt(pose, new Vec2(10, 10))).startsWith(1);
        assertThat(hits.allAt(pose, new Vec2(50, 0))).isEmpty();
    }

    @Test
    void clicksPassThroughWhatIsNotDrawn() {
        Pose pose = pose("""
                {'id': 'glow', 'kind': 'sprite', 'image': 'render/art/glow.png', 'size': [100, 100]},
                {'id': 'round', 'kind': 'ellipse', 'size': [100, 100]},
                {'id': 'quarter', 'kind': 'progress', 'size': [100, 100], 'percent': 25}""");

        assertThat(hits.allAt(pose, new Vec2(-2, 2))).containsExactly(1, 0);
        assertThat(hits.allAt(pose, new Vec2(48, 48))).containsExactly(2);
    }

    @Test
    void aFlipMovesATrimmedFramesPixelsToTheOtherSide() {
        Pose pose = pose(
                "{'id': 'a', 'kind': 'sprite', 'image': 'art/atlas.plist#trimmed.png'}, {'id': 'b', 'kind': 'sprite', 'image': 'art/atlas.plist#trimmed.png', 'flipX': true}");

        assertThat(hits.allAt(pose, new Vec2(12, 0))).containsExactly(0);
        assertThat(hits.allAt(pose, new Vec2(-12, 0))).containsExactly(1);
    }

    @Test
    void aBoxTakesATurnedNodeByItsOutlineNotItsBounds() {
        Pose pose = pose("{'id': 'a', 'kind': 'rect', 'size': [100, 100], 'rotation': 45}");

        assertThat(HitTester.inBox(pose, new Vec2(60, 60), new Vec2(40, 40))).isEmpty();
        assertThat(HitTester.inBox(pose, new Vec2(60, 60), new Vec2(30, 30))).containsExactly(0);
    }

    @Test
    void cornersFollowTheParent() {
        Pose pose = pose(
                "{'id': 'a', 'position': [100, 0], 'scale': 2, 'children': [{'id': 'b', 'kind': 'rect', 'size': [10, 20]}]}");

        assertThat(HitTester.corners(pose, 1))
                .containsExactly(new Vec2(90, -20), new Vec2(110, -20), new Vec2(110, 20), new Vec2(90, 20));
    }
}
