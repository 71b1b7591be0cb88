package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only the built jar can show. */
class JarIT {
    private static final Path JAR = Path.of("target/kinora.jar").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void carriesJavaFxForThreeSystemsWithTheLicences() throws IOException {
        try (ZipFile jar = new ZipFile(JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains(
                            "libglassgtk3.so",
                            "com/sun/glass/ui/gtk/GtkApplication.class",
                            "glass.dll",
                            "com/sun/glass/ui/win/WinApplication.class",
                            "com/sun/prism/d3d/D3DPipeline.class",
                            "libglass.dylib",
                            "com/sun/glass/ui/mac/MacApplication.class",
                            "com/sun/prism/es2/MacGLFactory.class",
                            "META-INF/THIRD-PARTY.txt",
                            "META-INF/licenses/Apache-2.0.txt",
                            "META-INF/licenses/GPL-2.0-with-Classpath-exception.txt",
                            "META-INF/licenses/MIT.txt");
            assertThat(jar.getInputStream(jar.getEntry("META-INF/LICENSE")))
                    .hasBinaryContent(Files.readAllBytes(Path.of("../LICENSE")));
            assertThat(jar.getInputStream(jar.getEntry("META-INF/NOTICE")))
                    .asString(StandardCharsets.UTF_8)
                    .contains("Jackson", "FastDoubleParser");
        }
    }

    /** A script makes the files, since this test's own Java may be in the plain locale too. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void namesTheLocaleAsTheCauseWhenItCannotReadAName() throws IOException, InterruptedException {
        Path script = Files.writeString(folder.resolve("try.sh"), """
                export LC_ALL=C
                echo '{"kinora": 1, "nodes": [{"id": "a", "kind": "sprite", "image": "星.png"}]}' >a.json
                cp "$3" 星.png && mkdir 游戏 && cp a.json 游戏 && cp a.json 弹窗.json
                "$1" -XX:TieredStopAtLevel=1 -jar "$2" check a.json
                (cd 游戏 && "$1" -XX:TieredStopAtLevel=1 -jar "$2" check a.json)
                "$1" -XX:TieredStopAtLevel=1 -jar "$2" check 弹窗.json
                """);
        Path output = folder.resolve("output.txt");
        Process process = new ProcessBuilder(
                        "sh",
                        script.toString(),
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        JAR.toString(),
                        Path.of("../samples/art/popup/star.png")
                                .toAbsolutePath()
                                .toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("ended").isTrue();
        } finally {
            process.destroy();
        }
        assertThat(Files.readAllLines(output))
                .filteredOn(line -> line.contains("set LC_ALL=C.UTF-8"))
                .hasSize(3);
        assertThat(process.exitValue()).isEqualTo(1);
    }
}
