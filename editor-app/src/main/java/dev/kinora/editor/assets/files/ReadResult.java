package dev.kinora.editor.assets.files;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of reading a file. Failures are remembered too, so that painting does not ask the disk on every frame. */
public record ReadResult<T>(@Nullable T value, @Nullable AssetException failure) {
    public interface Attempt<T> {
        T run() throws AssetException;
    }

    public static <T> ReadResult<T> of(Attempt<T> attempt) {
        try {
            return new ReadResult<>(attempt.run(), null);
        } catch (AssetException e) {
            return failed(e);
        }
    }

    /** For a caller that has no use for the reason of a failure. */
    public static <T> Optional<T> ifReadable(Attempt<T> attempt) {
        return Optional.ofNullable(of(attempt).value());
    }

    public static <T> ReadResult<T> failed(AssetException failure) {
        return new ReadResult<>(null, failure);
    }

    public Optional<AssetException> fault() {
        return Optional.ofNullable(failure);
    }

    public T get() throws AssetException {
        if (value == null) {
            throw Objects.requireNonNull(failure);
        }
        return value;
    }
}
