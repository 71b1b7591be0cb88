package dev.kinora.internal.spec;

import dev.kinora.internal.text.Message;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A member of a file that Kinora does not use, kept so that saving loses nothing.
 *
 * @param json the value as JSON text
 * @param fault why a known field's value could not be read, or null if the field itself is unknown
 */
public record Extra(String json, @Nullable Message fault) {
    /** Members that any object may have and that never affect the motion. */
    public static final Set<String> FREE = Set.of("$schema", "meta", "editor");
}
