package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.editor.IntoMotions;
import dev.kinora.editor.NodeJs;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the Cocos Creator export against the engine's declarations, and plays it on a stand-in. */
class CreatorExportTest {
    @TempDir
    static Path folder;

    private static NodeJs.Result compiled;
    private static int caseCount;

    private static String print(Document document) {
        return CodePrinter.print(Dialects.CREATOR, document, document.animations(), "", false, Margins.USUAL)
                .text();
    }

    private static String write(String name, String source) throws IOException {
        return Files.writeString(folder.resolve(name), source).toString();
    }

    @BeforeAll
    static void compileEverything() throws Exception {
        List<String> arguments = new ArrayList<>(List.of(
                NodeJs.module("typescript").resolve("bin/tsc").toString(),
                "--strict",
                "--noUnusedLocals",
                "--skipLibCheck",
                "--target",
                "es2015",
                "--module",
                "commonjs",
                NodeJs.module("@cocos/creator-types").resolve("engine.d.ts").toString()));
        CombinedCases anthology = new CombinedCases();
        List<Document> volumes = anthology.volumes();
        List<Document> documents = Stream.of(
                        volumes,
                        anthology.smallestUses(),
                        List.of(
                                ExportCases.awkward().document(),
                                ExportCases.effects().document(),
                                IntoMotions.wholeTracks(ExportCases.effects().document()),
                                IntoMotions.wholeTracks(ExportCases.awkward().document()),
                                Document.EMPTY))
                .flatMap(List::stream)
                .toList();
        for (int index = 0; index < documents.size(); index++) {
            arguments.add(write(index + ".ts", print(documents.get(index))));
        }
        arguments.add(write("DerivedValues.ts", print(ExportCases.derived().document())));
        arguments.add(write("Shared.ts", print(ExportCases.motions().document())));
        arguments.add(write("Popup.ts", print(ExportCases.controlled())));
        arguments.add(write("Finished.ts", print(FinishedScreen.document()) + "\nexport { countText };"));
        // One wrong line shows that the engine's types were found, and are checked.
        arguments.add(write(
                "wrong.ts",
                print(TestDocuments.of("{'id': 'n'}", TestDocuments.track("n", TestDocuments.move(1))))
                        .replace("node.setPosition(", "node.setPlace(")));
        compiled = NodeJs.run(arguments.toArray(String[]::new));

        List<Map<String, Object>> cases = new ArrayList<>();
        for (CombinedCases.Entry entry : anthology.entries()) {
            cases.add(CreatorCases.of(entry));
        }
        caseCount = cases.size();
        List<String> files = IntStream.range(0, volumes.size())
                .mapToObj(index -> index + ".js")
                .toList();
        new ObjectMapper().writeValue(folder.resolve("cases.json").toFile(), Map.of("volumes", files, "cases", cases));
        new ObjectMapper()
                .writeValue(
                        folder.resolve("popup.json").toFile(),
                        CreatorCases.scene(ExportCases.controlled(), new Assets(folder)));
        for (String script : List.of(
                "nodes.js",
                "tweens.js",
                "scene.js",
                "traces.js",
                "playback.js",
                "derived.js",
                "finished.js",
                "motions.js")) {
            Files.copy(Toolchain.STAND_INS.resolve("creator").resolve(script), folder.resolve(script));
        }
        Files.createDirectory(folder.resolve("node_modules"));
        write("node_modules/cc.js", "module.exports = { ...require('../nodes.js'), ...require('../tweens.js') };");
    }

    @Test
    void everyCasePassesTheStrictTypeCheckWithNothingUnused() {
        assertThat(compiled.output().lines().filter(line -> !line.startsWith(" ")))
                .singleElement()
                .asString()
                .contains("wrong.ts", "'setPlace'");
    }

    @Test
    void aGameControlsItsPlays() throws Exception {
        assertThat(NodeJs.run(folder.resolve("playback.js").toString()).output())
                .isEqualToIgnoringNewLines("checked");
    }

    @Test
    void valuesDeriveFromTheViewAndTheArguments() throws Exception {
        new ObjectMapper()
                .writeValue(
                        folder.resolve("derived-case.json").toFile(),
                        Map.of(
                                "layout",
                                CreatorCases.scene(ExportCases.derived().document(), new Assets(folder)),
                                "ends",
                                ExportCases.endOfDerived()));
        assertThat(NodeJs.run(folder.resolve("derived.js").toString()).output()).isEqualToIgnoringNewLines("checked");
    }

    @Test
    void aGameRunsAMotionOnItsOwnNodeAsAnAnimationWould() throws Exception {
        new ObjectMapper()
                .writeValue(
                        folder.resolve("motions-scene.json").toFile(),
                        CreatorCases.scene(ExportCases.motions().document(), new Assets(folder)));

        assertThat(NodeJs.run(folder.resolve("motions.js").toString()).output()).isEqualToIgnoringNewLines("checked");
    }

    @Test
    void textOrderAndSoundPlayAsInThePreview() throws Exception {
        new ObjectMapper()
                .writeValue(
                        folder.resolve("finished-case.json").toFile(),
                        Map.of(
                                "layout",
                                CreatorCases.scene(FinishedScreen.document(), new Assets(folder)),
                                "expected",
                                FinishedScreen.expected()));
        assertThat(NodeJs.run(folder.resolve("finished.js").toString()).output())
                .isEqualToIgnoringNewLines("checked");
    }

    @Test
    void everyCasePlaysItsTraceFrameForFrame() throws Exception {
        assertThat(NodeJs.run(folder.resolve("traces.js").toString()).output().lines())
                .containsExactly(caseCount + " played");
    }
}
