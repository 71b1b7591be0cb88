package dev.kinora.internal.spec;

import dev.kinora.draw.Blend;
import dev.kinora.draw.BlendFactor;
import java.util.List;
import java.util.Optional;

/**
 * A node's blend as a document states it. One that has a name looks the same on every picture, whereas what a pair of
 * factors does depends on whether the engine premultiplies the picture.
 *
 * @param name empty for a pair
 */
public record BlendSpec(String name, BlendFactor source, BlendFactor destination) {
    public static final BlendSpec NORMAL = new BlendSpec("normal", BlendFactor.ONE, BlendFactor.ONE_MINUS_SRC_ALPHA);
    public static final BlendSpec ADD = new BlendSpec("add", BlendFactor.ONE, BlendFactor.ONE);
    public static final BlendSpec MULTIPLY = pair(BlendFactor.DST_COLOR, BlendFactor.ONE_MINUS_SRC_ALPHA);
    public static final BlendSpec SCREEN = pair(BlendFactor.ONE, BlendFactor.ONE_MINUS_SRC_COLOR);
    public static final List<BlendSpec> NAMED = List.of(NORMAL, ADD);

    public static BlendSpec pair(BlendFactor source, BlendFactor destination) {
        return new BlendSpec("", source, destination);
    }

    /** The pair that has these numbers in OpenGL, if both are factors. */
    public static Optional<BlendSpec> ofGl(int source, int destination) {
        return BlendFactor.ofGl(source)
                .flatMap(first -> BlendFactor.ofGl(destination).map(second -> pair(first, second)));
    }

    public static Optional<BlendSpec> named(String name) {
        return NAMED.stream().filter(blend -> blend.name.equals(name)).findFirst();
    }

    public boolean isPair() {
        return name.isEmpty();
    }

    /** Whether it depends on what lies beneath in any other way than by covering it. */
    public boolean needsBackground() {
        return needsBackground(source, destination);
    }

    public static boolean needsBackground(BlendFactor source, BlendFactor destination) {
        List<BlendFactor> own = List.of(BlendFactor.ONE, BlendFactor.SRC_ALPHA);
        return destination != BlendFactor.ONE_MINUS_SRC_ALPHA || !own.contains(source);
    }

    /** What it does to a picture that the engine does, or does not, premultiply. */
    public Blend on(boolean premultiplied) {
        if (isPair()) {
            return Blend.of(source, destination, premultiplied);
        }
        return equals(ADD) ? Blend.ADD : Blend.NORMAL;
    }

    /** As a file has it. */
    @Override
    public String toString() {
        return isPair() ? "[" + source.gl() + ", " + destination.gl() + "]" : name;
    }
}
