package dev.kinora.editor.ui.kit.fields;

import dev.kinora.editor.state.Editing;
import dev.kinora.editor.state.PendingEdit;
import dev.kinora.editor.state.Snapshot;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** What a field edits: one value for each selected thing. */
public interface FieldBinding<T> {
    /** One change under way. */
    interface Change<T> {
        static <T> Change<T> of(Consumer<UnaryOperator<T>> show, Runnable commit, Runnable cancel) {
            return new Change<>() {
                @Override
                public void show(UnaryOperator<T> change) {
                    show.accept(change);
                }

                @Override
                public void commit() {
                    commit.run();
                }

                @Override
                public void cancel() {
                    cancel.run();
                }
            };
        }
        /** Shows each value as it was at the start, changed thus. */
        void show(UnaryOperator<T> change);

        void commit();

        void cancel();
    }

    /** A target whose changes {@code begin} starts. */
    static <T> FieldBinding<T> of(Supplier<List<T>> values, Supplier<Change<T>> begin) {
        return new FieldBinding<>() {
            @Override
            public List<T> values() {
                return values.get();
            }

            @Override
            public Change<T> begin() {
                return begin.get();
            }
        };
    }

    /** A target in the document: {@code edit} turns the state that a change began with into the state to show. */
    static <T> FieldBinding<T> drafted(
            Editing editing,
            String label,
            Supplier<List<T>> values,
            BiFunction<Snapshot, UnaryOperator<T>, Snapshot> edit) {
        return of(values, () -> {
            PendingEdit draft = editing.begin();
            return Change.of(
                    change -> draft.show(edit.apply(draft.base(), change)), () -> draft.commit(label), draft::cancel);
        });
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
    default <P> FieldBinding<P> part(Function<T, P> read, BiFunction<T, P, T> write) {
        return of(() -> values().stream().map(read).toList(), () -> {
            Change<T> whole = begin();
            return Change.of(
                    change -> whole.show(value -> write.apply(value, change.apply(read.apply(value)))),
                    whole::commit,
                    whole::cancel);
        });
    }

    /** Only the values that pass a test. The others stay as they are. */
    default FieldBinding<T> where(Predicate<T> test) {
        return of(() -> values().stream().filter(test).toList(), () -> {
            Change<T> all = begin();
            return Change.of(
                    change -> all.show(value -> test.test(value) ? change.apply(value) : value),
                    all::commit,
                    all::cancel);
        });
    }
}
