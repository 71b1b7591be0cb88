package dev.kinora.editor.formats.code;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.files.BadFileException;
import dev.kinora.editor.files.DocumentFile;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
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

    private ExportCases() {}

    /** Names that are hostile to code, parameters in every kind of field, and every kind and field of node. */
    static Case awkward() {
        return read(Toolchain.STAND_INS.resolve("awkward.kinora.json"));
    }

    /** A popup with a root node, and an animation for each thing that the handle and {@code reset} must do. */
    static Document controlled() {
        return read(Toolchain.STAND_INS.resolve("controlled.kinora.json")).document();
    }

    static List<Case> all() {
        return Stream.of(
                        Stream.of(awkward(), wide()),
                        Stream.of("popup", "coins", "harbour")
                                .map(name -> read(Path.of("../samples", name + ".kinora.json"))),
                        Conformance.traces().stream().map(trace -> read(trace.document())))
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

    private static Case read(Path file) {
        try {
            return new Case(
                    file.getFileName().toString(), DocumentFile.read(file).document());
        } catch (BadFileException e) {
            throw new AssertionError(e);
        }
    }

    static boolean hasEvents(AnimationSpec animation) {
        List<ActionSpec> all = new ArrayList<>();
        animation.tracks().forEach(track -> track.action().forEach(all::add));
        return all.stream().anyMatch(action -> action.has(Fields.NAME));
    }

    /** The animation as it is when a game passes other values than the declared ones. */
    static AnimationSpec withOtherValues(AnimationSpec animation) {
        Map<String, ParameterValue> values = new LinkedHashMap<>(animation.parameters());
        values.replaceAll((name, value) -> new ParameterValue(value.x() + 1, value.y() + 1, value.pair()));
        return animation.withParameters(values);
    }
}
