package dev.kinora.editor.formats.code;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.playback.AnimationFrames;
import dev.kinora.editor.playback.FrameCache;
import dev.kinora.editor.playback.Pose;
import dev.kinora.internal.document.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JavaScript export shows each frame of the preview on that very frame, also where a step ends exactly on one. */
class JsFramesTest {
    private static final int FRAMES = 200;

    private static final List<String> ACTIONS = DoubleStream.of(0, 0.05, 0.1, 0.11, 0.2, 0.25, 0.3, 0.5, 0.7, 1, 1.5)
            .boxed()
            .flatMap(JsFramesTest::actionsOf)
            .toList();

    private static final Document DOCUMENT = TestDocuments.of(
            IntStream.range(0, ACTIONS.size())
                    .mapToObj("{'id': 'n%d', 'kind': 'sprite', 'image': 'art/white.png'}"::formatted)
                    .collect(Collectors.joining(",")),
            IntStream.range(0, ACTIONS.size())
                    .mapToObj(node -> track("n" + node, ACTIONS.get(node)))
                    .toArray(String[]::new));

    private static final String GAME = """
            const root = new cc.Node();
            const pictures = ["white", "red", "green"].map((name) => `art/${name}.png`);
            pictures.forEach((name) => { game.cacheFrame(name).name = name; });
            const nodes = Array.from({ length: %d }, (_, index) => Object.assign(new cc.Sprite(), { name: "n" + index, heard: 0 }));
            nodes.forEach((node) => root.addChild(node));
            game.scene.addChild(root);
            CaseAnimations.playMain(root, (name, node) => { node.heard++; });
            for (let frame = 0; frame < %d; frame++) {
                game.tick();
                for (const node of nodes) {
                    const picture = node.frame?.name ?? pictures[0];
                    console.log([node.x, node.visible, node.opacity, node.color.r, picture, !!node.parent, node.actions.length, node.heard].join(" "));
                    node.heard = 0;
                }
            }
            """.formatted(ACTIONS.size(), FRAMES);

    @TempDir
    Path folder;

    private static Stream<String> actionsOf(double seconds) {
        String step = sequence(move(seconds), call("x"));
        String timed = "{'duration': " + seconds + ", ";
        return Stream.of(
                sequence(delay(seconds), "{'type': 'RemoveSelf'}"),
                sequence(call("x"), delay(seconds), call("x"), move(0.2), "{'type': 'Hide'}", delay(0.1), call("x")),
                sequence(
                        "{'type': 'Spawn', 'actions': [%s, %s]}".formatted(sequence(delay(0.1), step), move(0.3)),
                        call("x")),
                forever(sequence(step, delay(0.1))),
                "{'type': 'Repeat', 'times': 3, 'action': %s}".formatted(step),
                "{'type': 'Speed', 'speed': 1.5, 'action': %s}".formatted(step),
                "{'type': 'ReverseTime', 'action': %s}".formatted(sequence(move(seconds), move(0.2))),
                "{'type': 'Animate', 'delay': %s, 'loops': 2, 'frames': ['art/red.png', 'art/green.png', 'art/white.png']}"
                        .formatted(seconds + 0.05),
                sequence(timed + "'type': 'Blink', 'times': 3}", call("x")),
                sequence(timed + "'type': 'FadeTo', 'opacity': 7}", timed + "'type': 'TintTo', 'color': '#300000'}"),
                timed + "'type': 'TintBy', 'delta': [90, 0, 0]}");
    }

    @Test
    void everyFrameIsThePreviews() throws Exception {
        assertThat(differences(export())).isEmpty();
    }

    @Test
    void theEnginesOwnClockWouldRemoveANodeAFrameLate() throws Exception {
        String inDoubles = export().replace("    keepTime(action);", "").replace("Math.fround", "Number");

        assertThat(differences(inDoubles))
                .anyMatch(found -> found.matches("frame [1-9].*RemoveSelf.* true 1 0, not .* false 0 0"));
    }

    private static String export() {
        return CodePrinter.print(Dialects.JS, DOCUMENT, DOCUMENT.animations(), "case", false, Margins.USUAL)
                .text();
    }

    private List<String> differences(String export) throws Exception {
        Toolchain.require("node");
        Toolchain bench = new Toolchain(folder);
        bench.write("main.js", Files.readString(Toolchain.STAND_INS.resolve("scripts/engine.js")) + export + GAME);
        List<String> played = bench.run("node", "main.js");
        AnimationFrames preview = new FrameCache(new Assets(Conformance.FOLDER))
                .framesOf(DOCUMENT, DOCUMENT.animations().get(0));

        List<String> differences = new ArrayList<>();
        for (int frame = 0; frame < FRAMES; frame++) {
            Pose pose = preview.pose(frame);
            for (int node = 0; node < ACTIONS.size(); node++) {
                String[] row = played.get(frame * ACTIONS.size() + node).split(" ", 2);
                float x = pose.position(node).x();
                String rest = describe(pose, node);
                if (!(Math.abs(Double.parseDouble(row[0]) - x) <= 0.01) || !row[1].equals(rest)) {
                    differences.add("frame %d of %s: %s %s, not %s %s"
                            .formatted(frame, ACTIONS.get(node), row[0], row[1], x, rest));
                }
            }
        }
        return differences;
    }

    private static String describe(Pose pose, int node) {
        return "%s %d %d %s %s %d %d"
                .formatted(
                        pose.isVisible(node),
                        pose.opacity(node),
                        pose.color(node).red(),
                        pose.image(node),
                        pose.isAttached(node),
                        pose.running(node),
                        pose.events().stream()
                                .filter(event -> event.node() == node)
                                .count());
    }
}
