package dev.kinora.editor.ui.kit.fields;

import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The change that dragging a control makes to its field, if a drag is under way. */
final class FieldDrag<T> {
    private final FieldBinding<T> binding;
    private FieldBinding.@Nullable Change<T> change;

    FieldDrag(FieldBinding<T> binding) {
        this.binding = binding;
    }

    void begin() {
        change = binding.starter().get();
    }

    boolean isActive() {
        return change != null;
    }

    /** Shows a step, and begins a change first if none is under way. */
    void show(UnaryOperator<T> step) {
        change = Objects.requireNonNullElseGet(change, binding.starter());
        change.show().accept(step);
    }

    /** Commits the change, or takes it back. */
    void end(boolean keep) {
        FieldBinding.Change<T> ended = change;
        change = null;
        if (ended != null) {
            (keep ? ended.commit() : ended.cancel()).run();
        }
    }
}
