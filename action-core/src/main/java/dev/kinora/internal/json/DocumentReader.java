package dev.kinora.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.DerivedValues;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.GameSettings;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.Motions;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.ParameterValue;
import dev.kinora.internal.spec.Values;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads documents, action JSON and bare actions. Only a file that is not JSON, or not Kinora's, is refused: any other
 * fault is kept in the result, so that the checker can name it and saving loses nothing.
 */
public final class DocumentReader {
    /** The most nodes in one document. */
    public static final int MAX_NODES = 50_000;

    private DocumentReader() {}

    /** Reads a document or action JSON. */
    public static Document read(byte[] text) throws UnreadableFileException {
        return document(JsonText.parse(text), text);
    }

    /** Reads one bare action with the values of the parameters that it declares, or gives nothing if the text is JSON of another sort. */
    public static Optional<ActionSpec> readAction(byte[] text) throws UnreadableFileException {
        return bareAction(JsonText.parse(text));
    }

    /** A bare action, and the motions that came with it. */
    public record CopiedAction(ActionSpec action, List<MotionSpec> motions) {}

    /** Like {@link #readAction}, for what {@link DocumentWriter#write(ActionSpec, Motions)} wrote. */
    public static Optional<CopiedAction> readCopied(byte[] text) throws UnreadableFileException {
        JsonNode root = JsonText.parse(text);
        if (!isBareAction(root)) {
            return Optional.empty();
        }
        List<MotionSpec> motions = new ObjectReader(root)
                .objects(Members.MOTIONS, motion -> motion(motion, false))
                .orElse(List.of());
        if (!motions.isEmpty()) {
            ((ObjectNode) root).remove(Members.MOTIONS);
        }
        return bareAction(root).map(action -> new CopiedAction(action, motions));
    }

    private static Optional<ActionSpec> bareAction(JsonNode root) {
        if (!isBareAction(root)) {
            return Optional.empty();
        }
        Map<String, ParameterValue> parameters = parameters(new ObjectReader(root));
        if (!parameters.isEmpty()) {
            ((ObjectNode) root).remove(Members.PARAMETERS);
        }
        return Optional.of(DerivedValues.withoutNodes(StageSpec.DEFAULT.size()).resolve(action(root, parameters), ""));
    }

    private static boolean isBareAction(JsonNode root) {
        return root.has(Members.TYPE) && !root.has(Members.VERSION);
    }

    private static Document document(JsonNode root, byte[] text) throws UnreadableFileException {
        checkVersion(root, text);
        int nodes = count(root.path(Members.NODES));
        if (nodes > MAX_NODES) {
            throw new UnreadableFileException(
                    "too-large", lineOf(Members.NODES, text), "too-many-nodes", nodes, MAX_NODES);
        }
        return document(root);
    }

    private static int count(JsonNode nodes) {
        return nodes.valueStream()
                .mapToInt(node -> 1 + count(node.path(Members.CHILDREN)))
                .sum();
    }

    private static int lineOf(String member, byte[] text) {
        return SourceLines.of(text, List.of("/" + member)).lineOf("/" + member);
    }

    static Document document(JsonNode root) {
        ObjectReader object = new ObjectReader(root);
        object.member(Members.VERSION, version -> version);
        GameSettings.FIELDS.forEach(object::field);
        StageSpec stage = object.member(Members.STAGE, DocumentReader::stage).orElse(StageSpec.DEFAULT);
        List<NodeSpec> nodes =
                object.objects(Members.NODES, DocumentReader::node).orElse(List.of());
        Map<String, List<String>> targets = root.has(Members.NODES)
                ? null
                : object.member(Members.TARGETS, DocumentReader::targets).orElse(null);
        Map<String, NodeSpec> rests = targets == null
                ? Map.of()
                : object.member(Members.REST, DocumentReader::rests).orElse(Map.of());
        List<AnimationSpec> animations = object.objects(Members.ANIMATIONS, json -> animation(json, targets != null))
                .orElse(List.of());
        Motions motions = Motions.NONE.with(object.objects(Members.MOTIONS, json -> motion(json, targets != null))
                .orElse(List.of()));
        Values top = object.values();
        GameSettings settings = new GameSettings(new Values(top.byField(), Map.of(), Map.of()));
        return new Document(settings, stage, new NodeTree(nodes), targets, rests, motions, animations, top.extras());
    }

    private static void checkVersion(JsonNode root, byte[] text) throws UnreadableFileException {
        JsonNode version = root.get(Members.VERSION);
        if (version == null) {
            throw new UnreadableFileException(
                    "not-kinora", 1, isBareAction(root) ? "bare-action" : "no-version", Document.FORMAT);
        }
        if (version.isNumber() && version.doubleValue() == Document.FORMAT) {
            return;
        }
        int line = lineOf(Members.VERSION, text);
        if (version.isNumber() && version.doubleValue() > Document.FORMAT) {
            throw new UnreadableFileException("newer-format", line, "newer-version", version.asText(), Document.FORMAT);
        }
        throw new UnreadableFileException(
                "not-kinora", line, "bad-version", Document.FORMAT, JsonLayout.oneLine(version));
    }

    private static StageSpec stage(JsonNode json) throws BadValueException {
        ObjectReader object = new ObjectReader(FieldCodec.object(json, "wanted.object"));
        StageSpec.FIELDS.forEach(object::field);
        return new StageSpec(object.values());
    }

    private static NodeSpec node(JsonNode json) {
        ObjectReader object = new ObjectReader(json);
        NodeFields.ALL.forEach(object::field);
        List<NodeSpec> children =
                object.objects(Members.CHILDREN, DocumentReader::node).orElse(List.of());
        return new NodeSpec(object.values(), children);
    }

    private static Map<String, List<String>> targets(JsonNode json) throws BadValueException {
        String expected = "wanted.targets";
        return byName(json, expected, path -> FieldCodec.list(path, expected, FieldCodec::text));
    }

    private static Map<String, NodeSpec> rests(JsonNode json) throws BadValueException {
        String expected = "wanted.rests";
        Map<String, NodeSpec> rests = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> member :
                FieldCodec.object(json, expected).properties()) {
            JsonNode values = FieldCodec.object(member.getValue(), expected);
            Map<Field<?>, Object> read = new HashMap<>(Map.of(NodeFields.ID, member.getKey()));
            for (Field<?> field : NodeFields.ALL) {
                if (values.has(field.name())) {
                    read.putIfAbsent(field, FieldCodec.read(field, values.get(field.name())));
                }
            }
            rests.put(member.getKey(), new NodeSpec(new Values(read, Map.of(), Map.of()), List.of()));
        }
        return Collections.unmodifiableMap(rests);
    }

    private static <T> Map<String, T> byName(JsonNode json, String expected, FieldCodec.ElementReader<T> element)
            throws BadValueException {
        Map<String, T> members = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> member :
                FieldCodec.object(json, expected).properties()) {
            members.put(member.getKey(), element.read(member.getValue()));
        }
        return Collections.unmodifiableMap(members);
    }

    private static AnimationSpec animation(JsonNode json, boolean exported) {
        ObjectReader object = new ObjectReader(json);
        if (exported) {
            // The start values follow from the tracks, and are written only for loaders in other languages.
            object.member(Members.START, start -> start);
        }
        object.field(Fields.NAME);
        Map<String, ParameterValue> parameters = parameters(object);
        List<Track> tracks = object.objects(Members.TRACKS, track -> track(track, parameters))
                .orElse(List.of());
        return new AnimationSpec(object.values(), parameters, tracks);
    }

    private static MotionSpec motion(JsonNode json, boolean exported) {
        ObjectReader object = new ObjectReader(json);
        if (exported) {
            // As those of an animation, its start values follow from its action.
            object.member(Members.START, start -> start);
        }
        object.field(Fields.NAME);
        Map<String, ParameterValue> parameters = parameters(object);
        child(object, parameters);
        return new MotionSpec(object.values(), parameters);
    }

    private static Map<String, ParameterValue> parameters(ObjectReader object) {
        return object.member(
                        Members.PARAMETERS, value -> byName(value, "wanted.parameters", FieldCodec::parameterValue))
                .orElse(Map.of());
    }

    private static Track track(JsonNode json, Map<String, ParameterValue> parameters) {
        ObjectReader object = new ObjectReader(json);
        object.field(Fields.TARGET);
        object.field(Fields.TAG);
        child(object, parameters);
        return Track.of(object.values());
    }

    private static void child(ObjectReader object, Map<String, ParameterValue> parameters) {
        object.member(Fields.ACTION.name(), json -> action(FieldCodec.object(json, "wanted.action"), parameters))
                .ifPresent(action -> object.put(Fields.ACTION, action));
    }

    private static ActionSpec action(JsonNode json, Map<String, ParameterValue> parameters) {
        ObjectReader object = new ObjectReader(json);
        String name = object.member(Members.TYPE, FieldCodec::text).orElse("");
        ActionType type = Catalog.named(name).orElseGet(() -> ActionType.unknown(name));
        for (Field<?> field :
                type.fieldsWithCurve(json.path(Fields.CURVE.name()).asText())) {
            switch (field.kind()) {
                case ACTION -> child(object, parameters);
                case ACTIONS ->
                    object.objects(field.name(), child -> action(child, parameters))
                            .ifPresent(children -> object.put(Fields.ACTIONS, children));
                default -> object.fieldOrDerived(field, parameters);
            }
        }
        if (type.equals(Catalog.MOTION)) {
            object.arguments(parameters);
        }
        return ActionSpec.of(type, object.values());
    }
}
