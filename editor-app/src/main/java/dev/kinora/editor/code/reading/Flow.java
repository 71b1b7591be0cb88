package dev.kinora.editor.code.reading;

import dev.kinora.editor.code.reading.Syntax.Kind;
import dev.kinora.editor.code.reading.Value.Num;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows blocks, conditions and loops. Where only the game knows the way, every branch is read and a loop is read
 * once. A counted loop that fills a list is read round by round.
 */
final class Flow {
    private static final int MOST_ROUNDS = 500;
    private static final Set<String> ENDS_UNROLLING = Set.of("runAction", "break", "continue", "return", "goto");

    final Functions functions;

    private final Reading reading;
    private final Variables variables;
    private final Evaluation evaluator;
    private final Predicate<Syntax> makesActions;
    private final Predicate<Syntax> cannotUnroll;

    /** The note that tells why the code being read may not run just once, or empty. */
    private String doubt = "";

    private int rounds = 1;
    private boolean returned;
    private @Nullable Value result;

    Flow(Reading reading, Evaluation evaluator) {
        this.reading = reading;
        this.variables = reading.variables;
        this.evaluator = evaluator;
        this.makesActions = reading.source.mentioning(
                word -> Makers.isActionName(word) || word.contains("Frame") || word.endsWith("ControlPoint"));
        this.cannotUnroll = reading.source.mentioning(ENDS_UNROLLING::contains);
        this.functions = new Functions(reading, evaluator, this::resultOf);
    }

    boolean isUncertain() {
        return !doubt.isEmpty();
    }

    /** Notes that an action is taken to run once, if that is not sure. */
    void noteDoubt(int line) {
        if (isUncertain()) {
            reading.notes.add(line, doubt);
        }
    }

    void append(Table list, int place, Value item, Syntax syntax) {
        reading.limits.spend(list.items.size() - place, reading.source.line(syntax));
        list.items.add(place, item);
        if (item instanceof Built || list.fields.containsKey(Library.DELAY)) {
            noteDoubt(reading.source.line(syntax));
        }
    }

    /** Reads the statements of a function, and gives what it returns first. */
    private Value resultOf(Syntax body) {
        Value outer = result;
        String outerDoubt = doubt;
        result = null;
        doubt = "";
        statements(body);
        doubt = outerDoubt;
        Value given = result == null ? Value.Nil.NIL : result;
        result = outer;
        returned = false;
        return given;
    }

    Value run(Syntax syntax) {
        switch (syntax.kind()) {
            case BRANCHES -> branches(syntax);
            case LOOP -> variables.within(variables.scope.newBlock(), () -> loop(syntax));
            case RETURN -> giveBack(syntax);
            default -> variables.within(variables.scope.newBlock(), () -> statements(syntax));
        }
        return Value.Nil.NIL;
    }

    private Syntax statements(Syntax block) {
        for (int index = 0; index < block.parts().size() && !returned; index++) {
            evaluator.valueOf(block.part(index));
        }
        return block;
    }

    private void giveBack(Syntax syntax) {
        Value value = syntax.parts().stream().map(evaluator::valueOf).toList().get(0);
        if (result == null
                && !(value instanceof Value.Nil)
                && syntax.part(0).from() < syntax.part(0).to()) {
            result = value;
            if (isUncertain() && value instanceof Built built) {
                reading.notes.add(built.line, "one-of-several");
            }
        }
        // Pasted lines may have lost the condition that guarded a return.
        returned = !functions.atTop();
    }

    /** Branches exclude each other, so each one after the first that runs an action is an animation of its own. */
    private void branches(Syntax syntax) {
        Play play = reading.play;
        int runs = play.runs.size();
        Map<Scope.Variable, Value> changes = new LinkedHashMap<>();
        for (int index = 0; index < syntax.parts().size(); index += 2) {
            Optional<Boolean> holds = Arithmetic.truth(evaluator.valueOf(syntax.part(index)), reading.language());
            Syntax body = syntax.part(index + 1);
            if (holds.isPresent() && functions.isCalling() && changes.isEmpty() && result == null) {
                if (holds.get()) {
                    evaluator.valueOf(body);
                    return;
                }
                continue;
            }
            if (play.runs.size() > runs) {
                reading.begin(play.name, body.from());
            }
            uncertainly("conditional", body).forEach(changes::putIfAbsent);
            reading.play = play;
        }
        keep(changes);
    }

    private Map<Scope.Variable, Value> uncertainly(String why, Syntax body) {
        String outer = doubt;
        doubt = why;
        Map<Scope.Variable, Value> changes = variables.tryOut(() -> evaluator.valueOf(body));
        doubt = outer;
        returned = false;
        return changes;
    }

    private void keep(Map<Scope.Variable, Value> changes) {
        changes.forEach((variable, value) -> {
            if (value instanceof Built built) {
                reading.notes.add(built.line, "one-of-several");
            }
            if (!(value instanceof Value.Nil && variable.value instanceof Built)) {
                variables.set(variable, Unknown.doubted(value, variable.name));
            }
        });
    }

    private Syntax loop(Syntax loop) {
        Value first = evaluator.valueOf(loop.part(0));
        Syntax condition = loop.part(1);
        Syntax step = loop.part(2);
        Scope.Variable counter =
                step.is(Kind.ASSIGNMENT) ? variables.scope.find(step.part(0).text()) : null;
        int count = first instanceof Num start && counter != null ? roundsOf(loop, start.value()) : -1;
        if (count >= 0) {
            int outer = rounds;
            rounds *= Math.max(1, count);
            for (int round = 0; round < count; round++) {
                evaluator.valueOf(loop.last());
                evaluator.valueOf(step);
            }
            rounds = outer;
            return loop;
        }
        if (counter != null && counter.scope.sharesFunction(variables.scope)) {
            variables.set(counter, Unknown.named(counter.name).guessing(1));
        }
        evaluator.valueOf(condition);
        keep(uncertainly("in-loop", new Syntax(Kind.BLOCK, "", List.of(loop.last(), step), loop.from(), loop.to())));
        return loop;
    }

    /** How often a loop goes round, if that is known and worth following; else -1. */
    private int roundsOf(Syntax loop, double start) {
        Syntax condition = loop.part(1);
        Syntax step = loop.part(2);
        if (!makesActions.test(loop)
                || cannotUnroll.test(loop)
                || !condition.is(Kind.BINARY)
                || !condition.part(0).is(Kind.NAME, step.part(0).text())
                || !(evaluator.valueOf(condition.part(1)) instanceof Num bound)
                || !(evaluator.valueOf(step.part(1)) instanceof Num stride)) {
            return -1;
        }
        Value counter = Num.of(start);
        for (int count = 0; count * rounds <= MOST_ROUNDS; count++) {
            reading.limits.spend(1, reading.source.line(loop));
            if (!(Arithmetic.apply(condition.text(), counter, bound, () -> "") instanceof Value.Flag goesOn)) {
                return -1;
            }
            if (!goesOn.value()) {
                return count;
            }
            counter = Arithmetic.apply(step.text(), counter, stride, () -> "");
        }
        return -1;
    }
}
