package dev.kinora.editor.ui.kit;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A layer over the whole window that holds one floating card at a time. Escape, or a click beside the card, closes it. */
public final class Overlay extends Pane {
    /** What a card is about, and so must not cover. */
    public interface Subject {
        Optional<Bounds> boundsInScene();

        /** Moves as low as it can until {@link #moveBack()}, which leaves a card the most room above it. */
        void moveToBottom();

        void moveBack();
    }

    private static final double MARGIN = 8;

    private @Nullable Region card;
    private Runnable onClosed = () -> {};

    private Point2D pointer = Point2D.ZERO;

    /** Where the card's top left corner should be, or null for a centred card. */
    private @Nullable Point2D wanted;

    private Optional<Subject> selectedBlocks = Optional.empty();

    /** What the card must not cover. */
    private Optional<Bounds> kept = Optional.empty();

    public Overlay() {
        setVisible(false);
        setOnMousePressed(event -> {
            if (equals(event.getTarget())) {
                close();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            }
        });
        sceneProperty().addListener((property, before, scene) -> {
            if (scene != null) {
                scene.addEventFilter(
                        MouseEvent.ANY, event -> pointer = new Point2D(event.getSceneX(), event.getSceneY()));
            }
        });
    }

    public boolean isOpen() {
        return card != null;
    }

    /** Shows a card next to the pointer, but not under it. {@code closed} runs whenever and however the card closes. */
    public void showAtPointer(Region content, Runnable closed) {
        show(content, sceneToLocal(pointer).add(MARGIN * 2, MARGIN * 2), closed);
    }

    /** Shows a card with its top left corner at a point of the screen, or as near as fits. */
    public void showAt(Region content, double screenX, double screenY, Runnable closed) {
        show(content, screenToLocal(screenX, screenY), closed);
    }

    public void setSelectedBlocks(Subject blocks) {
        selectedBlocks = Optional.of(blocks);
    }

    /** Shows a card clear of the selected blocks, and if it can along the bottom edge, where it leaves the stage in view. */
    public void showBesideBlocks(Region content, Runnable closed) {
        show(content, new Point2D(getWidth() / 5, getHeight()), () -> {
            selectedBlocks.ifPresent(Subject::moveBack);
            closed.run();
        });
        selectedBlocks.ifPresent(blocks -> {
            keepClearOf(blocks);
            if (content.getLayoutY() + content.getHeight() < getHeight() - 2 * MARGIN) {
                blocks.moveToBottom();
                keepClearOf(blocks);
            }
        });
    }

    private void keepClearOf(Subject subject) {
        kept = subject.boundsInScene().map(this::sceneToLocal);
        requestLayout();
        layout();
    }

    public void showCentred(Region content, Runnable closed) {
        show(content, null, closed);
    }

    /** Adds two buttons to a card, and shows it as a question. Enter, Space and Escape decline. */
    public void ask(Pane question, String decline, String agree, Runnable agreed) {
        Button no = Controls.button("question-decline", new Button(decline), this::close);
        Button yes = Controls.button("question-agree", new Button(agree), () -> {
            close();
            agreed.run();
        });
        question.getChildren().add(new HBox(8, Styled.spacer(), yes, no));
        showCentred(question, () -> {});
        SafeAnswer.makeDefault(no);
    }

    private void show(Region content, @Nullable Point2D corner, Runnable closed) {
        close();
        card = content;
        wanted = corner;
        kept = Optional.empty();

        onClosed = closed;
        if (!content.getStyleClass().contains("floating")) {
            content.getStyleClass().add("floating");
        }
        getChildren().add(content);
        setVisible(true);
        applyCss();
        layout();
        Node field = content.lookup(".text-field");
        (field == null ? content : field).requestFocus();
    }

    public void close() {
        if (card != null) {
            card = null;
            getScene().getRoot().requestFocus();
            getChildren().clear();
            setVisible(false);
            onClosed.run();
        }
    }

    @Override
    protected void layoutChildren() {
        if (card == null) {
            return;
        }
        double width = Math.min(card.prefWidth(-1), getWidth() - 2 * MARGIN);
        double height = Math.min(card.prefHeight(width), getHeight() - 2 * MARGIN);
        Point2D corner = wanted == null ? new Point2D((getWidth() - width) / 2, (getHeight() - height) / 2) : wanted;
        Bounds place = Stream.concat(
                        Stream.of(corner), kept.stream().flatMap(blocks -> cornersRound(blocks, width, height)))
                .map(each -> new BoundingBox(
                        Math.max(MARGIN, Math.min(each.getX(), getWidth() - width - MARGIN)),
                        Math.max(MARGIN, Math.min(each.getY(), getHeight() - height - MARGIN)),
                        width,
                        height))
                .min(Comparator.comparing(each -> kept.filter(each::intersects).isPresent()))
                .orElseThrow();
        card.resizeRelocate(
                snapPositionX(place.getMinX()), snapPositionY(place.getMinY()), snapSizeX(width), snapSizeY(height));
    }

    /** Places to the right, to the left, below and above. The last lies far right, to cover the least of the stage. */
    private Stream<Point2D> cornersRound(Bounds blocks, double width, double height) {
        return Stream.of(
                new Point2D(blocks.getMaxX() + MARGIN, getHeight()),
                new Point2D(blocks.getMinX() - MARGIN - width, getHeight()),
                new Point2D(getWidth() / 5, blocks.getMaxY() + MARGIN),
                new Point2D(getWidth(), blocks.getMinY() - MARGIN - height));
    }
}
