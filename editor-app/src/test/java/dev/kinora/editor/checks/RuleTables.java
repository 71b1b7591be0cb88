package dev.kinora.editor.checks;

import dev.kinora.editor.manual.MarkdownTable;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Locale;

/** The manual's tables of errors and warnings. Each rule is shown by the message that its first test case gets. */
public final class RuleTables {
    private RuleTables() {}

    public static String of(boolean errors) {
        MarkdownTable table = new MarkdownTable("code", "example of its message", "what to do", "fix");
        for (Rule rule : Rule.values()) {
            List<RuleCases.Case> cases =
                    RuleCases.all().stream().filter(each -> each.rule() == rule).toList();
            if (rule.isError() == errors && !cases.isEmpty()) {
                Message problem = Checker.check(RuleCases.read(cases.get(0).faulty()), RuleCases.PICTURES)
                        .get(0);
                table.row(
                        MarkdownTable.code(rule.code()),
                        problem.text(Locale.ROOT),
                        problem.advice(Locale.ROOT),
                        cases.stream().anyMatch(RuleCases.Case::hasFix) ? "yes" : "");
            }
        }
        return table.toString();
    }
}
