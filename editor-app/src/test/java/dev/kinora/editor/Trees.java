package dev.kinora.editor;

import dev.kinora.internal.document.Document;
import dev.kinora.internal.document.Track;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Action trees in short: {@code Sequence(MoveBy(1, [60, 0]), Ease(BackOut, FadeIn(0.5)), 'a label')}. Values come in the
 * order of the type's fields, and {@code $name} is a parameter. {@code A}, {@code B} and {@code C} are a move, a turn and a
 * scale of one second, {@code E} is an event, and {@code _0.5} is a gap.
 */
public final class Trees {
    private static final String NODES = "{'id': 'a', 'kind': 'rect', 'size': [40, 40], 'position': [100, 100]},"
            + "{'id': 'b', 'kind': 'rect', 'size': [40, 40], 'position': [200, 100]},"
            + "{'id': 'c', 'kind': 'label', 'size': [40, 40]},"
            + "{'id': 'p', 'kind': 'progress', 'size': [40, 40], 'percent': 20}";
    private static final Map<String, String> SHORT =
            Map.of("A", "MoveBy(1, [60, 0])", "B", "RotateBy(1, 90)", "C", "ScaleTo(1, 2)", "E", "CallFunc(e)");
    private static final Pattern TOKEN = Pattern.compile("'[^']*'|\\[(?:[^\\[\\]]|\\[[^\\]]*])*]|[()]|[^\\s,()]+");

    private final Deque<String> tokens;

    private Trees(String text) {
        tokens =
                TOKEN.matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayDeque::new));
    }

    /**
     * The rects {@code a} and {@code b}, the label {@code c} and the progress node {@code p}, with tracks such as
     * {@code A; b: B}. A track without a node is one of {@code a}.
     */
    public static Document document(String tracks) {
        return document(NODES, tracks);
    }

    public static Document document(String nodes, String tracks) {
        return TestDocuments.of(
                nodes,
                Arrays.stream(tracks.split(";", -1))
                        .filter(track -> !track.isBlank())
                        .map(track -> (track.contains(":") ? track : "a:" + track).split(":", 2))
                        .map(parts -> TestDocuments.track(parts[0].strip(), new Trees(parts[1]).json()))
                        .toArray(String[]::new));
    }

    public static List<Track> tracks(String tracks) {
        return document(tracks).animations().get(0).tracks();
    }

    public static ActionSpec action(String tree) {
        return tracks(tree).get(0).action();
    }

    private String json() {
        String name = tokens.remove();
        if (SHORT.containsKey(name) || name.startsWith("_")) {
            return new Trees(SHORT.getOrDefault(name, "DelayTime(" + name.substring(1) + ")")).json();
        }
        ActionType type = Catalog.named(name).orElseThrow();
        List<String> members = new ArrayList<>(List.of("'type': '" + name + "'"));
        List<String> values = new ArrayList<>();
        List<String> children = new ArrayList<>();
        if ("(".equals(tokens.peek())) {
            for (tokens.remove(); !tokens.element().equals(")"); ) {
                String next = tokens.element();
                if (next.startsWith("'")) {
                    members.add("'label': " + tokens.remove());
                } else if (next.startsWith("_")
                        || SHORT.containsKey(next)
                        || Catalog.named(next).isPresent()) {
                    children.add(json());
                } else {
                    values.add(tokens.remove());
                }
            }
            tokens.remove();
        }
        List<Field<?>> fields = type.fieldsWithCurve(values.isEmpty() ? "" : values.get(0));
        for (int i = 0; i < values.size(); i++) {
            members.add("'" + fields.get(i).name() + "': " + value(values.get(i)));
        }
        if (!children.isEmpty()) {
            members.add(fields.contains(Fields.ACTIONS) ? "'actions': " + children : "'action': " + children.get(0));
        }
        return "{" + String.join(", ", members) + "}";
    }

    private static String value(String token) {
        if (token.startsWith("$")) {
            return "{'parameter': '" + token.substring(1) + "'}";
        }
        return token.matches("true|false|[-\\d\\[].*") ? token : "'" + token + "'";
    }
}
