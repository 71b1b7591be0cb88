package dev.kinora.editor.formats.studio.source;

import dev.kinora.draw.BlendFactor;
import dev.kinora.internal.spec.BlendSpec;
import java.util.Optional;

/** The numbers that Studio gives for a pair of OpenGL blend factors. */
public record BlendFactors(int source, int destination) {
    private static final BlendFactors UNTOUCHED =
            new BlendFactors(BlendFactor.ONE.gl(), BlendFactor.ONE_MINUS_SRC_ALPHA.gl());

    public static BlendFactors of(StudioElement element) {
        return new BlendFactors(
                element.integer("Src", UNTOUCHED.source), element.integer("Dst", UNTOUCHED.destination));
    }

    /** Nothing if a number is no factor. */
    public Optional<BlendSpec> blend() {
        return equals(UNTOUCHED) ? Optional.of(BlendSpec.NORMAL) : BlendSpec.ofGl(source, destination);
    }
}
