package dev.kinora.editor.formats.code.reading.library;

import dev.kinora.editor.formats.code.reading.branches.CurrentPath;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.EvaluatedCall;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.internal.spec.Reversal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes and reads lists, and keeps track of what is no longer sure of them. */
public record ListEdits(ReaderState state, CurrentPath path) {
    /** The functions that are known to leave a list as it is. */
    private static final Pattern READERS = Pattern.compile(
            "(?i)i?pairs|next|type|print\\w*|dump|\\w*log|assert|concat|stringify|isArray|retain|release|CC_SAFE_\\w+");

    static int index(Value value) {
        return value instanceof Num number ? (int) number.value() : -1;
    }

    /** Every change comes to this. It gives the items that it takes out. At an unknown place, new items go to the end. */
    TableValue splice(TableValue list, int from, int count, List<Value> added, SyntaxNode syntax) {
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
        added.forEach(item -> replaced.add(AssignmentTargets.passed(item, state, line)));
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
            path.noteIfUncertain(line);
            if (path.isUncertain()) {
                list.doubt();
            }
        } else if (path.isUncertain()) {
            list.doubt(line, () -> state.notes.add(line, "taken-once"));
        }
        return removed;
    }

    Value clear(TableValue list, SyntaxNode syntax) {
        if (!path.isUncertain()) {
            list.startAnew(state.parameters.function());
        }
        return splice(list, 0, list.items.size(), List.of(), syntax);
    }

    Value remove(TableValue list, int place, SyntaxNode syntax) {
        boolean sure = list.isSure();
        List<Value> removed = splice(list, place, 1, List.of(), syntax).items;
        return removed.isEmpty() || !(sure || removed.get(0) instanceof ActionObject)
                ? state.unknown(syntax)
                : removed.get(0);
    }

    Value swap(TableValue list, int one, int other, SyntaxNode syntax) {
        if (Math.min(one, other) < 0 || Math.max(one, other) >= list.items.size() || path.isUncertain()) {
            return lose(list, syntax);
        }
        Collections.swap(list.items, one, other);
        return list;
    }

    Value reverse(TableValue list, SyntaxNode syntax) {
        splice(list, 0, list.items.size(), Reversal.backwards(list.items), syntax);
        return list;
    }

    TableValue slice(TableValue list, int from, int to, SyntaxNode syntax) {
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
    TableValue lose(TableValue list, SyntaxNode syntax) {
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
