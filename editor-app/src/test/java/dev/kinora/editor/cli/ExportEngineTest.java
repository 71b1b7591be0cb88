package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.files.DocumentFile;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.document.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportEngineTest {
    private static final Path FAULTS = Path.of("src/test/resources/faults/engines");
    private static final Path ZERO_LENGTH = FAULTS.resolve("axmol-zero-length.kinora.json");

    @TempDir
    Path folder;

    private Path documentFor(String engine) throws Exception {
        Path file = folder.resolve("zero.kinora.json");
        DocumentFile.write(
                file,
                DocumentFile.read(ZERO_LENGTH)
                        .document()
                        .withEngine(EngineProfile.named(engine).orElseThrow()));
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        "cocos2d-x-3.17, cpp,   ,               zero.h,   cocos2d-x 3.17., cocos2d-x-3.17",
        "cocos2d-x-3.17, cpp,   cocos2d-x-4,    zero.h,   cocos2d-x 4.0.,  cocos2d-x-4",
        "cocos2d-x-3.17, axmol, ,               zero.h,   Axmol 2.,        axmol",
        "axmol,          cpp,   ,               zero.h,   Axmol 2.,        axmol",
        "axmol,          cpp,   cocos2d-x-3.17, zero.h,   cocos2d-x 3.17., cocos2d-x-3.17",
        "cocos2d-x-4,    lua,   ,               zero.lua, cocos2d-x 4.0.,  cocos2d-x-4",
        "cocos2d-x-3.17, lua,   axmol,          zero.lua, Axmol 2.,        axmol"
    })
    void codeNamesItsEngineAndIsImportedWithIt(
            String own, String format, String option, String name, String header, String engine) throws Exception {
        Path code = folder.resolve(name);
        Path back = folder.resolve("back.kinora.json");
        Path document = documentFor(own);

        // The second export replaces the first only if it knows it for its own.
        for (int time = 0; time < 2; time++) {
            (option == null
                            ? Call.of("export", document, "--to", format, "-o", code)
                            : Call.of("export", document, "--to", format, "--engine", option, "-o", code))
                    .result();
        }
        Call.of("import", code, "-o", back).result();

        assertThat(Files.readString(code)).contains("Exported by Kinora for " + header);
        assertThat(Files.readString(code).contains("#include \"axmol.h\""))
                .isEqualTo(engine.equals("axmol") && name.endsWith(".h"));
        assertThat(DocumentFile.read(back).document().engine().fileName()).isEqualTo(engine);
        assertThat(coinsIn(back)).isEqualTo(coinsIn(document));
    }

    private static int coinsIn(Path document) {
        return Call.of("trace", document, "--frames", 30).result().split("spawnCoin", -1).length - 1;
    }

    @Test
    void actionJsonCarriesTheEngineThatItIsFor() throws Exception {
        Path json = folder.resolve("zero.actions.json");

        Call.of("export", ZERO_LENGTH, "--to", "json", "--engine", "axmol", "-o", json)
                .result();

        Document written = DocumentFile.read(json).document();
        assertThat(written.engine()).isEqualTo(EngineProfile.AXMOL);
        assertThat(written.animations().get(0).tracks().get(0).action())
                .hasToString("Sequence(CallFunc(spawnCoin), CallFunc(spawnCoin), CallFunc(spawnCoin))");
        assertThat(Call.of("export", json, "--to", "json", "--engine", "cocos2d-x-3.17")
                        .result())
                .doesNotContain("engine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"js", "creator", "libgdx"})
    void anExportWithItsOwnActionsGetsTheDocumentAsFor317(String format) throws Exception {
        String forAxmol =
                Call.of("export", documentFor("axmol"), "--to", format).result();

        assertThat(forAxmol).contains("0.0001");
        assertThat(Call.of("export", documentFor("cocos2d-x-3.17"), "--to", format)
                        .result())
                .doesNotContain("0.0001f)", "0.0001)");
    }

    @Test
    void whatMakesNoSenseIsRefused() {
        Call otherEngine = Call.of("export", ZERO_LENGTH, "--to", "axmol", "--engine", "cocos2d-x-4");

        assertThat(otherEngine.status()).isNotZero();
        assertThat(otherEngine.err()).contains("not-for-engine", "cpp");
        assertThat(Call.of("export", ZERO_LENGTH, "--to", "js", "--engine", "axmol")
                        .err())
                .contains("not an option of the js format");
        assertThat(Call.of("export", ZERO_LENGTH, "--to", "cpp", "--engine", "unity")
                        .err())
                .contains("cocos2d-x-3.17, cocos2d-x-4, axmol");
    }

    @Test
    void whatIsLeftIsAWarningAtItsBlock() {
        Call call = Call.of(
                "export", FAULTS.resolve("axmol-progress-fade.kinora.json"), "--to", "json", "--engine", "axmol");

        assertThat(call.status()).isZero();
        assertThat(call.err()).containsPattern("json:2: warning engine-progress: .*/animations/0/tracks/0/action");
    }

    @Test
    void aSavedExportKeepsItsEngine() throws Exception {
        Files.writeString(folder.resolve("saved.kinora.json"), """
                {"kinora": 1, "nodes": [{"id": "a"}],
                 "animations": [{"name": "main", "tracks": [{"target": "a", "action": {"type": "Hide"}}]}],
                 "editor": {"exports": [{"to": "lua", "file": "saved.lua", "options": {"engine": "axmol"}}]}}
                """);

        Call.of("build", folder).result();

        assertThat(folder.resolve("saved.lua")).content().contains("Exported by Kinora for Axmol 2.");
    }
}
