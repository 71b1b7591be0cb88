package dev.kinora.engine;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A node that shows text, anchored at its centre. Setting and counting text need one. A game with labels of its own
 * reads {@link #getText} when it draws, or overrides {@link #setText} to pass each change on.
 */
public class Label extends Node {
    private String text;
    private @Nullable Function<String, Vec2> measure;

    /** Creates a label of no size. */
    public Label(String text) {
        super(new SpriteFrame("", 0, 0));
        this.text = Objects.requireNonNull(text, "text");
    }

    /** Returns the text now shown. */
    public final String getText() {
        return text;
    }

    /** Shows a text. If it is another and the label has a {@linkplain #setMeasure measure}, the size follows. */
    public void setText(String text) {
        if (!text.equals(this.text)) {
            this.text = text;
            fitToText();
        }
    }

    /**
     * Sets what gives the size of a text, and takes that of the present one. The anchor and the children then move with
     * the text, as in the engine. With null, as at first, text leaves the size alone, as in a box of a fixed size.
     */
    public final void setMeasure(@Nullable Function<String, Vec2> measure) {
        this.measure = measure;
        fitToText();
    }

    private void fitToText() {
        if (measure != null) {
            Vec2 size = measure.apply(text);
            setContentSize(size.x(), size.y());
        }
    }
}
