package dev.kinora.editor.manual;

import static dev.kinora.editor.manual.MarkdownTable.code;
import static dev.kinora.editor.manual.MarkdownTable.listed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kinora.internal.spec.Field;
import java.io.IOException;
import java.nio.file.Path;

/** Describes fields as the published schema does, which another test keeps in step with the code. */
final class SchemaTables {
    private final JsonNode definitions;

    SchemaTables(Path schema) throws IOException {
        definitions = new ObjectMapper().readTree(schema.toFile()).required("definitions");
    }

    String stage() {
        return fields(definitions.requiredAt("/document/properties/stage"));
    }

    String nodes() {
        return fields(definitions.required("node"));
    }

    /** The name of one field of an action, and what holds when a file leaves it out. */
    String withDefault(String type, Field<?> field) {
        if (!field.hasDefault()) {
            return code(field.name()) + (field.isRequired() ? "" : " (optional)");
        }
        JsonNode fallback = definitions.required(type).findValue(field.name()).required("default");
        return code(field.name()) + " (" + spelt(fallback) + ")";
    }

    private static String fields(JsonNode object) {
        MarkdownTable table = new MarkdownTable("field", "takes", "default");
        object.required("properties").forEachEntry((name, field) -> {
            boolean required = object.path("required")
                    .valueStream()
                    .anyMatch(each -> each.asText().equals(name));
            String absent = required ? "required" : "";
            table.row(code(name), takes(field), field.has("default") ? code(spelt(field.get("default"))) : absent);
        });
        return table.toString();
    }

    private static String takes(JsonNode field) {
        if (field.has("anyOf")) {
            JsonNode second = field.get("anyOf").path(1);
            return takes(field.get("anyOf").get(0)) + (second.has("maxItems") ? " or " + takes(second) : "");
        }
        if (field.has("enum")) {
            return listed(field.get("enum").valueStream().map(choice -> code(choice.asText())));
        }
        String type = field.has("$ref")
                ? field.get("$ref").asText()
                : field.required("type").asText();
        return switch (type) {
            case "#/definitions/pair" -> "`[x, y]`";
            case "#/definitions/numberOrPair" -> "a number or `[x, y]`";
            case "boolean" -> "`true` or `false`";
            case "string" -> field.has("pattern") ? "a colour" : "text";
            case "number" -> "a number" + range(field);
            case "integer" -> "a whole number" + range(field);
            case "array" -> field.has("maxItems") ? field.get("maxItems") + " numbers" : "a list";
            default -> throw new IllegalArgumentException("The manual has no words for a field of type " + type);
        };
    }

    private static String range(JsonNode field) {
        return (field.has("minimum") ? " from " + field.get("minimum") : "")
                + (field.has("maximum") ? " to " + field.get("maximum") : "");
    }

    private static String spelt(JsonNode value) {
        return value.isArray() ? "[" + listed(value.valueStream().map(SchemaTables::spelt)) + "]" : value.toString();
    }
}
