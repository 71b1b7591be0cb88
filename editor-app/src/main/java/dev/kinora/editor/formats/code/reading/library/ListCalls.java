package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.internal.spec.Reversal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Follows what code does to lists: Lua's tables, JavaScript's arrays, C++'s vectors and the engine's arrays.
 *
 * @param uncertain whether the code that is being read may not run just once
 * @param noteIfUncertain reports that for a line
 */
public record ListCalls(
        ReaderState state, Evaluation evaluator, BooleanSupplier uncertain, IntConsumer noteIfUncertain) {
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

    /** The functions that are known to leave a list as it is. */
    private static final Pattern READERS = Pattern.compile(
            "(?i)i?pairs|next|type|print\\w*|dump|\\w*log|assert|concat|stringify|isArray|retain|release|CC_SAFE_\\w+");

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
                splice(
                        list,
                        size,
                        0,
                        several ? call.arguments() : joins(first) ? added(first, list) : List.of(first),
                        at);
            case "addObjectsFromArray" ->
                first instanceof TableValue ? splice(list, size, 0, added(first, list), at) : lose(list, at);
            case "unshift" -> splice(list, 0, 0, call.arguments(), at);
            case "insert" ->
                splice(
                        list,
                        position(call, 0, size),
                        0,
                        call.arguments().size() > 2 ? range(call, 1) : List.of(second),
                        at);
            case "insertObject" -> splice(list, index(second), 0, List.of(first), at);
            case "pop" -> remove(list, size - 1, at);
            case "shift" -> remove(list, 0, at);
            case "erase" -> {
                int from = position(call, 0, size);
                boolean toIterator = second instanceof UnknownValue;
                yield splice(list, from, toIterator ? position(call, 1, size) - from : 1, List.of(), at);
            }
            case "eraseObject" -> remove(list, list.items.indexOf(first), at);
            case "clear" -> clear(list, at);
            case "splice" -> {
                int from = fromEnd(first, size, 0);
                int count = second instanceof Nil ? size - from : Math.min(index(second), size - from);
                yield splice(
                        list, from, count, call.arguments().stream().skip(2).toList(), at);
            }
            case "replace" -> splice(list, index(first), 1, List.of(second), at);
            case "setObject" -> splice(list, index(second), 1, List.of(first), at);
            case "swap" -> swap(list, index(first), index(second), at);
            // Only a PointArray's reverse() makes a new list.
            case "reverse" -> reverse(list.isEngines && call.name().equals("reverse") ? list.copy() : list, at);
            case "slice" -> slice(list, fromEnd(first, size, 0), fromEnd(second, size, size), at);
            case "concat" -> {
                TableValue joined = list.copy();
                call.arguments().forEach(more -> splice(joined, joined.items.size(), 0, added(more, joined), at));
                yield joined;
            }
            case "size" -> size(list, at);
            case "at" -> item(list, fromEnd(first, size, -1)).orElseGet(() -> state.unknown(at));
            case "front" -> item(list, 0).orElseGet(() -> state.unknown(at));
            case "back" -> item(list, size - 1).orElseGet(() -> state.unknown(at));
            default -> lose(list, at);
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
                        return call.name().equals("reverse") && whole ? reverse(list, at) : lose(list, at);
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
                    case "insert" -> splice(list, placed ? place : size, 0, List.of(call.argument(placed ? 2 : 1)), at);
                    case "insertto" -> splice(list, size, 0, added(call.argument(1), list), at);
                    case "remove" -> remove(list, placed ? place : size - 1, at);
                    case "removebyvalue" -> remove(list, list.items.indexOf(call.argument(1)), at);
                    case "getn", "maxn" -> size(list, at);
                    case "clone", "from" -> slice(list, 0, size, at);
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

    private static int index(Value value) {
        return value instanceof Num number ? (int) number.value() : -1;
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
            return index(call.argument(argument));
        }
        SyntaxNode written = call.syntax().part(argument + 1);
        boolean moves = written.is(Kind.BINARY, "+") || written.is(Kind.BINARY, "-");
        SyntaxNode iterator = moves ? written.part(0) : written;
        int steps = moves ? index(evaluator.valueOf(written.part(1))) : 0;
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
                        && Places.isPlace(iterator.part(0))
                        && evaluator.valueOf(iterator.part(0).part(0)) instanceof TableValue list
                ? Optional.of(list)
                : Optional.empty();
    }

    /** The items between two iterators, or one unknown item. */
    private List<Value> range(EvaluatedCall call, int argument) {
        return Optional.of(call.syntax())
                .filter(written -> written.parts().size() > argument + 2)
                .flatMap(written -> listOf(written.part(argument + 1)))
                .map(list -> TableValue.itemsOf(slice(
                        list,
                        position(call, argument, list.items.size()),
                        position(call, argument + 1, list.items.size()),
                        call.syntax())))
                .orElseGet(() -> List.of(state.unknown(call.syntax())));
    }

    /** Every change comes to this. It gives the items that it takes out. At an unknown place, new items go to the end. */
    private TableValue splice(TableValue list, int from, int count, List<Value> added, SyntaxNode syntax) {
        int line = state.source.line(syntax);
        int size = list.items.size();
        boolean known = from >= 0 && count >= 0 && from <= size - count;
        if (!known) {
            lose(list, syntax);
        }
        state.limits.spend(added.size() + (known ? size - from : 0), line);
        List<Value> replaced = known ? list.items.subList(from, from + count) : list.items.subList(size, size);
        TableValue removed = TableValue.of(replaced);
        replaced.clear();
        added.forEach(item -> replaced.add(Places.passed(item, state, line)));
        boolean tooLate = list.isUsed() && !state.variables.isOwn(list);
        for (Value item : tooLate ? added : removed.items) {
            if (item instanceof ActionObject action) {
                // An action that is dropped is no animation of its own.
                action.used = true;
            }
        }
        if (!state.variables.isOwn(list)) {
            // Nothing tells when this function runs, and any that has used the list has not seen the change.
            if (tooLate) {
                state.notes.add(line, "change-not-followed", state.source.excerpt(syntax));
            }
            list.doubt(line, () -> state.notes.add(line, "taken-once"));
        } else if (Stream.concat(added.stream(), removed.items.stream()).anyMatch(ActionObject.class::isInstance)
                || list.isEngines) {
            noteIfUncertain.accept(line);
            if (uncertain.getAsBoolean()) {
                list.doubt();
            }
        } else if (uncertain.getAsBoolean()) {
            list.doubt(line, () -> state.notes.add(line, "taken-once"));
        }
        return removed;
    }

    private Value clear(TableValue list, SyntaxNode syntax) {
        if (!uncertain.getAsBoolean()) {
            list.startAnew(state.parameters.function());
        }
        return splice(list, 0, list.items.size(), List.of(), syntax);
    }

    private Value remove(TableValue list, int place, SyntaxNode syntax) {
        boolean sure = list.isSure();
        List<Value> removed = splice(list, place, 1, List.of(), syntax).items;
        return removed.isEmpty() || !(sure || removed.get(0) instanceof ActionObject)
                ? state.unknown(syntax)
                : removed.get(0);
    }

    private Value swap(TableValue list, int one, int other, SyntaxNode syntax) {
        if (Math.min(one, other) < 0 || Math.max(one, other) >= list.items.size() || uncertain.getAsBoolean()) {
            return lose(list, syntax);
        }
        Collections.swap(list.items, one, other);
        return list;
    }

    private Value reverse(TableValue list, SyntaxNode syntax) {
        splice(list, 0, list.items.size(), Reversal.backwards(list.items), syntax);
        return list;
    }

    private TableValue slice(TableValue list, int from, int to, SyntaxNode syntax) {
        state.limits.spend(list.items.size(), state.source.line(syntax));
        TableValue part = list.copy();
        if (from < 0 || to < 0 || Math.max(from, to) > list.items.size()) {
            return lose(part, syntax);
        }
        part.items.clear();
        part.items.addAll(list.items.subList(from, Math.max(from, to)));
        return part;
    }

    /** Gives up on a change. That is reported once the list is used, or at once if it holds actions. */
    private TableValue lose(TableValue list, SyntaxNode syntax) {
        doubt(list, syntax);
        if (Value.at(list.items, 0) instanceof ActionObject) {
            TableValue.itemsOf(list);
        }
        return list;
    }

    void doubt(TableValue list, SyntaxNode change) {
        int line = state.source.line(change);
        list.doubt(line, () -> state.notes.add(line, "change-not-followed", state.source.excerpt(change)));
    }

    void passedTo(TableValue list, EvaluatedCall call) {
        if (!list.isEngines
                && !call.isFactory()
                && !READERS.matcher(call.name()).matches()) {
            doubt(list, call.syntax());
        }
    }

    /** Assigns to an element. An index that is worked out from the length adds one at the end, whatever the length is. */
    void set(TableValue list, Value index, Value item, SyntaxNode target) {
        int size = list.items.size();
        SyntaxNode written = target.part(1);
        boolean appends = written.is(Kind.MEMBER, "length")
                || (written.is(Kind.BINARY, "+") && written.part(0).is(Kind.UNARY, "#"));
        int place = index instanceof Num number ? state.place(number) : appends ? size : -1;
        if (place == size - 1 && item instanceof Nil && state.language() == SourceLanguage.LUA) {
            remove(list, place, target);
        } else {
            splice(list, place, place < size ? 1 : 0, List.of(item), target);
        }
    }

    void resize(TableValue list, Value length, SyntaxNode target) {
        if (index(length) == 0) {
            clear(list, target);
            return;
        }
        splice(list, index(length), list.items.size() - index(length), List.of(), target);
    }

    /** The length of a list. It is a guess if the list is another function's too, or if a change to it was not followed. */
    public Value size(TableValue list, SyntaxNode syntax) {
        if (list.isSure() && state.variables.isOwn(list)) {
            return new Num(list.items.size(), state.language() == SourceLanguage.CPP);
        }
        UnknownValue count = state.unknown(syntax).called("count");
        return list.items.isEmpty() ? count : count.guessing(list.items.size());
    }

    /** The item at a place, counted from 0. A number is a guess after a change that was not followed. */
    public Optional<Value> item(TableValue list, int place) {
        Value item = Value.at(list.items, place);
        if (item instanceof Nil) {
            return Optional.empty();
        }
        if (!list.isSure() && (item instanceof Num || item instanceof Parts)) {
            return Optional.of(UnknownValue.uncertain(item, "item" + (place + 1)));
        }
        return Optional.of(
                item instanceof ActionObject ? TableValue.itemsOf(list).get(place) : item);
    }
}
