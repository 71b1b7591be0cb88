package dev.kinora.editor.ui.curves;

import dev.kinora.editor.ui.kit.ActionStyle;
import dev.kinora.editor.ui.kit.Styled;
import dev.kinora.internal.spec.CurveType;
import dev.kinora.internal.text.Texts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Every curve, a column for each family and a row for each direction; Linear, Custom and the engine's Bezier lie last. */
final class CurveGrid extends GridPane {
    private static final Texts TEXT = Texts.of(CurveGrid.class);
    private static final List<String> DIRECTIONS = List.of("In", "Out", "InOut");

    private final Map<CurveChoice, CurveTile> tiles = new LinkedHashMap<>();

    CurveGrid(Function<CurveChoice, CurveTile> newTile) {
        setHgap(3);
        setVgap(3);
        List<String> families = new ArrayList<>();
        for (CurveType curve : CurveType.ALL) {
            if (!curve.direction().isEmpty()) {
                if (!families.contains(curve.family())) {
                    families.add(curve.family());
                    Label title = Styled.label(ActionStyle.familyTitle(curve), "curve-heading");
                    title.setAlignment(Pos.CENTER);
                    setHalignment(title, HPos.CENTER);
                    add(title, families.size(), 0);
                }
                int row = DIRECTIONS.indexOf(curve.direction()) + 1;
                place(newTile.apply(new CurveChoice(curve.name())), families.size(), row);
            }
        }
        List<CurveChoice> others = List.of(CurveChoice.LINEAR, CurveChoice.CUSTOM, CurveChoice.HEIGHTS);
        for (int i = 0; i < DIRECTIONS.size(); i++) {
            add(Styled.label(TEXT.get("direction." + DIRECTIONS.get(i)), "curve-heading"), 0, i + 1);
            CurveTile tile = newTile.apply(others.get(i));
            setMargin(tile, new Insets(0, 0, 0, 8));
            place(tile, families.size() + 1, i + 1);
            add(Styled.label(others.get(i).title(), "curve-heading"), families.size() + 2, i + 1);
        }
    }

    private void place(CurveTile tile, int column, int row) {
        tile.setId("curve-"
                + (tile.choice().equals(CurveChoice.LINEAR)
                        ? "Linear"
                        : tile.choice().name()));
        tiles.put(tile.choice(), tile);
        add(tile, column, row);
    }

    /** The choice so many columns and rows away, or the same one at the grid's edge. */
    CurveChoice beside(CurveChoice from, int columns, int rows) {
        CurveTile start = tiles.get(from);
        // Spring has no in-out, so a step may have to cross one empty cell.
        return Stream.of(1, 2)
                .flatMap(steps -> tiles.values().stream()
                        .filter(tile -> getColumnIndex(tile) == getColumnIndex(start) + steps * columns
                                && getRowIndex(tile) == getRowIndex(start) + steps * rows))
                .map(CurveTile::choice)
                .findFirst()
                .orElse(from);
    }
}
