package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The language and engine functions that are used to compute the arguments of actions. */
record BuiltInFunctions(ReaderState state, ControlFlow flow) {
    // The fields of an animation's table.
    static final String DELAY = "setDelayPerUnit";
    static final String LOOPS = "setLoops";
    static final String RESTORE = "setRestoreOriginalFrame";

    private static final Set<String> APPENDERS = Set.of(
            "push",
            "pushBack",
            "push_back",
            "emplace_back",
            "addObject",
            "addControlPoint",
            "addSpriteFrame",
            "addSpriteFrameWithFile",
            "addSpriteFrameWithFileName");
    private static final Set<String> REORDERERS = Set.of(
            "insert",
            "unshift",
            "splice",
            "pop",
            "shift",
            "popBack",
            "pop_back",
            "erase",
            "reverse",
            "remove",
            "sort",
            "insertControlPoint",
            "insertObject",
            "addObjectsFromArray");
    private static final Set<String> FRAME_FINDERS =
            Set.of("getSpriteFrameByName", "spriteFrameByName", "getSpriteFrame", "newSpriteFrame", "SpriteFrame");
    private static final Set<String> MATH_OWNERS = Set.of("", "std", "math", "Math");
    private static final Map<String, DoubleBinaryOperator> MATH = Map.of(
            "abs", (a, b) -> Math.abs(a),
            "sqrt", (a, b) -> Math.sqrt(a),
            "floor", (a, b) -> Math.floor(a),
            "ceil", (a, b) -> Math.ceil(a),
            "sin", (a, b) -> Math.sin(a),
            "cos", (a, b) -> Math.cos(a),
            "min", Math::min,
            "max", Math::max,
            "pow", Math::pow);
    private static final Pattern C_AFFIXES = Pattern.compile("^f(?=abs|m)|f$");
    private static final Pattern RANDOM = Pattern.compile("(?i)random|^rand$");
    private static final Pattern CONVERSION = Pattern.compile("%(?:[0.](\\d))?[dis]");

    Optional<Value> call(EvaluatedCall call) {
        if (call.owner() instanceof TableValue table) {
            return onTable(table, call);
        }
        Value first = call.argument(0);
        boolean free =
                call.owner() instanceof Value.Nil || (call.owner() instanceof UnknownValue owner && !owner.isSelf());
        return Optional.ofNullable(
                        switch (call.name()) {
                            case "c_str", "getCString", "toString" ->
                                call.owner() instanceof Text ? call.owner() : null;
                            case "to_string", "tostring", "string", "move" ->
                                call.arguments().size() == 1 ? first : null;
                            case "float", "double", "int" -> Arithmetic.cast(call.name(), first);
                            case "format", "createWithFormat", "formatStr" -> format(call.arguments(), call);
                            case "sprintf", "sprintf_s", "snprintf" -> print(call);
                            case "insert" -> first instanceof TableValue table ? insert(table, call) : null;
                            case "bezierPath", "ccBezierConfig" -> TableValue.of(call.arguments());
                            case "pointArray", "cast" -> first;
                            case "bind",
                                    "handler",
                                    "CC_CALLBACK_0",
                                    "CC_CALLBACK_1",
                                    "AX_CALLBACK_0",
                                    "AX_CALLBACK_1" -> boundFunction(call);
                            default -> call.name().endsWith("_selector") ? first : null;
                        })
                .or(() -> free
                        ? GeometryValues.call(call.name(), call.arguments(), () -> excerpt(call))
                        : Optional.empty())
                .or(() -> collection(call))
                .or(() -> number(call));
    }

    private String excerpt(EvaluatedCall call) {
        return state.source.excerpt(call.syntax());
    }

    private Value boundFunction(EvaluatedCall call) {
        if (call.name().equals("bind") && state.language() == SourceLanguage.JS) {
            return call.owner();
        }
        return call.argument(call.name().equals("handler") ? 1 : 0);
    }

    private Optional<Value> onTable(TableValue table, EvaluatedCall call) {
        String method = call.name();
        if (APPENDERS.contains(method)) {
            boolean several = method.equals("push");
            for (Value item : several ? call.arguments() : List.of(call.argument(0))) {
                flow.append(table, table.items.size(), item, call.syntax());
            }
        } else if (List.of(DELAY, LOOPS, RESTORE).contains(method)) {
            table.fields.put(method, call.argument(0));
        } else if (method.equals("clear")) {
            table.items.clear();
        } else if (REORDERERS.contains(method) && Value.at(table.items, 0) instanceof ActionObject) {
            state.notes.add(call.line(), "not-followed", method);
        } else if (!method.equals("clone") && !method.equals("copy")) {
            return Optional.empty();
        }
        return Optional.of(table);
    }

    private Value insert(TableValue table, EvaluatedCall call) {
        int place = call.arguments().size() > 2 && call.argument(1) instanceof Num number
                ? Math.max(0, Math.min((int) number.value() - 1, table.items.size()))
                : table.items.size();
        flow.append(table, place, call.argument(call.arguments().size() - 1), call.syntax());
        return Value.Nil.NIL;
    }

    private Optional<Value> collection(EvaluatedCall call) {
        Value first = call.argument(0);
        if ((first instanceof Text || first instanceof UnknownValue)
                && (FRAME_FINDERS.contains(call.name()) || FRAME_FINDERS.contains(call.className()))) {
            return Optional.of(first);
        }
        return switch (call.className()) {
            case "Animation", "newAnimation" -> {
                // An unknown frame list becomes a nil entry, so that it stays unknown when frames are added.
                TableValue animation = TableValue.of(
                        first instanceof TableValue frames
                                ? frames.items
                                : first instanceof Value.Nil ? List.of() : List.of(Value.Nil.NIL));
                state.limits.spend(animation.items.size(), call.line());
                animation.fields.put(DELAY, call.argument(1));
                animation.fields.put(LOOPS, call.argument(2));
                yield Optional.of(animation);
            }
            case "AnimationFrame" -> Optional.of(TableValue.of(List.of(first, call.argument(1))));
            case "Array", "__Array", "PointArray", "Vector", "vector", "array" ->
                Optional.of(
                        first instanceof TableValue
                                ? first
                                : TableValue.of(call.arguments().stream()
                                        .filter(item -> item instanceof ActionObject || item instanceof Text)
                                        .toList()));
            default -> Optional.empty();
        };
    }

    private Optional<Value> number(EvaluatedCall call) {
        String name = call.name().toLowerCase(Locale.ROOT);
        if (RANDOM.matcher(name).find()) {
            UnknownValue random = UnknownValue.of(excerpt(call)).called("random");
            UnknownValue low = Arithmetic.asGuess(call.argument(0));
            UnknownValue high = Arithmetic.asGuess(call.argument(1));
            return Optional.of(
                    switch (call.arguments().size()) {
                        case 0 -> name.equals("rand") ? random : random.guessing(0.5);
                        case 1 -> low.factor() == 0 ? random.guessing((1 + low.offset()) / 2) : random;
                        default ->
                            low.factor() == 0 && high.factor() == 0
                                    ? random.guessing((low.offset() + high.offset()) / 2)
                                    : random;
                    });
        }
        DoubleBinaryOperator function = MATH.get(C_AFFIXES.matcher(name).replaceAll(""));
        if (function == null
                || !MATH_OWNERS.contains(call.nameBack(1))
                || call.arguments().size() > 2
                || !(call.argument(0) instanceof Num a)
                || !(call.argument(call.arguments().size() - 1) instanceof Num b)) {
            return Optional.empty();
        }
        boolean whole = a.whole() && b.whole() && Set.of("abs", "min", "max").contains(name);
        return Optional.of(Arithmetic.number(function.applyAsDouble(a.value(), b.value()), whole, () -> excerpt(call)));
    }

    private Value print(EvaluatedCall call) {
        int pattern = call.argument(1) instanceof Text ? 1 : 2;
        if (call.arguments().size() > pattern && call.syntax().part(1).is(SyntaxNode.Kind.NAME)) {
            Value text =
                    format(call.arguments().subList(pattern, call.arguments().size()), call);
            state.variables.write(
                    call.syntax().part(1).text(), text, call.syntax().from());
        }
        return state.unknown(call.syntax());
    }

    /** As much of {@code printf} as the names of frames need. */
    private Value format(List<Value> arguments, EvaluatedCall call) {
        if (!(Value.at(arguments, 0) instanceof Text pattern)) {
            return state.unknown(call.syntax());
        }
        Matcher conversion = CONVERSION.matcher(pattern.value());
        StringBuilder text = new StringBuilder();
        for (int index = 1; conversion.find(); index++) {
            Optional<String> spelled = Arithmetic.spelled(Value.at(arguments, index));
            if (spelled.isEmpty() || text.length() > Arithmetic.LONGEST_TEXT) {
                return state.unknown(call.syntax());
            }
            int width = conversion.group(1) == null ? 0 : Integer.parseInt(conversion.group(1));
            String padded = "0".repeat(Math.max(0, width - spelled.get().length())) + spelled.get();
            conversion.appendReplacement(text, Matcher.quoteReplacement(padded));
        }
        conversion.appendTail(text);
        return text.length() > Arithmetic.LONGEST_TEXT ? state.unknown(call.syntax()) : new Text(text.toString());
    }
}
