package dev.kinora.editor.ui.stage.view;

import dev.kinora.editor.edit.stage.OnionSkin;
import dev.kinora.editor.edit.stage.Tool;
import dev.kinora.editor.state.Command;
import dev.kinora.editor.state.CommandMenu;
import dev.kinora.editor.state.Commands;
import dev.kinora.editor.state.Settings;
import dev.kinora.editor.state.Signal;
import dev.kinora.internal.text.Texts;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The current tool and the view options, with their commands. The options are remembered between runs. */
public final class StageOptions {
    public static final String PATHS = "stage.paths";
    public static final String ONION = "stage.onion";
    public static final String GRID = "stage.grid";
    public static final String SNAP = "stage.snap";
    public static final int MAX_GHOSTS = 10;
    public static final int MAX_SPACING = 30;
    public static final int MAX_GRID = 1000;

    private static final Texts TEXT = Texts.of(StageOptions.class);

    final BooleanProperty paths;
    public final BooleanProperty onion;
    public final BooleanProperty onionAtEdges;
    public final IntegerProperty onionCount;
    public final IntegerProperty onionSpacing;
    public final BooleanProperty grid;
    public final BooleanProperty snap;
    public final IntegerProperty gridSize;

    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    private final Signal changed = new Signal();

    public StageOptions(Settings settings, Commands commands) {
        paths = settings.remembered(PATHS, true);
        onion = settings.remembered(ONION, false);
        onionAtEdges = settings.remembered("stage.onion.atEdges", false);
        onionCount = remembered(settings, "stage.onion.count", 3, MAX_GHOSTS);
        onionSpacing = remembered(settings, "stage.onion.spacing", 4, MAX_SPACING);
        grid = settings.remembered(GRID, false);
        snap = settings.remembered(SNAP, false);
        gridSize = remembered(settings, "stage.grid.size", 20, MAX_GRID);
        Stream.of(tool, paths, onion, onionAtEdges, onionCount, onionSpacing, grid, snap, gridSize)
                .forEach(option -> option.addListener((property, before, now) -> changed.fire()));

        addTool(commands, Tool.MOVE, "W", "mdi2c-cursor-move");
        addTool(commands, Tool.ROTATE, "E", "mdi2r-rotate-right");
        addTool(commands, Tool.SCALE, "R", "mdi2a-arrow-top-right-bottom-left");
        addTool(commands, Tool.ANCHOR, "Y", "mdi2c-crosshairs-gps");
        add(commands, PATHS, 14).keys("P").icon("mdi2v-vector-curve").toggles(paths);
        add(commands, ONION, 14)
                .keys("Shift+O")
                .icon("mdi2c-circle-multiple-outline")
                .toggles(onion);
        add(commands, GRID, 14).keys("G").icon("mdi2g-grid").toggles(grid);
        add(commands, SNAP, 14).keys("Shift+G").icon("mdi2m-magnet").toggles(snap);
    }

    private static IntegerProperty remembered(Settings settings, String key, int initially, int most) {
        IntegerProperty number =
                new SimpleIntegerProperty((int) Math.max(1, Math.min(settings.number(key, initially), most)));
        number.addListener((property, before, now) -> settings.set(key, now));
        return number;
    }

    private void addTool(Commands commands, Tool which, String key, String icon) {
        add(commands, idOf(which), 12)
                .keys(key)
                .icon(icon)
                .checkedWhen(tool.isEqualTo(which))
                .does(() -> tool.set(which));
    }

    /** Adds a command to the View menu. */
    public static Command add(Commands commands, String id, int group) {
        return commands.add(id, TEXT.get(id), CommandMenu.VIEW, group);
    }

    public static String idOf(Tool tool) {
        return "stage.tool." + tool.name().toLowerCase(Locale.ROOT);
    }

    public Tool tool() {
        return tool.get();
    }

    public OnionSkin onionSkin() {
        return new OnionSkin(onionCount.get(), onionSpacing.get(), onionAtEdges.get());
    }

    Signal changed() {
        return changed;
    }
}
