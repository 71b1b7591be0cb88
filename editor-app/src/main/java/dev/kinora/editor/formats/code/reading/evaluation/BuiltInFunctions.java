package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.actions.ActionWords;
import dev.kinora.editor.formats.code.reading.actions.FrameAnimations;
import dev.kinora.editor.formats.code.reading.branches.CurrentPath;
import dev.kinora.editor.formats.code.reading.callbacks.CallbackNames;
import dev.kinora.editor.formats.code.reading.library.AssignmentTargets;
import dev.kinora.editor.formats.code.reading.library.ListCalls;
import dev.kinora.editor.formats.code.reading.library.ListEdits;
import dev.kinora.editor.formats.code.reading.library.MathCalls;
import dev.kinora.editor.formats.code.reading.library.RandomCalls;
import dev.kinora.editor.formats.code.reading.library.TextCalls;
import dev.kinora.editor.formats.code.reading.library.VectorCalls;
import dev.kinora.editor.formats.code.reading.nodes.NodeGetters;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.ScreenValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The language and engine functions that are used to compute the arguments of actions. */
final class BuiltInFunctions {
    private static final Set<String> LIST_CLASSES =
            Set.of("Array", "__Array", "PointArray", "Vector", "vector", "array");

    final ListEdits lists;
    final AssignmentTargets targets;
    final NodeGetters getters;
    final ScreenValues screen;

    private final ReaderState state;
    private final CurrentPath path;
    private final UserFunctions functions;
    private final Predicate<SyntaxNode> runs;
    private final ListCalls listCalls;
    private final VectorCalls vectors;
    private final RandomCalls randoms;

    BuiltInFunctions(ReaderState state, CurrentPath path, UserFunctions functions, Evaluation evaluator) {
        this.state = state;
        this.path = path;
        this.functions = functions;
        this.runs = state.source.mentioning(ActionWords::runs);
        this.lists = new ListEdits(state, path);
        this.targets = new AssignmentTargets(state, evaluator, path, lists);
        this.getters = new NodeGetters(state);
        this.screen = new ScreenValues(state.stage.size());
        this.listCalls = new ListCalls(state, evaluator, lists);
        this.vectors = new VectorCalls(state, targets);
        this.randoms = new RandomCalls(state);
    }

    Optional<Value> call(EvaluatedCall call) {
        return listCalls
                .call(call)
                .or(() -> eachItem(call))
                .or(() -> targets.call(call))
                .or(() -> vectors.call(call))
                .or(() -> call.owner() instanceof TableValue ? Optional.empty() : function(call))
                .or(() -> new FrameAnimations(state).call(call))
                .or(() -> screen.call(call))
                .or(() -> getters.call(call))
                .or(() -> randoms.call(call))
                .or(() -> MathCalls.call(call, () -> state.source.excerpt(call.syntax())));
    }

    /** JavaScript's {@code forEach} and {@code map}. A function that runs actions is an animation of its own instead. */
    private Optional<Value> eachItem(EvaluatedCall call) {
        if (!(call.name().equals("forEach") || call.name().equals("map"))
                || !(call.owner() instanceof TableValue list)
                || !(call.argument(0) instanceof Value.Closure function)
                || runs.test(function.function())
                || list.items.isEmpty()
                || path.isUncertain()) {
            return Optional.empty();
        }
        TableValue results = new TableValue();
        results.inheritDoubts(list);
        for (Value item : List.copyOf(list.isSure() ? list.items : TableValue.itemsOf(list))) {
            results.items.add(functions.callInPlace(function, List.of(item, Num.of(results.items.size()), list)));
        }
        return Optional.of(results);
    }

    private Optional<Value> function(EvaluatedCall call) {
        Value first = call.argument(0);
        // Any other object's size() or color() makes nothing.
        boolean free = call.owner() instanceof Value.Nil
                || CodeNames.ENGINE_NAMESPACES.contains(call.nameBack(1))
                || call.nameBack(1).equals("math");
        return Optional.ofNullable(
                        switch (call.name()) {
                            case "string", "move", "auto" -> call.arguments().size() == 1 ? first : null;
                            case "clone", "copy" ->
                                call.owner() instanceof UnknownValue original
                                        ? state.unknown(call.syntax()).called(original.name())
                                        : null;
                            case "float", "double", "int" -> Arithmetic.cast(call.name(), first);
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
                .or(() -> new TextCalls(state).call(call))
                .or(() -> newList(call));
    }

    private Optional<Value> newList(EvaluatedCall call) {
        if (!LIST_CLASSES.contains(call.className())) {
            return Optional.empty();
        }
        TableValue list = call.argument(0) instanceof TableValue other && !GeometryValues.isPoint(other)
                ? other.copy()
                : TableValue.of(call.arguments().stream()
                        .filter(item ->
                                item instanceof ActionObject || item instanceof Text || GeometryValues.isPoint(item))
                        .toList());
        state.limits.spend(list.items.size(), call.line());
        list.isEngines = call.className().endsWith("Array") && state.language() != SourceLanguage.JS;
        return Optional.of(list);
    }
}
