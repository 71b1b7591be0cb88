package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.printing.MotionFunction;
import dev.kinora.editor.formats.code.reading.branches.CurrentPath;
import dev.kinora.editor.formats.code.reading.library.AssignmentTargets;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.CodeNames;
import dev.kinora.editor.formats.code.reading.syntax.SourceLanguage;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.GeometryValues;
import dev.kinora.editor.formats.code.reading.values.NodeObject;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Nil;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import dev.kinora.editor.formats.code.reading.values.Variables;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Goes through the code once, as if running it, and works out whatever the code itself tells. */
public final class Evaluator {
    private static final Map<String, Value> CONSTANTS = Map.of(
            "true",
            new Value.Flag(true),
            "false",
            new Value.Flag(false),
            "RAND_MAX",
            UnknownValue.named("RAND_MAX").guessing(Arithmetic.RAND_MAX),
            "M_PI",
            Num.of(Math.PI),
            "M_PI_2",
            Num.of(Math.PI / 2),
            "Math.PI",
            Num.of(Math.PI),
            "math.pi",
            Num.of(Math.PI));

    private final ReaderState state;
    private final Variables variables;
    private final ControlFlow flow;
    private final CallDispatcher calls;
    private final Operators operators;
    private final Assignments assignments;

    public Evaluator(ReaderState state) {
        this.state = state;
        this.variables = state.variables;
        CurrentPath path = new CurrentPath(state);
        this.flow = new ControlFlow(state, path, this::evaluate);
        this.calls = new CallDispatcher(state, path, flow, this::evaluate);
        this.operators = new Operators(state, flow, calls.builtIns.lists, this::evaluate);
        this.assignments = new Assignments(state, calls.nodes, calls.builtIns, this::evaluate);
    }

    public void read(SyntaxNode file) {
        calls.functions.readAll(file);
        calls.vocabularies.finish();
    }

    private Value evaluate(SyntaxNode syntax) {
        int line = state.source.line(syntax);
        state.limits.spend(1, line);
        state.limits.enter(line);
        Value value = switch (syntax.kind()) {
            case NUMBER -> Arithmetic.literal(syntax.text(), state.language());
            case TEXT -> new Value.Text(syntax.text());
            // A motion's own durations are those at a time scale of 1.
            case NAME ->
                state.animation.buildsMotion && syntax.text().equals(MotionFunction.TIME_SCALE)
                        ? Value.Num.of(1)
                        : name(syntax.text(), syntax);
            case MEMBER -> member(evaluate(syntax.part(0)), syntax.text(), syntax);
            case INDEX -> element(evaluate(syntax.part(0)), evaluate(syntax.part(1)), syntax);
            case CALL -> state.implied.isBlock(syntax) ? Nil.NIL : calls.call(syntax);
            case UNARY -> operators.unary(syntax);
            case BINARY -> operators.binary(syntax);
            case CHOICE -> operators.choice(syntax);
            case ASSIGNMENT -> state.implied.isBlock(syntax) ? Nil.NIL : assignments.assignment(syntax);
            case LIST -> list(syntax);
            case ENTRY -> assignments.label(evaluate(syntax.part(0)), syntax.text(), syntax);
            case FUNCTION -> calls.functions.define(syntax);
            case DECLARATION -> assignments.declaration(syntax);
            case BLOCK, BRANCHES, LOOP, RETURN, JUMP -> flow.run(syntax);
            case OTHER -> {
                assignments.pieces(syntax);
                yield state.unknown(syntax);
            }
        };
        state.limits.leave();
        return value;
    }

    private Value name(String name, SyntaxNode syntax) {
        if (CodeNames.NULLS.contains(name)) {
            return Nil.NIL;
        }
        if (CodeNames.SELVES.contains(name)) {
            return UnknownValue.named(UnknownValue.SELF);
        }
        return variables
                .read(name, syntax.from())
                .or(() -> calls.builtIns.screen.named(name))
                .orElseGet(() -> constant(UnknownValue.named(name)));
    }

    private Value constant(UnknownValue path) {
        String file = state.art.names.get(path.source());
        if (file != null) {
            return new Value.Text(file);
        }
        return Objects.requireNonNullElseGet(CONSTANTS.get(path.source()), () -> GeometryValues.constant(path));
    }

    private Value member(Value owner, String name, SyntaxNode syntax) {
        if (owner instanceof Parts parts && parts.indexOf(name) >= 0) {
            return parts.get(parts.indexOf(name));
        }
        if (owner instanceof TableValue table) {
            if (table.fields.containsKey(name)) {
                return state.variables.read(table, name);
            }
            if (name.equals("length") && state.language() == SourceLanguage.JS) {
                return calls.builtIns.lists.size(table, syntax);
            }
            return UnknownValue.named(state.source.excerpt(syntax)).called(name);
        }
        UnknownValue known = state.asUnknown(owner, syntax.part(0));
        // In Creator a component stands for its node.
        if (name.equals("node") && state.language() == SourceLanguage.JS && !known.isSelf()) {
            return owner instanceof NodeObject ? owner : known;
        }
        if (state.isOwnMember(known, syntax)) {
            return name(name, syntax);
        }
        // A size that the caller passes is no more likely the screen's than any other.
        boolean isPassed = known.source().equals("size") && variables.scope.find("size") != null;
        UnknownValue member = isPassed ? known.member(name) : GeometryValues.member(known, name, state.stage.size());
        return calls.builtIns
                .getters
                .property(owner, name, syntax)
                .or(() -> variables.read(member.source(), syntax.from()))
                .or(() -> calls.builtIns.screen.member(known, name))
                .orElseGet(() -> constant(member));
    }

    private Value element(Value owner, Value index, SyntaxNode syntax) {
        if (index instanceof Value.Text key) {
            return member(owner, key.value(), syntax);
        }
        if (owner instanceof TableValue table && index instanceof Num number) {
            Optional<Value> item = calls.builtIns.lists.item(table, state.place(number));
            if (item.isPresent()) {
                return item.get();
            }
        }
        String list = owner instanceof UnknownValue unknown
                ? unknown.name()
                : syntax.part(0).text();
        UnknownValue element = state.unknown(syntax)
                .called(list + Arithmetic.spelled(index).orElse(""))
                .drawnBy(UnknownValue.drawOf(index));
        if (owner instanceof TableValue table
                && index instanceof UnknownValue drawn
                && drawn.draw() != 0
                && Value.at(table.items, state.place(Num.of(drawn.offset()))) instanceof Num picked) {
            return element.guessing(picked.value());
        }
        return variables.read(element.source(), syntax.from()).orElse(element);
    }

    private Value list(SyntaxNode syntax) {
        TableValue table = new TableValue();
        for (SyntaxNode part : syntax.parts()) {
            Value value = evaluate(part);
            if (part.is(Kind.ENTRY) && !part.text().equals(String.valueOf(table.items.size() + 1))) {
                table.fields.put(part.text(), value);
            } else {
                if (part.is(Kind.UNARY, "...") && value instanceof TableValue spread) {
                    state.limits.spend(spread.fields.size(), state.source.line(part));
                    table.fields.putAll(spread.fields);
                }
                List<Value> items = part.is(Kind.UNARY, "...") ? TableValue.itemsOf(value) : List.of(value);
                state.limits.spend(items.size(), state.source.line(part));
                items.forEach(item -> table.items.add(AssignmentTargets.passed(item, state, state.source.line(part))));
            }
        }
        return table;
    }
}
