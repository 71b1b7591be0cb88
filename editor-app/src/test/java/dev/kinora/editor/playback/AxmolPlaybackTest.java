package dev.kinora.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TraceComparison;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.engine.EngineProfile;
import dev.kinora.engine.Matrix;
import dev.kinora.engine.Node;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.UnreadableFileException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** What stored frames must know of Axmol's rules. */
class AxmolPlaybackTest {
    private final FrameCache cache = new FrameCache(TraceComparison.ASSETS);

    private static Document document(String nodes, String tracks) throws UnreadableFileException {
        String json = "{'kinora': 1, 'engine': 'axmol', 'nodes': [%s], 'animations': [{'name': 'a', 'tracks': [%s]}]}";
        return DocumentReader.read(
                json.formatted(nodes, tracks).replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    private AnimationFrames frames(Document document) {
        return cache.framesOf(document, document.animations().get(0));
    }

    @Test
    void aRepeatOfNoLengthNeverEnds() throws UnreadableFileException {
        Document document = document(
                "{'id': 'a'}",
                "{'target': 'a', 'action': {'type': 'Repeat', 'times': 3, 'action': {'type': 'CallFunc', 'name': 'x'}}}");
        assertThat(frames(document).isEndless()).isTrue();
        assertThat(frames(document).events(0, 999)).hasSize(1000);

        AnimationFrames inCocos = frames(document.withEngine(EngineProfile.COCOS2D_X_3_17));
        assertThat(inCocos.lastFrame()).isZero();
        assertThat(inCocos.events(0, 999)).hasSize(3);
    }

    @Test
    void theCaseThatCrashesAxmolPlaysOn() throws Exception {
        Document document = DocumentFile.read(Conformance.FOLDER.resolve("random-052.kinora.json"))
                .document()
                .withEngine(EngineProfile.AXMOL);
        AnimationFrames frames = frames(document);
        assertThat(frames.pose(frames.lastFrame()).frame()).isBetween(1, 600);
        assertThat(frames.runaway()).isEmpty();
    }

    @Test
    void aProgressNodeIsDrawnWithItsOpacityTwice() throws UnreadableFileException {
        Document document = document(
                "{'id': 'a', 'opacity': 128, 'cascadeOpacity': true, 'children': [{'id': 'b', 'kind': 'progress'}]}",
                "");
        assertThat(drawnOpacity(document)).isEqualTo(64);
        assertThat(drawnOpacity(document.withEngine(EngineProfile.COCOS2D_X_4))).isEqualTo(255);
    }

    @Test
    void aLongerFadeFromAboveStillReachesTheChildOfAProgressNode() throws UnreadableFileException {
        Document document = document(
                "{'id': 'a', 'cascadeOpacity': true, 'children': [{'id': 'b', 'kind': 'progress', 'opacity': 150,"
                        + " 'cascadeOpacity': true, 'children': [{'id': 'c', 'kind': 'rect'}]}]}",
                "{'target': 'a', 'action': {'type': 'FadeTo', 'duration': 1, 'opacity': 200}},"
                        + "{'target': 'c', 'action': {'type': 'FadeTo', 'duration': 0.2, 'opacity': 250}}");

        assertThat(frames(document).pose(90).shownOpacity(2)).isEqualTo(250 * (150 * 200 / 255) / 255);
    }

    private int drawnOpacity(Document document) {
        return frames(document)
                .rest()
                .inDrawOrder(Matrix.IDENTITY)
                .get(1)
                .node()
                .shownOpacity();
    }

    @Test
    void fadesAmongProgressNodesAreSoughtAsTheyPlay() throws UnreadableFileException {
        Random random = new Random(15);
        for (int round = 0; round < 150; round++) {
            Document document = randomChain(random);
            Simulation whole = new Simulation(
                    SimulationInput.ofWhole(
                            document, document.animations().get(0).tracks()),
                    TraceComparison.ASSETS);
            AnimationFrames frames = frames(document);
            for (int frame = 0; frame < 25; frame++) {
                whole.tick(document.stage().tick());
                Pose pose = frames.pose(frame);
                for (int index = 0; index < document.nodes().size(); index++) {
                    Node node = whole.recorded().get(index).node();
                    assertThat(List.of(pose.reportedOpacity(index), pose.shownOpacity(index)))
                            .as("round %d, frame %d, node %d", round, frame, index)
                            .isEqualTo(List.of(node.getOpacity(), node.getDisplayedOpacity()));
                }
            }
        }
    }

    private static Document randomChain(Random random) throws UnreadableFileException {
        String nodes = "";
        StringJoiner tracks = new StringJoiner(", ");
        for (int id = 0; id < 5; id++) {
            nodes = "{'id': 'n%d', 'kind': '%s', 'opacity': %d, 'cascadeOpacity': %b, 'children': [%s]}"
                    .formatted(
                            id,
                            random.nextBoolean() ? "progress" : "node",
                            random.nextInt(200, 256),
                            random.nextInt(4) > 0,
                            nodes);
            if (random.nextInt(3) > 0) {
                tracks.add(
                        ("{'target': 'n%d', 'action': {'type': 'Sequence', 'actions': [{'type': 'DelayTime', 'duration': %s},"
                                        + " {'type': 'FadeTo', 'duration': 0.15, 'opacity': %d}%s]}}")
                                .formatted(
                                        id,
                                        random.nextInt(20) / 100.0,
                                        random.nextInt(128, 256),
                                        random.nextInt(6) == 0 ? ", {'type': 'RemoveSelf'}" : ""));
            }
        }
        return document(nodes, tracks.toString());
    }
}
