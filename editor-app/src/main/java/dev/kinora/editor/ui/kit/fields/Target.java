package dev.kinora.editor.ui.kit.fields;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What a field edits: one value for each selected thing. */
public interface Target<T> {
    /** One change under way. */
    interface Change<T> {
        /** Shows each value as it was at the start, changed thus. */
        void show(UnaryOperator<T> change);

        void commit();

        void cancel();
    }

    /** The present values; none while the selection is changing under the field. */
    List<T> values();

    Change<T> begin();

    /** The value, if all agree. */
    default Optional<T> common() {
        List<T> values = values();
        return values.stream().distinct().count() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }

    default void update(UnaryOperator<T> change) {
        Change<T> once = begin();
        once.show(change);
        once.commit();
    }

    default void set(T value) {
        update(old -> value);
    }

    /** One part of each value, such as the x of a pair. */
    default <P> Target<P> part(Function<T, P> read, BiFunction<T, P, T> write) {
        Target<T> whole = this;
        return new Target<>() {
            @Override
            public List<P> values() {
                return whole.values().stream().map(read).toList();
            }

            @Override
            public Change<P> begin() {
                Change<T> change = whole.begin();
                return new Change<>() {
                    @Override
                    public void show(UnaryOperator<P> partChange) {
                        change.show(value -> write.apply(value, partChange.apply(read.apply(value))));
                    }

                    @Override
                    public void commit() {
                        change.commit();
                    }

                    @Override
                    public void cancel() {
                        change.cancel();
                    }
                };
            }
        };
    }
}
