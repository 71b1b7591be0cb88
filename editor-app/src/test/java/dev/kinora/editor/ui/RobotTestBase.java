package dev.kinora.editor.ui;

import dev.kinora.editor.ui.kit.Refresher;
import java.lang.reflect.Field;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import org.testfx.robot.MouseRobot;
import org.testfx.service.query.PointQuery;

/**
 * TestFX's robot, with a pointer that goes by the window's pulses and not by the clock. TestFX's own sleeps for a third
 * of a second on the way to each click, and leaves it to the machine's load whether two clicks make a double click.
 */
public abstract class RobotTestBase extends ApplicationTest {
    private static final int MOST_STEPS_OF_A_DRAG = 24;

    /** In milliseconds. JavaFX notices at the next pulse that it has passed. */
    private static final long SHORTEST_WAIT = 1;

    @BeforeEach
    void keepClicksSingle() {
        waitForSecondClick(SHORTEST_WAIT);
    }

    /** Waits until two pulses have passed, so that all that was asked for is laid out and painted. */
    protected void settle() {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Platform.runLater(() -> new Refresher(new Refresher(() -> Platform.runLater(() -> done.complete(true)))).run());
        done.orTimeout(30, TimeUnit.SECONDS).join();
    }

    /** The way is straight, whatever the motion. */
    @Override
    public FxRobot moveTo(PointQuery target, Motion motion) {
        Point2D place = target.query();
        movePointer(place);
        Point2D placeNow = target.query();
        if (!placeNow.equals(place)) {
            movePointer(placeNow);
        }
        return this;
    }

    @Override
    public FxRobot moveBy(double x, double y, Motion motion) {
        movePointer(pointer().add(x, y));
        return this;
    }

    /** A drag passes through points on the way. A free pointer jumps, to just beside its goal and then onto it. */
    private void movePointer(Point2D goal) {
        MouseRobot mouse = robotContext().getMouseRobot();
        Point2D start = pointer();
        int steps = (int) Math.min(MOST_STEPS_OF_A_DRAG, start.distance(goal));
        if (!mouse.getPressedButtons().isEmpty()) {
            for (int step = 1; step < steps; step++) {
                mouse.moveNoWait(start.interpolate(goal, (double) step / steps));
                UiThread.call(() -> true);
            }
        } else if (steps > 1) {
            mouse.moveNoWait(goal.add(start.subtract(goal).normalize().multiply(2)));
        }
        mouse.moveNoWait(goal);
        settle();
    }

    private Point2D pointer() {
        return robotContext().getBaseRobot().retrieveMouse();
    }

    @Override
    public FxRobot clickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        return moveTo(target, motion).clickOn(buttons);
    }

    @Override
    public FxRobot doubleClickOn(PointQuery target, Motion motion, MouseButton... buttons) {
        return moveTo(target, motion).doubleClickOn(buttons);
    }

    @Override
    public FxRobot doubleClickOn(MouseButton... buttons) {
        settle();
        waitForSecondClick(TimeUnit.HOURS.toMillis(1));
        clickOn(buttons);
        waitForSecondClick(SHORTEST_WAIT);
        clickOn(buttons);
        settle();
        return this;
    }

    @Override
    public FxRobot drag(PointQuery target, MouseButton... buttons) {
        return moveTo(target, Motion.DIRECT).drag(buttons);
    }

    @Override
    public FxRobot dropTo(PointQuery target) {
        return moveTo(target, Motion.DIRECT).drop();
    }

    @Override
    public FxRobot dropBy(double x, double y) {
        return moveBy(x, y, Motion.DIRECT).drop();
    }

    /** Sets how long, from each press that follows, another one counts as a double click. */
    static void waitForSecondClick(long milliseconds) {
        UiThread.call(() -> {
            Field time = Class.forName("com.sun.glass.ui.monocle.MonocleView").getDeclaredField("multiClickTime");
            time.setAccessible(true);
            time.setLong(null, milliseconds);
            return true;
        });
    }

    @Override
    public FxRobot write(String text) {
        return write(text, 0);
    }
}
