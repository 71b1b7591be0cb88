package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The launcher that the build leaves. A real archive takes seconds to make, so the rules about them are tried on a
 * script that stands in for Java. Scripts make all the files, since this test's own Java may be in the plain locale.
 */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class LauncherIT {
    private static final String WITH_STAND_IN = """
            mkdir -p jdk/bin app && cp "$TARGET/kinora" app && echo jar >app/kinora.jar && : >app/kinora.classlist
            cat >jdk/bin/java <<'END'
            #!/bin/sh
            [ "$1" = -Xshare:dump ] || { echo "$@"; exit; }
            echo dump >>"$DUMPS"
            for flag; do case $flag in -XX:SharedArchiveFile=*) echo classes >"${flag#*=}" ;; esac; done
            END
            chmod +x jdk/bin/java
            export JAVA_HOME="$PWD/jdk" DUMPS="$PWD/dumps"
            used() { case $(app/kinora check 2>&1) in *SharedArchiveFile*) echo yes ;; -XX:*) echo no ;; esac; }
            settle() { until [ "$(used)" = yes ]; do sleep 0.05; done; }
            """;

    @TempDir
    Path folder;

    /** Returns both streams of a script, which must succeed. */
    private String shell(String script) throws IOException, InterruptedException {
        Path output = folder.resolve("output.txt");
        ProcessBuilder shell = new ProcessBuilder(
                        "sh",
                        Files.writeString(folder.resolve("try.sh"), script).toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        shell.environment().keySet().retainAll(Set.of("PATH"));
        shell.environment()
                .putAll(Map.of(
                        "JAVA_HOME", System.getProperty("java.home"),
                        "HOME", folder.toString(),
                        "TARGET", Path.of("target").toAbsolutePath().toString(),
                        "SAMPLES", Path.of("../samples").toAbsolutePath().toString()));
        int status = shell.start().waitFor();
        assertThat(status).as(Files.readString(output)).isZero();
        return Files.readString(output);
    }

    @Test
    void theFirstCallTakesItsClassesFromTheArchiveThroughLinksWithChineseNamesInThePlainLocale() throws Exception {
        assertThat(shell("""
                mkdir '我的 游戏' && cd '我的 游戏' && cp "$SAMPLES/art/popup/star.png" '星 星.png'
                ln -s "$TARGET/kinora" '../第 一' && ln -s '../第 一' second
                echo '{"kinora": 1, "nodes": [{"id": "a", "kind": "sprite", "image": "星 星.png"}]}' >"it's * 弹窗.json"
                unset HOME
                export LC_ALL=C KINORA_OPTS=-Xlog:class+load:file=../loaded.txt
                echo '{"kinora": 1}' | sh second check --strict "it's * 弹窗.json" /dev/stdin && rm second '../第 一'
                """)).isEqualTo("it's * 弹窗.json: ok\n/dev/stdin: ok\n");
        assertThat(Files.readAllLines(folder.resolve("loaded.txt")))
                .filteredOn(line -> line.matches(".*(\\.Checker|\\.PNGImageReader|picocli\\.CommandLine) source.*"))
                .hasSize(3)
                .allMatch(line -> line.endsWith("shared objects file"));
    }

    @Test
    void javaSilentlyRefusesDamageThatTheLauncherCannotSee() throws Exception {
        assertThat(shell("""
                cp "$TARGET"/.kinora-cache/commands-*.jsa . && set -- commands-*.jsa && chmod u+w "$1"
                dd if=/dev/zero of="$1" bs=1M seek=1 count=8 conv=notrunc 2>/dev/null
                KINORA_OPTS=-XX:SharedArchiveFile=$1 "$TARGET/kinora" --version
                """)).matches("Kinora [0-9.]+\\S*\n");
    }

    @Test
    void becomesJavaSoThatSignalsAndTheStatusAreItsOwn() throws Exception {
        assertThat(shell(WITH_STAND_IN + """
                printf '#!/bin/sh\\necho $$ >pid; exit 7' >jdk/bin/java && unset HOME
                app/kinora & launcher=$!
                wait $launcher; echo $?
                [ "$(cat pid)" = $launcher ]
                """)).isEqualTo("7\n");
    }

    @Test
    void saysWhenJavaIsMissing() throws Exception {
        assertThat(shell("""
                JAVA_HOME=/nowhere "$TARGET/kinora"; echo $?
                JAVA_HOME= PATH=/nowhere "$TARGET/kinora"; echo $?
                """).lines())
                .containsExactly(
                        "kinora: error: JAVA_HOME is /nowhere, which has no bin/java: set it to Java 17 or later, or unset it",
                        "127",
                        "kinora: error: Java was not found: install Java 17 or later, and put it on the PATH or set JAVA_HOME",
                        "127");
    }

    @Test
    void remakesAnArchiveOnceWhenItOrTheJarOrJavaChanges() throws Exception {
        assertThat(shell(WITH_STAND_IN + """
                for call in 1 2 3 4; do app/kinora check >/dev/null & done; wait; settle
                echo >>app/kinora.jar; used; settle
                for archive in .cache/kinora/*.jsa; do : >"$archive"; done; used; settle
                echo >>jdk/bin/java; used; settle
                wc -l <dumps
                """)).isEqualTo("no\nno\nno\n4\n");
    }

    @Test
    void trustsNoFolderThatOthersCanWriteIn() throws Exception {
        assertThat(shell(WITH_STAND_IN + """
                settle; stat -c %a .cache/kinora
                chmod g+w .cache/kinora; used
                unset HOME; used
                app/kinora --make-archive; used
                chmod o+w app/.kinora-cache; used
                """)).isEqualTo("700\nno\nno\nyes\nno\n");
    }

    @Test
    void onlyShortCommandsGoWithoutTheOptimisingCompiler() throws Exception {
        assertThat(shell(WITH_STAND_IN + """
                unset HOME
                for call in 'check a' 'export a --to cpp' 'export a --to gif' 'export a --to=sheet' 'render a' a ''; do
                  app/kinora $call | grep -c TieredStopAtLevel
                done | xargs
                JAVA_TOOL_OPTIONS=-XX:+UseParallelGC app/kinora check | grep -c SerialGC || true
                """)).isEqualTo("1 1 0 0 0 0 0\n0\n");
    }
}
