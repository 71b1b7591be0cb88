package dev.kinora.editor.formats.code;

import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.HelperFunctions;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.Document;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where Cocos2d-JS plays otherwise than cocos2d-x, the export mends it or says so. */
class EngineQuirksTest {
    private static final String NODES = "{'id': 'a', 'kind': 'rect', 'size': [9, 9]}, {'id': 'b'}";
    private static final String MOVE_TO = "{'type': 'MoveTo', 'duration': 1, 'position': [9, 9]}";

    @TempDir
    Path folder;

    private static String holding(String type, String fields, String action) {
        return "{'type': '" + type + "', " + fields + " 'action': " + action + "}";
    }

    private static String ease(String curve, String action) {
        return holding("Ease", "'curve': '" + curve + "',", action);
    }

    private static Listing print(Dialect dialect, String... actions) {
        return print(
                dialect,
                TestDocuments.of(
                        NODES,
                        Stream.of(actions).map(action -> track("a", action)).toArray(String[]::new)));
    }

    private static Listing print(Dialect dialect, Document document) {
        return CodePrinter.print(dialect, document, document.animations(), "", false, Margins.USUAL);
    }

    /** Each warning as its code and its block's type. Asking for its words fails if it has none. */
    @Test
    void theSamplesLoseOnlyTheirParticlesInCreator() throws Exception {
        for (Dialect dialect : List.of(Dialects.JS, Dialects.CREATOR)) {
            for (Path sample : SampleFiles.all()) {
                assertThat(print(dialect, DocumentFile.read(sample).document()).caveats())
                        .allMatch(caveat -> dialect.equals(Dialects.CREATOR)
                                && caveat.code().equals("no-emitters"));
            }
        }
    }

    @Test
    void theMendsStandWhereTheyAreNeeded() {
        assertThat(print(
                                Dialects.JS,
                                forever(move(1)),
                                sequence(MOVE_TO),
                                ease("ExponentialIn", move(1)),
                                holding("Ease", "'curve': 'ElasticInOut', 'period': 0,", move(1)))
                        .text())
                .contains(
                        "run(a, repeatForever(",
                        "run(a, sequenceOfOne(",
                        "run(a, easeExponentialIn(",
                        "run(a, new cc.EaseElasticInOut(");
    }

    private static String sources(String file, String... helpers) {
        return String.join("\n", new HelperFunctions(file).sourcesOf(Set.of(helpers)));
    }

    @Test
    void theExponentialCurveEndsShortInABrowserToo() throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        bench.write("main.js", sources("js/actions.js", "easeExponentialIn") + """

                const cc = { EaseExponentialIn: class {} };
                easeExponentialIn({ update: console.log }).update(1);
                """);

        assertThat(bench.run("node", "main.js")).containsExactly("0.999");
    }
}
