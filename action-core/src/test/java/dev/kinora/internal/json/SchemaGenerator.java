package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.draw.BlendFactor;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Derives the JSON Schema of the file format from the catalog and the fields. It is draft 7, which editors know best. */
final class SchemaGenerator {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final ObjectNode definitions = JSON.objectNode();

    private SchemaGenerator() {}

    static String generate() {
        return JsonLayout.print(new SchemaGenerator().root());
    }

    private JsonNode root() {
        ObjectNode root = JSON.objectNode()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "A Kinora document, action JSON or bare action");
        root.set("if", requiring(Members.TYPE).set("not", requiring(Members.VERSION)));
        root.set("then", ref("bareAction"));
        root.set("else", ref("document"));
        defineStructure();
        defineActions();
        defineValues();
        return root.set("definitions", definitions);
    }

    private void defineStructure() {
        ObjectNode document = object(GameSettings.FIELDS, false);
        properties(document)
                .<ObjectNode>set(Members.VERSION, JSON.objectNode().put("const", Document.FORMAT))
                .<ObjectNode>set(Members.STAGE, object(StageSpec.FIELDS, false))
                .<ObjectNode>set(Members.NODES, array(ref("node")))
                .<ObjectNode>set(Members.TARGETS, mapOf(array(type("string"))))
                .<ObjectNode>set(Members.REST, mapOf(object(restFields(), false)))
                .<ObjectNode>set(Members.MOTIONS, array(ref("motion")))
                .set(Members.ANIMATIONS, array(ref("animation")));
        definitions.set("document", document.setAll(requiring(Members.VERSION)));

        ObjectNode node = object(NodeFields.ALL, false);
        properties(node).set(Members.CHILDREN, array(ref("node")));
        definitions.set("node", node);

        ObjectNode motion = object(MotionSpec.FIELDS, false);
        properties(motion)
                .<ObjectNode>set(Members.PARAMETERS, mapOf(ref("numberOrPair")))
                .set(Members.START, array(object(List.of(Fields.TARGET, Fields.ACTION), false)));
        definitions.set("motion", motion);

        ObjectNode animation = object(AnimationSpec.FIELDS, false);
        properties(animation)
                .<ObjectNode>set(Members.PARAMETERS, mapOf(ref("numberOrPair")))
                .<ObjectNode>set(Members.START, array(object(List.of(Fields.TARGET, Fields.ACTION), false)))
                .set(Members.TRACKS, array(object(Track.FIELDS, false)));
        definitions.set("animation", animation);
    }

    private static List<Field<?>> restFields() {
        return Stream.<Field<?>>concat(
                        Stream.of(NodeFields.KIND), Stream.of(Property.values()).map(Property::field))
                .toList();
    }

    /** Conditions, unlike a choice among all types, let a validator name the one field that is wrong. */
    private void defineActions() {
        ObjectNode action = type("object").setAll(requiring(Members.TYPE));
        properties(action)
                .<ObjectNode>set(
                        Members.TYPE,
                        oneOf(Catalog.IN_FILES.stream().map(ActionType::name).toList()))
                .set(Members.PARAMETERS, mapOf(ref("numberOrPair")));
        ArrayNode byType = action.putArray("allOf");
        definitions.set("bareAction", action);
        // Only an action that is a whole file declares parameters. Any other takes those of its animation.
        ObjectNode inner = JSON.objectNode().set("not", requiring(Members.PARAMETERS));
        inner.putArray("allOf").add(ref("bareAction"));
        definitions.set("action", inner);
        for (ActionType type : Catalog.IN_FILES) {
            byType.add(when(Members.TYPE, List.of(type.name()), ref(type.name())));
            definitions.set(type.name(), type.fields().contains(Fields.CURVE) ? eased(type) : action(type.fields()));
        }
        properties(definitions.withObjectProperty(Catalog.MOTION.name()))
                .set(Members.ARGUMENTS, mapOf(anyOf(ref("numberOrPair"), ref("derived"))));
    }

    private static ObjectNode eased(ActionType type) {
        ObjectNode schema = requiring(Fields.CURVE.name());
        properties(schema).set(Fields.CURVE.name(), ref("curve"));
        ArrayNode byCurve = schema.putArray("allOf");
        CurveType.ALL.stream()
                .map(CurveType::name)
                .collect(Collectors.groupingBy(type::fieldsWithCurve, LinkedHashMap::new, Collectors.toList()))
                .forEach((fields, curves) -> byCurve.add(when(Fields.CURVE.name(), curves, action(fields))));
        return schema;
    }

    private void defineValues() {
        definitions.set(
                "curve", oneOf(CurveType.ALL.stream().map(CurveType::name).toList()));
        definitions.set("pair", tuple(type("number"), 2));
        definitions.set("numberOrPair", anyOf(type("number"), ref("pair")));
        definitions.set("derived", derived());
        List<Field<?>> frame =
                List.of(Field.image("image"), Field.number("units").atLeast(0).byDefault(1f));
        definitions.set("frame", anyOf(type("string"), object(frame, false)));
    }

    private static ObjectNode derived() {
        List<String> sources =
                Derivation.Source.FROM.stream().map(Derivation.Source::fileName).toList();
        ObjectNode schema = object(
                        List.of(
                                Field.text(DerivationCodec.PARAMETER).optional(),
                                Field.choice(DerivationCodec.FROM, sources).optional(),
                                Field.numberOrPair(DerivationCodec.TIMES).byDefault(Derivation.ONE.asPair()),
                                Field.numberOrPair(DerivationCodec.PLUS).byDefault(Derivation.ZERO.asPair()),
                                Field.choice(DerivationCodec.AXIS, List.of("x", "y"))
                                        .optional(),
                                Field.flag(DerivationCodec.ORIGIN).byDefault(false)),
                        false)
                .without("patternProperties");
        schema.putArray("oneOf").add(requiring(DerivationCodec.PARAMETER)).add(requiring(DerivationCodec.FROM));
        return schema;
    }

    private static ObjectNode action(List<Field<?>> fields) {
        ObjectNode schema = object(fields, true);
        properties(schema).put(Members.TYPE, true).put(Members.PARAMETERS, true);
        return schema;
    }

    private static ObjectNode object(List<Field<?>> fields, boolean takesParameters) {
        ObjectNode schema = type("object");
        ObjectNode properties = properties(schema);
        for (Field<?> field : fields) {
            ObjectNode value = takesParameters && field.kind().takesParameter()
                    ? anyOf(value(field), ref("derived"))
                    : value(field);
            // Draft 7 ignores whatever stands beside a reference.
            if (field.hasDefault()) {
                value = value.has("$ref") ? anyOf(value) : value;
                value.set("default", FieldCodec.write(field, field.fallback()));
            }
            properties.set(field.name(), value);
            if (field.isRequired()) {
                schema.withArrayProperty("required").add(field.name());
            }
        }
        String free = Extra.FREE.stream().sorted().collect(Collectors.joining("|", "^(", ")"));
        schema.putObject("patternProperties").put(free.replace("$", "\\$") + "$", true);
        return schema.put("additionalProperties", false);
    }

    private static ObjectNode value(Field<?> field) {
        return switch (field.kind()) {
            case SECONDS, NUMBER -> bounded("number", field);
            case INTEGER -> bounded("integer", field);
            case BOOLEAN -> type("boolean");
            case TEXT, NODE, IMAGE, SOUND -> type("string");
            case CHOICE -> oneOf(field.choices());
            case PAIR -> ref("pair");
            case NUMBER_OR_PAIR -> ref("numberOrPair");
            case POINTS -> array(ref("pair")).put("minItems", 1);
            case BLEND -> anyOf(oneOf(field.choices()), tuple(blendFactor(), 2));
            case QUAD -> tuple(type("number"), 4);
            case COLOR -> type("string").put("pattern", "^#?([0-9a-fA-F]{3}){1,2}$");
            case COLOR_DELTA -> tuple(bounded("integer", field), 3);
            case FRAMES -> array(ref("frame")).put("minItems", 1);
            case CURVE -> ref("curve");
            case ACTION -> ref("action");
            case ACTIONS -> array(ref("action")).put("minItems", 1);
        };
    }

    private static ObjectNode blendFactor() {
        ObjectNode schema = JSON.objectNode();
        for (BlendFactor factor : BlendFactor.values()) {
            schema.withArrayProperty("enum").add(factor.gl());
        }
        return schema;
    }

    private static ObjectNode bounded(String type, Field<?> field) {
        ObjectNode schema = type(type);
        if (Double.isFinite(field.min())) {
            schema.put("minimum", (float) field.min());
        }
        return Double.isFinite(field.max()) ? schema.put("maximum", (float) field.max()) : schema;
    }

    private static ObjectNode when(String member, List<String> values, JsonNode then) {
        ObjectNode condition = requiring(member);
        properties(condition).set(member, oneOf(values));
        return JSON.objectNode().<ObjectNode>set("if", condition).set("then", then);
    }

    private static ObjectNode properties(ObjectNode schema) {
        return schema.withObjectProperty("properties");
    }

    private static ObjectNode requiring(String member) {
        return JSON.objectNode().set("required", JSON.arrayNode().add(member));
    }

    private static ObjectNode type(String name) {
        return JSON.objectNode().put("type", name);
    }

    private static ObjectNode ref(String definition) {
        return JSON.objectNode().put("$ref", "#/definitions/" + definition);
    }

    private static ObjectNode array(JsonNode items) {
        return type("array").set("items", items);
    }

    private static ObjectNode tuple(JsonNode items, int size) {
        return array(items).put("minItems", size).put("maxItems", size);
    }

    private static ObjectNode mapOf(JsonNode values) {
        return type("object").set("additionalProperties", values);
    }

    private static ObjectNode oneOf(List<String> words) {
        ObjectNode schema = JSON.objectNode();
        words.forEach(schema.putArray("enum")::add);
        return schema;
    }

    private static ObjectNode anyOf(JsonNode... choices) {
        return JSON.objectNode().set("anyOf", JSON.arrayNode().addAll(List.of(choices)));
    }
}
