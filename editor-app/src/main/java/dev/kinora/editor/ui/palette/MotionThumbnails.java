package dev.kinora.editor.ui.palette;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.MotionPoses;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeKind;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The little squares that act out the motions of one list. They move only while some are in view and the list is
 * pointed at or has the focus, so that an idle editor stays idle.
 */
final class MotionThumbnails {
    private static final NodeSpec SQUARE = NodeSpec.of("square", NodeKind.NODE);

    /** The side of the square and the height of a thumbnail, in the motion's points. */
    private static final double SIDE = 56;

    private static final double VIEW = 120;
    private static final double FRAME_NANOS = 1e9 / 60;
    private static final int PAUSE_FRAMES = 36;

    /** A still thumbnail shows the frame that is this far into its motion, since most start and end alike. */
    private static final double STILL_SHARE = 0.2;

    private final Node list;
    private final ObservableValue<Boolean> showing;
    private final Map<String, List<Pose>> played = new HashMap<>();
    private final Map<Canvas, List<Pose>> shown = new HashMap<>();
    private final AnimationTimer clock = Refresher.everyPulse(this::advance);
    private boolean moving;
    private int frame;

    MotionThumbnails(Node list) {
        this.list = list;
        showing = list.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false);
        ChangeListener<Boolean> changed = (property, before, now) -> startOrStop();
        list.hoverProperty().addListener(changed);
        list.focusWithinProperty().addListener(changed);
        showing.addListener(changed);
    }

    /** Lets a canvas show a motion, or none. */
    void show(Canvas canvas, @Nullable MotionSpec motion) {
        if (motion == null) {
            shown.remove(canvas);
        } else {
            List<Pose> poses = played.computeIfAbsent(
                    motion.name(), name -> MotionPoses.of(motion, SQUARE, new Assets(Path.of(""))));
            shown.put(canvas, poses);
            paint(canvas, poses);
        }
        startOrStop();
    }

    private void startOrStop() {
        boolean wanted = (list.isHover() || list.isFocusWithin()) && showing.getValue() && !shown.isEmpty();
        if (wanted != moving) {
            moving = wanted;
            if (moving) {
                clock.start();
            } else {
                clock.stop();
                shown.forEach(this::paint);
            }
        }
    }

    private void advance(long now) {
        frame = (int) (now / FRAME_NANOS % Integer.MAX_VALUE);
        shown.forEach(this::paint);
    }

    private void paint(Canvas canvas, List<Pose> poses) {
        int at = moving ? Math.floorMod(frame, poses.size() + PAUSE_FRAMES) : (int) (poses.size() * STILL_SHARE);
        Pose last = poses.get(poses.size() - 1);
        // An exit spends most of the pause at its start, or its thumbnail would mostly be empty.
        boolean waits = !last.isVisible(0) && at > poses.size() + PAUSE_FRAMES / 4;
        Pose pose = waits ? poses.get(0) : poses.get(Math.min(at, poses.size() - 1));
        Color color = ActionStyle.color(Catalog.MOTION);
        double zoom = canvas.getHeight() / VIEW;
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.save();
        graphics.setFill(color.deriveColor(0, 1, 1, 0.12));
        graphics.fillRoundRect(0, 0, canvas.getWidth(), canvas.getHeight(), 6, 6);
        if (pose.isVisible(0)) {
            graphics.translate(canvas.getWidth() / 2, canvas.getHeight() / 2);
            graphics.scale(zoom, zoom);
            graphics.translate(pose.position(0).x(), -pose.position(0).y());
            graphics.rotate(pose.rotation(0).x());
            graphics.scale(pose.scale(0).x(), pose.scale(0).y());
            graphics.setFill(color.deriveColor(0, 1, 1, pose.opacity(0) / 255.0));
            graphics.fillRoundRect(-SIDE / 2, -SIDE / 2, SIDE, SIDE, SIDE / 3, SIDE / 3);
        }
        graphics.restore();
    }
}
