package dev.kinora.editor.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import org.jspecify.annotations.Nullable;

/** A named action of the editor, which menu items, keys, buttons and tests all run. */
public final class Command {
    private record Handler(@Nullable Panel panel, BooleanSupplier enabled, Runnable action) {}

    private final String id;
    private final CommandMenu menu;
    private final int group;
    private final List<Handler> handlers = new ArrayList<>();
    private Supplier<String> label;
    private List<String> keys = List.of();
    private @Nullable Panel keyPanel;
    private String icon = "";
    private @Nullable ObservableBooleanValue checked;
    private Supplier<Optional<String>> refusal = Optional::empty;

    Command(String id, String label, CommandMenu menu, int group) {
        this.id = id;
        this.label = () -> label;
        this.menu = menu;
        this.group = group;
    }

    /** Sets the keys, as {@code KeyCombination} spells them: {@code Shortcut+Shift+Z}. Menus show the first. */
    public Command keys(String... combinations) {
        keys = List.of(combinations);
        return this;
    }

    public List<String> keys() {
        return keys;
    }

    /** Makes the keys work only while the pointer is over one panel, where they take priority over other commands. */
    public Command keysOnlyOver(Panel panel) {
        keyPanel = panel;
        return this;
    }

    public Optional<Panel> keyPanel() {
        return Optional.ofNullable(keyPanel);
    }

    /** Sets the icon, by its Ikonli code. */
    public Command icon(String code) {
        icon = code;
        return this;
    }

    public String icon() {
        return icon;
    }

    /** Gives the command a label that follows the state, as Undo's does. */
    public Command label(Supplier<String> current) {
        label = current;
        return this;
    }

    public String label() {
        return label.get();
    }

    public Command does(Runnable action) {
        return does(() -> true, action);
    }

    public Command does(BooleanSupplier enabled, Runnable action) {
        handlers.add(new Handler(null, enabled, action));
        return this;
    }

    /** Acts on something, and is enabled while that is present. */
    public <T> Command actsOn(Supplier<Optional<T>> subject, Consumer<T> action) {
        return does(() -> subject.get().isPresent(), () -> subject.get().ifPresent(action));
    }

    /** Adds a handler for one panel. The active panel's handler runs if it is enabled, or else the first enabled one. */
    public Command does(Panel panel, BooleanSupplier enabled, Runnable action) {
        handlers.add(new Handler(panel, enabled, action));
        return this;
    }

    /** Makes the command toggle a property, and show as checked while it is true. */
    public Command toggles(BooleanProperty state) {
        return checkedWhen(state).does(() -> state.set(!state.get()));
    }

    /** Shows a tick in menus, and a pressed button, while the value holds. */
    public Command checkedWhen(ObservableBooleanValue state) {
        checked = state;
        return this;
    }

    public Optional<ObservableBooleanValue> checked() {
        return Optional.ofNullable(checked);
    }

    /** Gives the reason to show while the command is disabled. */
    public Command explains(Supplier<Optional<String>> whyNot) {
        refusal = whyNot;
        return this;
    }

    public Optional<String> whyDisabled() {
        return refusal.get();
    }

    public String id() {
        return id;
    }

    public CommandMenu menu() {
        return menu;
    }

    /** Menus are sorted by group, with a separator between groups. */
    public int group() {
        return group;
    }

    public boolean isEnabled() {
        return handlers.stream().anyMatch(handler -> handler.enabled().getAsBoolean());
    }

    /** Returns whether the command was enabled. */
    boolean run(Panel active) {
        Optional<Handler> handler = handlers.stream()
                .filter(candidate -> candidate.enabled().getAsBoolean())
                .min(Comparator.comparing(candidate -> candidate.panel() != active));
        handler.ifPresent(chosen -> chosen.action().run());
        return handler.isPresent();
    }
}
