package dev.kinora.editor.formats.code;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Text, order, sound and particles in Lua and JavaScript, on stand-ins that play. The checks are in those languages. */
class ScriptFinishedScreenTest {
    private static final Path SCRIPTS = Toolchain.STAND_INS.resolve("scripts");

    /** The checks call these themselves. */
    private static final List<String> HELPERS = List.of("countText", "particleSystem", "resetParticles");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void lua(LuaFlavour flavour) throws Exception {
        Toolchain bench = new Toolchain(folder);
        String end = "return FinishedAnimations";
        bench.write("export.lua", export(Dialects.LUA).replace(end, laidOpen("FinishedAnimations.%s = %<s\n") + end));
        bench.write("expected.lua", "return " + inLua(new ObjectMapper().valueToTree(FinishedScreen.expected())));
        Path checks = SCRIPTS.resolve("finished.lua");
        String engine = SCRIPTS.resolve("screen-engine.lua").toString();

        ScriptHandleTest.assertAllPassed(
                checks,
                flavour.run(bench, "scripts/engine.lua", checks.toString(), engine, "export.lua", "expected.lua"));
    }

    @Test
    void javaScript() throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        Path checks = SCRIPTS.resolve("finished.js");
        String last = "createNodes: createNodes";
        bench.write(
                "main.js",
                Files.readString(SCRIPTS.resolve("engine.js"))
                        + Files.readString(SCRIPTS.resolve("screen-engine.js"))
                        + export(Dialects.JS).replace(last, laidOpen("%s, ") + last)
                        + "const expected = " + new ObjectMapper().writeValueAsString(FinishedScreen.expected()) + ";\n"
                        + Files.readString(checks));

        ScriptHandleTest.assertAllPassed(checks, bench.run("node", "main.js"));
    }

    private static String export(Dialect dialect) {
        Document document = FinishedScreen.document();
        return CodePrinter.print(dialect, document, document.animations(), "finished", true, Margins.USUAL)
                .text();
    }

    private static String laidOpen(String member) {
        return HELPERS.stream().map(member::formatted).collect(Collectors.joining());
    }

    private static String inLua(JsonNode value) {
        if (value.isValueNode()) {
            return value.isTextual() ? Dialects.LUA.quote(value.asText()) : value.asText();
        }
        StringJoiner table = new StringJoiner(", ", "{", "}");
        if (value.isArray()) {
            value.forEach(item -> table.add(inLua(item)));
        }
        value.properties().forEach(member -> table.add(member.getKey() + " = " + inLua(member.getValue())));
        return table.toString();
    }
}
