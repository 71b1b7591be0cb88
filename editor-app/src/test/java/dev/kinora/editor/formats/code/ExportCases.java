package dev.kinora.editor.formats.code;

import dev.kinora.ActionFile;
import dev.kinora.Animator;
import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.edit.document.BuiltInMotions;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.engine.Director;
import dev.kinora.engine.Node;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.DerivedValues;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The documents whose exports are run. */
final class ExportCases {
    record Case(String name, Document document) {}

    static final Path FAULTS = Path.of("src/test/resources/faults");

    private ExportCases() {}

    /** A document of the kind that a game once got wrong, such as {@code game/clip}. */
    static Case fault(String name) {
        return read(FAULTS.resolve(name + ".kinora.json"));
    }

    /** Names that are hostile to code, parameters in every kind of field, and every kind and field of node. */
    static Case awkward() {
        return read(Toolchain.STAND_INS.resolve("awkward.kinora.json"));
    }

    /** A popup with a root node, and an animation for each thing that the handle and {@code reset} must do. */
    static Document controlled() {
        return read(Toolchain.STAND_INS.resolve("controlled.kinora.json")).document();
    }

    /** Text, order, sound and particles, with every field of those actions and of an emitter. */
    static Case effects() {
        return read(Toolchain.STAND_INS.resolve("effects.kinora.json"));
    }

    /** The curves that the engine lacks, with default, plain and derived settings. */
    static final Path CURVES = Toolchain.STAND_INS.resolve("curves.kinora.json");

    /** Motions with arguments, time scales, Rest values, other nodes and each other. */
    static Case motions() {
        return read(Toolchain.STAND_INS.resolve("motions.kinora.json"));
    }

    /** Each built-in motion on a node that is off its defaults: once as it is, and once stretched. */
    static Case builtIn() {
        String[] tracks = BuiltInMotions.ALL.stream()
                .map(motion -> "{'type': 'Motion', 'name': '" + motion.name() + "'")
                .map(instance -> TestDocuments.track(
                        "a", TestDocuments.sequence(instance + "}", instance + ", 'timeScale': 0.5}")))
                .toArray(String[]::new);
        String node = "{'id': 'a', 'position': [70, -30], 'scale': [0.3, 2], 'rotation': 40, 'opacity': 200}";
        return new Case("built-in", TestDocuments.of(node, tracks).withMotions(BuiltInMotions.ALL));
    }

    /** Every source of a derived value, in every kind of field. */
    static Case derived() {
        return read(Toolchain.STAND_INS.resolve("derived.kinora.json"));
    }

    /** The animation as it is in a game whose visible size is 1136 x 700, from an origin of 8, 12. */
    static AnimationSpec onOtherScreen(Document document, AnimationSpec animation) {
        return new DerivedValues(new Vec2(1136, 700), new Vec2(8, 12), document::rest, document.motions())
                .resolve(animation);
    }

    /** The x, y, rotation, scales and opacity with which each node of {@link #derived} ends there, for other arguments. */
    static Map<String, List<Float>> endOfDerived() {
        Document document = derived().document();
        Map<String, Node> nodes = new LinkedHashMap<>();
        Director director = new Director();
        Animator animator = new Animator(fileOf(document)).setScreen(new Vec2(1136, 700), new Vec2(8, 12));
        for (NodeSpec spec : document.nodes().all()) {
            Node node = new Node();
            director.getScene().addChild(node);
            animator.bind(spec.id(), node);
            nodes.put(spec.id(), node);
        }
        animator.reset();
        animator.play("main", Map.of("gap", 11, "to", new Vec2(31, 41), "n", 3)).finish();
        Map<String, List<Float>> ends = new LinkedHashMap<>();
        nodes.forEach((id, node) -> ends.put(
                id,
                List.of(
                        node.getPositionX(),
                        node.getPositionY(),
                        node.getRotationX(),
                        node.getScaleX(),
                        node.getScaleY(),
                        (float) node.getOpacity())));
        return ends;
    }

    private static ActionFile fileOf(Document document) {
        try {
            return ActionFile.parse(DocumentWriter.write(document));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    static List<Case> all() {
        return Stream.of(
                        Stream.of(awkward(), wide(), derived(), motions()),
                        Stream.of("popup", "coins", "harbour")
                                .map(name -> read(Path.of("../samples", name + ".kinora.json"))),
                        Stream.of("game/additive", "game/clip", "game/label", "engines/js-shapes")
                                .map(ExportCases::fault),
                        Conformance.traces().stream().map(trace -> read(trace.document())),
                        Stream.of(read(CURVES), builtIn()))
                .flatMap(cases -> cases)
                .toList();
    }

    /** More nodes than a Lua function has variables, and a sequence longer than it has registers. */
    private static Case wide() {
        List<String> ids =
                IntStream.range(0, 210).mapToObj(number -> "n" + number).toList();
        String steps = TestDocuments.sequence(
                Collections.nCopies(260, TestDocuments.delay(0.1)).toArray(String[]::new));
        return new Case(
                "wide",
                TestDocuments.of(
                        ids.stream().map(id -> "{'id': '" + id + "'}").collect(Collectors.joining(",")),
                        ids.stream()
                                .map(id -> TestDocuments.track(id, id.equals("n0") ? steps : TestDocuments.move(1)))
                                .toArray(String[]::new)));
    }

    static Case read(Path file) {
        try {
            return new Case(
                    file.getFileName().toString(), DocumentFile.read(file).document());
        } catch (BadFileException e) {
            throw new AssertionError(e);
        }
    }

    static boolean hasEvents(AnimationSpec animation) {
        List<ActionSpec> all = new ArrayList<>();
        animation.tracks().forEach(track -> track.action().played().forEach(all::add));
        return all.stream().anyMatch(action -> action.has(Fields.NAME));
    }

    /** The animation as it is when a game passes other values than the declared ones. */
    static AnimationSpec withOtherValues(AnimationSpec animation) {
        Map<String, ParameterValue> values = new LinkedHashMap<>(animation.parameters());
        values.replaceAll((name, value) -> new ParameterValue(value.x() + 1, value.y() + 1, value.pair()));
        return animation.withParameters(values);
    }
}
