package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.branches.CurrentPath;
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
import dev.kinora.editor.formats.code.reading.values.Value.Closure;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.editor.formats.code.reading.values.Value.Text;
import dev.kinora.editor.formats.code.reading.values.VariableScope.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Stores values in variables, members and elements. C++ copies points, structs and lists, unless it takes a reference,
 * while Lua and JavaScript share them.
 */
public record AssignmentTargets(ReaderState state, Evaluation evaluator, CurrentPath path, ListEdits lists) {
    private static final Set<String> POINT_PARTS = Set.of("x", "y");

    /** Whether code names a place, and can be read again with no effect. */
    public static boolean isAssignable(SyntaxNode syntax) {
        return rootOf(syntax).is(Kind.NAME);
    }

    /** What the members and elements of some code are taken from. */
    static SyntaxNode rootOf(SyntaxNode syntax) {
        SyntaxNode root = syntax;
        while (root.is(Kind.MEMBER) || root.is(Kind.INDEX) || root.is(Kind.UNARY, "*")) {
            root = root.part(0);
        }
        return root;
    }

    /** A value as a variable, an argument or a list gets it. */
    public static Value passed(Value value, ReaderState state, int line) {
        if (state.language() != SourceLanguage.CPP) {
            return value;
        }
        if (value instanceof TableValue table && !table.isEngines) {
            state.limits.spend(table.items.size() + table.fields.size(), line);
            state.limits.enter(line);
            TableValue copy = table.copy();
            copy.items.replaceAll(item -> passed(item, state, line));
            copy.fields.replaceAll((name, field) -> passed(field, state, line));
            state.limits.leave();
            return copy;
        }
        return value instanceof Parts point ? point.copy() : value;
    }

    /** Whether the declaration of an argument takes a copy. */
    public static boolean copies(SyntaxNode argument, ReaderState state) {
        return state.language() == SourceLanguage.CPP
                && IntStream.range(argument.from(), argument.to()).noneMatch(at -> isIndirect(state, at));
    }

    private static boolean isIndirect(ReaderState state, int at) {
        // A star may also close the arguments of a template, as in Vector<Action*>.
        return state.source.token(at).is("&")
                || (state.source.token(at).is("*")
                        && !state.source.token(at + 1).is(">"));
    }

    /** Returns the owner of a member that may be a node's property. */
    public Optional<Value> store(SyntaxNode target, Value value) {
        if (target.is(Kind.NAME)) {
            if (state.language() == SourceLanguage.CPP) {
                changeSomeItem(target, target);
            }
            state.variables.write(target.text(), value, target.from());
        } else if (target.is(Kind.MEMBER)) {
            return storeMember(target, evaluator.valueOf(target.part(0)), target.text(), value);
        } else if (target.is(Kind.INDEX)) {
            Value owner = evaluator.valueOf(target.part(0));
            Value index = evaluator.valueOf(target.part(1));
            if (index instanceof Text key) {
                return storeMember(target, owner, key.value(), value);
            }
            if (owner instanceof TableValue list) {
                lists.set(list, index, value, target);
            } else {
                state.variables.write(state.source.excerpt(target), value, target.from());
            }
        } else if (target.is(Kind.LIST)) {
            List<Value> items = List.copyOf(TableValue.itemsOf(value));
            for (int index = 0; index < target.parts().size(); index++) {
                SyntaxNode part = target.part(index);
                store(
                        part,
                        value instanceof TableValue && index < items.size() ? items.get(index) : state.unknown(part));
            }
        } else {
            state.variables.write(state.source.excerpt(target), value, target.from());
        }
        return Optional.empty();
    }

    /** The functions that store values: {@code std::swap} and {@code Object.assign}. */
    public Optional<Value> call(EvaluatedCall call) {
        if (call.path().equals(List.of("Object", "assign")) && call.argument(0) instanceof TableValue object) {
            return Optional.of(assign(object, call));
        }
        List<SyntaxNode> written = call.syntax().parts();
        boolean swaps = call.name().equals("swap")
                && (call.isBare() || call.nameBack(1).equals("std"))
                && state.language() == SourceLanguage.CPP
                && written.size() == 3
                && isAssignable(written.get(1))
                && isAssignable(written.get(2));
        if (swaps) {
            store(written.get(1), call.argument(1));
            store(written.get(2), call.argument(0));
        }
        return swaps ? Optional.of(Nil.NIL) : Optional.empty();
    }

    /** A change to some item of a list, through a loop's variable or an unknown index, is not followed. */
    private void changeSomeItem(SyntaxNode item, SyntaxNode change) {
        Variable variable = item.is(Kind.NAME) ? state.variables.scope.find(item.text()) : null;
        Value list = item.is(Kind.INDEX) && isAssignable(item)
                ? evaluator.valueOf(item.part(0))
                : variable == null ? null : variable.itemOf;
        if (list instanceof TableValue table
                && table.items.stream().limit(1).noneMatch(ActionObject.class::isInstance)) {
            lists.doubt(table, change);
        }
    }

    private Optional<Value> storeMember(SyntaxNode target, Value owner, String name, Value value) {
        if (owner instanceof UnknownValue) {
            changeSomeItem(target.part(0), target);
        }
        boolean isStruct = owner instanceof UnknownValue
                && state.language() == SourceLanguage.CPP
                && state.source.token(target.to() - 2).is(".");
        if (isStruct && !POINT_PARTS.contains(name) && isOwnCopy(target.part(0))) {
            // From here on it differs from what it was copied from.
            TableValue struct = new TableValue();
            struct.fields.put(name, Nil.NIL);
            state.variables.hold(struct);
            state.variables.write(target.part(0).text(), struct, target.from());
            storeField(struct, name, value);
            return Optional.empty();
        }
        Value point = isStruct && POINT_PARTS.contains(name) ? state.variables.pointOf(owner, 2, target.from()) : owner;
        if (point instanceof Parts parts && parts.indexOf(name) >= 0) {
            int part = parts.indexOf(name);
            Parts changed =
                    GeometryValues.of(parts, Math.max(part + 1, parts.values().size()));
            changed.values().set(part, GeometryValues.scalar(value));
            change(target.part(0), parts, changed);
        } else if (owner instanceof TableValue list
                && name.equals("length")
                && state.language() == SourceLanguage.JS
                && list.fields.isEmpty()) {
            lists.resize(list, value, target);
        } else if (owner instanceof TableValue table) {
            storeField(table, name, value);
        } else {
            UnknownValue known = state.asUnknown(owner, target.part(0));
            state.variables.write(
                    state.isOwnMember(known, target) ? name : known.member(name).source(), value, target.from());
            return Optional.of(owner);
        }
        return Optional.empty();
    }

    private boolean isOwnCopy(SyntaxNode struct) {
        Variable variable = struct.is(Kind.NAME) ? state.variables.scope.find(struct.text()) : null;
        return variable != null && !variable.isReference && variable.scope.sharesFunction(state.variables.scope);
    }

    /** JavaScript's {@code Object.assign}. */
    private Value assign(TableValue object, EvaluatedCall call) {
        for (Value given : call.arguments().subList(1, call.arguments().size())) {
            if (given instanceof TableValue other) {
                state.limits.spend(other.fields.size(), call.line());
                Map.copyOf(other.fields).forEach((name, value) -> storeField(object, name, value));
            } else if (given instanceof Parts point) {
                storeField(object, "x", point.get(0));
                storeField(object, "y", point.get(1));
            } else {
                object.fields.replaceAll((name, value) -> UnknownValue.uncertain(value, name));
            }
        }
        return object;
    }

    private void storeField(TableValue table, String name, Value value) {
        boolean mayStay = path.isUncertain() && table.fields.containsKey(name);
        state.variables.write(table, name, mayStay ? UnknownValue.uncertain(value, name) : value);
    }

    /** Changes the point that some code gives, as one of its own methods does. */
    void change(SyntaxNode holder, Value point, Parts changed) {
        Value named =
                holder.is(Kind.NAME) || holder.is(Kind.MEMBER) ? UnknownValue.heldBy(changed, holder.text()) : changed;
        if (point instanceof UnknownValue) {
            changeSomeItem(holder, holder);
        }
        if (point instanceof TableValue table) {
            storeField(table, "x", changed.get(0));
            storeField(table, "y", changed.get(1));
            return;
        }
        boolean shared = point instanceof Parts && state.language() != SourceLanguage.CPP;
        if (shared) {
            state.variables.change((Parts) point, changed, holder.text());
        }
        // Another function's point was read as a guess, which is a copy.
        if (isAssignable(holder) && !(shared && evaluator.valueOf(holder).equals(point))) {
            store(holder, shared ? point : named);
        }
    }

    /**
     * Takes it that a call which is not followed changes the lists that it is given, and that a function of the code changes
     * the arguments that it assigns to. Returns the call's result.
     */
    public Value after(EvaluatedCall call, Optional<Closure> function, boolean followed, Value result) {
        List<SyntaxNode> written = call.syntax().parts();
        for (int index = 0; index < call.arguments().size() && index + 1 < written.size(); index++) {
            Value argument = call.argument(index);
            SyntaxNode holder = written.get(index + 1);
            if (argument instanceof TableValue list && !followed && !GeometryValues.isPoint(list)) {
                lists.passedTo(list, call);
            }
            int at = index;
            boolean byReference = state.language() == SourceLanguage.CPP;
            if (isAssignable(holder)
                    && (byReference
                            ? argument instanceof Num || argument instanceof Parts
                            : !followed && GeometryValues.isPoint(argument))
                    && function.filter(own -> changesArgument(own.function(), at))
                            .isPresent()) {
                if (argument instanceof Num) {
                    store(holder, UnknownValue.uncertain(argument, holder.text()));
                } else {
                    change(holder, argument, (Parts)
                            UnknownValue.uncertain(GeometryValues.of(argument, 2), holder.text()));
                }
            }
        }
        return result;
    }

    private boolean changesArgument(SyntaxNode function, int index) {
        if (index >= function.parts().size() - 1 || copies(function.part(index), state)) {
            return false;
        }
        Deque<SyntaxNode> left = new ArrayDeque<>(List.of(function.last()));
        while (!left.isEmpty()) {
            SyntaxNode next = left.pop();
            state.limits.spend(1, state.source.line(function));
            boolean changes = next.is(Kind.ASSIGNMENT)
                    || (next.is(Kind.CALL)
                            && next.part(0).is(Kind.MEMBER)
                            && VectorCalls.mayChange(next.part(0).text()));
            if (changes
                    && rootOf(next.part(0)).is(Kind.NAME, function.part(index).text())) {
                return true;
            }
            left.addAll(next.parts());
        }
        return false;
    }
}
