package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The methods and functions of lists: Lua's tables, JavaScript's arrays, C++'s vectors and the engine's arrays. */
public record ListCalls(ReaderState state, Evaluation evaluator, ListEdits edits) {
    /** The names of the methods that do each thing. */
    private static final Map<String, String> METHODS = Synonyms.of(
            "push pushBack push_back emplace_back addObject addControlPoint addSpriteFrame addSpriteFrameWithFile addSpriteFrameWithFileName",
            "addObjectsFromArray",
            "unshift push_front",
            "insert",
            "insertObject insertControlPoint",
            "pop popBack pop_back removeLastObject",
            "shift pop_front",
            "erase removeObjectAtIndex removeControlPointAtIndex",
            "eraseObject removeObject",
            "clear removeAllObjects",
            "splice",
            "replace replaceObjectAtIndex",
            "setObject replaceControlPoint",
            "swap exchangeObjectAtIndex",
            "reverse reverseObjects reverseInline",
            "slice clone copy",
            "concat",
            "size count",
            "at objectAtIndex getObjectAtIndex getControlPointAtIndex",
            "front",
            "back lastObject getLastObject",
            "sort fill copyWithin assign resize emplace fastRemoveObject fastRemoveObjectAtIndex exchangeObject removeObjectsInArray");

    /** The functions of {@code std} that change the items between two iterators. */
    private static final Pattern ALGORITHMS =
            Pattern.compile("\\w*(?:shuffle|sort|rotate|fill|remove|replace|unique|swap|transform)\\w*");

    public Optional<Value> call(EvaluatedCall call) {
        if (!(call.owner() instanceof TableValue list)) {
            return function(call);
        }
        String method = METHODS.get(call.name());
        boolean hasMethods = list.isEngines || state.language() != SourceLanguage.LUA;
        return method == null || !hasMethods || list.fields.containsKey(call.name()) || GeometryValues.isPoint(list)
                ? Optional.empty()
                : Optional.of(method(method, list, call));
    }

    private Value method(String method, TableValue list, EvaluatedCall call) {
        int size = list.items.size();
        Value first = call.argument(0);
        Value second = call.argument(1);
        SyntaxNode at = call.syntax();
        boolean several = state.language() == SourceLanguage.JS && !list.isEngines;
        return switch (method) {
            case "push" ->
                edits.splice(
                        list,
                        size,
                        0,
                        several ? call.arguments() : joins(first) ? added(first, list) : List.of(first),
                        at);
            case "addObjectsFromArray" ->
                first instanceof TableValue
                        ? edits.splice(list, size, 0, added(first, list), at)
                        : edits.lose(list, at);
            case "unshift" -> edits.splice(list, 0, 0, call.arguments(), at);
            case "insert" ->
                call.arguments().size() > 2
                        ? edits.lose(list, at)
                        : edits.splice(list, position(call, 0, size), 0, List.of(second), at);
            case "insertObject" -> edits.splice(list, ListEdits.index(second), 0, List.of(first), at);
            case "pop" -> edits.remove(list, size - 1, at);
            case "shift" -> edits.remove(list, 0, at);
            case "erase" -> {
                int from = position(call, 0, size);
                boolean toIterator = second instanceof UnknownValue;
                yield edits.splice(list, from, toIterator ? position(call, 1, size) - from : 1, List.of(), at);
            }
            case "eraseObject" -> edits.remove(list, list.items.indexOf(first), at);
            case "clear" -> edits.clear(list, at);
            case "splice" -> {
                int from = fromEnd(first, size, 0);
                int count = second instanceof Nil ? size - from : Math.min(ListEdits.index(second), size - from);
                yield edits.splice(
                        list, from, count, call.arguments().stream().skip(2).toList(), at);
            }
            case "replace" -> edits.splice(list, ListEdits.index(first), 1, List.of(second), at);
            case "setObject" -> edits.splice(list, ListEdits.index(second), 1, List.of(first), at);
            case "swap" -> edits.swap(list, ListEdits.index(first), ListEdits.index(second), at);
            // Only a PointArray's reverse() makes a new list.
            case "reverse" -> edits.reverse(list.isEngines && call.name().equals("reverse") ? list.copy() : list, at);
            case "slice" -> edits.slice(list, fromEnd(first, size, 0), fromEnd(second, size, size), at);
            case "concat" -> {
                TableValue joined = list.copy();
                call.arguments().forEach(more -> edits.splice(joined, joined.items.size(), 0, added(more, joined), at));
                yield joined;
            }
            case "size" -> edits.size(list, at);
            case "at" -> edits.item(list, fromEnd(first, size, -1)).orElseGet(() -> state.unknown(at));
            case "front" -> edits.item(list, 0).orElseGet(() -> state.unknown(at));
            case "back" -> edits.item(list, size - 1).orElseGet(() -> state.unknown(at));
            default -> edits.lose(list, at);
        };
    }

    /** The functions that take their list as an argument, as Lua's and the algorithms of C++ do. */
    private Optional<Value> function(EvaluatedCall call) {
        SyntaxNode at = call.syntax();
        if (state.language() == SourceLanguage.CPP
                && (call.name().equals("reverse")
                        || ALGORITHMS.matcher(call.name()).matches())) {
            return at.parts().size() < 3
                    ? Optional.empty()
                    : listOf(at.part(1)).map(list -> {
                        int size = list.items.size();
                        boolean whole = position(call, 0, size) == 0 && position(call, 1, size) == size;
                        return call.name().equals("reverse") && whole ? edits.reverse(list, at) : edits.lose(list, at);
                    });
        }
        if (!(call.argument(0) instanceof TableValue list)
                || !(call.nameBack(1).equals("table")
                        || call.isBare()
                        || call.nameBack(1).equals("Array"))) {
            return Optional.empty();
        }
        int size = list.items.size();
        boolean placed = call.arguments().size() > (call.name().equals("insert") ? 2 : 1);
        int place = call.argument(1) instanceof Num index ? state.place(index) : -1;
        return Optional.ofNullable(
                switch (call.isBare() && !call.name().equals("clone") ? "" : call.name()) {
                    case "insert" ->
                        edits.splice(list, placed ? place : size, 0, List.of(call.argument(placed ? 2 : 1)), at);
                    case "insertto" -> edits.splice(list, size, 0, added(call.argument(1), list), at);
                    case "remove" -> edits.remove(list, placed ? place : size - 1, at);
                    case "removebyvalue" -> edits.remove(list, list.items.indexOf(call.argument(1)), at);
                    case "getn", "maxn" -> edits.size(list, at);
                    case "clone", "from" -> edits.slice(list, 0, size, at);
                    default -> null;
                });
    }

    /** Whether {@code pushBack} is given another vector of actions. */
    private static boolean joins(Value value) {
        return value instanceof TableValue more && !more.isEngines && Value.at(more.items, 0) instanceof ActionObject;
    }

    /** The items that a value adds to a list: its own, if it is a list itself. */
    private static List<Value> added(Value value, TableValue to) {
        if (value instanceof TableValue more && more.fields.isEmpty()) {
            to.inheritDoubts(more);
            return List.copyOf(more.items);
        }
        return List.of(value);
    }

    /** An index as JavaScript takes it, or -1 if it is unknown. */
    private static int fromEnd(Value value, int size, int absent) {
        if (!(value instanceof Num number)) {
            return value instanceof Nil ? absent : -1;
        }
        return (int) Math.max(0, Math.min(size, number.value() < 0 ? size + number.value() : number.value()));
    }

    /** The place that an argument names by an index or an iterator, or -1. */
    private int position(EvaluatedCall call, int argument, int size) {
        if (call.argument(argument) instanceof Num
                || argument + 1 >= call.syntax().parts().size()) {
            return ListEdits.index(call.argument(argument));
        }
        SyntaxNode written = call.syntax().part(argument + 1);
        boolean moves = written.is(Kind.BINARY, "+") || written.is(Kind.BINARY, "-");
        SyntaxNode iterator = moves ? written.part(0) : written;
        int steps = moves ? ListEdits.index(evaluator.valueOf(written.part(1))) : 0;
        String end = iterator.is(Kind.CALL) ? iterator.part(0).text() : "";
        if (steps < 0 || !(end.equals("begin") || end.equals("end"))) {
            return -1;
        }
        return (end.equals("end") ? size : 0) + (written.is(Kind.BINARY, "-") ? -steps : steps);
    }

    /** The list that an iterator runs over. */
    private Optional<TableValue> listOf(SyntaxNode written) {
        SyntaxNode iterator = written.is(Kind.BINARY) ? written.part(0) : written;
        return iterator.is(Kind.CALL)
                        && iterator.part(0).is(Kind.MEMBER)
                        && AssignmentTargets.isAssignable(iterator.part(0))
                        && evaluator.valueOf(iterator.part(0).part(0)) instanceof TableValue list
                ? Optional.of(list)
                : Optional.empty();
    }
}
