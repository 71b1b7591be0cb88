package dev.kinora.editor.formats.code.reading.actions;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.engine.Rgb;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.json.Numbers;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.Field;
import dev.kinora.internal.spec.FieldKind;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.Quad;
import dev.kinora.internal.spec.RgbDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives the arguments of one call to the fields of an action, by each field's kind. Surplus ones are ignored. */
final class ActionArguments {
    private static final List<Field<Vec2>> BEZIER = List.of(Fields.CONTROL1, Fields.CONTROL2, Fields.END);
    private static final List<String> BEZIER_MEMBERS = List.of("controlPoint_1", "controlPoint_2", "endPosition");
    private static final List<Vec2> SOME_PATH = List.of(new Vec2(200, 200), new Vec2(480, 440), new Vec2(760, 200));

    private final ReaderState state;
    private final ActionObjects actions;
    private final EvaluatedCall call;
    private final int line;
    private final EndlessLoops loops;
    private int next;

    ActionArguments(ReaderState state, ActionObjects actions, EvaluatedCall call) {
        this.state = state;
        this.actions = actions;
        this.call = call;
        this.line = call.line();
        this.loops = new EndlessLoops(state, line);
    }

    ActionSpec fill(ActionSpec blank, List<Field<?>> fields) {
        ActionSpec spec = blank;
        boolean endless = false;
        for (int index = 0; index < fields.size(); index++) {
            Field<?> field = fields.get(index);
            if (!spec.is(blank.type())) {
                // A loop has given way to the endless action that it holds.
                return spec;
            }
            if (field.equals(Fields.CONTROL1)) {
                return bezier(spec, take());
            }
            if (call.argument(next) instanceof Nil && !field.isRequired()) {
                next++;
            } else if ((field.equals(Fields.LOOPS) || blank.is(Catalog.REPEAT))
                    && field.kind() == FieldKind.INTEGER
                    && EndlessLoops.isEndless(call.argument(next))) {
                endless = true;
                next++;
            } else if (field.kind() == FieldKind.FRAMES
                    && !new FrameAnimations(state).areFrames(call.argument(next), line)) {
                return actions.placeholder(state.unknown(call.syntax()).called("Animate"), line);
            } else {
                spec = read(spec, field, fields.size() - index - 1);
            }
        }
        if (spec.hasEmptyList() || spec.hasFoldedCurve() || spec.stopsByNoTag()) {
            return actions.placeholder(
                    state.unknown(call.syntax()).called(blank.type().name()), line);
        }
        return endless ? loops.forever(spec) : spec;
    }

    private Value take() {
        return call.argument(next++);
    }

    private ActionSpec read(ActionSpec spec, Field<?> field, int fieldsLeft) {
        return switch (field.kind()) {
            case SECONDS, NUMBER, INTEGER -> number(spec, field, take());
            case PAIR -> {
                boolean mayBeApart = field.equals(Fields.SKEW)
                        || (state.language() == SourceLanguage.JS && hasSpare(fieldsLeft + 1));
                yield pair(spec, field, numbers(2, mayBeApart));
            }
            case NUMBER_OR_PAIR -> numberOrPair(spec, field);
            case BOOLEAN -> with(spec, field, flag(take(), field));
            case BLEND -> throw new IllegalArgumentException("no action has a blend");
            case TEXT, CHOICE, IMAGE, SOUND, CURVE -> {
                Value name = take();
                yield with(spec, field, name instanceof Value.Text text ? text.value() : GeometryValues.describe(name));
            }
            case POINTS -> with(spec, field, points(take(), spec));
            case QUAD -> {
                float[] four = fixed(numbers(4, hasSpare(1)), field, 0);
                yield with(spec, field, new Quad(four[0], four[1], four[2], four[3]));
            }
            case COLOR -> {
                float[] rgb = fixed(numbers(3, hasSpare(2)), field, 128);
                yield with(spec, field, new Rgb(toByte(rgb[0]), toByte(rgb[1]), toByte(rgb[2])));
            }
            case COLOR_DELTA -> {
                float[] rgb = fixed(numbers(3, hasSpare(2)), field, -64);
                yield with(spec, field, new RgbDelta((short) rgb[0], (short) rgb[1], (short) rgb[2]));
            }
            case NODE -> with(spec, field, state.nodeObjects.of(take(), line).key);
            case FRAMES -> with(spec, field, new FrameAnimations(state).frames(take(), line));
            case ACTION -> loops.holding(spec, actions.part(take(), line));
            case ACTIONS -> loops.group(ActionSpec.of(spec.type(), spec.values()), members());
        };
    }

    private static <T> ActionSpec with(ActionSpec spec, Field<T> field, Object value) {
        return spec.with(field, field.cast(value));
    }

    /** Whether more arguments are left than that many. */
    private boolean hasSpare(int needed) {
        return !(call.argument(next + needed) instanceof Nil);
    }

    /** Reads {@code count} numbers: written out, or as one point, colour or rectangle. */
    private Parts numbers(int count, boolean mayBeApart) {
        Value first = call.argument(next);
        boolean apart = first instanceof Num
                || (first instanceof UnknownValue
                        && mayBeApart
                        && call.argument(next + 1).isScalar());
        if (!apart) {
            return state.variables.pointOf(take(), count, call.syntax().from());
        }
        return Parts.of(Stream.generate(this::take).limit(count).toList());
    }

    private ActionSpec number(ActionSpec spec, Field<?> field, Value value) {
        return new DerivedArguments(state)
                .bind(spec, field, value, value, line)
                .orElseGet(() -> plainNumber(spec, field, value));
    }

    private ActionSpec plainNumber(ActionSpec spec, Field<?> field, Value value) {
        if (!(value instanceof Num number) || (field.equals(Fields.DELAY) && number.value() <= 0)) {
            UnknownValue unknown =
                    value instanceof UnknownValue given ? given : UnknownValue.of(state.source.excerpt(call.syntax()));
            return field.equals(Fields.TAG)
                    ? with(spec, field, (int) fixed(new Parts(List.of(unknown)), field, 1)[0])
                    : state.parameters.bind(spec, field, unknown, line);
        }
        double given = field.kind() == FieldKind.INTEGER ? (int) number.value() : number.value();
        double kept = field.equals(Fields.OPACITY) && state.language() != SourceLanguage.JS
                ? toByte((float) given)
                : Math.max(field.min(), Math.min(field.max(), given));
        if (kept != given) {
            state.notes.add(
                    line, "out-of-range", field.name(), GeometryValues.describe(value), Numbers.shortest((float) kept));
        }
        return switch (field.kind()) {
            case INTEGER -> with(spec, field, (int) kept);
            case NUMBER_OR_PAIR -> with(spec, field, new Vec2((float) kept, (float) kept));
            default -> with(spec, field, (float) kept);
        };
    }

    private static int toByte(float value) {
        return (int) value & 0xff;
    }

    private ActionSpec pair(ActionSpec spec, Field<?> field, Parts pair) {
        return pair.get(0) instanceof Num x && pair.get(1) instanceof Num y
                ? with(spec, field, new Vec2((float) x.value(), (float) y.value()))
                : new DerivedArguments(state)
                        .bind(spec, field, pair.get(0), pair.get(1), line)
                        .orElseGet(() -> state.parameters.bind(spec, field, pair, line));
    }

    private ActionSpec numberOrPair(ActionSpec spec, Field<?> field) {
        Value first = call.argument(next);
        if (first instanceof Parts || first instanceof TableValue) {
            Parts parts = GeometryValues.of(take(), 3);
            if (!field.equals(Fields.ANGLE)) {
                return pair(spec, field, GeometryValues.of(parts, 2));
            }
            state.notes.add(line, "three-dimensions");
            return number(spec, field, parts.get(2));
        }
        Value second = call.argument(next + 1);
        return second.isScalar() && !second.equals(first)
                ? pair(spec, field, numbers(2, true))
                : number(spec, field, take());
    }

    private ActionSpec bezier(ActionSpec blank, Value path) {
        ActionSpec spec = blank;
        for (int index = 0; index < BEZIER.size(); index++) {
            String member = BEZIER_MEMBERS.get(index);
            Value point;
            if (path instanceof TableValue table) {
                point = table.fields.getOrDefault(member, Value.at(TableValue.itemsOf(table), index));
            } else {
                UnknownValue unknown = Arithmetic.asGuess(path).member(member);
                point = state.variables
                        .read(unknown.source(), call.syntax().from())
                        .orElse(unknown);
            }
            spec = pair(spec, BEZIER.get(index), GeometryValues.of(point, 2));
        }
        return spec;
    }

    private boolean flag(Value value, Field<?> field) {
        Optional<Boolean> holds = Arithmetic.truth(value, state.language());
        if (holds.isEmpty()) {
            state.notes.add(line, "fixed-stand-in", GeometryValues.describe(value), field.name());
        }
        return holds.orElse(true);
    }

    /** The numbers of a field that no parameter can stand for. */
    private float[] fixed(Parts parts, Field<?> field, float usual) {
        float[] numbers = new float[parts.values().size()];
        for (int index = 0; index < numbers.length; index++) {
            UnknownValue guess = Arithmetic.asGuess(parts.get(index));
            float number = (float) (guess.offset() + guess.factor() * usual);
            numbers[index] = Float.isFinite(number) ? number : usual;
        }
        if (parts.values().stream().anyMatch(UnknownValue.class::isInstance)) {
            state.notes.add(line, "fixed-stand-in", GeometryValues.describe(parts), field.name());
        }
        return numbers;
    }

    private List<Vec2> points(Value list, ActionSpec spec) {
        if (!(list instanceof TableValue table) || table.items.size() < (state.comments.isExported() ? 1 : 2)) {
            state.notes.add(line, "fixed-stand-in", GeometryValues.describe(list), Fields.POINTS.name());
            Vec2 origin = spec.type().isRelative() ? SOME_PATH.get(0) : Vec2.ZERO;
            return SOME_PATH.stream().map(point -> point.minus(origin)).toList();
        }
        state.limits.spend(table.items.size(), line);
        List<Vec2> points = new ArrayList<>();
        for (Value item : TableValue.itemsOf(table)) {
            float[] point = fixed(GeometryValues.of(item, 2), Fields.POINTS, 100f * (points.size() + 1));
            points.add(new Vec2(point[0], point[1]));
        }
        return List.copyOf(points);
    }

    /** The actions of a group, in a list or not, up to the terminator. */
    private List<ActionSpec> members() {
        List<Value> members = new ArrayList<>();
        for (Value argument : call.arguments()) {
            boolean ends = argument instanceof Nil || (argument instanceof Num zero && zero.value() == 0);
            if (ends && state.language() == SourceLanguage.CPP) {
                break;
            }
            state.limits.spend(TableValue.itemsOf(argument).size(), line);
            TableValue.itemsOf(argument).stream()
                    .filter(member -> !(member instanceof Nil) && !member.isSelf())
                    .forEach(members::add);
        }
        return members.stream().map(member -> actions.part(member, line)).toList();
    }
}
