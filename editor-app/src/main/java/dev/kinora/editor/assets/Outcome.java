package dev.kinora.editor.assets;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What came of reading a file. Failures are remembered too, so that painting does not ask the disk on every frame. */
record Outcome<T>(@Nullable T value, Optional<String> fault) {
    interface Attempt<T> {
        T run() throws AssetException;
    }

    static <T> Outcome<T> of(Attempt<T> attempt) {
        try {
            return new Outcome<>(attempt.run(), Optional.empty());
        } catch (AssetException e) {
            return new Outcome<>(null, Optional.of(e.reason()));
        }
    }

    T get() throws AssetException {
        if (value == null) {
            throw new AssetException(fault.orElseThrow());
        }
        return value;
    }
}
