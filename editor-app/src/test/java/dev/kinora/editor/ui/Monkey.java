package dev.kinora.editor.ui;

import dev.kinora.editor.edit.timeline.lanes.Item;
import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.EditorState;
import dev.kinora.editor.ui.kit.Overlay;
import dev.kinora.editor.ui.stage.StageRobot;
import dev.kinora.editor.ui.timeline.TimelineRobot;
import dev.kinora.internal.document.NodeSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.PopupWindow;
import javafx.stage.Window;

/** Runs random commands, pointer gestures and entries on a window. It goes past TestFX's robot, which waits too long. */
final class Monkey {
    private static final List<String> ENTRIES = List.of(
            "0", "1", "-3", "0.25", "2", "15f", "400", "99999", "", "x", "a\"b\\", "中", "#f80", "move", "jump",
            "spline", "rep", "fade", "event", "remove", "back", "elastic", "speed", "run", "on node", "animate", "tint",
            "spawn", "custom");
    private static final List<KeyCode> MODIFIERS = List.of(KeyCode.SHIFT, KeyCode.CONTROL, KeyCode.ALT);

    private final EditorWindowTestBase test;
    private final Random random;
    private final EditorState state;
    private final Robot robot;
    private final TimelineRobot timeline;
    private final StageRobot stage;
    private final List<Command> commands;

    Monkey(EditorWindowTestBase test, long seed) {
        this.test = test;
        random = new Random(seed);
        state = test.state();
        robot = test.onFx(Robot::new);
        timeline = new TimelineRobot(test);
        stage = new StageRobot(test.stage);
        // The others replace the document or end the editor, or only restyle the window, which is slow.
        commands = state.commands().all().stream()
                .filter(command -> !command.id().matches("file\\..*|help\\..*|view\\.lightTheme"))
                .toList();
    }

    /** Does one thing, and says what. */
    String step() {
        int kind = random.nextInt(20);
        String done;
        if (test.onFx(() -> test.window.overlay().isOpen())) {
            done = answerCard();
        } else if (test.animation().tracks().isEmpty() && kind % 2 == 0) {
            // Deleting is easier than making, so left alone the monkey would spend its time on an empty document.
            act(state.editing()::undo);
            done = "undo";
        } else if (kind < 10) {
            done = command();
        } else if (isPanelHidden()) {
            act(() -> state.commands().run("view.panel.reset"));
            test.settle();
            done = "reset the layout";
        } else if (kind < 17) {
            done = gesture(kind < 14 ? onTimeline() : onStage());
        } else {
            done = inspect();
        }
        act(() -> {
            List.copyOf(Window.getWindows()).stream()
                    .filter(PopupWindow.class::isInstance)
                    .forEach(Window::hide);
            state.playhead().pause();
        });
        return done;
    }

    private void act(Runnable action) {
        test.onFx(Executors.callable(action));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String command() {
        return test.onFx(() -> {
            boolean onBlocks = random.nextBoolean();
            List<Command> shuffled = new ArrayList<>(commands);
            Collections.shuffle(shuffled, random);
            Command command = shuffled.stream()
                    .filter(each -> !onBlocks || each.menu() == CommandMenu.BLOCK || each.menu() == CommandMenu.EDIT)
                    .filter(Command::isEnabled)
                    .findFirst()
                    .orElseThrow();
            state.commands().runByKey(command);
            return command.id();
        });
    }

    private boolean isPanelHidden() {
        return test.onFx(() -> Stream.of("#stage", "#timeline", "#inspector")
                .anyMatch(panel -> test.stage.getScene().lookup(panel) == null));
    }

    private Point2D onTimeline() {
        List<Long> ids = test.onFx(
                () -> state.editing().timeline().items().stream().map(Item::id).toList());
        return aimedOrAnywhere(
                "#timeline",
                ids,
                any(List.<Function<Long, Point2D>>of(
                        timeline::block, timeline::block, timeline::startEdge, timeline::endEdge)));
    }

    private Point2D onStage() {
        List<Long> blocks =
                test.onFx(() -> List.copyOf(state.editing().selection().blocks()));
        return random.nextBoolean()
                ? aimedOrAnywhere("#stage", blocks, random.nextBoolean() ? stage::end : stage::middle)
                : aimedOrAnywhere(
                        "#stage",
                        test.document().nodes().all().stream().map(NodeSpec::id).toList(),
                        stage::node);
    }

    private <T> Point2D aimedOrAnywhere(String panel, List<T> things, Function<T, Point2D> place) {
        Bounds bounds = test.onFx(() -> {
            Node node = test.stage.getScene().lookup(panel);
            return node.localToScreen(node.getLayoutBounds());
        });
        Point2D anywhere = new Point2D(
                bounds.getMinX() + random.nextDouble() * bounds.getWidth(),
                bounds.getMinY() + random.nextDouble() * bounds.getHeight());
        if (things.isEmpty() || random.nextInt(4) == 0) {
            return anywhere;
        }
        try {
            Point2D aimed = place.apply(any(things));
            return bounds.contains(aimed) ? aimed : anywhere;
        } catch (AssertionError outOfView) {
            return anywhere;
        }
    }

    private String gesture(Point2D from) {
        List<KeyCode> held =
                MODIFIERS.stream().filter(key -> random.nextInt(6) == 0).toList();
        Point2D by = random.nextInt(3) == 0
                ? Point2D.ZERO
                : new Point2D(random.nextGaussian() * 120, random.nextGaussian() * 30);
        boolean escapes = random.nextInt(10) == 0;
        List<Runnable> parts = List.of(
                () -> robot.mouseMove(from),
                () -> held.forEach(robot::keyPress),
                () -> robot.mousePress(MouseButton.PRIMARY),
                () -> robot.mouseMove(from.add(by.multiply(0.5))),
                () -> robot.mouseMove(from.add(by)),
                () -> {
                    if (escapes) {
                        robot.keyType(KeyCode.ESCAPE);
                    }
                },
                () -> robot.mouseRelease(MouseButton.PRIMARY),
                () -> held.forEach(robot::keyRelease));
        // A hand may be slower than the window's repainting, or quicker.
        if (random.nextInt(4) == 0) {
            parts.forEach(this::act);
        } else {
            act(() -> parts.forEach(Runnable::run));
        }
        return "drag " + from + " by " + by + held + (escapes ? " escaped" : "");
    }

    private String answerCard() {
        return test.onFx(() -> {
            Overlay overlay = test.window.overlay();
            String done = random.nextInt(5) == 0 ? "nothing" : work(overlay);
            overlay.close();
            return "card: " + done;
        });
    }

    private String inspect() {
        test.settle();
        return test.onFx(() -> "inspector: " + work(test.stage.getScene().lookup("#inspector")));
    }

    /** Fills in one field, or presses one button, of a panel. */
    private String work(Node panel) {
        List<Node> controls = new ArrayList<>();
        collect(panel, controls);
        if (controls.isEmpty()) {
            return "no control";
        }
        Node control = any(controls);
        if (control instanceof TextField field) {
            String entry = any(ENTRIES);
            field.setText(entry);
            field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
            return field.getId() + " = " + entry;
        }
        ((ButtonBase) control).fire();
        if (control instanceof MenuButton menu && !menu.getItems().isEmpty()) {
            any(menu.getItems()).fire();
        }
        return "pressed " + control.getId();
    }

    private static void collect(Node node, List<Node> controls) {
        if (node instanceof TextField || node instanceof ButtonBase) {
            controls.add(node);
        } else if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().stream()
                    .filter(Node::isVisible)
                    .forEach(child -> collect(child, controls));
        }
    }
}
