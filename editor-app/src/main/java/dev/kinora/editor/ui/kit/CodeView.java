package dev.kinora.editor.ui.kit;

import dev.kinora.editor.formats.code.printing.Margins;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Shows the visible lines of a listing, highlighted, with those of some blocks marked. */
public final class CodeView extends ListView<String> {
    private static final PseudoClass MARKED = PseudoClass.getPseudoClass("marked");
    private static final double LINE_HEIGHT = 17;
    private static final int LINES_ABOVE = 2;
    private static final int FEWEST_COLUMNS = 36;
    private static final double SIDE_ROOM = 18;

    /** Monospaced fonts are 0.6 of their size wide, and the style sheet asks for 11 px. */
    private static final double CHARACTER_WIDTH = 6.63;

    private final ObjectProperty<BitSet> marked = new SimpleObjectProperty<>(new BitSet());
    private int longestLine;

    /** {@code picked} gets the line that was clicked or moved to, and whether to add it to the selection. */
    public CodeView(BiConsumer<Integer, Boolean> picked) {
        getStyleClass().add("code-view");
        setFixedCellSize(LINE_HEIGHT);
        setCellFactory(view -> new LineCell(picked));
        addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode().isNavigationKey() && getFocusModel().getFocusedIndex() >= 0) {
                picked.accept(getFocusModel().getFocusedIndex(), event.isShiftDown());
            }
        });
    }

    public void show(List<String> lines) {
        longestLine = Math.min(
                Highlighter.LONGEST,
                lines.stream().mapToInt(String::length).max().orElse(0));
        getItems().setAll(lines);
    }

    public void mark(BitSet lines) {
        marked.set(lines);
    }

    /** Scrolls to a line, unless it is in view. */
    public void reveal(int line) {
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first != null && last != null && line >= first.getIndex() && line < last.getIndex()) {
                return;
            }
        }
        showFrom(Math.max(0, line - LINES_ABOVE));
    }

    /** Puts a line at the top. The list must have laid out its new lines to know where that is. */
    public void showFrom(int line) {
        if (!isInClosedWindow()) {
            layout();
            scrollTo(line);
            layout();
        }
    }

    /** A listing can arrive after the window has closed, when there is no theme left to style new lines with. */
    private boolean isInClosedWindow() {
        return getSkin() != null
                && getScene() != null
                && getScene().getWindow() != null
                && !getScene().getWindow().isShowing();
    }

    /** In a narrow panel the lines are broken sooner than in a file, so that they can be read without scrolling. */
    public Margins margins() {
        int columns = (int) ((getWidth() - SIDE_ROOM) / CHARACTER_WIDTH);
        return columns >= Margins.USUAL.width() ? Margins.USUAL : new Margins(Math.max(columns, FEWEST_COLUMNS), 2);
    }

    private final class LineCell extends ListCell<String> {
        private final HBox pieces = new HBox();
        private final InvalidationListener markListener = unused -> showMark();
        private String shown = "";

        LineCell(BiConsumer<Integer, Boolean> picked) {
            pieces.setAlignment(Pos.CENTER_LEFT);
            // Rounding each piece's width would put the columns out of line.
            pieces.setSnapToPixel(false);
            setGraphic(pieces);
            marked.addListener(new WeakInvalidationListener(markListener));
            setOnMouseClicked(event -> {
                if (!isEmpty()) {
                    picked.accept(getIndex(), event.isShortcutDown() || event.isShiftDown());
                }
            });
        }

        @Override
        public void updateIndex(int index) {
            super.updateIndex(index);
            showMark();
        }

        @Override
        protected void updateItem(@Nullable String line, boolean empty) {
            super.updateItem(line, empty);
            String text = Objects.requireNonNullElse(line, "");
            if (!text.equals(shown)) {
                shown = text;
                pieces.getChildren().setAll(Highlighter.piecesOf(text));
                setAccessibleText(text);
            }
        }

        /** Every line is as wide as the longest, so that the scroll bar holds still. */
        @Override
        protected double computePrefWidth(double height) {
            double longest = longestLine * CHARACTER_WIDTH;
            return Math.max(super.computePrefWidth(height), longest + snappedLeftInset() + snappedRightInset());
        }

        private void showMark() {
            BitSet lines = marked.get();
            pseudoClassStateChanged(MARKED, getIndex() >= 0 && lines.get(getIndex()));
        }
    }
}
