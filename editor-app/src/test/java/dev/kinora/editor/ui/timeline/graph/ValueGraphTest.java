package dev.kinora.editor.ui.timeline.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kinora.editor.Trees;
import dev.kinora.editor.edit.graph.GraphLayout;
import dev.kinora.editor.state.Selection;
import dev.kinora.editor.ui.EditorWindowTestBase;
import dev.kinora.engine.Vec2;
import dev.kinora.internal.spec.ActionSpec;
import dev.kinora.internal.spec.Fields;
import dev.kinora.internal.spec.NodeFields;
import dev.kinora.internal.spec.Property;
import dev.kinora.internal.spec.Quad;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ValueGraphTest extends EditorWindowTestBase {
    private static final String MOVES = "Sequence(MoveBy(0.5, [200, 0]), MoveBy(0.5, [-100, 0]))";

    private ValueGraph graph() {
        return lookup("#graph").queryAs(ValueGraph.class);
    }

    private Point2D onScreen(Function<GraphLayout, Point2D> place) {
        ValueGraph graph = graph();
        settle();
        return onFx(() -> graph.localToScreen(place.apply(graph.view().layout())));
    }

    private Point2D at(double seconds, double x) {
        return onScreen(layout -> new Point2D(layout.axis().x(seconds), layout.y(Property.POSITION, x)));
    }

    @BeforeEach
    void showTheGraphOfTwoMoves() {
        interact(() -> {
            state().open(Trees.document(MOVES), state().origin().get());
            state().editing().select(Selection.ofNode("a"));
        });
        moveTo("#timeline").type(KeyCode.V);
        settle();
        clickOn("#curve-a-position-0");
    }

    @Test
    void aDraggedKeyShowsOnTheStageAndIsOneStepUnlessEscapeCancelsIt() {
        moveTo(at(0.5, 300));
        assertThat(lookup("#graph-caption").queryLabeled().getText()).contains("Position X  300", "frame 30");
        drag(at(0.5, 300)).moveTo(at(0.75, 201));
        assertThat(onFx(() -> state().posing().value("a", NodeFields.POSITION)).x())
                .isCloseTo(200, within(0.01f));
        type(KeyCode.ESCAPE).drop();
        assertThat(animation().tracks()).isEqualTo(Trees.tracks(MOVES));
        assertThat(onFx(() -> state().playhead().isAtRest())).isTrue();

        drag(at(0.5, 300)).dropTo(at(0.75, 201));
        assertThat(animation().tracks())
                .isEqualTo(Trees.tracks("Sequence(MoveBy(0.75, [100, 0]), MoveBy(0.25, [0, 0]))"));
        shortcut(KeyCode.Z);
        assertThat(animation().tracks()).isEqualTo(Trees.tracks(MOVES));
        assertThat(onFx(() -> state().editing().undoLabel())).isEmpty();
    }

    @Test
    void aDoubleClickAddsAKeyAndAHandleShapesTheCurve() {
        // Filling the inspector for the first time could take longer than a double click may.
        interact(() -> state().editing()
                .selectBlocks(List.of(state().editing()
                        .animation()
                        .tracks()
                        .get(0)
                        .action()
                        .children()
                        .get(1)
                        .id())));
        moveTo(at(0.75, 250));
        settle();
        doubleClickOn(MouseButton.PRIMARY);
        waitUntil(() -> state().editing().timeline().items().size() == 3);

        drag(onScreen(layout -> new Point2D(
                        layout.handles().get(0).x(), layout.handles().get(0).y())))
                .dropTo(at(0.25, 101));

        ActionSpec first = animation().tracks().get(0).action().children().get(0);
        assertThat(first.get(Fields.CURVE_POINTS)).isEqualTo(new Quad(0.5f, 0, 0.67f, 0.67f));

        clickOn("#node-align-left");
        assertThat(onFx(() -> state().posing().pose().world(0).apply(Vec2.ZERO)).x())
                .isCloseTo(0, within(0.01f));
    }
}
