package dev.kinora.editor.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.fixes.Fixes;
import dev.kinora.editor.ui.kit.InspectorNames;
import dev.kinora.internal.check.Checker;
import dev.kinora.internal.check.Rule;
import dev.kinora.internal.document.Document;
import dev.kinora.internal.spec.ActionType;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProblemNamesTest {
    /** These are about how the file spells a name. */
    private static final Set<Rule> SPELLING =
            Set.of(Rule.UNKNOWN_TYPE, Rule.CURVE_AS_TYPE, Rule.UNKNOWN_CURVE, Rule.UNKNOWN_FIELD);

    private static final String CAMEL_CASE = "(?<![A-Za-z])(?!NaN)[A-Za-z][a-z]+[A-Z]";

    private final Locale language = Locale.getDefault();

    @AfterEach
    void restoreLanguage() {
        Locale.setDefault(language);
    }

    private static String inEditor(Document document, Locale locale) {
        Locale.setDefault(locale);
        Message problem = Checker.check(document, RuleCases.PICTURES).get(0);
        return String.join(
                " | ",
                InspectorNames.text(problem),
                InspectorNames.advice(problem),
                Fixes.of(problem, document)
                        .map(fix -> fix.label(InspectorNames.VOCABULARY))
                        .orElse(""));
    }

    @ParameterizedTest
    @MethodSource("dev.kinora.editor.checks.RuleCases#all")
    void theEditorShowsNoNameOfTheFileAndTheCommandLineNoMark(RuleCases.Case each) {
        Document faulty = RuleCases.read(each.faulty());
        Message problem = Checker.check(faulty, RuleCases.PICTURES).get(0);
        for (Locale locale : List.of(Locale.ENGLISH, Locale.SIMPLIFIED_CHINESE)) {
            assertThat(problem.text(locale) + problem.advice(locale) + inEditor(faulty, locale))
                    .doesNotContain("<", ">", "““", "\"“");
        }
        if (!SPELLING.contains(each.rule())) {
            assertThat(inEditor(faulty, Locale.ENGLISH)).doesNotContainPattern(CAMEL_CASE);
            assertThat(inEditor(faulty, Locale.SIMPLIFIED_CHINESE))
                    .doesNotContainPattern(CAMEL_CASE)
                    .doesNotContainPattern(
                            Catalog.ALL.stream().map(ActionType::name).collect(Collectors.joining("|")));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'nodes': [{'id': 'a', 'position': [1]}] | “位置”必须是一对数字（如 [10, 20]），而不是 [1]",
                "'nodes': [{'id': 'a', 'opacity': 300}] | “不透明度”必须是介于 0 和 255 之间的值，而不是 300",
                "'nodes': [{'name': 'a'}] | 此节点缺少“ID”",
                "'nodes': [{'id': 'a', 'kind': 'particles'}] | 此发射器缺少“效果”",
            })
    void whatAValueMustBeIsSaidInChineseToo(String members, String expected) {
        Document document = RuleCases.read(("{'kinora': 1, " + members + "}").replace('\'', '"'));
        assertThat(inEditor(document, Locale.SIMPLIFIED_CHINESE)).startsWith(expected);
    }

    @Test
    void namesAreTheInspectorsWhileTheUsersOwnStay() {
        Document document = Trees.document(
                "{'id': 'MoveBy', 'children': [{'id': '<Ease>', 'kind': 'rect', 'size': [9, 9]}]}",
                "MoveBy: FadeOut(1)");
        assertThat(inEditor(document, Locale.ENGLISH))
                .isEqualTo("this “Fade out” on “MoveBy” leaves its children as they are, such as “<Ease>”"
                        + " | Turn “Fade children” on, down the tree. | Turn “Fade children” on");
        assertThat(inEditor(document, Locale.SIMPLIFIED_CHINESE)).startsWith("“MoveBy”上的此“淡出”不会影响");
        assertThat(Checker.check(document, RuleCases.PICTURES).get(0).advice(Locale.ROOT))
                .isEqualTo("Turn cascadeOpacity on, down the tree.");
    }
}
