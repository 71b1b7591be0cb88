package dev.kinora.editor.ui.code;

import static dev.kinora.editor.TestDocuments.call;
import static dev.kinora.editor.TestDocuments.move;
import static dev.kinora.editor.TestDocuments.sequence;
import static dev.kinora.editor.TestDocuments.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kinora.editor.TestDocuments;
import dev.kinora.editor.formats.code.CodeFormat;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import java.io.IOException;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CodePanelTest extends EditorWindowTestBase {
    @BeforeEach
    void openDocument() throws IOException {
        open(TestDocuments.text(
                "{'id': 'hero', 'kind': 'rect', 'size': [9, 9]}, {'id': 'foe'}",
                track("hero", sequence("{'type': 'ResizeTo', 'duration': 1, 'size': [5, 5]}", call("landed"))),
                track("foe", move(2))));
    }

    private String code() {
        return String.join("\n", lookup("#code").<String>queryListView().getItems());
    }

    private void showCode() {
        clickOn("#tab-code");
        waitUntil(() -> code().contains("playMain"));
    }

    private List<String> markedLines() {
        return lookup("#code .list-cell").queryAllAs(IndexedCell.class).stream()
                .filter(cell ->
                        cell.isVisible() && cell.getPseudoClassStates().contains(PseudoClass.getPseudoClass("marked")))
                .map(cell -> cell.getAccessibleText().strip())
                .toList();
    }

    private ActionSpec heroStep(int index) {
        return animation().tracks().get(0).action().children().get(index);
    }

    @Test
    void followsTheSelectionAndEditsOnlyWhileItShows() {
        assertThat(lookup("#code").tryQuery()).isEmpty();
        showCode();
        assertThat(onFx(this::code)).contains("playback.run(hero", "playback.run(foe");

        long event = heroStep(1).id();
        interact(() -> state().editing().selectBlocks(List.of(event)));
        waitUntil(() -> !code().contains("foe") && markedLines().equals(List.of("fireEvent(\"landed\", onEvent),")));

        interact(() -> rename("jumped"));
        waitUntil(() -> code().contains("jumped"));

        clickOn("#tab-inspector");
        interact(() -> rename("fell"));
        settle();
        assertThat(onFx(this::code)).doesNotContain("fell");
        shortcut(KeyCode.SHIFT, KeyCode.C);
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString()))
                .contains("        fireEvent(\"fell\", onEvent),", "#include \"cocos2d.h\"")
                .doesNotContain("foe");
    }

    private void rename(String event) {
        state().editing()
                .editAnimation(
                        "Rename",
                        animation -> animation.mapActions(
                                action -> action.has(Fields.NAME) ? action.with(Fields.NAME, event) : action));
    }

    @Test
    void aClickOnALineSelectsItsBlockAndLeavesTheCodeInPlace() {
        showCode();
        String before = onFx(this::code);
        settle();

        Node line = onFx(() -> lookup("#code .list-cell")
                .match(cell -> cell.isVisible()
                        && String.valueOf(cell.getAccessibleText()).contains("\"landed\""))
                .query());
        clickOn(point(line).atPosition(Pos.CENTER_LEFT).atOffset(40, 0));

        waitUntil(() -> markedLines().size() == 1);
        assertThat(onFx(() -> state().editing().selection().blocks()))
                .containsExactly(heroStep(1).id());
        assertThat(onFx(this::code)).isEqualTo(before);
    }

    @Test
    void listsWhatTheChosenTargetCannotExpress() throws IOException {
        open(TestDocuments.text(
                "{'id': 'hero'}",
                track("hero", sequence("{'type': 'SkewTo', 'duration': 1, 'skew': [5, 5]}", call("landed")))));
        showCode();
        assertThat(lookup("#code-losses").<Node>query().isVisible()).isFalse();

        clickOn("#code-format").clickOn(CodeFormat.LIBGDX.title());
        waitUntil(() -> code().contains("playback.run(hero, sequence("));
        settle();

        assertThat(lookup(".loss").queryLabeled().getText()).containsIgnoringCase("skew");
        clickOn(".loss");
        assertThat(onFx(() -> state().editing().selection().blocks()))
                .containsExactly(heroStep(0).id());
    }

    @Test
    void theFirstRunShowsTheSamplesCodeUntilSomethingIsOpened() throws IOException {
        interact(() -> {
            window.welcome();
            state().playhead().pause();
        });
        waitUntil(() -> code().contains("PopupAnimations"));

        openDocument();

        assertThat(lookup("#inspector").<Node>query().getParent().isVisible()).isTrue();
    }
}
