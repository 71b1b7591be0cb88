package dev.kinora.editor.assets;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What came of reading a file. Failures are remembered too, so that painting does not ask the disk on every frame. */
record Outcome<T>(@Nullable T value, @Nullable AssetException failure) {
    interface Attempt<T> {
        T run() throws AssetException;
    }

    static <T> Outcome<T> of(Attempt<T> attempt) {
        try {
            return new Outcome<>(attempt.run(), null);
        } catch (AssetException e) {
            return failed(e);
        }
    }

    static <T> Outcome<T> failed(AssetException failure) {
        return new Outcome<>(null, failure);
    }

    Optional<AssetException> fault() {
        return Optional.ofNullable(failure);
    }

    T get() throws AssetException {
        if (value == null) {
            throw Objects.requireNonNull(failure);
        }
        return value;
    }
}
