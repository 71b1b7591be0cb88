package dev.kinora.editor.ui.kit;

import dev.kinora.editor.assets.files.AssetPath;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.json.Colors;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Counts;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.spec.Derivation;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeKind;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.RgbDelta;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** How actions are named, coloured and summed up, alike on the timeline, in the palette and in the inspector. */
public final class ActionStyle {
    private static final Texts TEXT = Texts.of(ActionStyle.class);
    private static final Texts ENGLISH = TEXT.in(Locale.ENGLISH);
    private static final ResourceBundle ICONS = ResourceBundle.getBundle("dev.kinora.editor.ui.kit.icons");
    private static final Color STRUCTURE = Color.web("#8b95ab");
    private static final Color EVENT = Color.web("#e5c453");
    private static final Color SOUND = Color.web("#22b8a6");
    private static final Color MOTION = Color.web("#d667e8");
    private static final Color POSITION = Color.web("#4c9aff");
    private static final Color ROTATION = Color.web("#3fc48b");
    private static final Color SCALE = Color.web("#f59a42");
    private static final Color SHAPE = Color.web("#c79a6b");
    private static final Color OPACITY = Color.web("#a684ff");
    private static final Color TINT = Color.web("#f472b6");
    private static final Color VISIBILITY = Color.web("#38c3d8");
    private static final Color PICTURE = Color.web("#9bc53d");

    private ActionStyle() {}

    /** A type in the user's words: {@code Move by}. */
    public static String title(ActionType type) {
        return type.isKnown() ? TEXT.get("action." + type.name()) : TEXT.get("action.unknown", type.name());
    }

    /** The names under which a search finds a known type: its title, its English title and its engine name. */
    public static List<String> searchNames(ActionType type) {
        return List.of(title(type), ENGLISH.get("action." + type.name()), type.name());
    }

    /** The same for a curve, whose engine name may be typed with or without {@code Ease}. */
    public static List<String> curveSearchNames(String name) {
        return List.of(curveTitle(name), curveTitle(name, ENGLISH), name, "Ease" + name);
    }

    /** One sentence on what a type does. */
    public static String description(ActionType type) {
        return type.isKnown() ? TEXT.get("action." + type.name() + ".about") : "";
    }

    /** A field in the user's words: {@code Font size}. */
    public static String title(Field<?> field) {
        return field.isArgument() ? field.parameterName() : TEXT.get("field." + field.name());
    }

    /** A curve in the user's words: {@code Back out}. An unknown name stays as it is. */
    public static String curveTitle(String name) {
        return curveTitle(name, TEXT);
    }

    private static String curveTitle(String name, Texts texts) {
        return CurveType.named(name)
                .map(curve -> curve.direction().isEmpty()
                        ? familyTitle(curve, texts)
                        : texts.get("curve." + curve.direction(), familyTitle(curve, texts)))
                .orElse(name);
    }

    public static String familyTitle(CurveType curve) {
        return familyTitle(curve, TEXT);
    }

    private static String familyTitle(CurveType curve, Texts texts) {
        return texts.get("family." + curve.family());
    }

    /** The colour of the property that a type changes. It reads well as a line or an icon in both themes. */
    public static Color color(ActionType type) {
        if (type.equals(Catalog.PLAY_SOUND)) {
            return SOUND;
        }
        if (type.equals(Catalog.MOTION)) {
            return MOTION;
        }
        boolean firesEvent = type.fields().contains(Fields.NAME);
        return type.writes().map(ActionStyle::color).orElse(firesEvent ? EVENT : STRUCTURE);
    }

    public static Color color(Property property) {
        return switch (property) {
            case POSITION -> POSITION;
            case ROTATION -> ROTATION;
            case SCALE -> SCALE;
            case SKEW, SIZE -> SHAPE;
            case OPACITY -> OPACITY;
            case COLOR -> TINT;
            case VISIBILITY, FLIP_X, FLIP_Y, Z -> VISIBILITY;
            case PICTURE, PROGRESS, TEXT, EMITTING -> PICTURE;
        };
    }

    /** A type's icon code, for {@link Icons}. */
    public static String icon(ActionType type) {
        return Stream.concat(Stream.of(type.name()), type.writes().map(Property::name).stream())
                .filter(ICONS::containsKey)
                .findFirst()
                .map(ICONS::getString)
                .orElse("mdi2h-help-circle-outline");
    }

    public static String icon(NodeKind kind) {
        return ICONS.getString("kind." + kind.fileName());
    }

    public static String title(NodeKind kind) {
        return TEXT.get("kind." + kind.fileName());
    }

    /** A block's caption: its label, or else its type and values, as in {@code Move by 300, 0}. */
    public static String summary(ActionSpec action) {
        if (action.has(Fields.LABEL)) {
            return action.get(Fields.LABEL);
        }
        if (action.has(Fields.CURVE)) {
            return curveTitle(action.get(Fields.CURVE));
        }
        if ((action.is(Catalog.CALL_FUNC) || action.is(Catalog.MOTION))
                && !action.get(Fields.NAME).isEmpty()) {
            return action.get(Fields.NAME);
        }
        if (!action.get(Fields.SOUND).isEmpty()) {
            return AssetPath.of(action.get(Fields.SOUND)).fileName();
        }
        if (action.is(Catalog.SET_TEXT)) {
            return "“" + oneLine(action.get(Fields.TEXT)) + "”";
        }
        if (action.is(Catalog.COUNT_TEXT)) {
            return oneLine(action.get(Fields.PREFIX) + countEnd(action, Fields.FROM) + " → "
                    + countEnd(action, Fields.TO) + action.get(Fields.SUFFIX));
        }
        Optional<Field<?>> main = action.type()
                .endField()
                .or(() -> action.fields().stream()
                        .filter(field -> action.has(field) && !field.equals(Fields.DURATION))
                        .findFirst());
        return (title(action.type()) + " "
                        + main.map(field -> value(action, field)).orElse(""))
                .strip();
    }

    private static String countEnd(ActionSpec count, Field<Float> end) {
        return count.derivation(end)
                .filter(derivation -> derivation.isParameterItself(end))
                .map(Derivation::name)
                .orElseGet(() -> Counts.textAt(count.without(Fields.PREFIX).without(Fields.SUFFIX), end));
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\R", " ");
    }

    private static String value(ActionSpec action, Field<?> field) {
        Object value = action.get(field);
        return action.derivation(field)
                .filter(derivation -> derivation.isParameterItself(field))
                .map(Derivation::name)
                .orElseGet(() -> switch (field.kind()) {
                    case SECONDS, NUMBER -> NumberText.format((Float) value);
                    case INTEGER -> (field.equals(Fields.TIMES) ? "×" : "") + value;
                    case BOOLEAN -> field.equals(Fields.FLIP) ? TEXT.get((Boolean) value ? "on" : "off") : "";
                    case TEXT, NODE, CHOICE, IMAGE, SOUND, CURVE -> (String) value;
                    case PAIR -> NumberText.format((Vec2) value);
                    case NUMBER_OR_PAIR -> numberOrPair((Vec2) value) + (field.equals(Fields.ANGLE) ? "°" : "");
                    case POINTS -> TEXT.get("points", ((List<?>) value).size());
                    case FRAMES -> TEXT.get("pictures", ((List<?>) value).size());
                    case COLOR -> Colors.format((Rgb) value);
                    case COLOR_DELTA -> delta((RgbDelta) value);
                    case BLEND, QUAD, ACTION, ACTIONS -> "";
                });
    }

    private static String numberOrPair(Vec2 pair) {
        return pair.x() == pair.y() ? NumberText.format(pair.x()) : NumberText.format(pair);
    }

    private static String delta(RgbDelta delta) {
        return delta.red() + ", " + delta.green() + ", " + delta.blue();
    }
}
