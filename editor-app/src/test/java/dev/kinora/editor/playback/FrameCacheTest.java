package dev.kinora.editor.playback;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an edit or a seek costs, counted in chunks played. */
class FrameCacheTest {
    private static final int NODES = 200;

    private final Assets assets = new Assets(Conformance.FOLDER);
    private FrameCache recorder = new FrameCache(assets);

    /** A root with looping children, whose tracks come after the given ones. */
    private static Document crowd(String... rootTracks) {
        String children =
                IntStream.range(0, NODES).mapToObj(i -> "{'id': 'n" + i + "'}").collect(Collectors.joining(","));
        Stream<String> tracks = IntStream.range(0, NODES).mapToObj(i -> track("n" + i, forever(move(1))));
        return TestDocuments.of(
                "{'id': 'root', 'children': [" + children + "]}",
                Stream.concat(Stream.of(rootTracks), tracks).toArray(String[]::new));
    }

    private static Document slower(Document document, String target) {
        return document.mapAnimations(animation ->
                animation.mapTracks(track -> track.target().equals(target)
                        ? track.mapAction(root -> root.mapAll(
                                action -> action.is(Catalog.MOVE_BY) ? action.with(Fields.DURATION, 2f) : action))
                        : track));
    }

    private AnimationFrames record(Document document) {
        return recorder.framesOf(document, document.animations().get(0));
    }

    private long chunksToShow(Document document, int frame) {
        long before = recorder.store().chunksPlayed();
        assertThat(record(document).pose(frame).frame()).isEqualTo(frame);
        return recorder.store().chunksPlayed() - before;
    }

    @Test
    void nothingIsPlayedUntilAFrameIsAskedFor() {
        AnimationFrames recording = record(crowd());

        assertThat(recording.rest().running(1)).isZero();
        assertThat(recorder.store().chunksPlayed()).isZero();
        assertThat(recording.positions(1, 0, 30)).hasSize(31);
        assertThat(recorder.store().chunksPlayed()).isEqualTo(1);
    }

    @Test
    void anEditPlaysOnlyItsOwnGroupAgainAndUndoPlaysNothing() {
        Document document = crowd();

        assertThat(chunksToShow(document, 100)).isEqualTo(2 * NODES);
        assertThat(chunksToShow(slower(document, "n7"), 100)).isEqualTo(2);
        assertThat(chunksToShow(document, 100)).isZero();
    }

    @Test
    void movingTheParentPlaysNoChildAgain() {
        Document document = crowd();
        chunksToShow(document, 10);

        assertThat(chunksToShow(
                        document.updateNode("root", root -> root.with(NodeFields.POSITION, new Vec2(5, 5))), 10))
                .isZero();
    }

    @Test
    void aRootThatRemovesItselfDoesNotJoinItsChildren() {
        Document document = crowd(track("root", sequence(delay(0.5), "{'type': 'RemoveSelf'}")));
        chunksToShow(document, 10);

        assertThat(chunksToShow(slower(document, "n7"), 10)).isEqualTo(1);
    }

    @Test
    void aCostlyContextIsPlayedOnceForAllWhoNeedIt() {
        String[] tracks = Collections.nCopies(40, track("root", sequence(delay(0.5), "{'type': 'RemoveSelf'}")))
                .toArray(String[]::new);
        Document document = crowd(tracks);

        assertThat(chunksToShow(document, 10)).isEqualTo(2);
        assertThat(record(document).lastFrame()).isEqualTo(30);
    }

    @Test
    void framesFarFromThePlayheadMakeRoom() {
        long budget = 1 << 20;
        recorder = new FrameCache(assets, budget);
        Document document = crowd();

        chunksToShow(document, 2000);

        assertThat(recorder.store().bytes()).isBetween(budget / 2, budget);
        assertThat(chunksToShow(document, 1900)).isZero();
        assertThat(chunksToShow(document, 0)).isGreaterThan(NODES / 2);
    }

    @Test
    void aPictureThatChangedSizeIsRecordedAgain(@TempDir Path folder) throws IOException {
        Assets changing = new Assets(folder);
        recorder = new FrameCache(changing);
        Document document = TestDocuments.of("{'id': 'a', 'kind': 'sprite', 'image': 'a.png'}", track("a", move(1)));
        assertThat(record(document).pose(5).size(0)).isEqualTo(new Vec2(64, 64));

        ImageIO.write(
                new BufferedImage(3, 4, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("a.png").toFile());
        changing.invalidate(file -> true);

        assertThat(List.of(
                        record(document).rest().size(0),
                        record(document).pose(5).size(0)))
                .containsOnly(new Vec2(3, 4));
    }
}
