package dev.kinora.editor.cli;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.text;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import com.dd.plist.NSDictionary;
import com.dd.plist.PropertyListParser;
import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetTest {
    private static final String DISC =
            "{'id': 'a', 'kind': 'ellipse', 'size': [15, 9], 'position': [12, 15], 'color': '#ff8844', 'opacity': 200}";

    @TempDir
    Path folder;

    private Call export(Path document, Object... options) {
        return Call.of(Stream.concat(
                        Stream.of("export", document, "--to", "sheet", "-o", folder.resolve("a.plist")),
                        Stream.of(options))
                .toArray());
    }

    private void assertPlaysTheSame(Path document, Object... options) throws IOException {
        export(document, options).result();
        Path played = folder.resolve("a.sheet.kinora.json");

        Call.of("check", "--strict", played).result();
        List<int[]> expected = Pictures.rendered(
                document,
                folder.resolve("before"),
                Stream.concat(Stream.of("--transparent"), Stream.of(options)).toArray());
        List<int[]> actual = Pictures.rendered(played, folder.resolve("after"), "--transparent");
        assertThat(actual).hasSameSizeAs(expected);
        for (int frame = 0; frame < expected.size(); frame++) {
            assertThat(Arrays.mismatch(actual.get(frame), expected.get(frame)))
                    .as("frame %d", frame)
                    .isEqualTo(-1);
        }
    }

    @Test
    void playsTheSamePixelsOnTheSameFrames() throws IOException {
        assertPlaysTheSame(Pictures.document(
                folder,
                DISC,
                track("a", sequence(move(0.7), delay(0.2), "{'type': 'FadeOut', 'duration': 0.2}", delay(0.1))),
                track("a", "{'type': 'RotateBy', 'duration': 0.5, 'angle': 200}")));
    }

    @Test
    void aSampleDoesTooScaledAndResampled() throws IOException {
        assertPlaysTheSame(
                SampleFiles.FOLDER.resolve("popup.kinora.json"), "--scale", 0.15, "--fps", 12, "--first", 10);
    }

    @Test
    void keepsTimeForMinutesThoughTheEngineClockDrifts() throws Exception {
        Path document = Pictures.document(
                folder, DISC, track("a", forever("{'type': 'RotateBy', 'duration': 0.3, 'angle': 180}")));
        export(document, "--last", 9998, "--scale", 0.2).result();

        DocumentFile file = DocumentFile.read(folder.resolve("a.sheet.kinora.json"));
        Assets assets = new Assets(folder);
        AnimationFrames played = new FrameCache(assets)
                .framesOf(file.document(), file.document().animations().get(0));
        NSDictionary frames = frames("a.plist");
        for (int frame = 0; frame <= 9998; frame++) {
            assertThat(frames.get(AssetPath.of(played.pose(frame).image(0)).name()))
                    .as("frame %d", frame)
                    .isEqualTo(frames.get(String.format(Locale.ROOT, "a_%04d.png", frame)));
        }
    }

    private NSDictionary frames(String plist) throws Exception {
        return (NSDictionary)
                ((NSDictionary) PropertyListParser.parse(folder.resolve(plist).toFile())).get("frames");
    }

    @Test
    void trimsAndSharesEqualPixelsWhereverTheyLie() throws Exception {
        export(Pictures.document(
                        folder,
                        "{'id': 'a', 'kind': 'rect', 'size': [10, 6], 'position': [8, 30]}",
                        track("a", "{'type': 'Place', 'position': [8, 30]}"),
                        track("a", sequence(delay(0.1), "{'type': 'Place', 'position': [60, 5]}"))))
                .result();

        BufferedImage sheet = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(List.of(sheet.getWidth(), sheet.getHeight())).containsExactly(10, 6);
        assertThat(frames("a.plist").count()).isEqualTo(7);
        assertThat(frames("a.plist").get("a_0006.png").toJavaObject())
                .isEqualTo(Map.of(
                        "frame", "{{0,0},{10,6}}",
                        "offset", "{19.5,-15}",
                        "rotated", false,
                        "sourceColorRect", "{{55,32},{10,6}}",
                        "sourceSize", "{81,40}"));
    }

    @Test
    void goesOnToAnotherPageWhenOneIsFull() throws IOException {
        Path document = Files.writeString(
                folder.resolve("tall.kinora.json"),
                text(
                                "{'id': 'a', 'kind': 'rect', 'size': [2100, 2100], 'anchor': [0, 0]}",
                                track(
                                        "a",
                                        sequence(
                                                delay(0.005),
                                                "{'type': 'TintTo', 'duration': 0.005, 'color': '#ff0000'}")))
                        .replaceFirst("\n", "\"stage\": {\"width\": 2100, \"height\": 2100},"));

        export(document).result();

        Assets assets = new Assets(folder);
        assertThat(assets.picture("a.plist#a_0000.png").pixels().at(9, 9)).isEqualTo(0xffffffff);
        assertThat(assets.picture("a-2.plist#a_0001.png").pixels().at(9, 9)).isEqualTo(0xffff0000);
        assertThat(folder.resolve("a.sheet.kinora.json")).content().contains("a-2.plist#a_0001.png");
    }

    @Test
    void namesTheEventsThatItLoses() throws IOException {
        Call call =
                export(Pictures.document(folder, DISC, track("a", sequence(move(0.1), call("landed")))), "--strict");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("sheet-silent", "landed", "/animations/0/tracks/0/action/actions/1");
        assertThat(folder.resolve("a.plist")).doesNotExist();
    }

    @Test
    void neverReplacesArtThatTheDocumentDrawsFrom() throws IOException {
        Path art = Files.copy(SampleFiles.FOLDER.resolve("art/popup/star.png"), folder.resolve("a.png"));

        Call call = export(Pictures.document(folder, "{'id': 'a', 'kind': 'sprite', 'image': 'a.png'}"));

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("over-art");
        assertThat(art).hasSameBinaryContentAs(SampleFiles.FOLDER.resolve("art/popup/star.png"));
    }
}
