package dev.kinora.editor.formats.lottie;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.image.Picture;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.playback.PosedNode;
import dev.kinora.engine.Matrix;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.drawing.Figure;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys are few, and still put every corner where the stage has it. */
class LottieKeysTest {
    private static final String BOX = "{'id': 'a', 'kind': 'rect', 'size': [40, 40], 'position': [100, 100]}";

    /** The farthest that a corner of any drawing is from its place on any frame. Opacities are asserted on the way. */
    private static double farthest(Scene scene, JsonNode file) {
        LayerReader reader = new LayerReader(file);
        Matrix view = ScenePainter.viewOf(scene.request().document().stage(), 1);
        double farthest = 0;
        for (int frame = 0; frame < file.get("op").asInt(); frame++) {
            Pose pose = scene.recording().pose(frame);
            BitSet missing = drawing(pose, scene);
            for (JsonNode layer : reader.drawn(frame)) {
                int node = pose.nodes().indexOf(layer.get("nm").asText());
                double opacity = LayerReader.value(layer.get("ks").path("o"), 0, frame, 100) * 2.55;
                if (node != NodeTree.NONE && opacity > 0.5) {
                    double expected = NodeRanges.shown(pose).get(node) ? pose.shownOpacity(node) : 0;
                    if (Math.abs(opacity - expected) > 1.01) {
                        throw new AssertionError("opacity " + opacity + " for " + expected + " on frame " + frame);
                    }
                    missing.clear(node);
                    for (Figure<Picture> figure :
                            new PosedNode(pose, node).figures(scene.request().assets(), 2)) {
                        farthest = Math.max(
                                farthest, farthest(figure, view.times(pose.world(node)), reader.toStage(layer, frame)));
                    }
                }
            }
            assertThat(missing.isEmpty())
                    .as("nodes %s show on frame %d", missing, frame)
                    .isTrue();
        }
        return farthest;
    }

    private static BitSet drawing(Pose pose, Scene scene) {
        BitSet nodes = NodeRanges.shown(pose);
        for (int node = 0; node < pose.nodes().size(); node++) {
            List<Figure<Picture>> figures =
                    new PosedNode(pose, node).figures(scene.request().assets(), 2);
            nodes.set(
                    node,
                    nodes.get(node)
                            && pose.shownOpacity(node) > 1
                            && figures.stream()
                                    .anyMatch(figure -> figure.matrix().isInvertible()));
        }
        return nodes;
    }

    private static double farthest(Figure<Picture> figure, Matrix node, AffineTransform layer) {
        Matrix staged = node.times(figure.matrix());
        Picture picture = figure.picture();
        double farthest = 0;
        for (int corner = 0; corner < 4; corner++) {
            int x = corner % 2;
            int y = corner / 2;
            Point2D inLayer = picture == null
                    ? new Point2D.Double(x * Drawable.SHAPE_SIDE, (1 - y) * Drawable.SHAPE_SIDE)
                    : new Point2D.Double(
                            x * picture.pixels().width(), y * picture.pixels().height());
            farthest = Math.max(farthest, layer.transform(inLayer, null).distance(staged.x(x, y), staged.y(x, y)));
        }
        return farthest;
    }

    @Test
    void followEveryTraceWithinAQuarterOfAPixel() throws Exception {
        for (Conformance.TraceCase trace : Conformance.traces()) {
            Scene scene = Scene.allIn(trace.document()).get(0).with(FrameSequence.LAST, trace.frames());
            assertThat(farthest(scene, scene.lottie())).as(trace.name()).isLessThanOrEqualTo(0.25);
        }
    }

    @Test
    void followALargePictureUnderZoomingTurningParentsWithinAQuarterOfAPixel() throws Exception {
        Scene scene = Scene.of(TestDocuments.of(
                """
                {'id': 'a', 'children': [{'id': 'b', 'position': [900, 40], 'skew': [30, 0], 'children': [
                  {'id': 'c', 'kind': 'sprite', 'image': 'art/arrow.png', 'size': [4000, 3000]}]}]}""",
                track("a", eased("SineInOut", "'ScaleTo', 'scale': [30, 12]")),
                track("a", eased("CircleIn", "'RotateBy', 'angle': 700")),
                track("b", eased("BounceOut", "'MoveBy', 'delta': [50, 80]")),
                track("b", eased("ExponentialOut", "'SkewBy', 'skew': [40, -50]")),
                track("c", eased("ElasticOut", "'RotateBy', 'angle': [90, 300]"))));
        JsonNode file = scene.lottie();

        assertThat(farthest(scene, file)).isLessThanOrEqualTo(0.25);

        ArrayNode lastPlace = (ArrayNode) file.at("/layers/0/ks/p/k");
        lastPlace.set(0, lastPlace.get(0).asDouble() + 0.5);
        assertThat(farthest(scene, file)).as("with a planted fault").isGreaterThan(0.25);
    }

    private static String eased(String curve, String action) {
        return "{'type': 'Ease', 'curve': '" + curve + "', 'action': {'duration': 2, 'type': " + action + "}}";
    }

    private static JsonNode position(String action) throws Exception {
        return Scene.of(TestDocuments.of(BOX, track("a", action))).lottie().at("/layers/0/ks/p");
    }

    @ParameterizedTest
    @CsvSource({"QuadraticIn, 3", "CubicOut, 3", "BackOut, 3", "SineInOut, 5", "BounceOut, 12"})
    void areFewForAnEasedMoveOf120Frames(String curve, int most) throws Exception {
        assertThat(position(eased(curve, "'MoveBy', 'delta': [300, 0]")).findValues("t"))
                .hasSizeBetween(2, most);
    }

    @Test
    void holdRatherThanTweenAcrossAJumpAndRestExactly() throws Exception {
        JsonNode position =
                position(forever(sequence("{'type': 'Place', 'position': [100, 100]}", move(1), delay(0.5))));

        for (double frame = 62; frame < 90; frame += 0.25) {
            assertThat(LayerReader.value(position, 0, frame, 0))
                    .as("frame %s", frame)
                    .isCloseTo(160, within(1e-9));
        }
        assertThat(LayerReader.value(position, 0, 92, 0)).isLessThan(103);
    }
}
