package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles {@code game/effects.cpp} against the stand-in as version 4, and checks what it says it saw. */
class CppEffectsTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Map<String, String> SEEN = new HashMap<>();
    private static JsonNode counts;

    @BeforeAll
    static void play(@TempDir Path folder) throws Exception {
        Toolchain.require("g++");
        Toolchain bench = new Toolchain(folder);
        counts = JSON.readTree(new File("../action-core/src/test/resources/count-text-cases.json"));
        StringBuilder rows = new StringBuilder();
        for (JsonNode row : counts) {
            rows.append(Stream.of("t", "from", "to", "prefix", "suffix", "decimals", "separator")
                    .map(name -> row.get(name).toString())
                    .collect(Collectors.joining(", ", "ROW(", ")\n")));
        }
        bench.write("table.h", rows);
        bench.write("effects.h", export("effects"));
        bench.write(
                "lacking.h",
                export("lacking")
                        .replace("fx/a ", "fx/missing ")
                        .replace("smoke.plist", "damaged.plist")
                        .replace("dust.plist", "untextured.plist")
                        .replace("late.wav", "missing.wav"));
        String game = Files.readString(Toolchain.STAND_INS.resolve("game/effects.cpp"));
        String start = """
                #define COCOS2D_VERSION 0x00040000
                #include "cocos2d.h"
                #pragma GCC diagnostic error "-Wunused-parameter"
                """;
        for (String line : bench.runCpp(start + game)) {
            String[] parts = line.split(": ", 2);
            SEEN.put(parts[0], parts[1]);
        }
    }

    private static String export(String name) {
        Document document = ExportCases.effects().document();
        return CodePrinter.print(Dialects.CPP, document, document.animations(), name, true, Margins.USUAL)
                .text();
    }

    @Test
    void countsAsJavaDoes() throws Exception {
        assertThat(JSON.readTree(SEEN.get("table"))).containsExactlyElementsOf(counts.findValues("text"));
        assertThat(SEEN).containsEntry("copies", "$1,000.0! $3,000.0! 2").containsEntry("beyond limits", "1.000000 0");
    }

    @Test
    void showsTextAndOrderFromTheCallOnAndResetsThemWithTheEmitters() {
        assertThat(SEEN)
                .containsEntry("rest", "\"0 \\u0022pts\\u0022\" -3 idle 0 emits 0")
                .containsEntry("at the call", "\"*/ ]] ??/ %s\\u000a得分\" 4 idle 0 emits 0")
                .containsEntry("half way", "\"0\" 3 emits 1 idle 0")
                .containsEntry("after reset", SEEN.get("rest"));
    }

    @Test
    void resetPutsNodesOfEqualZBackInTheirOrder() {
        assertThat(SEEN).containsEntry("order after reset", "[card,second,third,own]");
    }

    @Test
    void soundsOnItsFrameButNotInFinishOrAfterAStop() {
        assertThat(SEEN)
                .containsEntry("sounds", "7[sfx/pop.wav at 1]19[sfx/好.ogg at 0.5]")
                .containsEntry("finished", "[] \"0\" 3")
                .containsEntry("stopped by an event", "[sfx/pop.wav at 1]");
    }

    @Test
    void takesTextWidgetsForLabels() {
        assertThat(SEEN).containsEntry("widgets", "[40,40,40]");
    }

    @Test
    void logsANodeOfTheWrongClassAndStartsNothing() {
        assertThat(SEEN.get("wrong classes"))
                .startsWith("false -3[")
                .contains("\"score\" is of the wrong class", "\"smoke\" is of the wrong class");
    }

    @Test
    void logsAMissingEffectAndStartsNothingButGivesAMissingTextureASquare() {
        assertThat(SEEN.get("missing effects"))
                .startsWith("true[")
                .contains("effect \"fx/missing ", "effect \"damaged.plist\"", "texture of \"fx/untextured.plist\"");
        assertThat(SEEN.get("play without effects"))
                .startsWith("false[")
                .contains("\"烟 花\" has no effect", "\"smoke\" has no effect");
    }

    @Test
    void logsAMissingSoundAndPlaysTheRest() {
        assertThat(SEEN.get("missing sound"))
                .startsWith("[sfx/pop.wav at 0.25][")
                .contains("\"sfx/missing.wav\"");
    }

    @Test
    void placesEmittersByTheDocumentAndFindsTexturesBesideTheEffect() {
        assertThat(SEEN).containsEntry("emitters", "[fx/ 1 [0,0], 2 [5,6],fx/ 0 [0,0]]");
    }
}
