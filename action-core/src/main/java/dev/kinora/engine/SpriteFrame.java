package dev.kinora.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A picture that a sprite can show. The library draws nothing, so it knows only the name and the size. */
public final class SpriteFrame {
    private final String name;
    private final float width;
    private final float height;

    /**
     * Creates a frame.
     *
     * @param name the picture as a document spells it, such as {@code art/hat.png}; empty for a plain rectangle
     * @param width the width before any trimming in an atlas
     * @param height the height before any trimming in an atlas
     */
    public SpriteFrame(String name, float width, float height) {
        this.name = Objects.requireNonNull(name, "name");
        this.width = width;
        this.height = height;
    }

    /** Returns the picture's name, which is empty for a plain rectangle. */
    public String getName() {
        return name;
    }

    /** Returns the untrimmed width. */
    public float getWidth() {
        return width;
    }

    /** Returns the untrimmed height. */
    public float getHeight() {
        return height;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpriteFrame frame
                && name.equals(frame.name)
                && Float.compare(width, frame.width) == 0
                && Float.compare(height, frame.height) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, width, height);
    }

    @Override
    public String toString() {
        return name + " (" + width + " x " + height + ")";
    }
}
