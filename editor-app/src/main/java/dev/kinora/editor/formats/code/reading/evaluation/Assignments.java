package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.exports.ExportedValues;
import dev.kinora.editor.formats.code.reading.library.AssignmentTargets;
import dev.kinora.editor.formats.code.reading.nodes.NodeCalls;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.state.UnfollowedUse;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.editor.formats.code.reading.values.VariableScope;
import dev.kinora.editor.formats.code.reading.values.VariableScope.Variable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads declarations and assignments. */
final class Assignments {
    private static final Set<String> LISTS = Set.of("Vector", "vector", "list", "deque", "array", "ccBezierConfig");

    /** After its variable, each of these gives the value from before the step. */
    private static final Set<String> STEPS = Set.of("++", "--");

    private final ReaderState state;

    private final NodeCalls nodes;
    private final BuiltInFunctions builtIns;
    private final Evaluation evaluator;

    /** The y that Lua's {@code getPosition()} has just given, for the next name of {@code local x, y}. */
    private Optional<Value> secondResult = Optional.empty();

    /** The values of a statement that assigns several at once, which are all worked out before any is stored. */
    private final IdentityHashMap<SyntaxNode, Value> workedOut = new IdentityHashMap<>();

    /** What the head of a Lua loop that is being read runs over. */
    private @Nullable TableValue iterated;

    Assignments(ReaderState state, NodeCalls nodes, BuiltInFunctions builtIns, Evaluation evaluator) {
        this.state = state;
        this.nodes = nodes;
        this.builtIns = builtIns;
        this.evaluator = evaluator;
    }

    /** Reads the pieces of anything else, such as Lua's {@code a, b = b, a} or the head of its {@code for … in}. */
    void pieces(SyntaxNode syntax) {
        boolean isLua = state.language() == SourceLanguage.LUA;
        List<SyntaxNode> values = syntax.parts().stream()
                .filter(part -> isLua
                        && (part.is(Kind.ASSIGNMENT) || part.is(Kind.DECLARATION))
                        && part.parts().size() > 1)
                .map(SyntaxNode::last)
                .toList();
        values.forEach(value -> workedOut.put(value, given(value)));
        for (SyntaxNode part : syntax.parts()) {
            evaluator.valueOf(part);
            if (isLua && part.is(Kind.CALL) && part.part(0).text().endsWith("pairs")) {
                iterated = listIn(part.last());
            }
        }
        iterated = null;
    }

    private @Nullable TableValue listIn(SyntaxNode place) {
        return AssignmentTargets.isAssignable(place) && evaluator.valueOf(place) instanceof TableValue list
                ? list
                : null;
    }

    Value declaration(SyntaxNode syntax) {
        String type = syntax.part(0).text();
        boolean isReference = state.language() == SourceLanguage.CPP
                && syntax.parts().size() > 1
                && (state.source.token(syntax.from() - 1).is("&")
                        || syntax.part(1).is(Kind.UNARY, "&"));
        Value value;
        if (syntax.parts().size() > 1) {
            value = Arithmetic.cast(type, given(syntax.part(1)));
            value = new ExportedValues(state)
                    .declared(
                            syntax.text(),
                            isReference ? value : AssignmentTargets.passed(value, state, state.source.line(syntax)));
        } else {
            value = LISTS.contains(type) ? new TableValue() : UnknownValue.named(syntax.text());
        }
        if (GeometryValues.isConstructor(type)
                && (value instanceof TableValue || (syntax.parts().size() == 1 && !state.functions.atTop()))) {
            value = GeometryValues.of(
                    value instanceof TableValue ? value : new TableValue(), type.contains("olor") ? 3 : 2);
        }
        value = label(value, syntax.text(), syntax);
        // JavaScript's var outlives its block.
        VariableScope block = state.variables.scope;
        Variable variable = (type.equals("var") ? block.function : block).declare(syntax.text(), type, value);
        variable.isReference = isReference;
        SyntaxNode range = syntax.last();
        boolean sharesItems = isReference || state.language() == SourceLanguage.JS;
        variable.itemOf =
                sharesItems && range.is(Kind.OTHER) && range.parts().size() == 1 ? listIn(range.part(0)) : iterated;
        if (isReference && (value instanceof Num || value instanceof Parts)) {
            refer(variable, syntax.part(1));
        }
        return value;
    }

    private void refer(Variable reference, SyntaxNode place) {
        boolean namesItself = IntStream.range(place.from(), place.to())
                .anyMatch(at -> state.source.token(at).is(reference.name));
        if (AssignmentTargets.isAssignable(place) && !namesItself) {
            reference.referent = new VariableScope.Referent(
                    () -> state.variables.within(reference.scope, () -> evaluator.valueOf(place)),
                    value -> state.variables.within(reference.scope, () -> builtIns.targets.store(place, value)));
        }
    }

    /** The value on the right of an equals sign. */
    private Value given(SyntaxNode syntax) {
        Value known = workedOut.remove(syntax);
        if (known != null) {
            return known;
        }
        Optional<Value> second = secondResult.filter(
                unused -> syntax.is(Kind.OTHER) && syntax.parts().isEmpty());
        Value value = second.orElseGet(() -> evaluator.valueOf(syntax));
        secondResult = Optional.empty();
        if (state.language() == SourceLanguage.LUA
                && syntax.is(Kind.CALL)
                && syntax.part(0).is(Kind.MEMBER, "getPosition")
                && value instanceof Parts both) {
            secondResult = Optional.of(both.get(1));
            return both.get(0);
        }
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
            state.functions.name(closure, name);
        } else if (value instanceof TableValue table) {
            state.variables.hold(table);
        }
        return UnknownValue.heldBy(value, name);
    }

    private boolean isMember(SyntaxNode target) {
        boolean isOwn = target.is(Kind.NAME)
                ? !state.variables.isDeclared(target.text())
                : target.is(Kind.MEMBER) && target.part(0).is(Kind.NAME, UnknownValue.SELF);
        return isOwn && state.language() == SourceLanguage.CPP && !state.comments.isExported();
    }

    Value assignment(SyntaxNode syntax) {
        SyntaxNode target = syntax.part(0);
        int line = state.source.line(target);
        Value value = AssignmentTargets.passed(given(syntax.part(1)), state, line);
        Value old = syntax.text().isEmpty() ? Nil.NIL : evaluator.valueOf(target);
        if (!syntax.text().isEmpty()) {
            value = Arithmetic.apply(syntax.text(), old, value, () -> state.source.excerpt(syntax));
        }
        if (value instanceof NodeObject node && !node.named && isMember(target)) {
            NodeObject held = state.nodeObjects.heldByMember(target.text(), node, state.animation);
            if (!held.details.pictureName().equals(node.details.pictureName())) {
                // A node has one picture.
                state.animation.unfollowed.add(new UnfollowedUse(syntax, line, "", held, target.text()));
            }
            value = held;
        }
        if (target.is(Kind.NAME) || target.is(Kind.MEMBER)) {
            value = label(value, target.text(), syntax);
        }
        Optional<Value> owner = builtIns.targets.store(target, value);
        if (owner.isPresent() && target.is(Kind.MEMBER)) {
            nodes.setProperty(owner.get(), target.text(), value, target);
            builtIns.getters.assigned(owner.get(), target.text(), value, target);
        }
        return state.source.token(syntax.to() - 1).isIn(STEPS) && syntax.part(1).is(Kind.NUMBER) ? old : value;
    }
}
