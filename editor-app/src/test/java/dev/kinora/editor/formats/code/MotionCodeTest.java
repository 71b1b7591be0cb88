package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.IntoMotions;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Listing;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.code.reading.CodeReader;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.Catalog;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The functions that code has for motions. The tests of each target play the animations that call them. */
class MotionCodeTest {
    private static final Document DOCUMENT = ExportCases.motions().document();
    private static final Map<SourceLanguage, Dialect> READABLE =
            Map.of(SourceLanguage.CPP, Dialects.CPP, SourceLanguage.LUA, Dialects.LUA, SourceLanguage.JS, Dialects.JS);

    @TempDir
    Path folder;

    private static Listing print(Dialect dialect, Document document, boolean withNodes) {
        return CodePrinter.print(dialect, document, document.animations(), "shared", withNodes, Margins.USUAL);
    }

    private static Document readBack(Document document, SourceLanguage language, boolean withNodes) {
        String code = print(READABLE.get(language), document, withNodes).text();
        Imported read = CodeReader.read(code, language, "shared", Work.unlimited());
        assertThat(read.notes()).isEmpty();
        return read.document();
    }

    @Test
    void aMotionIsPrintedOnceAndItsInstanceMarksTheCall() {
        long instance = DOCUMENT.animations().get(0).tracks().get(1).action().id();
        for (Dialect dialect :
                List.of(Dialects.CPP, Dialects.AXMOL, Dialects.LUA, Dialects.JS, Dialects.LIBGDX, Dialects.CREATOR)) {
            Listing listing = print(dialect, DOCUMENT, false);

            assertThat(listing.text()).containsOnlyOnce("0.23");
            assertThat(listing.spans())
                    .filteredOn(span -> span.block() == instance)
                    .singleElement()
                    .satisfies(span ->
                            assertThat(listing.lines().get(span.first())).contains("hitMotion("));
        }
    }

    @Test
    void anInstanceHasTheCaveatsOfItsActionInPlace() {
        Document document = IntoMotions.wholeTracks(ExportCases.awkward().document());
        for (Dialect dialect : List.of(Dialects.LIBGDX, Dialects.CREATOR)) {
            assertThat(print(dialect, document, false).caveats())
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(
                            print(dialect, document.played(), false).caveats());
        }
    }

    @ParameterizedTest
    @EnumSource
    void motionsAndInstancesComeBack(SourceLanguage language) {
        for (boolean withNodes : List.of(true, false)) {
            Document back = readBack(DOCUMENT, language, withNodes);

            assertThat(back.motions().all())
                    .containsExactlyInAnyOrderElementsOf(DOCUMENT.motions().all());
            assertThat(back.animations()).isEqualTo(DOCUMENT.animations());
        }
    }

    @ParameterizedTest
    @EnumSource
    void theBuiltInMotionsComeBack(SourceLanguage language) {
        Document builtIn = ExportCases.builtIn().document();

        Document back = readBack(builtIn, language, true);

        assertThat(back.motions().all())
                .containsExactlyInAnyOrderElementsOf(builtIn.motions().all());
        assertThat(back.animations()).isEqualTo(builtIn.animations());
    }

    @ParameterizedTest
    @EnumSource
    void anyActionComesBackFromAMotion(SourceLanguage language) {
        for (ExportCases.Case next : List.of(ExportCases.derived(), ExportCases.effects(), ExportCases.awkward())) {
            Document shared = IntoMotions.where(next.document(), action -> !action.is(Catalog.SPAWN));

            Document back = readBack(shared, language, true);

            assertThat(back.motions().names())
                    .containsExactlyInAnyOrderElementsOf(shared.motions().names());
            assertThat(back.played().animations().toString())
                    .isEqualTo(readBack(next.document(), language, true)
                            .animations()
                            .toString());
        }
    }

    @Test
    void aLuaGameRunsAMotionOnItsOwnNode() throws Exception {
        Toolchain bench = new Toolchain(folder);
        bench.write("shared.lua", print(Dialects.LUA, DOCUMENT, true).text());
        bench.write("main.lua", """
                local shared = dofile("shared.lua")
                local root = shared.createNodes()
                local function standing(name, values)
                    local node = root:getChildByName(name)
                    for getter, value in pairs(values) do node["get" .. getter] = function() return value end end
                    return node
                end
                local ok = standing("ok", {PositionX = 100, PositionY = 50, RotationSkewX = 10, RotationSkewY = 10, Opacity = 200})
                shared.runSlideIn(ok, cc.p(5, 6), 1, 1.7)
                shared.runHit(standing("wide", {ScaleX = 1.7, ScaleY = 0.9}), root, nil, nil, hear)
                report()
                """);

        assertRanAsTheAnimation(LuaFlavour.V3.run(bench, "cocos2d.lua", "main.lua"));
    }

    @Test
    void aJavaScriptGameRunsAMotionOnItsOwnNode() throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        bench.write(
                "main.js",
                "require(process.argv[2]);\n"
                        + print(Dialects.JS, DOCUMENT, true).text() + """
                const root = SharedAnimations.createNodes();
                function standing(name, values) {
                    const node = root.getChildByName(name);
                    for (const getter in values) node["get" + getter] = () => values[getter];
                    return node;
                }
                const ok = standing("ok", { PositionX: 100, PositionY: 50, RotationX: 10, RotationY: 10, Opacity: 200 });
                SharedAnimations.runSlideIn(ok, cc.p(5, 6), 1, 1.7);
                SharedAnimations.runHit(standing("wide", { ScaleX: 1.7, ScaleY: 0.9 }), root, undefined, undefined, hear);
                report();
                """);

        assertRanAsTheAnimation(bench.run(
                "node", "main.js", Toolchain.STAND_INS.resolve("cocos2d.js").toString()));
    }

    private static void assertRanAsTheAnimation(List<String> reports) throws Exception {
        assertThat(reports).hasSize(1);
        ExpectedTracks.assertReported(
                "motions", DOCUMENT, DOCUMENT.animation("as the game").orElseThrow(), reports.get(0));
    }
}
