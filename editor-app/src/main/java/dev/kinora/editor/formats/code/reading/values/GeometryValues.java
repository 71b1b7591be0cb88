package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.json.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Points, sizes, colours and rectangles, in all the ways that code spells them. */
public final class GeometryValues {
    /** The size of a usual screen, by which guesses are judged. */
    public static final Vec2 SCREEN = StageSpec.DEFAULT.size();

    public static final float NODE_SIDE = 80;

    private static final Set<String> CONSTRUCTORS = Set.of(
            "vec2",
            "vec3",
            "point",
            "ccpoint",
            "ccp",
            "ccpointmake",
            "p",
            "v2",
            "v3",
            "size",
            "ccsize",
            "ccsizemake",
            "color3b",
            "color4b",
            "cccolor3b",
            "ccc3",
            "ccc4",
            "c3b",
            "c4b",
            "color",
            "rect",
            "ccrect",
            "ccrectmake");

    private static final List<List<String>> PART_NAMES =
            List.of(List.of("x", "width", "r"), List.of("y", "height", "g"), List.of("z", "b"), List.of("w", "a"));
    private static final Map<String, Integer> COLORS = Map.of(
            "WHITE", 0xffffff, "BLACK", 0, "RED", 0xff0000, "GREEN", 0x00ff00, "BLUE", 0x0000ff, "YELLOW", 0xffff00,
            "MAGENTA", 0xff00ff, "ORANGE", 0xff7f00, "GRAY", 0xa6a6a6);
    private static final Pattern NAMED_COLOR =
            Pattern.compile("(?:(?:Color[34]B|[cC]olor)\\.|\\bcc|COLOR_)([A-Z]{3,7})$");
    private static final Pattern ANCHOR = Pattern.compile("(?:Vec2|Point)\\.ANCHOR_(?:MIDDLE|TOP|BOTTOM)(?:_[A-Z]+)?$");
    private static final Pattern ZERO =
            Pattern.compile("(?:(?:Vec[23]|Point|Size|Rect)\\.ZERO|CC(?:Point|Size|Rect)Zero)$");
    private static final List<Map.Entry<Pattern, Vec2>> UNITS = List.of(
            Map.entry(Pattern.compile("(?:Vec[23]|Point)\\.ONE$"), new Vec2(1, 1)),
            Map.entry(Pattern.compile("(?:Vec[23]|Point)\\.(?:UNIT_X|RIGHT)$"), new Vec2(1, 0)),
            Map.entry(Pattern.compile("(?:Vec[23]|Point)\\.(?:UNIT_Y|UP)$"), new Vec2(0, 1)));
    private static final Pattern OF_A_NODE = Pattern.compile(
            "(?i)contentSize|boundingBox|node$|(?:player|hero|tile|cell|block|card|item|sprite)_?size$");

    private GeometryValues() {}

    /** The value of a call, if it is one that makes a point. */
    public static Optional<Value> call(String function, List<Value> arguments) {
        if (!isConstructor(function) || arguments.size() > PART_NAMES.size()) {
            return Optional.empty();
        }
        if (arguments.size() == 1) {
            Value other = arguments.get(0);
            return Optional.of(other instanceof Parts parts ? parts.copy() : isPoint(other) ? of(other, 2) : other);
        }
        return Optional.of(Parts.of(arguments));
    }

    /** Whether a value surely is a point or a size, which a script may also write as a table. */
    public static boolean isPoint(Value value) {
        return value instanceof Parts
                || (value instanceof TableValue table
                        && PART_NAMES.get(0).stream().limit(2).anyMatch(table.fields::containsKey));
    }

    public static boolean isConstructor(String name) {
        return CONSTRUCTORS.contains(name.toLowerCase(Locale.ROOT));
    }

    /** The value of one of the engine's constants, or else the path itself. */
    public static Value constant(UnknownValue path) {
        if (path.name().equals(path.name().toLowerCase(Locale.ROOT))) {
            return path;
        }
        if (ZERO.matcher(path.source()).find()) {
            return Parts.of(0, 0);
        }
        for (Map.Entry<Pattern, Vec2> unit : UNITS) {
            if (unit.getKey().matcher(path.source()).find()) {
                Vec2 at = unit.getValue();
                return path.source().contains("Vec3")
                        ? Parts.of(at.x(), at.y(), at.x() * at.y())
                        : Parts.of(at.x(), at.y());
            }
        }
        Matcher anchor = ANCHOR.matcher(path.source());
        if (anchor.find()) {
            return cornerNamed(anchor.group());
        }
        Matcher color = NAMED_COLOR.matcher(path.source());
        Integer packed = color.find() ? COLORS.get(color.group(1)) : null;
        return packed == null ? path : Parts.of(packed >> 16, (packed >> 8) & 0xff, packed & 0xff);
    }

    /** The shares of a box's size for a name such as {@code LEFT_TOP}. A side that it does not name is the middle. */
    public static Parts cornerNamed(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        return Parts.of(
                upper.contains("LEFT") ? 0 : upper.contains("RIGHT") ? 1 : 0.5,
                upper.contains("BOTTOM") ? 0 : upper.contains("TOP") ? 1 : 0.5);
    }

    /** A member of something unknown, with a guess if it is a measure of the screen or of a node. */
    public static UnknownValue member(UnknownValue owner, String name, Vec2 screen) {
        UnknownValue member = owner.member(name);

        return switch (name) {
            case "width" -> member.guessing(OF_A_NODE.matcher(owner.source()).find() ? NODE_SIDE : screen.x());
            case "height" -> member.guessing(OF_A_NODE.matcher(owner.source()).find() ? NODE_SIDE : screen.y());
            case "x", "y" -> owner.source().toLowerCase(Locale.ROOT).contains("origin") ? member.guessing(0) : member;
            default -> member;
        };
    }

    /** Which part a member's name means, or -1. */
    public static int indexOf(String member) {
        for (int index = 0; index < PART_NAMES.size(); index++) {
            if (PART_NAMES.get(index).contains(member)) {
                return index;
            }
        }
        return -1;
    }

    /** Any value as {@code count} numbers. Those that it does not give are unknown. */
    public static Parts of(Value value, int count) {
        return new Parts(
                IntStream.range(0, count).mapToObj(index -> part(value, index)).toList());
    }

    private static Value part(Value value, int index) {
        if (value instanceof Parts parts) {
            return parts.get(index);
        }
        if (value instanceof TableValue table) {
            return scalar(PART_NAMES.get(index).stream()
                    .filter(table.fields::containsKey)
                    .findFirst()
                    .map(table::field)
                    .orElse(
                            table.items.isEmpty() && table.fields.isEmpty()
                                    ? Num.of(0)
                                    : Value.at(table.items, index)));
        }
        LinearValue linear = value instanceof UnknownValue scaled ? scaled.linear() : null;
        if (linear != null
                && linear.plus() == 0
                && linear.source() != null
                && linear.source().derivation() == null) {
            // As in "home * 2", where nothing said that home is a point.
            return Arithmetic.apply(
                    "*", part(linear.source().value(), index), Num.of(linear.times()), () -> describe(value));
        }
        return member(
                value instanceof UnknownValue unknown ? unknown : UnknownValue.of(describe(value)),
                PART_NAMES.get(index).get(0),
                SCREEN);
    }

    public static Value scalar(Value value) {
        return value.isScalar() ? value : UnknownValue.of(describe(value));
    }

    /** A value in a few words, for a note. */
    public static String describe(Value value) {
        if (value instanceof Parts parts) {
            List<String> sources =
                    parts.values().stream().map(GeometryValues::describe).toList();
            String first = sources.isEmpty() ? "" : sources.get(0);
            String whole = first.endsWith(".x") ? first.substring(0, first.length() - 2) : first;
            boolean oneSource = sources.equals(List.of(whole + ".x", whole + ".y"))
                    || (parts.get(0) instanceof UnknownValue unknown
                            && !unknown.isPath()
                            && sources.equals(List.of(first, first)));
            return oneSource ? whole : "(" + String.join(", ", sources) + ")";
        }
        if (value instanceof Num number) {
            return Numbers.shortest((float) number.value());
        }
        if (value instanceof Value.Flag flag) {
            return String.valueOf(flag.value());
        }
        if (value instanceof Value.Text text) {
            return '"' + text.value() + '"';
        }
        if (value instanceof NodeObject nodeObject) {
            return nodeObject.asUnknown().source();
        }
        return value instanceof UnknownValue unknown ? unknown.source() : "…";
    }
}
