package dev.kinora.editor.formats.lottie;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.Exports;
import dev.kinora.editor.formats.WritePermission;
import dev.kinora.editor.formats.pictures.FrameSequence;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.spec.Values;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the export says, refuses and shares. */
class LottieFormatTest {
    private static final String BOX = "{'id': 'a', 'kind': 'rect', 'size': [40, 40]}";

    private static List<String> said(Scene scene) {
        return scene.notes().stream()
                .peek(note -> assertThat(note.text(Locale.ROOT)).doesNotContain("{"))
                .map(note -> (note.severity() + " " + note.code() + " "
                                + Objects.toString(note.place().node(), ""))
                        .strip())
                .toList();
    }

    private static Scene scene(String nodes, String... tracks) {
        return Scene.of(TestDocuments.of(nodes, tracks));
    }

    @Test
    void anEndlessAnimationLastsTenSecondsAndSaysSo() throws Exception {
        Scene scene = scene(BOX, track("a", forever(move(1))));

        assertThat(scene.notes().get(0).text(Locale.ROOT)).contains("endless", "10 s", "0 to 600");
        assertThat(scene.lottie().get("op").asInt()).isEqualTo(601);
        assertThat(said(scene.with(FrameSequence.LAST, 59))).isEmpty();
        assertThat(scene.with(FrameSequence.LAST, 59).lottie().get("op").asInt())
                .isEqualTo(60);
    }

    @Test
    void tooManyTextsAndChangesOfOrderAreSaidByBlock() throws Exception {
        Scene counter = scene(
                "{'id': 'a', 'kind': 'label', 'fontSize': 4}",
                track("a", "{'type': 'CountText', 'duration': 11, 'from': 0, 'to': 9000}"));
        Scene swapping = scene(
                BOX,
                track(
                        "a",
                        forever(sequence(
                                "{'type': 'SetZ', 'z': 1}", delay(0.05), "{'type': 'SetZ', 'z': 0}", delay(0.05)))));

        assertThat(said(counter)).containsExactly("WARNING lottie-texts-thinned");
        assertThat(counter.lottie().get("assets").size()).isBetween(300, NodeSamples.MAX_TEXTS);
        assertThat(said(swapping.with(FrameSequence.LAST, 500)))
                .containsExactly("WARNING lottie-order", "WARNING lottie-order");
    }

    @Test
    void whatIsPastALimitIsRefused() {
        String crowd =
                IntStream.range(0, 200).mapToObj(id -> "{'id': 'n" + id + "'}").collect(Collectors.joining(","));
        String events =
                forever("{'type': 'Repeat', 'times': 1000, 'action': " + sequence(delay(0.00001), call("tick")) + "}");
        String panels = IntStream.range(0, 70)
                .mapToObj(id ->
                        "{'id': 'n%d', 'kind': 'sprite', 'image': 'art/red.png', 'slice': [4, 4, 8, 8], 'size': [1000, 1000], 'color': '#0000%02x'}"
                                .formatted(id, id))
                .collect(Collectors.joining(","));

        assertThat(said(scene(BOX, track("a", move(301))))).containsExactly("ERROR lottie-too-long");
        assertThat(said(scene(crowd, track("n0", move(200))))).containsExactly("ERROR lottie-too-long");
        assertThat(said(scene(BOX, track("a", events)))).containsExactly("ERROR lottie-too-many-events");
        assertThat(said(scene(panels))).containsExactly("ERROR lottie-too-large");
        assertThat(said(scene(BOX, track("a", move(1))).with(FrameSequence.FIRST, 61)))
                .containsExactly("ERROR empty-range");
        assertThat(said(scene(BOX, track("a", move(301))).with(FrameSequence.LAST, 100)))
                .isEmpty();
    }

    @Test
    void aPairOfFactorsGetsTheNearestBlendAndAWarning() throws Exception {
        Scene shade = scene("{'id': 'a', 'kind': 'rect', 'size': [9, 9], 'blend': [774, 771]}");

        assertThat(said(shade)).containsExactly("WARNING lottie-blend a");
        assertThat(shade.lottie().findValuesAsText("bm")).containsExactly("1");
    }

    @Test
    void lossesNameTheirNodeOrBlock() throws Exception {
        Scene glow = scene(
                "{'id': 'c', 'clip': true, 'children': [{'id': 'a', 'kind': 'rect', 'size': [9, 9], 'blend': 'add'}]}");
        Scene counter =
                scene(BOX, track("a", "{'type': 'ActionFloat', 'duration': 1, 'name': 'score', 'from': 0, 'to': 9}"));

        assertThat(said(glow)).containsExactly("WARNING lottie-add a", "WARNING lottie-add-clipped a");
        assertThat(said(glow.with(LottieFormat.SCREEN, true))).contains("WARNING lottie-screen a");
        assertThat(glow.with(LottieFormat.SCREEN, true).lottie().findValuesAsText("bm"))
                .containsExactly("2");
        assertThat(said(counter)).containsExactly("WARNING lottie-float");
        assertThat(counter.notes().get(0).place().block())
                .isEqualTo(
                        counter.request().animation().tracks().get(0).action().id());
        assertThat(said(Features.NINE_SLICE.scene())).containsExactly("REMARK lottie-slices grows");
        assertThat(said(Scene.allIn(SampleFiles.FOLDER.resolve("coins.kinora.json"))
                        .get(0)))
                .contains("WARNING lottie-parameter");
        assertThat(said(Features.TINT.scene())).isEmpty();
    }

    @Test
    void picturesAreEmbeddedOnceAndAPlainTintTakesTwoMore() throws Exception {
        String sprites = IntStream.range(0, 20)
                .mapToObj(id -> "{'id': 'n" + id + "', 'kind': 'sprite', 'image': 'art/arrow.png'}")
                .collect(Collectors.joining(","));
        String tint = "{'type': 'TintTo', 'duration': 1, 'color': '#c86420'}";

        assertThat(pictures(scene(sprites))).singleElement().asString().startsWith("data:image/png;base64,");
        assertThat(pictures(scene(sprites, track("n0", tint), track("n1", tint))))
                .hasSize(3);
    }

    private static List<String> pictures(Scene scene) throws Exception {
        return scene.lottie()
                .get("assets")
                .valueStream()
                .filter(asset -> asset.has("e"))
                .map(asset -> asset.get("p").asText())
                .toList();
    }

    @Test
    void namesStayText() throws Exception {
        String name = "\"}], \\ </script>\n金貨 😀";
        String typed = "\\'}], \\\\ </script>\\n金貨 😀";
        JsonNode file = scene("{'id': '" + typed + "', 'kind': 'rect', 'size': [9, 9]}", track(typed, call(typed)))
                .lottie();

        assertThat(file.at("/markers/0/cm").asText()).isEqualTo(name);
        assertThat(file.at("/layers/0/nm").asText()).isEqualTo(name);
    }

    @Test
    void progressRisesToTheEndAndCancellingAtAnyPointSparesTheOldFile(@TempDir Path folder) throws Exception {
        ExportRequest given = Features.CLIPPING.scene().request();
        Path file = folder.resolve("old.lottie.json");
        ExportRequest request = new ExportRequest(given.document(), null, given.assets(), file, Values.NONE);
        List<Double> shares = new ArrayList<>();
        Exports.toFiles(Scene.FORMAT, request, Work.watched(work -> shares.add(work.progress())), WritePermission.OPEN);
        assertThat(shares).isSorted().startsWith(0.0).endsWith(1.0);

        Files.writeString(file, "old");
        for (double stop : List.of(0.1, 0.6, 0.95)) {
            assertThatThrownBy(() -> Exports.toFiles(
                            Scene.FORMAT,
                            request,
                            Work.watched(work -> {
                                if (work.progress() >= stop) {
                                    work.cancel();
                                }
                            }),
                            WritePermission.OPEN))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
