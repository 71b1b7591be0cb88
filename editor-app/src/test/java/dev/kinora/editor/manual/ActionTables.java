package dev.kinora.editor.manual;

import static dev.kinora.editor.manual.MarkdownTable.code;
import static dev.kinora.editor.manual.MarkdownTable.listed;

import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.FrameSpec;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.Reversal;
import dev.kinora.internal.spec.RgbDelta;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of actions and curves. A reverse is described by reversing an example and seeing what changed. */
final class ActionTables {
    private static final ResourceBundle WORDS = ResourceBundle.getBundle("dev.kinora.editor.ui.kit.text", Locale.ROOT);

    private final SchemaTables schema;

    ActionTables(SchemaTables schema) {
        this.schema = schema;
    }

    String actions() {
        MarkdownTable table = new MarkdownTable("type", "fields", "what it does", "reverse");
        for (ActionType type : Catalog.ALL) {
            table.row(
                    code(type.name()) + (type.isInstant() ? " (instant)" : ""),
                    fields(type, type.fields().stream()),
                    WORDS.getString("action." + type.name() + ".about"),
                    reverseOf(filled(ActionSpec.of(type))));
        }
        return table.toString();
    }

    String curves() {
        MarkdownTable table = new MarkdownTable("curves", "field", "reverse");
        Map<String, List<CurveType>> families = CurveType.ALL.stream()
                .collect(Collectors.groupingBy(CurveType::family, LinkedHashMap::new, Collectors.toList()));
        for (List<CurveType> family : families.values()) {
            CurveType first = family.get(0);
            table.row(
                    listed(family.stream().map(curve -> code(curve.name()))),
                    fields(Catalog.EASE, first.fields().stream()),
                    reverseOf(first));
        }
        return table.toString();
    }

    private String fields(ActionType type, Stream<Field<?>> fields) {
        return listed(fields.filter(field -> !field.equals(Fields.LABEL))
                .map(field -> schema.withDefault(type.name(), field)));
    }

    private static String reverseOf(CurveType curve) {
        ActionSpec ease = filled(ActionSpec.of(Catalog.EASE).withCurve(curve.name()));
        try {
            ActionSpec reverse = Reversal.of(ease);
            return reverse.get(Fields.CURVE).equals(curve.name())
                    ? changes(ease, reverse, curve.fields().stream())
                    : "In and Out swap";
        } catch (Reversal.RefusedException e) {
            return "none";
        }
    }

    private static String reverseOf(ActionSpec action) {
        try {
            ActionSpec reverse = Reversal.of(action);
            if (reverse.type().equals(action.type())) {
                return changes(action, reverse, action.type().fields().stream());
            }
            return action.has(Fields.ACTION)
                    ? "its `action`"
                    : code(reverse.type().name());
        } catch (Reversal.RefusedException e) {
            return "none";
        }
    }

    private static String changes(ActionSpec action, ActionSpec reverse, Stream<Field<?>> fields) {
        Map<String, List<String>> namesByChange = fields.filter(
                        field -> !action.get(field).equals(reverse.get(field)))
                .collect(Collectors.groupingBy(
                        field -> change(action, field, reverse.get(field)),
                        LinkedHashMap::new,
                        Collectors.mapping(field -> code(field.name()), Collectors.toList())));
        return namesByChange.isEmpty()
                ? "the same"
                : listed(namesByChange.entrySet().stream()
                        .map(change -> String.join(" and ", change.getValue()) + " " + change.getKey()));
    }

    private static String change(ActionSpec action, Field<?> field, Object after) {
        Object before = action.get(field);
        if (before instanceof Boolean
                || (before instanceof Float number && after.equals(-number))
                || (before instanceof Vec2 pair && after.equals(pair.negated()))
                || (before instanceof RgbDelta delta && after.equals(delta.negated()))) {
            return "negated";
        }
        if ((before instanceof Float number && after.equals(1 / number))
                || (before instanceof Vec2 pair && after.equals(new Vec2(1 / pair.x(), 1 / pair.y())))) {
            return "inverted";
        }
        return action.fields().stream().anyMatch(other -> after.equals(action.get(other))) ? "swapped" : "reversed";
    }

    private static ActionSpec filled(ActionSpec action) {
        ActionSpec filled = action;
        for (int place = 0; place < action.fields().size(); place++) {
            Field<?> field = action.fields().get(place);
            filled = action.has(field) ? filled : with(filled, field, place);
        }
        return filled;
    }

    /** The values differ from field to field and have no symmetry, so that every change shows. */
    private static <T> ActionSpec with(ActionSpec action, Field<T> field, int place) {
        Object value = switch (field.kind()) {
            case SECONDS, NUMBER -> 2f + place;
            case PAIR, NUMBER_OR_PAIR -> new Vec2(2 + place * place, 7 + place);
            case POINTS -> List.of(Vec2.ZERO, new Vec2(4, 9), new Vec2(-1, 3));
            case QUAD -> new Quad(0.2f, 0.1f, 0.6f, 0.7f);
            case COLOR_DELTA -> new RgbDelta(1, 2, 3);
            case FRAMES -> List.of(new FrameSpec("a.png", 1), new FrameSpec("b.png", 1));
            case CURVE -> "SineIn";
            case ACTION -> filled(ActionSpec.of(Catalog.MOVE_BY));
            case ACTIONS -> List.of(filled(ActionSpec.of(Catalog.MOVE_BY)));
            default -> field.fallback();
        };
        return action.with(field, field.cast(value));
    }
}
