package dev.kinora.editor.ui.curves;

import dev.kinora.editor.ui.kit.Theme;
import dev.kinora.editor.ui.kit.fields.CurvePlot;
import javafx.css.PseudoClass;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.StackPane;

/** A small plot of one curve, with room above and below for overshoot. */
final class CurveTile extends StackPane {
    private static final double WIDTH = 58;

    private static final double HEIGHT = 50;
    private static final PseudoClass HIGHLIGHTED = PseudoClass.getPseudoClass("highlighted");
    private static final PseudoClass PRESENT = PseudoClass.getPseudoClass("present");

    private final CurveChoice choice;
    private final Canvas canvas = new Canvas(WIDTH, HEIGHT);

    CurveTile(CurveChoice choice, boolean present) {
        this.choice = choice;
        getChildren().add(canvas);
        setMaxSize(WIDTH, HEIGHT);
        getStyleClass().add("curve-tile");
        pseudoClassStateChanged(PRESENT, present);
        setAccessibleText(choice.title());
    }

    CurveChoice choice() {
        return choice;
    }

    void paint(CurveSettings settings, Theme theme, boolean highlighted) {
        pseudoClassStateChanged(HIGHLIGHTED, highlighted);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, WIDTH, HEIGHT);
        CurvePlot plot = new CurvePlot(8, HEIGHT - 12, WIDTH - 16, HEIGHT - 24);
        plot.guides(graphics, theme.color(Theme.Role.BORDER));
        plot.stroke(
                graphics, choice.curve(settings), theme.color(highlighted ? Theme.Role.ACCENT : Theme.Role.TEXT), 1.5);
    }
}
