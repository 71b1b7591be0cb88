package dev.kinora.bench.editor;

import dev.kinora.bench.BenchmarkWork;
import dev.kinora.editor.paint.ScenePainter;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.state.Selection;
import dev.kinora.engine.Vec2;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** The pointer drags a node from the middle of a crowd's draw order round a circle, with one move in each pulse. */
final class NodeDragging implements BenchmarkWork {
    /** The sprites are turned, scaled and faded by then. */
    static final int FRAME = 70;

    static final int MOVES = 120;

    private static final int WARM_UP_ROUNDS = 10;
    private static final double RADIUS = 100;

    private final Screen.Mounted stage;
    private final int node;
    private final double[] samples;

    NodeDragging(StageScene scene) {
        stage = Screen.showStage(scene, FRAME);
        samples = Screen.tilesOf(stage.panel());
        node = draggedIn(scene);
        Selection dragged = Selection.ofNode(scene.document().nodes().get(node).id());
        Pulses.run(1, pulse -> stage.state().editing().select(dragged));
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            measure();
        }
    }

    static int draggedIn(StageScene scene) {
        return scene.document().nodes().size() / 2;
    }

    /** How far the pointer is from the press after a move. The last move brings it back. */
    static Vec2 offsetAt(int move) {
        double angle = 2 * Math.PI * (move + 1) / MOVES;
        return new Vec2((float) Math.rint(RADIUS * Math.sin(angle)), (float) Math.rint(RADIUS * (1 - Math.cos(angle))));
    }

    @Override
    public double measure() {
        Vec2 start = Screen.onFx(this::place);
        Pulses.run(1, pulse -> send(MouseEvent.MOUSE_PRESSED, start));
        double millis = Pulses.run(MOVES, move -> {
            Vec2 to = start.plus(offsetAt(move));
            send(MouseEvent.MOUSE_DRAGGED, to);
            if (move == MOVES / 2 && Math.abs(place().y() - to.y()) > 1) {
                throw new IllegalStateException("the node is at " + place() + ", and the pointer at " + to);
            }
        });
        Pulses.run(1, pulse -> send(MouseEvent.MOUSE_RELEASED, start));
        return millis;
    }

    private Vec2 place() {
        Pose pose = stage.state().posing().pose();
        return ScenePainter.viewOf(stage.state().editing().document().stage(), 1)
                .apply(pose.position(node));
    }

    private void send(EventType<MouseEvent> type, Vec2 at) {
        Node surface = stage.panel().lookup("#stage-surface");
        boolean down = !type.equals(MouseEvent.MOUSE_RELEASED);
        surface.fireEvent(new MouseEvent(
                type,
                at.x(),
                at.y(),
                at.x(),
                at.y(),
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                down,
                false,
                false,
                false,
                false,
                false,
                null));
    }

    @Override
    public double[] sampleValues() {
        return samples.clone();
    }
}
