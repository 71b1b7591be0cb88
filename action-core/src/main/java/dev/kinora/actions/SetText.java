package dev.kinora.actions;

import dev.kinora.engine.ActionInstant;
import dev.kinora.engine.Label;
import dev.kinora.engine.Node;
import java.util.Objects;

/** Gives a {@link Label} another text. It does nothing to any other node. */
public final class SetText extends ActionInstant {
    private final String text;

    /** Shows {@code text}. */
    public SetText(String text) {
        this.text = Objects.requireNonNull(text, "text");
    }

    @Override
    protected void execute(Node target) {
        if (target instanceof Label label) {
            label.setText(text);
        }
    }

    @Override
    public SetText clone() {
        return new SetText(text);
    }

    @Override
    public SetText reverse() {
        return clone();
    }
}
