package dev.kinora.internal.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.kinora.internal.Cases;
import dev.kinora.internal.Examples;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.NodeKind;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
    private static final Path PUBLISHED = Path.of("../docs/kinora.schema.json");
    private static final String GENERATED = SchemaGenerator.generate();
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final Schema SCHEMA = REGISTRY.getSchema(GENERATED);

    private static List<String> faults(Schema schema, String json) {
        return schema.validate(json, InputFormat.JSON).stream()
                .map(fault -> fault.getKeyword() + " at #" + fault.getInstanceLocation())
                .toList();
    }

    @Test
    void thePublishedSchemaIsCurrent() throws IOException {
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(PUBLISHED, GENERATED);
        }
        assertThat(Files.readString(PUBLISHED))
                .withFailMessage("docs/kinora.schema.json is out of date. Run:%n"
                        + "mvn -Pquick -pl action-core test -Dtest=SchemaTest -Dregenerate=true")
                .isEqualTo(GENERATED);
    }

    @Test
    void itIsItselfAValidSchema() {
        // The validator carries this one in its jar.
        Schema ofSchemas = REGISTRY.getSchema(SchemaLocation.of(SpecificationVersion.DRAFT_7.getDialectId()));
        assertThat(faults(ofSchemas, GENERATED)).isEmpty();
    }

    @Test
    void acceptsEveryCaseAndSampleAndTheirExports() throws IOException, UnreadableFileException {
        List<Path> files = new ArrayList<>(Cases.files());
        try (DirectoryStream<Path> samples = Files.newDirectoryStream(Path.of("../samples"), "*.kinora.json")) {
            samples.forEach(files::add);
        }
        for (Path file : files) {
            assertThat(faults(SCHEMA, Files.readString(file))).as("%s", file).isEmpty();
            String export = DocumentWriter.write(ActionExport.of(Cases.read(file)));
            assertThat(faults(SCHEMA, export)).as("export of %s", file).isEmpty();
        }
    }

    @Test
    void acceptsEveryFieldOfEveryActionAndNode() {
        for (ActionSpec action : Examples.all()) {
            assertThat(faults(SCHEMA, DocumentWriter.write(action)))
                    .as("%s", action)
                    .isEmpty();
        }
        Document document = Document.EMPTY
                .withStage(Examples.filled(StageSpec.DEFAULT))
                .withNodes(new NodeTree(List.of(Examples.filled(NodeSpec.of("a", NodeKind.LABEL)))));
        assertThat(faults(SCHEMA, DocumentWriter.write(document))).isEmpty();
    }

    @Test
    void acceptsTheParametersOfABareAction() {
        String json = "{'type': 'MoveTo', 'duration': {'parameter': 't'}, 'position': {'parameter': 'hud'},"
                + " 'parameters': {'t': 1, 'hud': [7, 4]}}";
        assertThat(faults(SCHEMA, json.replace('\'', '"'))).isEmpty();
    }

    @Test
    void acceptsTheFreeMembersAnywhere() {
        String json = "{'$schema': 's', 'kinora': 1, 'meta': [1], 'nodes': [{'id': 'a', 'editor': {'locked': true}}]}";
        assertThat(faults(SCHEMA, json.replace('\'', '"'))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            type at #                       | []
            required at #                   | {'nodes': []}
            const at #/kinora               | {'kinora': 2}
            additionalProperties at #       | {'kinora': 1, 'metadata': 1}
            minimum at #/stage/fps          | {'kinora': 1, 'stage': {'fps': 0}}
            required at #/nodes/0/children/0 | {'kinora': 1, 'nodes': [{'id': 'a', 'children': [{}]}]}
            enum at #/nodes/0/kind          | {'kinora': 1, 'nodes': [{'id': 'a', 'kind': 'mesh'}]}
            pattern at #/nodes/0/color      | {'kinora': 1, 'nodes': [{'id': 'a', 'color': 'red'}]}
            type at #/nodes/0/z             | {'kinora': 1, 'nodes': [{'id': 'a', 'z': {'parameter': 'p'}}]}
            type at #/targets/a             | {'kinora': 1, 'targets': {'a': 'hero/hat'}}
            required at #/animations/0/tracks/0 | {'kinora': 1, 'animations': [{'name': 'a', 'tracks': [{'target': 'a'}]}]}
            enum at #/type                  | {'type': 'MoveBye'}
            required at #                   | {'type': 'MoveBy', 'duration': 1}
            maxItems at #/position          | {'type': 'Place', 'position': [1, 2, 3]}
            additionalProperties at #       | {'type': 'Show', 'duration': 1}
            maximum at #/opacity            | {'type': 'FadeTo', 'duration': 1, 'opacity': 256}
            type at #/times                 | {'type': 'Blink', 'duration': 1, 'times': 1.5}
            minItems at #/actions           | {'type': 'Sequence', 'actions': []}
            type at #/actions/0/flip        | {'type': 'Spawn', 'actions': [{'type': 'FlipX', 'flip': 1}]}
            type at #/parameters/t          | {'type': 'Show', 'parameters': {'t': 'one'}}
            not at #/actions/0              | {'type': 'Spawn', 'actions': [{'type': 'Show', 'parameters': {'t': 1}}]}
            enum at #/curve                 | {'type': 'Ease', 'curve': 'Spring', 'action': {'type': 'FadeIn', 'duration': 1}}
            required at #                   | {'type': 'Ease', 'curve': 'In', 'action': {'type': 'FadeIn', 'duration': 1}}
            additionalProperties at #       | {'type': 'Ease', 'curve': 'BackIn', 'rate': 2, 'action': {'type': 'FadeIn', 'duration': 1}}
            """)
    void rejectsABadFileAtItsFault(String fault, String json) {
        assertThat(faults(SCHEMA, json.replace('\'', '"'))).contains(fault);
    }
}
