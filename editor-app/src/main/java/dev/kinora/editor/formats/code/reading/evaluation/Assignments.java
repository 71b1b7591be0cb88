package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.ReaderState;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Gives values to variables, members and elements. */
record Assignments(ReaderState state, ControlFlow flow, NodeCalls nodes, Evaluation evaluator) {
    private static final Set<String> LISTS = Set.of("Vector", "vector", "list", "array", "ccBezierConfig");

    Value declaration(SyntaxNode syntax) {
        String type = syntax.part(0).text();
        Value value;
        if (syntax.parts().size() > 1) {
            value = new DerivedArguments(state)
                    .declared(syntax.text(), Arithmetic.cast(type, evaluator.valueOf(syntax.part(1))));
        } else {
            value = LISTS.contains(type) ? new TableValue() : UnknownValue.named(syntax.text());
        }
        if (GeometryValues.isConstructor(type)
                && (value instanceof TableValue || (syntax.parts().size() == 1 && !flow.functions.atTop()))) {
            value = GeometryValues.of(
                    value instanceof TableValue ? value : new TableValue(), type.contains("olor") ? 3 : 2);
        }
        value = label(value, syntax.text(), syntax);
        // JavaScript's var outlives its block.
        VariableScope block = state.variables.scope;
        (type.equals("var") ? block.function : block).declare(syntax.text(), type, value);
        return value;
    }

    /** Lets a value that has no name yet take that of a variable or member. */
    Value label(Value value, String name, SyntaxNode syntax) {
        if (value instanceof ActionObject actionObject && actionObject.name.isEmpty()) {
            actionObject.name = name;
        } else if (value instanceof NodeObject nodeObject && !nodeObject.named) {
            nodeObject.id = state.comments.meaningOf(name, state.source.line(syntax));
            nodeObject.named = true;
        } else if (value instanceof Value.Closure closure) {
            flow.functions.name(closure, name);
        }
        return UnknownValue.heldBy(value, name);
    }

    Value assignment(SyntaxNode syntax) {
        SyntaxNode target = syntax.part(0);
        Value value = evaluator.valueOf(syntax.part(1));
        if (!syntax.text().isEmpty()) {
            value = Arithmetic.apply(
                    syntax.text(), evaluator.valueOf(target), value, () -> state.source.excerpt(syntax));
        }
        if (target.is(Kind.NAME) || target.is(Kind.MEMBER)) {
            value = label(value, target.text(), syntax);
        }
        store(target, value);
        return value;
    }

    private void store(SyntaxNode target, Value value) {
        if (target.is(Kind.NAME)) {
            state.variables.write(target.text(), value, target.from());
        } else if (target.is(Kind.MEMBER)) {
            storeMember(target, value);
        } else if (target.is(Kind.INDEX) && evaluator.valueOf(target.part(0)) instanceof TableValue table) {
            Value index = evaluator.valueOf(target.part(1));
            int place = index instanceof Num number ? state.place(number) : table.items.size();
            if (index instanceof Value.Text key) {
                table.fields.put(key.value(), value);
            } else if (place >= 0 && place < table.items.size()) {
                table.items.set(place, value);
            } else {
                flow.append(table, table.items.size(), value, target);
            }
        } else {
            state.variables.write(state.source.excerpt(target), value, target.from());
        }
    }

    private void storeMember(SyntaxNode target, Value value) {
        Value owner = evaluator.valueOf(target.part(0));
        String name = target.text();
        int part = GeometryValues.indexOf(name);
        if (owner instanceof Parts parts && part >= 0) {
            List<Value> changed = new ArrayList<>(
                    GeometryValues.of(parts, Math.max(part + 1, parts.values().size()))
                            .values());
            changed.set(part, GeometryValues.scalar(value));
            store(
                    target.part(0),
                    UnknownValue.heldBy(new Parts(changed), target.part(0).text()));
        } else if (owner instanceof TableValue table) {
            boolean changes = flow.isUncertain() && table.fields.containsKey(name);
            table.fields.put(name, changes ? UnknownValue.uncertain(value, name) : value);
        } else {
            UnknownValue known = state.asUnknown(owner, target.part(0));
            state.variables.write(
                    state.isOwnMember(known, target) ? name : known.member(name).source(), value, target.from());
            nodes.setProperty(owner, name, value, state.source.line(target));
        }
    }
}
