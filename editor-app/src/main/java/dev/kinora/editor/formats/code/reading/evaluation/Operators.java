package dev.kinora.editor.formats.code.reading.evaluation;

import dev.kinora.editor.formats.code.reading.library.ListEdits;
import dev.kinora.editor.formats.code.reading.library.WholeNumbers;
import dev.kinora.editor.formats.code.reading.state.ReaderState;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode.Kind;
import dev.kinora.editor.formats.code.reading.values.ActionObject;
import dev.kinora.editor.formats.code.reading.values.Arithmetic;
import dev.kinora.editor.formats.code.reading.values.Evaluation;
import dev.kinora.editor.formats.code.reading.values.TableValue;
import dev.kinora.editor.formats.code.reading.values.UnknownValue;
import dev.kinora.editor.formats.code.reading.values.Value;
import dev.kinora.editor.formats.code.reading.values.Value.Num;
import dev.kinora.editor.formats.code.reading.values.Value.Parts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Reads operators, with the operands that they skip and the choices that only the game can make. */
record Operators(ReaderState state, ControlFlow flow, ListEdits lists, Evaluation evaluator) {
    Value unary(SyntaxNode syntax) {
        Value value = evaluator.valueOf(syntax.part(0));
        return switch (syntax.text()) {
            case "-" -> Arithmetic.apply("*", value, new Num(-1, true), () -> state.source.excerpt(syntax));
            case "!", "not" ->
                Arithmetic.truth(value, state.language())
                        .<Value>map(holds -> new Value.Flag(!holds))
                        .orElseGet(() -> state.unknown(syntax));
            case "&" -> {
                // Whoever gets its address may change it.
                if (syntax.part(0).is(Kind.NAME) && (value instanceof Num || value instanceof Parts)) {
                    String name = syntax.part(0).text();
                    state.variables.write(name, UnknownValue.named(name), syntax.from());
                }
                yield value;
            }
            case "#" -> value instanceof TableValue list ? lists.size(list, syntax) : state.unknown(syntax);
            case "~", "typeof" -> state.unknown(syntax);
            default -> Arithmetic.cast(syntax.text(), value);
        };
    }

    /** A long sum is a deep tree, so its left side is walked by a loop. */
    Value binary(SyntaxNode syntax) {
        Deque<SyntaxNode> steps = new ArrayDeque<>();
        SyntaxNode first = syntax;
        for (; first.is(Kind.BINARY); first = first.part(0)) {
            steps.push(first);
        }
        Value value = evaluator.valueOf(first);
        boolean isWhole = new WholeNumbers(state).isWhole(first, value);
        for (SyntaxNode step : steps) {
            if (WholeNumbers.WHOLE_OPERATORS.contains(step.text())) {
                Value right = evaluator.valueOf(step.part(1));
                isWhole &= new WholeNumbers(state).isWhole(step.part(1), right);
                value = Arithmetic.apply(step.text(), value, right, () -> state.source.excerpt(step));
                value = isWhole && step.text().equals("/")
                        ? Arithmetic.quotient(value, state.source.excerpt(step))
                        : value;
                continue;
            }
            value = switch (step.text()) {
                case "&&", "and" -> logical(value, true, step);
                case "||", "or", "??" -> logical(value, false, step);
                default ->
                    Arithmetic.apply(
                            step.text(), value, evaluator.valueOf(step.part(1)), () -> state.source.excerpt(step));
            };
        }
        return value;
    }

    private Value logical(Value left, boolean goesOnIf, SyntaxNode syntax) {
        Optional<Boolean> holds = Arithmetic.truth(left, state.language());
        if (holds.isPresent() && holds.get() != goesOnIf) {
            return left;
        }
        Value right = evaluator.valueOf(syntax.part(1));
        if (holds.isPresent()) {
            return right;
        }
        if (goesOnIf || !(left instanceof UnknownValue unknown)) {
            return goesOnIf ? either(right, syntax) : left;
        }
        // What follows "or" is the usual way to give an argument its default.
        return unknown.factor() == 0
                ? left
                : unknown.isPath() ? UnknownValue.uncertain(right, unknown.source()) : either(right, syntax);
    }

    Value choice(SyntaxNode syntax) {
        return flow.choice(syntax).orElseGet(() -> valueOfEither(syntax));
    }

    private Value valueOfEither(SyntaxNode syntax) {
        Value condition = evaluator.valueOf(syntax.part(0));
        Optional<Boolean> holds = Arithmetic.truth(condition, state.language());
        if (holds.isPresent()) {
            return evaluator.valueOf(syntax.part(holds.get() ? 1 : 2));
        }
        Value first = evaluator.valueOf(syntax.part(1));
        Value second = evaluator.valueOf(syntax.part(2));
        if (condition instanceof UnknownValue toss
                && toss.draw() != 0
                && first instanceof Num
                && second instanceof Num) {
            return Arithmetic.asGuess(either(toss.offset() == 0 ? second : first, syntax))
                    .drawnBy(toss.draw());
        }
        return either(first, syntax);
    }

    /** The value of a choice that only the game can make, guessed from one of its sides. */
    private Value either(Value side, SyntaxNode choice) {
        if (side instanceof ActionObject actionObject) {
            state.notes.add(actionObject.line, "one-of-several");
            return side;
        }
        if (side instanceof Parts parts) {
            return new Parts(
                    parts.values().stream().map(part -> either(part, choice)).toList());
        }
        UnknownValue guess = Arithmetic.asGuess(side);
        return new UnknownValue("", state.source.excerpt(choice), false, guess.offset(), guess.factor())
                .drawnBy(guess.draw());
    }
}
