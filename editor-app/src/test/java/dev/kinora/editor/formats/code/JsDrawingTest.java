package dev.kinora.editor.formats.code;

import dev.kinora.editor.formats.code.printing.HelperFunctions;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The helpers that make a browser draw as the stage does. The checks are in JavaScript. */
class JsDrawingTest {
    @Test
    void theHelpersMendWhatTheEngineDraws(@TempDir Path folder) throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        Path checks = Toolchain.STAND_INS.resolve("scripts/drawing.js");
        String script = Files.readString(checks);
        int firstCheck = script.indexOf("\ncheck(");
        StringBuilder program = new StringBuilder(script.substring(0, firstCheck));
        for (String file : new String[] {"drawing", "labels", "actions", "nodes"}) {
            program.append(HelperFunctions.resource("js/" + file + ".js"));
        }
        bench.write("main.js", program.append(script.substring(firstCheck)));

        ScriptHandleTest.assertAllPassed(checks, bench.run("node", "main.js"));
    }
}
