package dev.kinora.editor.ui.stage;

import dev.kinora.editor.edit.stage.ScreenShape;
import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Editing;
import dev.kinora.editor.ui.kit.CommandControls;
import dev.kinora.editor.ui.kit.NumberText;
import dev.kinora.editor.ui.kit.Prompt;
import dev.kinora.editor.ui.kit.WindowServices;
import dev.kinora.editor.ui.stage.view.StageOptions;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.document.StageSpec;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.control.Button;

/** The commands that preview the document on screens of other shapes, and the button on the stage that offers them. */
final class ScreenChooser {
    private static final Texts TEXT = Texts.of(ScreenChooser.class);
    private static final PseudoClass PREVIEWING = PseudoClass.getPseudoClass("previewing");
    private static final String OWN = Commands.SCREEN_PREFIX + "own";
    private static final String TURN = Commands.SCREEN_PREFIX + "turn";
    private static final String CUSTOM = Commands.SCREEN_PREFIX + "custom";
    private static final int GROUP = 15;

    private final WindowServices window;
    private final Editing editing;
    private final List<String> shapes = new ArrayList<>();

    private final ObjectProperty<StageSpec> stage = new SimpleObjectProperty<>();

    ScreenChooser(WindowServices window) {
        this.window = window;
        editing = window.state().editing();
        stage.set(editing.document().stage());
        editing.changed().listen(() -> stage.set(editing.document().stage()));
        add(OWN).label(() -> titled(OWN, stage.get().size()))
                .checkedWhen(Bindings.createBooleanBinding(() -> !isPreviewing(), stage))
                .does(() -> editing.previewScreen(null));
        for (ScreenShape shape : ScreenShape.values()) {
            String id = Commands.SCREEN_PREFIX + shape.name().toLowerCase(Locale.ROOT);
            shapes.add(id);
            add(id).label(() -> titled(id, sizeOf(shape)))
                    .checkedWhen(Bindings.createBooleanBinding(
                            () -> isPreviewing() && sizeOf(shape).equals(screen()), stage))
                    .does(() -> preview(sizeOf(shape)));
        }
        add(TURN)
                .checkedWhen(Bindings.createBooleanBinding(() -> screen().y() > screen().x(), stage))
                .does(() -> preview(new Vec2(screen().y(), screen().x())));
        add(CUSTOM).does(this::askForSize);
    }

    private Command add(String id) {
        return StageOptions.add(window.state().commands(), id, GROUP);
    }

    private Vec2 screen() {
        return stage.get().screen();
    }

    private boolean isPreviewing() {
        return !screen().equals(stage.get().size());
    }

    /** A shape is held the way that the present screen is. */
    private Vec2 sizeOf(ScreenShape shape) {
        Vec2 own = stage.get().size();
        float shortSide = Math.min(own.x(), own.y());
        return shape.sizeFor(shortSide, screen().y() > screen().x());
    }

    private void preview(Vec2 size) {
        editing.previewScreen(size.equals(stage.get().size()) ? null : size);
    }

    private static String titled(String id, Vec2 size) {
        return TEXT.get("screen.titled", TEXT.get(id), spelled(size));
    }

    private static String spelled(Vec2 size) {
        return NumberText.format(size.x()) + " × " + NumberText.format(size.y());
    }

    private void askForSize() {
        Prompt.show(window.overlay(), TEXT.get("screen.question"), spelled(screen()), typed -> {
            Optional<Vec2> size = StageSpec.parseSize(typed);
            size.ifPresent(this::preview);
            return size.isPresent() ? Optional.empty() : Optional.of(TEXT.get("screen.refused", StageSpec.MAX_SIDE));
        });
    }

    /** Makes a button show the screen's size, stand out while that is not the stage's, and drop the choices. */
    void install(Button button) {
        button.getStyleClass().setAll("stage-chip");
        button.setTooltip(CommandControls.tooltip(TEXT.get("screen.tip")));
        button.setOnAction(event -> CommandControls.contextMenu(
                        window.state(), List.of(List.of(OWN), shapes, List.of(TURN, CUSTOM)))
                .show(button, Side.TOP, 0, 0));
        stage.subscribe(now -> {
            button.setText(isPreviewing() ? TEXT.get("screen.previewing", spelled(screen())) : spelled(screen()));
            button.pseudoClassStateChanged(PREVIEWING, isPreviewing());
        });
    }
}
