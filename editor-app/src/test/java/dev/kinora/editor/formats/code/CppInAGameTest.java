package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.ExportRequest;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Values;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles {@code game/game.cpp} with two exports against the stand-in, and checks what it says it saw. */
class CppInAGameTest {
    private static final Path GAME = Toolchain.STAND_INS.resolve("game");
    private static final Map<String, String> SEEN = new HashMap<>();

    @BeforeAll
    static void play(@TempDir Path folder) throws Exception {
        Toolchain.require("g++");
        Toolchain bench = new Toolchain(folder);
        Document shop = DocumentFile.read(GAME.resolve("shop.kinora.json")).document();
        bench.write("shop.h", export(shop, Values.NONE.with(CodeFormat.NODES, true)));
        bench.write("other.h", export(shop, Values.NONE.with(CodeFormat.NAMESPACE, "game::ui")));
        // No warning is waived in exported code, and a platform's macro must not replace an event's constant.
        String start = """
                #include "cocos2d.h"
                #include "ui/UILoadingBar.h"
                #pragma GCC diagnostic error "-Wunused-parameter"
                #define DELETE 1
                """;
        for (String line : bench.runCpp(start + Files.readString(GAME.resolve("game.cpp")))) {
            String[] parts = line.split(": ", 2);
            SEEN.put(parts[0], parts[1]);
        }
    }

    private static String export(Document document, Values options) {
        ExportRequest request = new ExportRequest(document, null, new Assets(GAME), Path.of("shop.h"), options);
        return CodeFormat.CPP.listing(request, Margins.USUAL).text();
    }

    @Test
    void showsStartValuesBeforeTheFirstTick() {
        assertThat(SEEN).containsEntry("scale at the call", "[0,0]");
    }

    @Test
    void findsTheRightTwinAndNamesItsEvents() {
        assertThat(SEEN).containsEntry("twins", "0 true").containsEntry("event", "delete delete");
    }

    @Test
    void stopsWhatARunActionStarted() {
        assertThat(SEEN).containsEntry("actions after stop", "0");
    }

    @Test
    void playsOnNodesThatAreHandedOver() {
        assertThat(SEEN)
                .containsEntry("handed over", "60 0")
                .containsEntry("found below a handed node", "60")
                .containsEntry("nodes of the game's own make", "true 100");
    }

    @Test
    void logsAMissingOrWrongNodeAndStartsNothing() {
        assertThat(SEEN.get("missing node")).startsWith("0 [2,3] ").contains("cannot find", "panel/row/star[2]");
        assertThat(SEEN.get("wrong classes"))
                .startsWith("false ")
                .contains("\"panel/coin\" is of the wrong", "\"bar\" is of the wrong");
        assertThat(SEEN.get("no root")).startsWith("false ").contains("the root");
        assertThat(SEEN.get("reset of a missing node")).startsWith("[2,3] ").contains("panel/row/star[2]");
    }

    @Test
    void logsEachMissingPictureAndStartsNothing() {
        assertThat(SEEN.get("missing pictures"))
                .startsWith("false true ")
                .contains("\"missing.png\"", "\"missing.plist#a.png\"", "\"atlas.plist#missing-b.png\"");
    }

    @Test
    void takesFramesFromTheGamesCache() {
        assertThat(SEEN).containsEntry("cached pictures", "cached");
    }

    @Test
    void resetsEveryPropertyButTheRootsPosition() {
        assertThat(SEEN.get("after reset")).isEqualTo(SEEN.get("rest")).isNotEqualTo(SEEN.get("messed up"));
        assertThat(SEEN.get("second play")).isEqualTo(SEEN.get("first play")).isNotEqualTo(SEEN.get("rest"));
        assertThat(SEEN)
                .containsEntry("root after reset", "[75,75][1,1]")
                .containsEntry("plays after reset", "false true");
    }

    @Test
    void takesTheCallsOfTheFirstRelease() {
        assertThat(SEEN).containsEntry("earlier calls", "60 120 100");
    }
}
