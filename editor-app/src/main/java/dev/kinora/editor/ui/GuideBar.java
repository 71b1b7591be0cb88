package dev.kinora.editor.ui;

import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.files.FileCommands;
import dev.kinora.editor.ui.files.Lesson;
import dev.kinora.editor.ui.kit.Controls;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.editor.ui.kit.fields.Editors;
import dev.kinora.engine.EngineProfile;
import dev.kinora.internal.text.Texts;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The bar under the stage that shows the welcome links or a lesson's steps. Opening another document hides it. */
final class GuideBar extends HBox {
    private static final Texts TEXT = Texts.of(GuideBar.class);

    private final EditorState state;
    private final FileCommands files;

    GuideBar(EditorState state, FileCommands files) {
        this.state = state;
        this.files = files;
        setId("guide");
        hide();
        managedProperty().bind(visibleProperty());
        state.opened().listen(this::hide);
        for (Lesson lesson : Lesson.values()) {
            state.commands()
                    .add(commandOf(lesson), TEXT.get("lesson.command", lesson.title()), CommandMenu.HELP, 10)
                    .does(() -> begin(lesson));
        }
    }

    private static String commandOf(Lesson lesson) {
        return "help.lesson." + lesson.key();
    }

    void welcome() {
        FlowPane links = new FlowPane(12, 2, Styled.label(TEXT.get("welcome.learn"), "note"));
        Stream.of(Lesson.values()).forEach(lesson -> links.getChildren().add(link(lesson.title(), commandOf(lesson))));
        HBox title = new HBox(
                12,
                Styled.label(TEXT.get("welcome.title"), "card-title"),
                link(TEXT.get("file.open"), FileCommands.OPEN),
                link(TEXT.get("welcome.import"), "file.import"));
        title.setAlignment(Pos.BASELINE_LEFT);
        FlowPane engines = new FlowPane(12, 2, Styled.label(TEXT.get("welcome.new"), "note"));
        Stream.of(EngineProfile.values())
                .forEach(engine ->
                        engines.getChildren().add(link(engine.title(), FileCommands.NEW_FOR + engine.fileName())));
        show(new VBox(2, title, engines, links));
    }

    private Hyperlink link(String text, String command) {
        String id = "guide-" + command.replace('.', '-');
        return Controls.button(id, new Hyperlink(text), () -> state.commands().run(command));
    }

    private void begin(Lesson lesson) {
        if (files.openLesson(lesson)) {
            showStep(lesson, 0);
        }
    }

    private void showStep(Lesson lesson, int step) {
        List<String> steps = lesson.steps();
        Label text = new Label(steps.get(step));
        text.setId("guide-step");
        text.setWrapText(true);
        Button back = Editors.toolButton(
                "guide-back", "mdi2c-chevron-left", TEXT.get("lesson.back"), () -> showStep(lesson, step - 1));
        back.setDisable(step == 0);
        boolean last = step == steps.size() - 1;
        Button next = new Button(TEXT.get(last ? "lesson.more" : "lesson.next"));
        next.setMinWidth(USE_PREF_SIZE);
        Controls.button("guide-next", next, last ? this::welcome : () -> showStep(lesson, step + 1));
        Label title = Styled.label(TEXT.get("lesson.step", lesson.title(), step + 1, steps.size()), "note");
        show(new VBox(2, title, text), back, next);
    }

    private void show(Region content, Node... buttons) {
        setHgrow(content, Priority.ALWAYS);
        content.setMinWidth(0);
        getChildren().setAll(content);
        getChildren().addAll(buttons);
        getChildren().add(Editors.toolButton("guide-close", "mdi2c-close", TEXT.get("guide.close"), this::hide));
        setVisible(true);
    }

    private void hide() {
        setVisible(false);
    }
}
