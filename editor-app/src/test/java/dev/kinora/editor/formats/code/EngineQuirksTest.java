package dev.kinora.editor.formats.code;

import static dev.kinora.editor.TestDocuments.call;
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
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where Cocos2d-JS plays otherwise than cocos2d-x, the export mends it or says so. */
class EngineQuirksTest {
    private static final String NODES = "{'id': 'a', 'kind': 'rect', 'size': [9, 9]}, {'id': 'b'}";
    private static final String MOVE_TO = "{'type': 'MoveTo', 'duration': 1, 'position': [9, 9]}";
    private static final String CALL_ON_B = holding("TargetedAction", "'target': 'b',", call("x"));
    private static final String ANIMATE = "{'type': 'Animate', 'frames': ['a.png'], 'delay': 1, 'restore': true}";

    @TempDir
    Path folder;

    private static String holding(String type, String fields, String action) {
        return "{'type': '" + type + "', " + fields + " 'action': " + action + "}";
    }

    private static String ease(String curve, String action) {
        return holding("Ease", "'curve': '" + curve + "',", action);
    }

    private static String spawn(String... actions) {
        return "{'type': 'Spawn', 'actions': [" + String.join(",", actions) + "]}";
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
    private static List<String> warnings(Dialect dialect, String... actions) {
        Listing listing = print(dialect, actions);
        assertThat(listing.caveats())
                .allSatisfy(
                        note -> assertThat(note.text(Locale.ROOT)).contains(" ").doesNotContain("{"));
        return listing.caveats().stream()
                .map(caveat -> caveat.code() + " " + caveat.argument(0))
                .toList();
    }

    @Test
    void javaScriptWarnsOfWhatABrowserPlaysOtherwise() {
        String steps = sequence(move(1), move(1));

        assertThat(warnings(Dialects.JS, ease("BackOut", steps))).containsExactly("js-overshoot Ease");
        assertThat(warnings(Dialects.JS, ease("BackIn", ANIMATE))).containsExactly("js-overshoot Ease");
        assertThat(warnings(Dialects.JS, holding("ReverseTime", "", steps))).containsExactly("js-reverse ReverseTime");
        assertThat(warnings(Dialects.JS, ease("BackOut", "{'type': 'FadeIn', 'duration': 1}")))
                .containsExactly("js-wrap Ease");
        assertThat(warnings(Dialects.JS, forever(move(0)))).containsExactly("js-empty-round RepeatForever");
        assertThat(warnings(Dialects.JS, ease("SineIn", spawn(call("x"), call("y"), move(1)))))
                .containsExactly("fires-otherwise Ease");
        assertThat(warnings(
                        Dialects.JS,
                        ease("SineIn", steps),
                        ease("BackOut", ANIMATE),
                        ease("BackOut", spawn(move(1), move(2)))))
                .isEmpty();
    }

    @Test
    void javaScriptWarnsOfInstantsThatMayFireTwice() {
        assertThat(warnings(Dialects.JS, sequence(move(1), CALL_ON_B), forever(CALL_ON_B)))
                .containsExactly("fires-otherwise Sequence", "fires-otherwise RepeatForever");
        assertThat(warnings(Dialects.JS, sequence(CALL_ON_B, move(1), call("y"))))
                .isEmpty();
    }

    @Test
    void neitherWarnsOfTheSamples() throws Exception {
        for (Dialect dialect : List.of(Dialects.JS, Dialects.CREATOR)) {
            for (Path sample : SampleFiles.all()) {
                assertThat(print(dialect, DocumentFile.read(sample).document()).caveats())
                        .isEmpty();
            }
        }
    }

    @Test
    void theMendsStandWhereTheyAreNeeded() {
        assertThat(print(
                                Dialects.JS,
                                forever(move(1)),
                                sequence(MOVE_TO),
                                CALL_ON_B,
                                ease("ExponentialIn", move(1)),
                                holding("Ease", "'curve': 'ElasticInOut', 'period': 0,", move(1)))
                        .text())
                .contains(
                        "run(a, repeatForever(",
                        "run(a, sequenceOfOne(",
                        "run(a, firingOnce(",
                        "run(a, easeExponentialIn(",
                        "run(a, new cc.EaseElasticInOut(");
    }

    private static String sources(String file, String... helpers) {
        return String.join("\n", new HelperFunctions(file).sourcesOf(Set.of(helpers)));
    }

    @Test
    void theJavaScriptHelpersCarryTimeOverEndShortAndFireOnce() throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        bench.write("main.js", sources("js/actions.js", "repeatForever", "easeExponentialIn", "firingOnce") + """

                const cc = { repeatForever: () => ({ getTarget() {} }), EaseExponentialIn: class {} };
                const round = {
                    elapsed: 0,
                    step(dt) { this.elapsed += dt; },
                    startWithTarget() { this.elapsed = 0; },
                    isDone() { return this.elapsed >= 4; },
                    getElapsed() { return this.elapsed; },
                    getDuration: () => 4,
                };
                const loop = repeatForever(round);
                console.log([3, 3, 3, 9].map((dt) => (loop.step(dt), round.elapsed)).join());
                easeExponentialIn({ update: console.log }).update(1);
                const group = firingOnce({ update: console.log });
                [0, 1].forEach((time) => group.update(time));
                """);

        assertThat(bench.run("node", "main.js")).containsExactly("3,2,1,2", "0.999", "1");
    }

    @Test
    void aSizedSpriteIsDrawnStretchedInABrowserAndKeepsItsScale() throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        bench.write("main.js", sources("js/nodes.js", "stretch") + """

                class Sprite {
                    // A picture of 20 x 10, trimmed to 10 x 10 at its left.
                    width = 20; height = 10; flipped = false;
                    _rect = { width: 10, height: 10 };
                    _unflippedOffsetPositionFromCenter = { x: -5, y: 0 };
                    _renderCmd = { rendering: () => console.log([this._offsetPosition.x, this._rect.width, this._rect.height].join()) };
                    getContentSize() { return { width: this.width, height: this.height }; }
                    setContentSize(size) { Object.assign(this, size); }
                    setSpriteFrame(size) { this.setContentSize(size); }
                    isFlippedX() { return this.flipped; }
                    isFlippedY() { return false; }
                }
                const cc = {
                    Sprite, _renderType: 0, game: { RENDER_TYPE_CANVAS: 0 },
                    p: (x, y) => ({ x, y }), rect: (x, y, width, height) => ({ width, height }),
                };
                const sprite = new Sprite();
                stretch(sprite, { width: 60, height: 20 });
                sprite._renderCmd.rendering();
                sprite.flipped = true;
                sprite._renderCmd.rendering();
                sprite.setSpriteFrame({ width: 20, height: 10 });
                sprite._renderCmd.rendering();
                """);

        assertThat(bench.run("node", "main.js")).containsExactly("0,30,20", "30,30,20", "10,10,10");
    }
}
