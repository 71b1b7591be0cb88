package dev.kinora.editor.formats.code.reading.branches;

import static dev.kinora.editor.formats.code.reading.branches.SimpleCondition.spelling;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What follows from the conditions that have been taken to hold, or not to, on one way through a function. */
final class Assumptions {
    /** Whether a condition holds, and the place of the choice from which that follows. */
    record Verdict(boolean holds, int choice) {
        Verdict unless(boolean negated) {
            return new Verdict(holds != negated, choice);
        }
    }

    /** The constants of which something equals one. */
    private record Among(Set<String> constants, int choice) {}

    /** Each assignment looks at all that is assumed, so past this many verdicts the earliest are forgotten. */
    private static final int MOST = 400;

    private final Map<String, Verdict> verdicts = new LinkedHashMap<>();
    private final Map<String, Among> subjects = new LinkedHashMap<>();

    private static boolean isTooLong(SyntaxNode code) {
        return code.to() - code.from() > SimpleCondition.LONGEST;
    }

    private static String key(SyntaxNode left, String operator, SyntaxNode right) {
        return spelling(left) + operator + spelling(right);
    }

    private static boolean joins(SyntaxNode condition) {
        return SimpleCondition.isAnd(condition) || SimpleCondition.isOr(condition);
    }

    Optional<Verdict> about(SyntaxNode condition) {
        if (isTooLong(condition)) {
            return Optional.empty();
        }
        SimpleCondition test = SimpleCondition.of(condition);
        return Optional.ofNullable(verdicts.get(key(test.subject(), test.operator(), test.other())))
                .or(() -> implied(test))
                .map(verdict -> verdict.unless(test.negated()));
    }

    private Optional<Verdict> implied(SimpleCondition test) {
        SyntaxNode subject = test.subject();
        if (test.operator().equals("==")) {
            Among among = subjects.get(spelling(subject));
            boolean possible = among == null || among.constants().contains(spelling(test.other()));
            return among == null || (possible && among.constants().size() > 1)
                    ? Optional.empty()
                    : Optional.of(new Verdict(possible, among.choice()));
        }
        if (!test.operator().isEmpty() || !joins(subject)) {
            return Optional.empty();
        }
        List<Verdict> sides =
                subject.parts().stream().flatMap(side -> about(side).stream()).toList();
        return sides.stream()
                .filter(side -> side.holds() == SimpleCondition.isOr(subject))
                .findFirst()
                .or(() -> sides.stream().skip(1).findFirst());
    }

    void assume(SyntaxNode condition, boolean given, int choice) {
        if (isTooLong(condition)) {
            return;
        }
        SimpleCondition test = SimpleCondition.of(condition);
        SyntaxNode subject = test.subject();
        boolean holds = given != test.negated();
        for (Map<String, ?> known : List.of(verdicts, subjects)) {
            while (known.size() > MOST) {
                known.remove(known.keySet().iterator().next());
            }
        }
        verdicts.put(key(subject, test.operator(), test.other()), new Verdict(holds, choice));
        if (test.operator().isEmpty() && joins(subject) && holds == SimpleCondition.isAnd(subject)) {
            subject.parts().forEach(side -> assume(side, holds, choice));
        } else if (holds && !test.operator().equals("<")) {
            assumeAmong(test.negated() ? Stream.of(test) : alternatives(condition), choice);
        }
        if (holds && !test.operator().isEmpty()) {
            // Of less, equal and greater only one holds.
            for (String operator : List.of("<", "==")) {
                verdicts.putIfAbsent(key(subject, operator, test.other()), new Verdict(false, choice));
            }
            verdicts.putIfAbsent(key(test.other(), "<", subject), new Verdict(false, choice));
            verdicts.putIfAbsent(
                    key(test.other(), "==", subject),
                    new Verdict(test.operator().equals("=="), choice));
        }
    }

    /** The sides of an {@code or}. A negated one tells nothing, and stands as a mere subject. */
    private static Stream<SimpleCondition> alternatives(SyntaxNode condition) {
        if (SimpleCondition.isOr(condition)) {
            return condition.parts().stream().flatMap(Assumptions::alternatives);
        }
        SimpleCondition test = SimpleCondition.of(condition);
        return Stream.of(test.negated() ? new SimpleCondition(condition, "", condition, false) : test);
    }

    private void assumeAmong(Stream<SimpleCondition> alternatives, int choice) {
        List<SimpleCondition> tests = alternatives.toList();
        String subject = spelling(tests.get(0).subject());
        if (tests.stream()
                .allMatch(test ->
                        test.operator().equals("==") && spelling(test.subject()).equals(subject))) {
            subjects.put(
                    subject,
                    new Among(tests.stream().map(test -> spelling(test.other())).collect(Collectors.toSet()), choice));
        }
    }

    /** Forgets what was assumed of a variable or member. A state that moves on to another constant stays known. */
    void assigned(SyntaxNode target, Optional<SyntaxNode> value) {
        if (isTooLong(target)) {
            return;
        }
        String changed = spelling(target);
        Among before = subjects.get(changed);
        verdicts.keySet().removeIf(key -> key.contains(changed));
        subjects.keySet().removeIf(key -> key.contains(changed));
        if (before != null) {
            value.filter(given -> !isTooLong(given) && SimpleCondition.constancyOf(given) > 0)
                    .ifPresent(given -> subjects.put(changed, new Among(Set.of(spelling(given)), before.choice())));
        }
    }

    int size() {
        return verdicts.size();
    }
}
