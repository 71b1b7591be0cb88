package dev.kinora.internal.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.internal.Cases;
import dev.kinora.internal.Examples;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.PictureCheck;
import dev.kinora.internal.document.ActionExport;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Reversal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's tables say what the catalog says. */
class ReferencePagesTest {
    private static final Pattern QUOTED = Pattern.compile("`([^`]+)`");

    private static String page(String name) throws IOException {
        return Files.readString(Path.of("../docs", name));
    }

    /** The rows of the tables whose first heading is {@code heading}, under each name in their first cell. */
    private static Map<String, List<String>> rows(String page, String heading) {
        Map<String, List<String>> rows = new HashMap<>();
        for (String block : page.split("\n\n", -1)) {
            if (block.startsWith("| " + heading + " |")) {
                block.lines().skip(2).forEach(line -> {
                    List<String> cells = Stream.of(line.split("\\|", -1))
                            .skip(1)
                            .map(String::strip)
                            .toList();
                    QUOTED.matcher(cells.get(0)).results().forEach(name -> rows.put(name.group(1), cells));
                });
            }
        }
        return rows;
    }

    private static String defaultOf(Field<?> field) {
        return JsonLayout.oneLine(FieldCodec.write(field, field.fallback()));
    }

    private static String listed(Stream<Field<?>> fields) {
        return fields.filter(field -> !field.equals(Fields.LABEL))
                .map(field -> "`" + field.name() + "`"
                        + (field.hasDefault()
                                ? " (" + defaultOf(field) + ")"
                                : field.isRequired() ? "" : " (optional)"))
                .collect(Collectors.joining(", "));
    }

    private static boolean reverses(ActionType type) {
        try {
            Reversal.of(Examples.of(type));
            return true;
        } catch (Reversal.RefusedException e) {
            return false;
        }
    }

    @Test
    void everyActionHasARowWithItsFieldsAndWhetherItReverses() throws IOException {
        Map<String, List<String>> rows = rows(page("actions.md"), "type");
        assertThat(rows)
                .containsOnlyKeys(Catalog.ALL.stream().map(ActionType::name).toList());
        for (ActionType type : Catalog.ALL) {
            List<String> row = rows.get(type.name());
            assertThat(row.get(1)).as("fields of %s", type).isEqualTo(listed(type.fields().stream()));
            assertThat(row.get(3).equals("none")).as("%s has no reverse", type).isNotEqualTo(reverses(type));
        }
    }

    @Test
    void everyCurveHasARowWithItsField() throws IOException {
        Map<String, List<String>> rows = rows(page("actions.md"), "curve");
        assertThat(rows)
                .containsOnlyKeys(CurveType.ALL.stream().map(CurveType::name).toList());
        for (CurveType curve : CurveType.ALL) {
            assertThat(rows.get(curve.name()).get(1)).as("%s", curve).isEqualTo(listed(curve.field().stream()));
        }
    }

    @Test
    void everyFieldOfNodesAndTheStageHasARowWithItsDefault() throws IOException {
        List<Field<?>> fields = Stream.concat(NodeFields.ALL.stream(), StageSpec.FIELDS.stream())
                .toList();
        Map<String, List<String>> rows = rows(page("file-format.md"), "field");
        assertThat(rows).containsOnlyKeys(fields.stream().map(Field::name).toList());
        for (Field<?> field : fields) {
            if (field.hasDefault()) {
                assertThat(rows.get(field.name()).get(1)).as("%s", field).isEqualTo("`" + defaultOf(field) + "`");
            }
        }
    }

    @Test
    void theExamplesAreADocumentWithoutProblemsAndItsExport() throws IOException, UnreadableFileException {
        List<String> examples = Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(page("file-format.md"))
                .results()
                .map(example -> example.group(1))
                .toList();
        Document document = Cases.document(examples.get(0));
        assertThat(Checker.check(document, PictureCheck.TRUSTING)).isEmpty();
        assertThat(Cases.document(examples.get(1).replace("[ ... ]", "[]")))
                .isEqualTo(ActionExport.of(document).withAnimations(List.of()));
    }
}
