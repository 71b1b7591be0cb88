package dev.kinora.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kinora.editor.Conformance;
import dev.kinora.editor.SampleFiles;
import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.Traces;
import dev.kinora.editor.formats.Imported;
import dev.kinora.editor.formats.code.CodePrinter;
import dev.kinora.editor.formats.code.Dialects;
import dev.kinora.editor.formats.code.printing.Dialect;
import dev.kinora.editor.formats.code.printing.Margins;
import dev.kinora.editor.formats.code.reading.CodeReader;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.work.Work;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.json.DocumentReader;
import dev.kinora.internal.json.DocumentWriter;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.ParameterValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Exports each conformance case as code, imports that, and holds the result to the engine's trace. */
class CodeRoundTripTest {
    private static final Map<SourceLanguage, Dialect> DIALECTS =
            Map.of(SourceLanguage.CPP, Dialects.CPP, SourceLanguage.LUA, Dialects.LUA, SourceLanguage.JS, Dialects.JS);

    @TempDir
    static Path folder;

    static List<Conformance.TraceCase> cases() {
        return Conformance.traces();
    }

    private static Document roundTrip(Document document, SourceLanguage language, boolean withNodes) {
        String code = CodePrinter.print(
                        DIALECTS.get(language), document, document.animations(), "case", withNodes, Margins.USUAL)
                .text();
        assertThat(SourceLanguage.of(code)).isEqualTo(language);
        Imported read = CodeReader.read(code, language, "case", Work.unlimited());
        assertThat(read.notes()).as(code).isEmpty();
        return read.document();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theTraceStillMatches(Conformance.TraceCase trace) throws Exception {
        Document original = DocumentReader.read(Files.readAllBytes(trace.document()));
        // The trace of the original itself is another test's concern.
        Set<String> traced = new HashSet<>(Set.of(DocumentWriter.write(original)));
        for (SourceLanguage language : SourceLanguage.values()) {
            Document bare = roundTrip(original, language, false);
            assertThat(ActionExport.of(bare).targets())
                    .isEqualTo(ActionExport.of(original).targets());
            for (Document back : List.of(bare.withNodes(original.nodes()), roundTrip(original, language, true))) {
                if (traced.add(DocumentWriter.write(back))) {
                    Traces.assertMatches(trace(back, trace), Traces.expected(trace));
                }
            }
        }
    }

    private static String trace(Document document, Conformance.TraceCase trace) throws IOException {
        Path file = folder.resolve("back.kinora.json");
        Files.writeString(file, DocumentWriter.write(document));
        List<Object> call = new ArrayList<>(List.of("trace", file, "--frames", trace.frames()));
        if (!trace.animation().isEmpty()) {
            call.addAll(List.of("--animation", trace.animation()));
        }
        if (!trace.ticks().isEmpty()) {
            call.addAll(List.of("--dt", String.join(",", trace.ticks())));
        }
        return Call.of(call.toArray()).result();
    }

    @BeforeAll
    static void copyThePictures() throws IOException {
        try (Stream<Path> files = Files.walk(Conformance.FOLDER)) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(png|plist)"))
                    .toList()) {
                Path copy = folder.resolve(Conformance.FOLDER.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    @Test
    void derivedValuesComeBackIntact() throws Exception {
        Document original = DocumentReader.read(
                Files.readAllBytes(Path.of("src/test/resources/dev/kinora/editor/formats/code/derived.kinora.json")));
        for (SourceLanguage language : SourceLanguage.values()) {
            for (boolean withNodes : List.of(true, false)) {
                Document back = roundTrip(original, language, withNodes);
                assertThat(DocumentWriter.write(back.withNodes(original.nodes())))
                        .as("%s", language)
                        .isEqualTo(DocumentWriter.write(original));
                assertThat(back.animations()).isEqualTo(original.animations());
            }
        }
    }

    @Test
    void theSamplesComeBackWithTheirIdsParametersAndActions() throws Exception {
        for (Path sample : SampleFiles.all()) {
            Document original = DocumentReader.read(Files.readAllBytes(sample));
            for (SourceLanguage language : SourceLanguage.values()) {
                Document back = roundTrip(original, language, true);
                assertThat(back.nodes().all())
                        .extracting(NodeSpec::id, NodeSpec::name, NodeSpec::kind)
                        .isEqualTo(original.nodes().all().stream()
                                .map(node -> tuple(node.id(), node.name(), node.kind()))
                                .toList());
                assertThat(motionOf(back)).as(sample + " in " + language).isEqualTo(motionOf(original));
            }
        }
    }

    @Test
    void awkwardNamesAndEveryKindOfParameterComeBack() {
        Document original = TestDocuments.of("""
                {"id": "class", "name": "a\\"*/]]\\n", "kind": "progress", "size": [9, 9], "clip": true, "children": [
                  {"id": "金币", "name": "twin"}, {"id": "end", "name": "twin", "z": 2}]}
                """);
        Map<String, ParameterValue> parameters = new LinkedHashMap<>();
        parameters.put("end", ParameterValue.of(0));
        parameters.put("去 哪", ParameterValue.of(new Vec2(0, -2.5f)));
        parameters.put("unused", ParameterValue.of(7));
        Stream<ActionSpec> actions = Catalog.ALL.stream()
                .filter(type -> type.fields().stream()
                        .allMatch(field -> field.kind().takesParameter() || field.equals(Fields.LABEL)))
                .filter(type -> type.needs() == ActionType.Needs.ANY_NODE && !type.equals(Catalog.STOP_ACTION))
                .map(CodeRoundTripTest::ofParameters);
        ActionSpec event = ActionSpec.of(Catalog.CALL_FUNC).with(Fields.NAME, "??/ </b> \\ \u2028 好");
        List<Track> tracks = Stream.concat(actions, Stream.of(event))
                .map(action -> Track.of("end", action).with(Fields.TAG, -5))
                .toList();
        original = original.withAnimations(
                List.of(AnimationSpec.of("\"出场\" 1", tracks).withParameters(parameters)));

        for (SourceLanguage language : SourceLanguage.values()) {
            assertThat(DocumentWriter.write(roundTrip(original, language, true)))
                    .isEqualTo(DocumentWriter.write(original));
            assertThat(roundTrip(original, language, false).animations()).isEqualTo(original.animations());
        }
    }

    private static ActionSpec ofParameters(ActionType type) {
        ActionSpec action = ActionSpec.of(type);
        for (Field<?> field : type.fields()) {
            if (field.kind().takesParameter()) {
                action = action.withParameter(field, field.fallback() instanceof Vec2 ? "去 哪" : "end");
            }
        }
        return action;
    }

    private static List<String> motionOf(Document document) {
        return document.animations().stream()
                .map(animation -> animation.mapActions(action -> action.without(Fields.LABEL)))
                .map(animation -> animation + " " + animation.parameters())
                .toList();
    }
}
