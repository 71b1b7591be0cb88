package dev.kinora.bench.editor;

import static dev.kinora.editor.TestDocuments.forever;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;

import dev.kinora.bench.engine.Crowd;
import dev.kinora.editor.TestDocuments;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.NodeKind;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The documents that the editor is measured on. */
final class Documents {
    /** One minute. */
    static final int LAST_FRAME = 3_600;

    static final int WIDTH = 960;
    static final int HEIGHT = 640;
    static final String SPRITE = "sprite.png";

    private static final String THERE = "'type': 'MoveBy', 'delta': [100, 50]";
    private static final String TURN = "'type': 'RotateBy', 'angle': 90";
    private static final String GROW = "'type': 'ScaleTo', 'scale': 1.5";
    private static final String FADE = "'type': 'FadeTo', 'opacity': 128";
    private static final String BACK = "'type': 'MoveBy', 'delta': [-100, -50]";
    private static final String SHRINK = "'type': 'ScaleTo', 'scale': 1";
    private static final String SHOW = "'type': 'FadeTo', 'opacity': 255";

    private Documents() {}

    /** A {@link Crowd} of sprites that are strewn over the stage. */
    static Document crowd(int nodes) {
        Random places = new Random(1);
        List<NodeSpec> sprites = IntStream.range(0, nodes)
                .mapToObj(node -> NodeSpec.of("n" + node, NodeKind.SPRITE)
                        .with(NodeFields.IMAGE, SPRITE)
                        .with(
                                NodeFields.POSITION,
                                new Vec2(40 + places.nextInt(WIDTH - 180), 40 + places.nextInt(HEIGHT - 130))))
                .toList();
        String[] tracks = IntStream.range(0, nodes)
                .mapToObj(node -> track("n" + node, loop(Crowd.blockSeconds(node))))
                .toArray(String[]::new);
        return TestDocuments.of("", tracks)
                .withNodes(new NodeTree(sprites))
                .withStage(
                        StageSpec.DEFAULT.with(StageSpec.WIDTH, (float) WIDTH).with(StageSpec.HEIGHT, (float) HEIGHT));
    }

    private static String loop(float seconds) {
        return forever(sequence(
                spawn(ease("SineInOut", block(THERE, seconds)), block(TURN, seconds)),
                spawn(ease("BackOut", block(GROW, seconds)), block(FADE, seconds)),
                spawn(block(BACK, seconds), block(SHRINK, seconds), block(SHOW, seconds))));
    }

    /** Nodes with one lane each, of the crowd's blocks one after another. Each lasts a second. */
    static Document lanes(int tracks, int blocks) {
        List<String> kinds = List.of(
                ease("SineInOut", block(THERE, 1)),
                block(TURN, 1),
                ease("BackOut", block(GROW, 1)),
                block(FADE, 1),
                block(BACK, 1),
                block(SHRINK, 1),
                block(SHOW, 1));
        String lane = sequence(IntStream.range(0, blocks)
                .mapToObj(block -> kinds.get(block % kinds.size()))
                .toArray(String[]::new));
        return TestDocuments.of(
                IntStream.range(0, tracks)
                        .mapToObj(node -> "{'id': 'n" + node + "'}")
                        .collect(Collectors.joining(",")),
                IntStream.range(0, tracks)
                        .mapToObj(node -> track("n" + node, lane))
                        .toArray(String[]::new));
    }

    private static String block(String fields, float seconds) {
        return "{" + fields + ", 'duration': " + seconds + "}";
    }

    private static String ease(String curve, String action) {
        return "{'type': 'Ease', 'curve': '" + curve + "', 'action': " + action + "}";
    }

    private static String spawn(String... actions) {
        return "{'type': 'Spawn', 'actions': [" + String.join(", ", actions) + "]}";
    }
}
