package dev.kinora.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kinora.editor.state.Settings;
import dev.kinora.internal.spec.Catalog;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ChineseWindowTest extends EditorWindowTestBase {
    private static final String ONE_NODE =
            "{'kinora': 1, 'nodes': [{'id': 'box', 'kind': 'rect'}], 'animations': [{'name': 'a', 'tracks': []}]}";

    private static Locale before;

    @BeforeAll
    static void speakChinese() {
        before = Locale.getDefault();
        Locale.setDefault(LanguageChoice.CHINESE.locale());
    }

    @AfterAll
    static void speakAsBefore() {
        Locale.setDefault(before);
    }

    @Test
    void theWindowIsChineseAndTheMenuChoosesEnglishForTheNextStart() {
        assertThat(lookup("属性").tryQuery()).isPresent();
        assertThat(stage.getTitle()).startsWith("未命名");

        clickOn("视图").clickOn("#menu-language").moveTo("#menu-language-system").clickOn("#menu-language-english");

        waitUntil(() -> LanguageChoice.chosen(new Settings(folder.resolve("settings"))) == LanguageChoice.ENGLISH);
        waitUntil(() -> lookup("Kinora will be in English from its next start.")
                .tryQuery()
                .isPresent());
    }

    @Test
    void chineseIsDrawnWhereverTheSystemHasAFontForIt() {
        assumeTrue(java.awt.Font.decode(null).canDisplay('语'));
        Text text = new Text("语言");
        text.setFont(Font.font(100));

        // A Chinese character is square, and the box that stands for a missing one is narrower.
        interact(() -> assertThat(text.getLayoutBounds().getWidth()).isCloseTo(200, within(1.0)));
    }

    @Test
    void keysBelongToAnInputMethodUntilItHasComposedItsText() throws IOException {
        open(ONE_NODE);
        clickOn("box").type(KeyCode.N);
        settle();

        inputMethod("yidong", "");
        type(KeyCode.ESCAPE, KeyCode.ENTER);
        inputMethod("", "移动到");
        assertThat(animation().tracks()).isEmpty();
        type(KeyCode.ENTER);

        waitUntil(() -> !state().editing().animation().tracks().isEmpty());
        assertThat(animation().tracks().get(0).action().type()).isEqualTo(Catalog.MOVE_TO);
    }

    private void inputMethod(String composed, String committed) {
        settle();
        List<InputMethodTextRun> runs = composed.isEmpty()
                ? List.of()
                : List.of(new InputMethodTextRun(composed, InputMethodHighlight.UNSELECTED_RAW));
        interact(() -> stage.getScene()
                .getFocusOwner()
                .fireEvent(new InputMethodEvent(
                        InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, runs, committed, composed.length())));
    }
}
