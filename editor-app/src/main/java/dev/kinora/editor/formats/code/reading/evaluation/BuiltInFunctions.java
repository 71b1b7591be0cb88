package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.library.ListCalls;
import dev.kinora.editor.formats.code.reading.library.ListEdits;
import dev.kinora.editor.formats.code.reading.library.MathCalls;
import dev.kinora.editor.formats.code.reading.library.NodeGetters;
import dev.kinora.editor.formats.code.reading.library.Places;
import dev.kinora.editor.formats.code.reading.library.RandomCalls;
import dev.kinora.editor.formats.code.reading.library.VectorCalls;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.ScreenValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.editor.formats.code.reading.vocabularies.Vocabularies;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The language and engine functions that are used to compute the arguments of actions. */
final class BuiltInFunctions {
    // The fields of an animation's table.
    static final String DELAY = "setDelayPerUnit";
    static final String LOOPS = "setLoops";
    static final String RESTORE = "setRestoreOriginalFrame";

    private static final Set<String> FRAME_FINDERS =
            Set.of("getSpriteFrameByName", "spriteFrameByName", "getSpriteFrame", "newSpriteFrame", "SpriteFrame");
    private static final Set<String> NAMESPACES = Set.of("cc", "ax", "cocos2d", "axmol", "math");
    private static final Pattern CONVERSION = Pattern.compile("%(?:[0.](\\d))?[dis]");

    final ListEdits lists;
    final Places places;
    final NodeGetters getters;
    final ScreenValues screen;

    private final ReaderState state;
    private final ControlFlow flow;
    private final Predicate<SyntaxNode> runs;
    private final ListCalls listCalls;
    private final VectorCalls vectors;
    private final RandomCalls randoms;

    BuiltInFunctions(ReaderState state, ControlFlow flow, Evaluation evaluator) {
        this.state = state;
        this.flow = flow;
        this.runs = state.source.mentioning(word -> word.equals("runAction") || Vocabularies.runsActions(word));
        this.lists = new ListEdits(state, flow::isUncertain, flow::noteIfUncertain);
        this.places = new Places(state, evaluator, flow::isUncertain, lists);
        this.getters = new NodeGetters(state);
        this.screen = new ScreenValues(state.stage.size());
        this.listCalls = new ListCalls(state, evaluator, lists);
        this.vectors = new VectorCalls(state, places);
        this.randoms = new RandomCalls(state);
    }

    Optional<Value> call(EvaluatedCall call) {
        return listCalls
                .call(call)
                .or(() -> eachItem(call))
                .or(() -> places.call(call))
                .or(() -> vectors.call(call))
                .or(() -> call.owner() instanceof TableValue table ? onAnimation(table, call) : function(call))
                .or(() -> screen.call(call))
                .or(() -> getters.call(call))
                .or(() -> randoms.call(call))
                .or(() -> MathCalls.call(call, () -> excerpt(call)));
    }

    /** JavaScript's {@code forEach} and {@code map}. A function that runs actions is an animation of its own instead. */
    private Optional<Value> eachItem(EvaluatedCall call) {
        if (!(call.name().equals("forEach") || call.name().equals("map"))
                || !(call.owner() instanceof TableValue list)
                || !(call.argument(0) instanceof Value.Closure function)
                || runs.test(function.function())
                || list.items.isEmpty()
                || flow.isUncertain()) {
            return Optional.empty();
        }
        TableValue results = new TableValue();
        results.inheritDoubts(list);
        for (Value item : List.copyOf(list.isSure() ? list.items : TableValue.itemsOf(list))) {
            results.items.add(flow.functions.callInPlace(function, List.of(item, Num.of(results.items.size()), list)));
        }
        return Optional.of(results);
    }

    private Optional<Value> function(EvaluatedCall call) {
        Value first = call.argument(0);
        // Any other object's size() or color() makes nothing.
        boolean free = call.owner() instanceof Value.Nil || NAMESPACES.contains(call.nameBack(1));
        return Optional.ofNullable(
                        switch (call.name()) {
                            case "c_str", "getCString", "toString" ->
                                call.owner() instanceof Text ? call.owner() : null;
                            case "to_string", "tostring" ->
                                Arithmetic.spelled(first)
                                        // C++ writes six decimals after any number that is not whole.
                                        .filter(text -> !(first instanceof Num number)
                                                || number.whole()
                                                || state.language() != SourceLanguage.CPP)
                                        .<Value>map(Text::new)
                                        .orElse(first);
                            case "string", "move", "auto" -> call.arguments().size() == 1 ? first : null;
                            case "clone", "copy" ->
                                call.owner() instanceof UnknownValue original
                                        ? state.unknown(call.syntax()).called(original.name())
                                        : null;
                            case "float", "double", "int" -> Arithmetic.cast(call.name(), first);
                            case "format", "createWithFormat", "formatStr" -> format(call.arguments(), call);
                            case "sprintf", "sprintf_s", "snprintf" -> print(call);

                            case "bezierPath", "ccBezierConfig" -> TableValue.of(call.arguments());
                            case "pointArray", "cast" -> first;
                            case "bind",
                                    "handler",
                                    "CC_CALLBACK_0",
                                    "CC_CALLBACK_1",
                                    "AX_CALLBACK_0",
                                    "AX_CALLBACK_1" -> CallbackNames.bound(call, state);
                            default -> call.name().endsWith("_selector") ? first : null;
                        })
                .or(() -> free ? GeometryValues.call(call.name(), call.arguments()) : Optional.empty())
                .or(() -> collection(call));
    }

    private String excerpt(EvaluatedCall call) {
        return state.source.excerpt(call.syntax());
    }

    private static Optional<Value> onAnimation(TableValue animation, EvaluatedCall call) {
        if (!List.of(DELAY, LOOPS, RESTORE).contains(call.name())) {
            return Optional.empty();
        }
        animation.fields.put(call.name(), call.argument(0));
        return Optional.of(animation);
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
                                ? TableValue.itemsOf(frames)
                                : first instanceof Value.Nil ? List.of() : List.of(Value.Nil.NIL));
                state.limits.spend(animation.items.size(), call.line());
                animation.isEngines = true;
                animation.fields.put(DELAY, call.argument(1));
                animation.fields.put(LOOPS, call.argument(2));
                yield Optional.of(animation);
            }
            case "AnimationFrame" -> {
                TableValue frame = TableValue.of(List.of(first, call.argument(1)));
                frame.isEngines = true;
                yield Optional.of(frame);
            }
            case "Array", "__Array", "PointArray", "Vector", "vector", "array" -> {
                TableValue list = first instanceof TableValue other && !GeometryValues.isPoint(other)
                        ? other.copy()
                        : TableValue.of(call.arguments().stream()
                                .filter(item -> item instanceof ActionObject
                                        || item instanceof Text
                                        || GeometryValues.isPoint(item))
                                .toList());
                state.limits.spend(list.items.size(), call.line());
                list.isEngines = call.className().endsWith("Array") && state.language() != SourceLanguage.JS;
                yield Optional.of(list);
            }
            default -> Optional.empty();
        };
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
