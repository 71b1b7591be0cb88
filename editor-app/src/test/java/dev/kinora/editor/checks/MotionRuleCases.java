package dev.kinora.editor.checks;

import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.checks.RuleCases.BY_HAND;
import static dev.kinora.editor.checks.RuleCases.FIXED;

import dev.kinora.editor.checks.RuleCases.Case;
import dev.kinora.internal.check.Rule;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The cases of {@link RuleCases} for the errors of motions. */
final class MotionRuleCases {
    private MotionRuleCases() {}

    static String motion(String name, String action) {
        return "{'name': '" + name + "', 'parameters': {'size': 1}, 'action': " + action + "}";
    }

    static String instance(String name) {
        return "{'type': 'Motion', 'name': '" + name + "'}";
    }

    static String withMotions(String document, String... motions) {
        String list = "\"motions\": [" + String.join(", ", motions).replace('\'', '"') + "], ";
        return document.replace("\"animations\"", list + "\"animations\"");
    }

    /** Motions {@code m0} to {@code m<last>}, each made of an instance of the one before. */
    static String[] nested(int last, UnaryOperator<String> around) {
        return IntStream.rangeClosed(0, last)
                .mapToObj(level ->
                        motion("m" + level, level == 0 ? move(1) : around.apply(instance("m" + (level - 1)))))
                .toArray(String[]::new);
    }

    private static String popWith(String arguments) {
        String instance = instance("pop").replace("}", ", 'arguments': " + arguments + "}");
        return withMotions(RuleCases.hero(instance), motion("pop", move(1)));
    }

    static List<Case> all() {
        String plain = RuleCases.hero(move(1));
        String pop = motion("pop", move(1));
        return List.of(
                new Case(
                        Rule.MISSING_MOTION,
                        "Motion",
                        FIXED,
                        withMotions(RuleCases.hero(instance("popp")), pop),
                        withMotions(RuleCases.hero(instance("pop")), pop)),
                new Case(Rule.TWIN_MOTION, "", FIXED, withMotions(plain, pop, pop), withMotions(plain, pop)),
                new Case(
                        Rule.MOTION_CIRCLE,
                        "",
                        BY_HAND,
                        withMotions(plain, motion("in", instance("out")), motion("out", instance("in"))),
                        withMotions(plain, motion("in", instance("out")), motion("out", move(1)))),
                new Case(Rule.UNKNOWN_ARGUMENT, "Motion", FIXED, popWith("{'sise': 2}"), popWith("{'size': 2}")),
                new Case(Rule.BAD_ARGUMENT, "Motion", BY_HAND, popWith("{'size': [2, 3]}"), popWith("{'size': 2}")),
                new Case(
                        Rule.MOTIONS_TOO_LARGE,
                        "",
                        BY_HAND,
                        withMotions(plain, nested(2, each -> tenfold(tenfold(tenfold(each))))),
                        withMotions(plain, nested(2, MotionRuleCases::tenfold))),
                new Case(
                        Rule.MOTION_TOO_DEEP,
                        "",
                        BY_HAND,
                        withMotions(plain, nested(200, each -> each)),
                        withMotions(plain, nested(199, each -> each))));
    }

    static String tenfold(String action) {
        return sequence(IntStream.range(0, 10).mapToObj(unused -> action).toArray(String[]::new));
    }
}
