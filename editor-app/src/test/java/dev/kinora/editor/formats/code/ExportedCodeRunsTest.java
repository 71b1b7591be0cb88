package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the exports against stand-ins for the engine, which report the actions that were built. */
class ExportedCodeRunsTest {
    private static final List<ExportCases.Case> CASES = Stream.concat(
                    Stream.of(ExportCases.effects()), ExportCases.all().stream())
            .toList();

    /** The cases before the traces. They have every kind of node, which is where version 4 differs. */
    private static final int SAMPLES = 12;

    private static final Pattern FUNCTION =
            Pattern.compile("(?:Playback |void |function |Animations\\.)(play\\w*)\\((?!path)");

    private static final String CPP_SCREEN = """
        cocos2d::Director::getInstance()->visibleSize = cocos2d::Size(1136, 700);
        cocos2d::Director::getInstance()->visibleOrigin = cocos2d::Vec2(8, 12);
        """;

    private static final String LUA_SCREEN = """
        local director = {
            getVisibleSize = function() return { width = 1136, height = 700 } end,
            getVisibleOrigin = function() return { x = 8, y = 12 } end,
        }
        cc.Director = { getInstance = function() return director end }
        """;

    private record Play(String name, Document document, AnimationSpec animation) {}

    @TempDir
    Path folder;

    private final List<Play> plays = new ArrayList<>();
    private final StringBuilder calls = new StringBuilder();
    private int modules;

    @Test
    void cppBuildsTheDocumentsActions() throws Exception {
        Toolchain.require("g++");
        StringBuilder source = new StringBuilder();
        for (ExportCases.Case next : CASES) {
            source.append(export(Dialects.CPP, next, "::", "cocos2d::Vec2", "cocos2d::"));
        }

        assertPlays(new Toolchain(folder).runCpp(source + "int main() {\n" + CPP_SCREEN + calls + "}\n"));
    }

    /** The loader is in the same program, so that it too must compile for Axmol. */
    @Test
    void axmolBuildsTheDocumentsActions() throws Exception {
        Toolchain.require("g++");
        Assumptions.assumeTrue(Files.exists(Path.of("/usr/include/rapidjson")), "rapidjson is not installed");
        StringBuilder source = new StringBuilder();
        for (ExportCases.Case next :
                List.of(ExportCases.awkward(), ExportCases.derived(), ExportCases.effects(), ExportCases.motions())) {
            source.append(export(Dialects.AXMOL, next, "::", "ax::Vec2", "ax::"));
        }
        source.append("#define KINORA_AUDIO\n#include \""
                + Path.of("../samples/cocos2d-x/KinoraActions.h").toAbsolutePath() + "\"\n");
        source.append("int main() {\n" + CPP_SCREEN.replace("cocos2d", "ax") + calls + "}\n");

        assertPlays(new Toolchain(folder).runCpp("c++20", source));
    }

    @ParameterizedTest
    @EnumSource
    void luaBuildsTheDocumentsActions(LuaFlavour flavour) throws Exception {
        Toolchain bench = new Toolchain(folder);
        StringBuilder loading = new StringBuilder();
        for (ExportCases.Case next : flavour == LuaFlavour.V4 ? CASES.subList(0, SAMPLES) : CASES) {
            String code = export(Dialects.LUA, next, ".", "cc.p", "");
            loading.append(module() + " = dofile('"
                    + bench.write(modules + ".lua", code).getFileName() + "')\n");
        }
        bench.write("main.lua", LUA_SCREEN + loading + calls);

        assertPlays(flavour.run(bench, "cocos2d.lua", "main.lua"));
    }

    @Test
    void javaScriptBuildsTheDocumentsActions() throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        StringBuilder source = new StringBuilder("require(process.argv[2]);\n");
        for (ExportCases.Case next : CASES) {
            source.append(export(Dialects.JS, next, ".", "cc.p", ""));
        }
        bench.write("main.js", source.append(calls));

        assertPlays(bench.run(
                "node", "main.js", Toolchain.STAND_INS.resolve("cocos2d.js").toString()));
    }

    private String module() {
        return "Case" + modules + "Animations";
    }

    /** Returns the export, and adds calls that play each animation on fresh nodes. One without events keeps its defaults. */
    private String export(Dialect dialect, ExportCases.Case given, String scope, String point, String standIn) {
        modules++;
        Document document = given.document();
        String code = CodePrinter.print(dialect, document, document.animations(), "case" + modules, true, Margins.USUAL)
                .text();
        Matcher function = FUNCTION.matcher(code);
        for (AnimationSpec declared : document.animations()) {
            assertThat(function.find()).as(code).isTrue();
            boolean passesAll = ExportCases.hasEvents(declared);
            AnimationSpec played = passesAll ? ExportCases.withOtherValues(declared) : declared;
            StringJoiner arguments = new StringJoiner(", ").add(module() + scope + "createNodes()");
            if (passesAll) {
                played.parameters()
                        .values()
                        .forEach(value -> arguments.add(
                                value.pair() ? point + "(" + value.x() + ", " + value.y() + ")" : "" + value.x()));
                arguments.add(standIn + "hear");
            }
            calls.append(module() + scope + function.group(1) + "(" + arguments + "); " + standIn + "report();\n");
            plays.add(new Play(given.name(), document, ExportCases.onOtherScreen(document, played)));
        }
        return code;
    }

    private void assertPlays(List<String> reports) throws IOException {
        assertThat(reports).hasSameSizeAs(plays).isNotEmpty();
        for (int index = 0; index < plays.size(); index++) {
            Play play = plays.get(index);
            ExpectedTracks.assertReported(play.name(), play.document(), play.animation(), reports.get(index));
        }
    }
}
