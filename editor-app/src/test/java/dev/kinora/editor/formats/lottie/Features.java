package dev.kinora.editor.formats.lottie;

import static dev.kinora.editor.TestDocuments.delay;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;

import dev.kinora.editor.TestDocuments;
import dev.kinora.engine.Rgb;
import dev.kinora.internal.document.StageSpec;

/** A small scene for each thing that a node can look like. */
enum Features {
    TINT(
            """
            {'id': 'fixed', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [45, 120], 'color': '#40ff80'},
            {'id': 'two', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [120, 120], 'opacity': 180},
            {'id': 'soft', 'kind': 'sprite', 'image': 'art/glow.png', 'position': [195, 120]},
            {'id': 'many', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [60, 45], 'scale': 1.5, 'rotation': 20},
            {'id': 'shape', 'kind': 'ellipse', 'size': [70, 50], 'position': [180, 45]}""",
            track("two", tint(1, "#ff3000")),
            track("soft", tint(1, "#20a0ff")),
            track(
                    "many",
                    sequence(
                            tint(0.25, "#ff0000"),
                            tint(0.25, "#00ff40"),
                            tint(0.25, "#3030ff"),
                            tint(0.25, "#ffff00"))),
            track("shape", "{'type': 'TintBy', 'duration': 1, 'delta': [100, -200, -60]}")),
    CASCADE(
            """
            {'id': 'on', 'kind': 'rect', 'size': [60, 60], 'position': [50, 80], 'cascadeOpacity': true, 'cascadeColor': true,
             'children': [{'id': 'a', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [50, 60], 'opacity': 200}]},
            {'id': 'off', 'kind': 'rect', 'size': [60, 60], 'position': [170, 80],
             'children': [{'id': 'b', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [50, 60]}]}""",
            track("on", tint(1, "#ff8040")),
            track("on", "{'type': 'FadeTo', 'duration': 1, 'opacity': 90}"),
            track("off", "{'type': 'Ease', 'curve': 'BackOut', 'action': {'type': 'FadeOut', 'duration': 1}}")),
    SKEW(
            """
            {'id': 'skew', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [55, 110], 'scale': [1.2, 0.7], 'rotation': 10},
            {'id': 'pair', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [180, 110], 'scale': [0.8, 1.3]},
            {'id': 'both', 'kind': 'rect', 'size': [50, 30], 'position': [110, 40], 'skew': [-20, 10], 'rotation': [0, 25],
             'children': [{'id': 'kid', 'kind': 'sprite', 'image': 'art/wide.png', 'position': [60, 15], 'rotation': 30}]}""",
            track("skew", "{'type': 'SkewTo', 'duration': 1, 'skew': [35, -15]}"),
            track("pair", "{'type': 'RotateBy', 'duration': 1, 'angle': [40, -150]}"),
            track("both", "{'type': 'SkewBy', 'duration': 1, 'skew': [45, 10]}")),
    FLIPS(
            """
            {'id': 'x', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [50, 80], 'anchor': [0.3, 0.2],
             'children': [{'id': 'kid', 'kind': 'sprite', 'image': 'art/tall.png', 'position': [10, -14]}]},
            {'id': 'y', 'kind': 'sprite', 'image': 'art/atlas.plist#trimmed.png', 'position': [170, 80], 'scale': [-2, 2]}""",
            track(
                    "x",
                    sequence(
                            delay(0.3),
                            "{'type': 'FlipX', 'flip': true}",
                            delay(0.4),
                            "{'type': 'FlipX', 'flip': false}",
                            delay(0.3))),
            track("y", sequence(delay(0.5), "{'type': 'FlipY', 'flip': true}"))),
    ORDER_AND_VISIBILITY(
            """
            {'id': 'front', 'kind': 'rect', 'size': [60, 60], 'position': [140, 90], 'z': 1, 'color': '#40c0ff'},
            {'id': 'parent', 'kind': 'rect', 'size': [80, 80], 'position': [90, 80], 'color': '#ff8040', 'children': [
              {'id': 'over', 'kind': 'rect', 'size': [40, 40], 'position': [10, 70], 'color': '#ffff00'},
              {'id': 'under', 'kind': 'rect', 'size': [40, 40], 'position': [0, 0], 'z': -1}]},
            {'id': 'never', 'kind': 'rect', 'size': [200, 20], 'position': [120, 20], 'visible': false}""",
            track("front", "{'type': 'Blink', 'duration': 1, 'times': 4}"),
            track("over", sequence(delay(0.2), "{'type': 'Hide'}", delay(0.3), "{'type': 'Show'}")),
            track("parent", sequence(move(0.8), "{'type': 'RemoveSelf'}"))),
    TEXT_AND_Z(
            """
            {'id': 'a', 'kind': 'rect', 'size': [80, 80], 'position': [70, 60], 'color': '#ff8040', 'clip': true, 'children': [
              {'id': 'kid', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [10, 40]}]},
            {'id': 'b', 'kind': 'rect', 'size': [80, 80], 'position': [110, 70], 'color': '#40c0ff'},
            {'id': 'score', 'kind': 'label', 'text': '0', 'fontSize': 36, 'position': [120, 130]}""",
            track(
                    "a",
                    sequence(
                            delay(0.2),
                            "{'type': 'SetZ', 'z': 1}",
                            delay(0.2),
                            "{'type': 'SetZ', 'z': 0}",
                            delay(0.3),
                            "{'type': 'SetZ', 'z': -1}")),
            track("kid", sequence(delay(0.3), "{'type': 'SetZ', 'z': -1}", delay(0.5), "{'type': 'SetZ', 'z': 0}")),
            track(
                    "score",
                    sequence(
                            "{'type': 'CountText', 'duration': 0.7, 'from': 0, 'to': 15}",
                            "{'type': 'SetText', 'text': 'Won'}",
                            delay(0.3)))),
    ANIMATE("""
            {'id': 'run', 'kind': 'sprite', 'image': 'art/red.png', 'position': [60, 80], 'scale': 2,
             'children': [{'id': 'hat', 'kind': 'rect', 'size': [6, 6]}]},
            {'id': 'hurt', 'kind': 'sprite', 'image': 'art/red.png', 'position': [170, 80], 'scale': 2}""", track("run", frames()), track("hurt", frames()), track("hurt", tint(1, "#ff4060"))),
    LABELS(
            """
            {'id': 'plain', 'kind': 'label', 'text': 'Kinora', 'fontSize': 36, 'position': [90, 125]},
            {'id': 'lined', 'kind': 'label', 'text': 'Two\\nlines', 'fontSize': 30, 'outline': 3, 'outlineColor': '#c04000',
             'align': 'center', 'position': [120, 50]}""",
            track("plain", move(1)),
            track("lined", tint(1, "#40ff40")),
            track("lined", "{'type': 'ScaleTo', 'duration': 1, 'scale': 1.4}")),
    PROGRESS(
            """
            {'id': 'radial', 'kind': 'progress', 'size': [70, 70], 'position': [50, 110], 'color': '#80d0ff'},
            {'id': 'back', 'kind': 'progress', 'image': 'art/arrow.png', 'reverse': true, 'midpoint': [0.4, 0.4],
             'position': [170, 110], 'scale': 1.5},
            {'id': 'bar', 'kind': 'progress', 'image': 'art/wide.png', 'fill': 'bar', 'midpoint': [0, 0.5],
             'position': [120, 35], 'scale': [4, 2]}""",
            track("radial", "{'type': 'ProgressTo', 'duration': 1, 'to': 100}"),
            track("back", "{'type': 'ProgressFromTo', 'duration': 1, 'from': 100, 'to': 20}"),
            track("back", tint(1, "#ffff00")),
            track("bar", "{'type': 'ProgressTo', 'duration': 1, 'to': 90}")),
    NINE_SLICE("""
            {'id': 'still', 'kind': 'sprite', 'image': 'art/arrow.png', 'slice': [20, 16, 24, 16], 'size': [200, 56], 'position': [120, 125]},
            {'id': 'grows', 'kind': 'sprite', 'image': 'art/glow.png', 'slice': [0, 0, 0, 0], 'size': [64, 64], 'position': [120, 48]}""", track("grows", "{'type': 'ResizeTo', 'duration': 1, 'size': [220, 90]}")),
    CLIPPING(
            """
            {'id': 'outer', 'kind': 'rect', 'size': [120, 90], 'position': [120, 80], 'clip': true, 'color': '#406080', 'opacity': 160, 'children': [
              {'id': 'behind', 'kind': 'ellipse', 'size': [70, 70], 'z': -1, 'color': '#ffff00'},
              {'id': 'inner', 'size': [80, 40], 'position': [70, 40], 'rotation': -20, 'clip': true, 'children': [
                {'id': 'slides', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [0, 20], 'scale': 1.5}]}]}""",
            track("outer", "{'type': 'RotateBy', 'duration': 1, 'angle': 25}"),
            track("outer", "{'type': 'ResizeTo', 'duration': 1, 'size': [150, 70]}"),
            track("slides", move(1))),
    ADDITIVE("""
            {'id': 'ground', 'kind': 'rect', 'size': [220, 70], 'position': [120, 80], 'color': '#804020'},
            {'id': 'glow', 'kind': 'sprite', 'image': 'art/glow.png', 'position': [40, 100], 'scale': 1.5, 'blend': 'add'},
            {'id': 'disc', 'kind': 'ellipse', 'size': [60, 60], 'position': [150, 50], 'color': '#4080c0', 'blend': 'add'},
            {'id': 'tinted', 'kind': 'sprite', 'image': 'art/arrow.png', 'position': [190, 100], 'blend': 'add', 'opacity': 150}""", track("glow", move(1)), track("tinted", tint(1, "#0080ff")));

    private final String nodes;
    private final String tracks;

    Features(String nodes, String... tracks) {
        this.nodes = nodes;
        this.tracks = String.join(", ", tracks);
    }

    Scene scene() {
        return small(nodes, tracks);
    }

    /** A scene on a stage of 240 x 160. */
    static Scene small(String nodes, String... tracks) {
        StageSpec stage = StageSpec.DEFAULT
                .with(StageSpec.WIDTH, 240f)
                .with(StageSpec.HEIGHT, 160f)
                .with(StageSpec.BACKGROUND, Rgb.of(0x1e2230));
        return Scene.of(TestDocuments.of(nodes, tracks).withStage(stage));
    }

    private static String tint(double seconds, String color) {
        return "{'type': 'TintTo', 'duration': " + seconds + ", 'color': '" + color + "'}";
    }

    private static String frames() {
        return """
                {'type': 'Animate', 'delay': 0.125, 'loops': 2, 'frames':
                 ['art/atlas.plist#plain.png', 'art/atlas.plist#trimmed.png', 'art/atlas.plist#turned.png', 'art/wide.png']}""";
    }
}
