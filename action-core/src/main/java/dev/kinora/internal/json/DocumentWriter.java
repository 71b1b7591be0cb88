package dev.kinora.internal.json;

import static dev.kinora.internal.json.FieldCodec.array;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.document.ActionInputs;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.RestValues;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.model.StartValues;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Extra;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Spec;
import java.util.List;
import java.util.Map;

/** Writes documents, action JSON and bare actions: fields in a fixed order, defaults left out. */
public final class DocumentWriter {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private DocumentWriter() {}

    public static String write(Document document) {
        return JsonLayout.print(tree(document));
    }

    static JsonNode tree(Document document) {
        ObjectNode root = JSON.objectNode();
        Extra schema = document.extras().get(Members.SCHEMA);
        if (schema != null) {
            root.set(Members.SCHEMA, Extras.parse(schema));
        }
        root.put(Members.VERSION, Document.FORMAT);
        addFields(root, document.settings());
        Map<String, List<String>> targets = document.targets();
        if (targets == null) {
            setUnlessEmpty(root, Members.STAGE, complete(JSON.objectNode(), document.stage()));
            setUnlessEmpty(root, Members.NODES, array(document.nodes().roots(), DocumentWriter::node));
            setUnlessEmpty(root, Members.MOTIONS, array(document.motions().all(), DocumentWriter::motion));
            setUnlessEmpty(
                    root,
                    Members.ANIMATIONS,
                    array(document.animations(), animation -> animation(animation, List.of())));
        } else {
            root.set(Members.STAGE, sizedStage(document.stage()));
            ObjectNode paths = root.putObject(Members.TARGETS);
            targets.forEach((id, path) -> paths.set(id, array(path, JSON::textNode)));
            setUnlessEmpty(root, Members.REST, rests(document));
            setUnlessEmpty(
                    root,
                    Members.MOTIONS,
                    array(
                            document.motions().all(),
                            motion -> motion(motion, StartValues.of(document, document.alone(motion)))));
            root.set(
                    Members.ANIMATIONS,
                    array(
                            document.animations(),
                            animation -> animation(animation, startValuesOf(document, animation))));
        }
        return Extras.addTo(root, document.extras());
    }

    /** Some start values depend on Rest, so a file that lacks it is saved without them, as it was read. */
    private static List<StartValues.StartValue> startValuesOf(Document document, AnimationSpec animation) {
        return document.rests().isEmpty() ? List.of() : StartValues.of(document, animation);
    }

    /** Writes one bare action, which declares the parameters that it uses. It can have no motions, so they are written out. */
    public static String write(ActionSpec written) {
        ActionSpec action = written.played();
        ObjectNode json = action(action);
        setUnlessEmpty(json, Members.PARAMETERS, parameters(ActionInputs.parametersOf(action)));
        return JsonLayout.print(json);
    }

    /** Writes one bare action that keeps its instances, with the motions that they need. */
    public static String write(ActionSpec action, Motions motions) {
        ObjectNode json = action(action);
        setUnlessEmpty(json, Members.PARAMETERS, parameters(ActionInputs.parametersOf(action)));
        setUnlessEmpty(
                json, Members.MOTIONS, array(motions.neededFor(Motions.namedIn(action)), DocumentWriter::motion));
        return JsonLayout.print(json);
    }

    private static JsonNode parameters(Map<String, ParameterValue> declared) {
        ObjectNode json = JSON.objectNode();
        declared.forEach((name, value) -> json.set(name, FieldCodec.write(value)));
        return json;
    }

    /** Action JSON always states the size, so that a loader in another language needs no defaults. */
    private static JsonNode sizedStage(StageSpec stage) {
        ObjectNode json = JSON.objectNode()
                .put(StageSpec.WIDTH.name(), stage.get(StageSpec.WIDTH))
                .put(StageSpec.HEIGHT.name(), stage.get(StageSpec.HEIGHT));
        return complete(json, stage);
    }

    private static JsonNode node(NodeSpec node) {
        ObjectNode json = complete(JSON.objectNode(), node);
        setUnlessEmpty(json, Members.CHILDREN, array(node.children(), DocumentWriter::node));
        return json;
    }

    /** Defaults are spelled out, so that a loader sets just what it finds. */
    private static JsonNode rests(Document document) {
        ObjectNode json = JSON.objectNode();
        RestValues.of(document).forEach((id, rest) -> {
            ObjectNode values = json.putObject(id);
            if (rest.node().has(NodeFields.KIND)) {
                values.put(NodeFields.KIND.name(), rest.node().get(NodeFields.KIND));
            }
            rest.fields()
                    .forEach(field -> values.set(
                            field.name(), FieldCodec.write(field, rest.node().get(field))));
        });
        return json;
    }

    private static JsonNode startValue(StartValues.StartValue value) {
        return JSON.objectNode()
                .put(Fields.TARGET.name(), value.node())
                .set(Fields.ACTION.name(), action(value.action()));
    }

    private static JsonNode animation(AnimationSpec animation, List<StartValues.StartValue> start) {
        ObjectNode json = addFields(JSON.objectNode(), animation);
        setUnlessEmpty(json, Members.PARAMETERS, parameters(animation.parameters()));
        setUnlessEmpty(json, Members.START, array(start, DocumentWriter::startValue));
        Extras.addTo(json, animation.extras());
        if (!animation.tracks().isEmpty() || !json.has(Members.TRACKS)) {
            json.set(Members.TRACKS, array(animation.tracks(), track -> complete(JSON.objectNode(), track)));
        }
        return json;
    }

    private static JsonNode motion(MotionSpec motion) {
        return motion(motion, List.of());
    }

    private static JsonNode motion(MotionSpec motion, List<StartValues.StartValue> start) {
        ObjectNode json = addFields(JSON.objectNode(), motion.without(Fields.ACTION));
        setUnlessEmpty(json, Members.PARAMETERS, parameters(motion.parameters()));
        setUnlessEmpty(json, Members.START, array(start, DocumentWriter::startValue));
        return complete(json, motion);
    }

    private static ObjectNode action(ActionSpec action) {
        ObjectNode json = JSON.objectNode();
        if (!action.type().name().isEmpty()) {
            json.put(Members.TYPE, action.type().name());
        }
        // A group's label belongs above its children, where a reader looks for it.
        if (action.has(Fields.LABEL)) {
            json.put(Fields.LABEL.name(), action.get(Fields.LABEL));
        }
        return complete(json, action);
    }

    private static ObjectNode addFields(ObjectNode json, Spec<?> spec) {
        for (Field<?> field : spec.fields()) {
            Derivation derivation = spec.values().derivations().get(field);
            if (field.isArgument()) {
                json.withObjectProperty(Members.ARGUMENTS)
                        .set(
                                field.parameterName(),
                                derivation != null
                                        ? DerivationCodec.write(derivation)
                                        : FieldCodec.write(field, spec.get(field)));
            } else if (derivation != null) {
                json.set(field.name(), DerivationCodec.write(derivation));
            } else if (spec.has(field)) {
                json.set(
                        field.name(),
                        switch (field.kind()) {
                            case ACTION -> action(spec.get(Fields.ACTION));
                            case ACTIONS -> array(spec.get(Fields.ACTIONS), DocumentWriter::action);
                            default -> FieldCodec.write(field, spec.get(field));
                        });
            }
        }
        return json;
    }

    private static ObjectNode complete(ObjectNode json, Spec<?> spec) {
        return Extras.addTo(addFields(json, spec), spec.extras());
    }

    private static void setUnlessEmpty(ObjectNode object, String name, JsonNode container) {
        if (!container.isEmpty()) {
            object.set(name, container);
        }
    }
}
