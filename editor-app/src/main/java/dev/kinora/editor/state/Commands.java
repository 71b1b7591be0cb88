package dev.kinora.editor.state;

import dev.kinora.internal.text.Texts;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All the named commands. Menus, keys and the shortcut sheet are made from this list. */
public final class Commands {
    // The window adds these, and each panel that handles one adds its handler with does(panel, ...).
    public static final String CUT = "edit.cut";
    public static final String COPY = "edit.copy";
    public static final String PASTE = "edit.paste";
    public static final String DUPLICATE = "edit.duplicate";
    public static final String DELETE = "edit.delete";
    public static final String WRAP_IN_ROOT = "node.wrapInRoot";
    public static final String RENAME = "edit.rename";
    public static final String SELECT_ALL = "edit.selectAll";
    /** What the ids of the commands that preview a screen start with. They share a submenu. */
    public static final String SCREEN_PREFIX = "stage.screen.";

    /** The same for the commands that add a starting effect, or act on an emitter. */
    public static final String EFFECT_PREFIX = "node.effect.";

    /** The same for the commands that act on a motion. */
    public static final String MOTION_PREFIX = "motion.";

    public static final String OPEN_MOTION = MOTION_PREFIX + "open";
    public static final String SHUFFLE_SEED = "node.effect.shuffleSeed";
    public static final String COPY_EFFECT = "node.effect.copy";

    /** The same for the commands that edit an emitter's bursts. */
    public static final String BURST_PREFIX = "burst.";

    public static final String ZOOM_IN = "view.zoomIn";
    public static final String ZOOM_OUT = "view.zoomOut";
    public static final String ZOOM_FIT = "view.zoomFit";

    // One panel adds each of these, and others offer it too.
    public static final String NEW_ACTION = "block.new";
    public static final String NEW_EVENT = "block.event";
    public static final String NEW_SOUND = "block.sound";
    public static final String CURVE = "block.curve";

    private final Map<String, Command> byId = new LinkedHashMap<>();
    private final Consumer<String> notices;
    private Panel lastUsed = Panel.STAGE;
    private @Nullable Panel hovered;

    Commands(Consumer<String> notices) {
        this.notices = notices;
    }

    /** Adds a command that has no handler yet. Its menu is sorted by {@code group}, then in the order of adding. */
    public Command add(String id, String label, CommandMenu menu, int group) {
        Command command = new Command(id, label, menu, group);
        if (byId.putIfAbsent(id, command) != null) {
            throw new IllegalArgumentException("two commands are named " + id);
        }
        return command;
    }

    /** Adds commands to one menu. */
    public interface Adder {
        Command add(String id, int group);
    }

    /** Adds commands that are labelled with the text whose key is their id. */
    public Adder in(CommandMenu menu, Texts labels) {
        return (id, group) -> add(id, labels.get(id), menu, group);
    }

    public Command get(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    public Collection<Command> all() {
        return Collections.unmodifiableCollection(byId.values());
    }

    /** Runs a command for the panel that was last clicked, as a menu or a button does. */
    public void run(String id) {
        run(get(id), lastUsed);
    }

    /** Runs a command for the panel under the pointer, as a key does. */
    public void runByKey(Command command) {
        run(command, underPointer());
    }

    private void run(Command command, Panel panel) {
        if (!command.run(panel)) {
            command.whyDisabled().ifPresent(notices);
        }
    }

    /** The panel under the pointer, or else the one last clicked or tabbed to. */
    public Panel underPointer() {
        return hovered == null ? lastUsed : hovered;
    }

    public void hover(@Nullable Panel panel) {
        hovered = panel;
    }

    /** Notes a click in a panel, or the focus arriving there. */
    public void use(Panel panel) {
        lastUsed = panel;
    }
}
