package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.json.DocumentWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the header that loads action JSON in cocos2d-x against the stand-in for the engine. */
class LoaderSampleTest {
    private static final String GOOD =
            "{'kinora': 1, 'targets': {'a': ['a']}, 'animations': [{'name': 'main', 'parameters': {'p': 1},"
                    + " 'tracks': [{'target': 'a', 'action': {'type': 'Hide'}}, {'target': 'a', 'action': ACTION}]}]}";

    @TempDir
    static Path folder;

    private static Toolchain bench;

    @BeforeAll
    static void compile() throws Exception {
        Toolchain.require("g++");
        Assumptions.assumeTrue(Files.exists(Path.of("/usr/include/rapidjson")), "rapidjson is not installed");
        bench = new Toolchain(folder);
        bench.runCpp("#include \"" + Toolchain.STAND_INS.resolve("play-action-json.cpp") + "\"\n");
    }

    @Test
    void buildsTheDocumentsActionsWithTheGamesParameters() throws Exception {
        List<ExportCases.Case> cases = Stream.concat(Stream.of(ExportCases.effects()), ExportCases.all().stream())
                .toList();
        List<String> command = new ArrayList<>(List.of(folder.resolve("main").toString()));
        for (ExportCases.Case next : cases) {
            command.add(bench.write(command.size() + ".json", DocumentWriter.write(next.document()))
                    .toString());
            command.add(bench.write(command.size() + ".json", DocumentWriter.write(ActionExport.of(next.document())))
                    .toString());
        }

        Iterator<String> reports = bench.run(command.toArray(String[]::new)).iterator();

        for (ExportCases.Case next : cases) {
            for (AnimationSpec animation : next.document().animations()) {
                ExpectedTracks.assertReported(
                        next.name(), next.document(), ExportCases.withOtherValues(animation), reports.next());
            }
        }
        assertThat(reports).isExhausted();
    }

    @Test
    void repeatsTheHandleOfExportedCode() throws Exception {
        String handle =
                Files.readString(Path.of("src/main/resources/dev/kinora/editor/formats/code/printing/cpp/handle.h"));

        assertThat(Files.readString(Path.of("../samples/cocos2d-x/KinoraActions.h")))
                .contains(handle);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "easeBackInBy",
                "easeBackOutBy",
                "easeBackInOutBy",
                "easeSpringIn",
                "easeSpringOut",
                "asLabel",
                "setText",
                "countText",
                "setZ",
                "restoreOrder",
                "startParticles",
                "stopParticles",
                "resetParticles"
            })
    void repeatsTheHelperOfExportedCode(String helper) throws Exception {
        assertThat(Files.readString(Path.of("../samples/cocos2d-x/KinoraActions.h")))
                .contains(Dialects.CPP.helpers().sourcesOf(Set.of(helper)));
    }

    /** The checks are written in C++, in the stand-ins' folder {@code handle}. */
    @TestFactory
    Stream<DynamicTest> controlsResetsAndReloads() throws Exception {
        List<String> results = bench.run(folder.resolve("main").toString(), "--checks");

        assertThat(results).isNotEmpty();
        return results.stream()
                .map(line -> DynamicTest.dynamicTest(
                        line.substring(0, line.indexOf(':')),
                        () -> assertThat(line).endsWith(": ok")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'Wobble', 'duration': 1}                              | track 1: an action of type "Wobble" is unknown
            {'type': 'MoveBy', 'duration': 1}                              | MoveBy has a missing or wrong "delta"
            {'type': 'MoveBy', 'duration': 1, 'delta': {'parameter': 'q'}} | MoveBy has a missing or wrong "delta"
            {'type': 'Sequence', 'actions': []}                            | Sequence has a missing or wrong "actions"
            {'type': 'RepeatForever', 'action': {'type': 'Hide'}}          | RepeatForever cannot hold Hide
            {'type': 'RunAction', 'action': {'type': 'FlipX'}}             | FlipX needs a Sprite
            {'type': 'SetText', 'text': 'a'}                               | SetText needs a Label
            {'type': 'StopParticles'}                                      | StopParticles needs a ParticleSystem
            {'type': 'PlaySound'}                                          | PlaySound has a missing or wrong "sound"
            {'type': 'PlaySound', 'sound': 'a.wav', 'volume': 2}           | PlaySound has a missing or wrong "volume"
            {'type': 'Follow', 'target': 'b'}                              | no node for the target "b"
            {'type' 'Hide'}                                                | not valid JSON on line 1
            """)
    void namesAFaultAndStartsNothing(String action, String message) throws Exception {
        Path document = bench.write(
                "scene.json", "{'nodes': [{'id': 'a'}], 'animations': [{'name': 'main'}]}".replace('\'', '"'));
        Path actions = bench.write("faulty.json", GOOD.replace("ACTION", action).replace('\'', '"'));

        List<String> output = bench.run(folder.resolve("main").toString(), document.toString(), actions.toString());

        assertThat(output).hasSize(2).endsWith("[]");
        assertThat(output.get(0)).contains(message);
    }
}
