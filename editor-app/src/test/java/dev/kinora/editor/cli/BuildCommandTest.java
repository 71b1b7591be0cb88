package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class BuildCommandTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    @TempDir
    Path folder;

    @TempDir
    Path elsewhere;

    private static String export(String format, String file) {
        return "{'to': '" + format + "', 'file': '" + file + "'}";
    }

    private Path document(String name, int distance, String... exports) throws IOException {
        return write(name, """
                {'kinora': 1, 'stage': {'width': 40, 'height': 20, 'fps': 10},
                 'nodes': [{'id': 'a', 'kind': 'rect', 'size': [4, 4], 'position': [5, 5]}],
                 'animations': [{'name': 'go', 'tracks': [
                   {'target': 'a', 'action': {'type': 'MoveBy', 'duration': 0.2, 'delta': [%d, 0]}}]}],
                 'editor': {'exports': [
                   %s]}}
                """.formatted(distance, String.join(",\n", exports)));
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('\'', '"'));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.sorted().toList();
        }
    }

    @Test
    void writesWhatExportWritesForEveryDocumentBelowAFolder() throws IOException {
        Path popup =
                document("anim/popup.kinora.json", 7, export("cpp", "../Classes/Popup.h"), export("json", "p.json"));
        document("anim/deep/coin.kinora.json", 9, export("lua", "coin.lua"));
        document("anim/plain.kinora.json", 9);
        document(".cache/copy.kinora.json", 9, export("lua", "copy.lua"));

        assertThat(Call.of("build", folder, popup).result()).endsWith("3 written\n");

        Call.of("export", popup, "--to", "cpp", "-o", elsewhere.resolve("Popup.h"))
                .result();
        assertThat(folder.resolve("Classes/Popup.h")).hasSameBinaryContentAs(elsewhere.resolve("Popup.h"));
        assertThat(folder.resolve("anim/deep/coin.lua")).content().contains("MoveBy");
        assertThat(folder.resolve(".cache/copy.lua")).doesNotExist();
    }

    @Test
    void aSecondBuildTouchesNothingInAnyFormat() throws IOException {
        document(
                "a.kinora.json",
                7,
                export("json", "a.actions.json"),
                export("js", "a.js"),
                export("lottie", "a.lottie.json"),
                export("gif", "a.gif"),
                export("sheet", "sheet.plist"));
        Call.of("build", folder).result();
        for (Path file : files()) {
            Files.setLastModifiedTime(file, LONG_AGO);
        }

        assertThat(Call.of("build", folder).result()).isEqualTo("5 up to date\n");

        for (Path file : files()) {
            assertThat(Files.getLastModifiedTime(file)).as("%s", file).isEqualTo(LONG_AGO);
        }
    }

    @Test
    void ofSeveralFilesOnlyThoseThatChangeAreReplaced() throws IOException {
        document("a.kinora.json", 7, export("png", "%d.png"));
        Call.of("build", folder).result();
        Files.setLastModifiedTime(folder.resolve("0.png"), LONG_AGO);
        Files.setLastModifiedTime(folder.resolve("2.png"), LONG_AGO);
        document("a.kinora.json", 20, export("png", "%d.png"));

        Call.of("build", folder).result();

        assertThat(Files.getLastModifiedTime(folder.resolve("0.png"))).isEqualTo(LONG_AGO);
        assertThat(Files.getLastModifiedTime(folder.resolve("2.png"))).isGreaterThan(LONG_AGO);
    }

    @Test
    void checkNamesWhatIsMissingOrStaleAndWritesNothing() throws IOException {
        document("a.kinora.json", 7, export("lua", "src/a.lua"));
        List<Path> before = files();
        assertThat(Call.of("build", "--check", folder).status()).isEqualTo(1);
        assertThat(files()).isEqualTo(before);

        Call.of("build", folder).result();
        Path output = folder.resolve("src/a.lua");
        String checkedOut = Files.readString(output).replace("\n", "\r\n");
        Files.writeString(output, checkedOut);
        assertThat(Call.of("build", "--check", folder).result()).isEqualTo("1 up to date\n");

        Files.writeString(output, checkedOut + "-- more");
        assertThat(Call.of("build", "--check", folder).status()).isEqualTo(1);

        Files.writeString(output, checkedOut);
        document("a.kinora.json", 8, export("lua", "src/a.lua"));
        Call stale = Call.of("build", "--check", folder);
        assertThat(stale.status()).isEqualTo(1);
        assertThat(stale.out()).isEqualTo("stale: " + output + "\n1 stale\n");
        assertThat(output).content().isEqualTo(checkedOut);
    }

    @Test
    void nothingIsWrittenOutsideTheFoldersGivenEvenByALink() throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), elsewhere);
        String climbing =
                folder.relativize(elsewhere.resolve("b.lua")).toString().replace('\\', '/');
        document("a.kinora.json", 7, export("lua", "link/a.lua"), export("lua", climbing), export("lua", "in.lua"));

        Call refused = Call.of("build", folder);

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err())
                .contains("a.kinora.json:6: error outside-build", "a.kinora.json:7: error outside-build");
        assertThat(elsewhere).isEmptyDirectory();
        assertThat(folder.resolve("in.lua")).exists();
        assertThat(Call.of("build", folder, elsewhere).result()).endsWith("2 written, 1 up to date\n");
    }

    @Test
    void itReplacesOnlyExports() throws IOException {
        write("package.json", "{}");
        write("main.lua", "print(1)");
        write("a.actions.json", "<<<<<<< HEAD");
        document(
                "a.kinora.json",
                7,
                export("json", "package.json"),
                export("lua", "main.lua"),
                export("json", "a.kinora.json"),
                export("json", "a.actions.json"));

        Call call = Call.of("build", folder);

        assertThat(call.err()).contains("over-unnamed", "over-source", "over-document");
        assertThat(call.out()).endsWith("1 written, 3 failed\n");
        assertThat(folder.resolve("package.json")).hasContent("{}");
        assertThat(folder.resolve("main.lua")).hasContent("print(1)");
    }

    @Test
    void aFaultIsNamedAndTheOtherExportsStillRun() throws IOException {
        write("a.kinora.json", "{'kinora': 1,\n 'nodes': [");
        document("b.kinora.json", 7, export("cobol", "b.cob"), export("lua", "shared.lua"));
        document("c.kinora.json", 8, export("lua", "shared.lua"), export("lua", "c.lua"));

        Call call = Call.of("build", folder);

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err())
                .contains(
                        "a.kinora.json:2: error",
                        "b.kinora.json:6: error bad-export: there is no format \"cobol\"",
                        "c.kinora.json:6: error same-output");
        assertThat(call.out()).endsWith("2 written, 3 failed\n");
    }

    @Test
    void wrongCallsAndMissingPaths() {
        assertThat(Call.of("build", "--check", "--watch", folder).status()).isEqualTo(2);
        assertThat(Call.of("build", folder.resolve("none")).status()).isEqualTo(1);
        assertThat(Call.of("build", folder).result()).startsWith("no saved exports");
    }

    @Test
    @Timeout(60)
    void watchFollowsSavesNewDocumentsAndArtAndOutlivesABrokenFile() throws Exception {
        document("a.kinora.json", 111, export("lua", "a.lua"));
        write(
                "art.kinora.json",
                "{'kinora': 1, 'stage': {'width': 4, 'height': 4}, 'nodes': [{'id': 's', 'kind': 'sprite', 'image':"
                        + " 'dot.png'}], 'editor': {'exports': [" + export("png", "still.png") + "]}}");
        paintDot(0xff0000);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        Thread watching = new Thread(() -> Main.run(said, said, "build", "--watch", folder.toString()));
        watching.start();
        try {
            awaitText("a.lua", "111");
            write("a.kinora.json", "{");
            await(() -> said.toString(StandardCharsets.UTF_8).contains("a.kinora.json:1: error"));
            document("a.kinora.json", 222, export("lua", "a.lua"));
            awaitText("a.lua", "222");
            document("new/b.kinora.json", 333, export("lua", "b.lua"));
            awaitText("new/b.lua", "333");
            paintDot(0x00ff00);
            await(() -> ImageIO.read(folder.resolve("still.png").toFile()).getRGB(0, 3) == 0xff00ff00);
        } finally {
            watching.interrupt();
            watching.join();
        }
        assertThat(said.toString(StandardCharsets.UTF_8)).containsOnlyOnce("b.lua");
    }

    private void paintDot(int color) throws IOException {
        BufferedImage dot = new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB);
        for (int pixel = 0; pixel < 16; pixel++) {
            dot.setRGB(pixel % 4, pixel / 4, color);
        }
        ImageIO.write(dot, "png", folder.resolve("dot.png").toFile());
    }

    private void awaitText(String name, String text) throws Exception {
        Path file = folder.resolve(name);
        await(() -> Files.exists(file) && Files.readString(file).contains(text));
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(20);
        }
    }
}
