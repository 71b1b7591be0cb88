package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.NodeJs;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Type-checks the Cocos Creator export against the engine's declarations. Nothing here runs it. */
class CreatorExportTest {
    private static String print(Document document) {
        return CodePrinter.print(Dialects.CREATOR, document, document.animations(), "", false, Margins.USUAL)
                .text();
    }

    @Test
    void everyCasePassesTheStrictTypeCheckWithNothingUnused(@TempDir Path folder) throws Exception {
        Path compiler = NodeJs.module("typescript").resolve("bin/tsc");
        List<String> arguments = new ArrayList<>(List.of(
                compiler.toString(),
                "--noEmit",
                "--strict",
                "--noUnusedLocals",
                "--skipLibCheck",
                "--target",
                "es2015",
                "--module",
                "es2015"));
        arguments.add(
                NodeJs.module("@cocos/creator-types").resolve("engine.d.ts").toString());
        CombinedCases anthology = new CombinedCases();
        List<Document> documents = Stream.of(
                        anthology.volumes(),
                        anthology.smallestUses(),
                        List.of(ExportCases.awkward().document(), Document.EMPTY))
                .flatMap(List::stream)
                .toList();
        for (int index = 0; index < documents.size(); index++) {
            arguments.add(Files.writeString(folder.resolve(index + ".ts"), print(documents.get(index)))
                    .toString());
        }
        // One wrong line shows that the engine's types were found, and are checked.
        arguments.add(Files.writeString(
                        folder.resolve("wrong.ts"),
                        print(TestDocuments.of("{'id': 'n'}", TestDocuments.track("n", TestDocuments.move(1))))
                                .replace("position:", "place:"))
                .toString());

        NodeJs.Result result = NodeJs.run(arguments.toArray(String[]::new));

        assertThat(result.output().lines().filter(line -> !line.startsWith(" ")))
                .singleElement()
                .asString()
                .contains("wrong.ts", "'place'");
    }
}
