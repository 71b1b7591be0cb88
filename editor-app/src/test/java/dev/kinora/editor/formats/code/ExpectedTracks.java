package dev.kinora.editor.formats.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kinora.easing.Curve;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.AnimationSpec;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.NodeTree;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Counts;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import dev.kinora.internal.spec.Spec;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What the stand-ins for the engine must report for an animation: every field spelled out, and nodes by their numbers. */
final class ExpectedTracks {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final double HEIGHT_TOLERANCE = 1e-5;

    private final NodeTree nodes;

    private ExpectedTracks(NodeTree nodes) {
        this.nodes = nodes;
    }

    static void assertReported(String name, Document document, AnimationSpec animation, String report)
            throws IOException {
        ExpectedTracks expected = new ExpectedTracks(document.nodes());
        JsonNode tracks = JSON.valueToTree(animation.played().tracks().stream()
                .map(track -> expected.fieldsOf(track, track.target()))
                .toList());
        JsonNode wanted = simplified(tracks);
        JsonNode got = simplified(JSON.readTree(report));
        assertThat(got.size()).as("tracks of %s", name).isEqualTo(wanted.size());
        for (int track = 0; track < wanted.size(); track++) {
            assertThat(matches(wanted.get(track), got.get(track), 0))
                    .withFailMessage("%s%nexpected %s%nbut built %s", name, wanted.get(track), got.get(track))
                    .isTrue();
        }
    }

    private Map<String, Object> fieldsOf(Spec<?> spec, String node) {
        Map<String, Object> fields = new HashMap<>();
        String inner = spec.has(Fields.ACTION) && spec.has(Fields.TARGET) ? spec.get(Fields.TARGET) : node;
        for (Field<?> field : spec.fields()) {
            if (!field.equals(Fields.LABEL) && (!field.equals(Fields.TAG) || spec.has(field))) {
                fields.put(field.name(), valueOf(field.kind(), spec.get(field), inner));
            }
        }
        return fields;
    }

    private Object valueOf(FieldKind kind, Object value, String node) {
        if (value instanceof ActionSpec action) {
            return actionOf(action, node);
        } else if (value instanceof List<?> list) {
            return list.stream().map(item -> valueOf(kind, item, node)).toList();
        } else if (value instanceof Vec2 pair) {
            return List.of(pair.x(), pair.y());
        } else if (value instanceof Quad quad) {
            return List.of(quad.a(), quad.b(), quad.c(), quad.d());
        } else if (value instanceof Rgb color) {
            return List.of(color.red(), color.green(), color.blue());
        } else if (value instanceof RgbDelta delta) {
            return List.of(delta.red(), delta.green(), delta.blue());
        } else if (value instanceof FrameSpec frame) {
            return List.of(frame.image(), frame.units());
        }
        return kind == FieldKind.NODE ? nodes.indexOf((String) value) : value;
    }

    private Map<String, Object> actionOf(ActionSpec action, String node) {
        Map<String, Object> fields = fieldsOf(action, node);
        fields.put("type", action.type().name());
        if (action.is(Catalog.ACTION_FLOAT)) {
            fields.put("node", nodes.indexOf(node));
        }
        fields.remove("overshoot");
        if (CurveType.isBeyondEngine(action)) {
            Curve curve = CurveType.curveOf(action);
            fields.keySet().removeAll(List.of("curve", "points", "swings", "damping"));
            fields.put(
                    "heights",
                    IntStream.rangeClosed(-2, 12)
                            .mapToObj(tenth -> curve.apply(tenth / 10f))
                            .toList());
        }
        if (action.is(Catalog.COUNT_TEXT)) {
            fields.keySet().retainAll(List.of("type", "duration"));
            fields.put("texts", textsOf(action));
        }
        return fields;
    }

    /** What a count shows at each tenth of its time, from two before its start to two past its end. */
    private static List<String> textsOf(ActionSpec count) {
        double from = count.get(Fields.FROM);
        return IntStream.rangeClosed(-2, 12)
                .mapToObj(tenth -> Counts.styleOf(count).format(from + (count.get(Fields.TO) - from) * (tenth / 10f)))
                .toList();
    }

    /** Takes out, on both sides, the wrappings by which Lua and JavaScript turn an instant into an interval. */
    private static JsonNode simplified(JsonNode tree) {
        tree.forEach(ExpectedTracks::simplified);
        if (tree instanceof ObjectNode parent && parent.has("action")) {
            String type = parent.path("type").asText();
            while (isWrapping(type, parent.path("action"))) {
                parent.set("action", parent.at("/action/actions/0"));
            }
        }
        return tree;
    }

    private static boolean isWrapping(String parent, JsonNode action) {
        if (!action.path("type").asText().equals("Sequence")) {
            return false;
        }
        JsonNode members = action.get("actions");
        return parent.equals("ReverseTime")
                ? members.size() == 1
                : members.size() == 2
                        && members.at("/1/type").asText().equals("DelayTime")
                        && members.at("/1/duration").asDouble() == 0
                        && !members.get(0).has("duration");
    }

    /** Numbers must be the same floats, but for the heights of a curve, which each language works out for itself. */
    private static boolean matches(JsonNode wanted, JsonNode got, double tolerance) {
        if (wanted.isNumber()) {
            return got.isNumber() && Math.abs(wanted.floatValue() - got.floatValue()) <= tolerance;
        }
        if (wanted.isArray()) {
            return got.isArray()
                    && wanted.size() == got.size()
                    && IntStream.range(0, wanted.size())
                            .allMatch(at -> matches(wanted.get(at), got.get(at), tolerance));
        }
        if (wanted.isObject()) {
            return wanted.size() == got.size()
                    && wanted.properties().stream()
                            .allMatch(member -> matches(
                                    member.getValue(),
                                    got.path(member.getKey()),
                                    member.getKey().equals("heights") ? HEIGHT_TOLERANCE : 0));
        }
        return wanted.equals(got);
    }
}
