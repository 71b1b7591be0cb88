package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Uses the Lua and JavaScript exports as a game would, on stand-ins that play. The checks are in those languages. */
class ScriptHandleTest {
    private static final Path SCRIPTS = Toolchain.STAND_INS.resolve("scripts");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void lua(LuaFlavour flavour) throws Exception {
        Toolchain bench = new Toolchain(folder);
        Path export = bench.write("export.lua", export(Dialects.LUA));
        Path checks = SCRIPTS.resolve("handle.lua");

        assertAllPassed(checks, flavour.run(bench, "scripts/engine.lua", checks.toString(), export.toString()));
    }

    @Test
    void javaScript() throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        Path checks = SCRIPTS.resolve("handle.js");
        bench.write(
                "main.js",
                Files.readString(SCRIPTS.resolve("engine.js")) + export(Dialects.JS) + Files.readString(checks));

        assertAllPassed(checks, bench.run("node", "main.js"));
    }

    private static String export(Dialect dialect) throws Exception {
        Document document =
                DocumentFile.read(SCRIPTS.resolve("handle.kinora.json")).document();
        return CodePrinter.print(dialect, document, document.animations(), "handle", false, Margins.USUAL)
                .text();
    }

    static void assertAllPassed(Path checks, List<String> output) throws Exception {
        List<String> passes = Files.readAllLines(checks).stream()
                .filter(line -> line.startsWith("check("))
                .map(line -> "ok " + line.split("\"", -1)[1])
                .toList();
        assertThat(output).isNotEmpty().isEqualTo(passes);
    }
}
