package dev.kinora.editor.ui.palette;

import dev.kinora.editor.assets.Assets;
import dev.kinora.editor.playback.MotionPoses;
import dev.kinora.editor.playback.Pose;
import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Refresher;
import dev.kinora.editor.ui.kit.Typing;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import dev.kinora.internal.document.MotionSpec;
import dev.kinora.internal.document.NodeSpec;
import dev.kinora.internal.spec.Catalog;
import dev.kinora.internal.spec.NodeKind;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.stage.Window;

/**
 * The little squares that act out the motions of one list. They move only while some are in view and the list is
 * pointed at or has the focus, so that an idle editor stays idle.
 */
final class MotionThumbnails {
    private static final NodeSpec SQUARE = NodeSpec.of(MotionSpec.OWN_NODE, NodeKind.NODE);

    /** The side of the square and the height of a thumbnail, in the motion's points. */
    private static final double SIDE = 56;

    private static final double VIEW = 120;
    private static final double FRAME_NANOS = 1e9 / 60;
    private static final int PAUSE_FRAMES = 36;

    /** A still thumbnail shows a frame that is at least this far into its motion, since most start and end alike. */
    private static final double STILL_SHARE = 0.2;

    /** Longer travels are shrunk to this, so that the square stays in sight. */
    private static final double REACH = 60;

    private record Key(String name, boolean builtIn) {}

    /** A motion's poses, which are those of its last version or none until it has been played. */
    private static final class Clip {
        final List<MotionSpec> used;
        List<Pose> poses = List.of();
        double travelScale = 1;
        int still;

        Clip(List<MotionSpec> used, List<Pose> poses) {
            this.used = used;
            setPoses(poses);
        }

        void setPoses(List<Pose> played) {
            poses = played;
            travelScale = REACH
                    / played.stream()
                            .mapToDouble(pose -> Math.hypot(
                                    pose.position(0).x(), pose.position(0).y()))
                            .reduce(REACH, Math::max);
            still = IntStream.range((int) (played.size() * STILL_SHARE), played.size())
                    .filter(frame -> isPlainToSee(played.get(frame)))
                    .findFirst()
                    .orElse(0);
        }

        private static boolean isPlainToSee(Pose pose) {
            return pose.isVisible(0)
                    && pose.opacity(0) > 127
                    && Math.abs(pose.scale(0).x() * pose.scale(0).y()) > 0.5;
        }
    }

    private final Node list;
    private final Background background;
    private final ObservableValue<Boolean> showing;
    private final ObservableValue<Boolean> focused;
    private final Map<Key, Clip> played = new HashMap<>();
    private final Map<Canvas, Clip> shown = new HashMap<>();
    private final AnimationTimer clock = Refresher.everyPulse(this::advance);
    private boolean moving;
    private int frame;

    MotionThumbnails(Node list, Background background) {
        this.background = background;
        this.list = list;
        showing = list.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false);
        focused = Typing.goesInto(list);
        ChangeListener<Boolean> changed = (property, before, now) -> startOrStop();
        list.hoverProperty().addListener(changed);
        focused.addListener(changed);
        showing.addListener(changed);
    }

    /** Lets a canvas show a motion, which may use some others. It is played in the background, as it may be of any size. */
    void show(Canvas canvas, MotionSpec motion, List<MotionSpec> used) {
        Key key = new Key(motion.name(), used.isEmpty());
        Clip clip = played.get(key);
        if (clip == null || !clip.used.equals(used)) {
            Clip fresh = new Clip(used, clip == null ? List.of() : clip.poses);
            played.put(key, fresh);
            background.run(
                    Work.unlimited(), work -> MotionPoses.of(motion, used, SQUARE, new Assets(Path.of(""))), poses -> {
                        fresh.setPoses(poses);
                        shown.forEach(this::paint);
                    });
            clip = fresh;
        }
        shown.put(canvas, clip);
        paint(canvas, clip);
        startOrStop();
    }

    void hide(Canvas canvas) {
        shown.remove(canvas);
        startOrStop();
    }

    private void startOrStop() {
        boolean wanted = (list.isHover() || focused.getValue()) && showing.getValue() && !shown.isEmpty();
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

    private void paint(Canvas canvas, Clip clip) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        List<Pose> poses = clip.poses;
        if (poses.isEmpty()) {
            return;
        }
        int at = moving ? Math.floorMod(frame, poses.size() + PAUSE_FRAMES) : clip.still;
        Pose last = poses.get(poses.size() - 1);
        // An exit spends most of the pause at its start, or its thumbnail would mostly be empty.
        boolean waits = !last.isVisible(0) && at > poses.size() + PAUSE_FRAMES / 4;
        Pose pose = waits ? poses.get(0) : poses.get(Math.min(at, poses.size() - 1));
        Color color = ActionStyle.color(Catalog.MOTION);
        double zoom = canvas.getHeight() / VIEW;
        graphics.save();
        graphics.setFill(color.deriveColor(0, 1, 1, 0.12));
        graphics.fillRoundRect(0, 0, canvas.getWidth(), canvas.getHeight(), 6, 6);
        if (pose.isVisible(0)) {
            graphics.translate(canvas.getWidth() / 2, canvas.getHeight() / 2);
            graphics.scale(zoom, zoom);
            graphics.translate(
                    pose.position(0).x() * clip.travelScale, -pose.position(0).y() * clip.travelScale);
            graphics.rotate(pose.rotation(0).x());
            graphics.scale(pose.scale(0).x(), pose.scale(0).y());
            graphics.setFill(color.deriveColor(0, 1, 1, pose.opacity(0) / 255.0));
            graphics.fillRoundRect(-SIDE / 2, -SIDE / 2, SIDE, SIDE, SIDE / 3, SIDE / 3);
        }
        graphics.restore();
    }
}
