package dev.kinora.editor.formats.code;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.NodeJs;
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

/** Where Cocos2d-JS and Creator play otherwise than cocos2d-x, the export mends it or says so. */
class EngineQuirksTest {
    private static final String NODES = "{'id': 'a', 'kind': 'rect', 'size': [9, 9]}, {'id': 'b'}";
    private static final String PLACE = "{'type': 'Place', 'position': [0, 0]}";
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
    void creatorWarnsOfLateStartsAndShortRounds() {
        assertThat(warnings(Dialects.CREATOR, PLACE, MOVE_TO)).containsExactly("creator-late-start MoveTo");
        assertThat(warnings(Dialects.CREATOR, spawn(PLACE, MOVE_TO))).containsExactly("creator-late-start MoveTo");
        assertThat(warnings(Dialects.CREATOR, spawn(ANIMATE, ANIMATE))).containsExactly("creator-late-start Animate");
        assertThat(warnings(Dialects.CREATOR, holding("Speed", "'speed': 4,", forever(move(0.05)))))
                .containsExactly("creator-short-round RepeatForever");
        assertThat(warnings(Dialects.CREATOR, MOVE_TO, sequence(PLACE, MOVE_TO), forever(move(0.05))))
                .isEmpty();
    }

    @Test
    void bothWarnOfInstantsThatMayFireTwiceButNotOfTheSamples() throws Exception {
        for (Dialect dialect : List.of(Dialects.JS, Dialects.CREATOR)) {
            assertThat(warnings(dialect, sequence(move(1), CALL_ON_B), forever(CALL_ON_B)))
                    .containsExactly("fires-otherwise Sequence", "fires-otherwise RepeatForever");
            assertThat(warnings(dialect, sequence(CALL_ON_B, move(1), call("y"))))
                    .isEmpty();
            for (Path sample : SampleFiles.all()) {
                assertThat(print(dialect, DocumentFile.read(sample).document()).caveats())
                        .isEmpty();
            }
        }
    }

    @Test
    void theMendsStandWhereTheyAreNeeded() {
        String both = spawn(move(1), "{'type': 'FadeOut', 'duration': 1}");

        assertThat(print(Dialects.CREATOR, forever(both)).text()).contains("afresh(a, tween(a).parallel(");
        assertThat(print(Dialects.CREATOR, both, sequence(CALL_ON_B, move(1))).text())
                .doesNotContain("afresh", "tween(b)");
        assertThat(print(
                                Dialects.JS,
                                forever(move(1)),
                                sequence(MOVE_TO),
                                CALL_ON_B,
                                ease("ExponentialIn", move(1)),
                                holding("Ease", "'curve': 'ElasticInOut', 'period': 0,", move(1)))
                        .text())
                .contains(
                        "runAction(repeatForever(",
                        "runAction(sequenceOfOne(",
                        "runAction(firingOnce(",
                        "runAction(easeExponentialIn(",
                        "runAction(new cc.EaseElasticInOut(");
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
    void theCreatorHelpersResetAParallelStartPastZeroAndFollowToTheEnd() throws Exception {
        Path compiler = NodeJs.module("typescript");
        Toolchain bench = new Toolchain(folder);
        bench.write(
                "main.ts",
                sources("creator/actions.ts", "afresh", "over", "follow").replaceAll("(?m)^import .*", "") + """

                const UITransform = 0;
                const v2 = (x = 0, y = 0) => ({ x, y });
                const v3 = (x, y) => ({ x, y, subtract3f: (left, down) => v2(x - left, y - down) });
                const tween = () => ({
                    call: (work) => ({ then: work }),
                    to: (seconds, values, hooks) => hooks,
                    updateUntil: (step) => step,
                });

                const inner = { _finished: true };
                const outer = { _finished: true, _one: { _actions: [inner] } };
                afresh(null, { _actions: [outer] });
                console.log([outer._finished, inner._finished].join());

                const hooks = over(null, 1, undefined, () => (t) => console.log(String(t > 0)));
                hooks.onStart();
                hooks.onUpdate(null, 0);

                const parent = { getComponent: () => ({ anchorX: 1, anchorY: 0, width: 50, height: 0 }) };
                const leader = { isValid: true, parent, position: v2(10, 0) };
                const camera = { position: v2(), setPosition: (point) => console.log(String(point.x)) };
                const step = follow(camera, leader, v2(200, 200));
                leader.parent = null;
                console.log(String(step()));
                """);
        bench.write(
                "main.js", "eval(require(process.argv[2]).transpile(require('fs').readFileSync('main.ts', 'utf8')));");

        assertThat(bench.run("node", "main.js", compiler.toString()))
                .containsExactly("false,false", "true", "40", "true");
    }
}
