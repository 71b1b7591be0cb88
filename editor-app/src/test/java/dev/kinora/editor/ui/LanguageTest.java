package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kinora.editor.state.Settings;
import dev.kinora.editor.ui.files.Lesson;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.NameSearch;
import dev.kinora.internal.json.JsonText;
import dev.kinora.internal.json.UnreadableFileException;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    private static final Pattern TYPED_IN_CHINESE = Pattern.compile("输入“([^”]+)”或“([^”]+)”");
    private static final Pattern TYPED_IN_ENGLISH = Pattern.compile("type “([^”]+)”");
    private static final Texts TEXT = Texts.of(Lesson.class);

    private final Locale before = Locale.getDefault();
    private final String systemBefore = System.getProperty("user.language");

    @AfterEach
    void restore() {
        Locale.setDefault(before);
        System.setProperty("user.language", systemBefore);
    }

    @ParameterizedTest
    @CsvSource({"zh,,zh", "de,,en", "tr,klingon,en", "zh,english,en", "en,chinese,zh", "zh,system,zh"})
    void aChoiceOverridesTheSystem(String system, String saved, String spoken, @TempDir Path folder) {
        System.setProperty("user.language", system);
        Settings settings = new Settings(folder);
        if (saved != null) {
            settings.set("language", saved);
        }
        assertThat(LanguageChoice.chosen(settings).locale().getLanguage()).isEqualTo(spoken);
    }

    @Test
    void askingForEnglishGivesEnglishOnAChineseSystem() {
        Locale.setDefault(Locale.SIMPLIFIED_CHINESE);
        assertThat(TEXT.get("menu.file")).isEqualTo("文件");
        assertThat(TEXT.in(Locale.ENGLISH).get("menu.file")).isEqualTo("File");
        assertThatThrownBy(() -> JsonText.parse(new byte[0]))
                .hasMessage("the file is empty")
                .isInstanceOfSatisfying(
                        UnreadableFileException.class,
                        fault -> assertThat(fault.message().text()).isEqualTo("文件是空的"));
    }

    @Test
    void whatALessonSaysToTypeFindsTheSameInBothLanguages() {
        Locale.setDefault(Locale.SIMPLIFIED_CHINESE);
        List<List<String>> things = Stream.concat(
                        Catalog.ALL.stream().map(ActionStyle::searchNames),
                        CurveType.ALL.stream().map(curve -> ActionStyle.curveSearchNames(curve.name())))
                .toList();
        List<String> steps = TEXT.bundle().keySet().stream()
                .filter(key -> key.startsWith("lesson."))
                .sorted()
                .toList();
        List<MatchResult> offered = steps.stream()
                .flatMap(key -> TYPED_IN_CHINESE.matcher(TEXT.get(key)).results())
                .toList();

        assertThat(offered.stream().map(pair -> pair.group(2)))
                .isNotEmpty()
                .containsExactlyElementsOf(steps.stream()
                        .flatMap(key -> TYPED_IN_ENGLISH
                                .matcher(TEXT.in(Locale.ENGLISH).get(key))
                                .results())
                        .map(typed -> typed.group(1))
                        .filter(typed -> !typed.equals("coin"))
                        .toList());
        for (MatchResult pair : offered) {
            assertThat(NameSearch.rank(pair.group(1), things, names -> names).get(0))
                    .startsWith(pair.group(1))
                    .isEqualTo(NameSearch.rank(pair.group(2), things, names -> names)
                            .get(0));
        }
    }
}
