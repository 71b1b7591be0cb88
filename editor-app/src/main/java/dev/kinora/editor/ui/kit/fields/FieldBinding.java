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
    record Change<T>(Consumer<UnaryOperator<T>> onShow, Runnable onCommit, Runnable onCancel) {
        public static <T> Change<T> of(Consumer<UnaryOperator<T>> show, Runnable commit, Runnable cancel) {
            return new Change<>(show, commit, cancel);
        }

        /** Applies {@code change} to the values as they were when this change began, and shows the result. */
        public void show(UnaryOperator<T> change) {
            onShow.accept(change);
        }

        public void commit() {
            onCommit.run();
        }

        public void cancel() {
            onCancel.run();
        }
    }

    /** A binding that reads from {@code values} and starts its changes with {@code begin}. */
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

    /** A binding to one value outside the document. A change writes at once, and cancelling writes the old value back. */
    static <T> FieldBinding<T> direct(Supplier<T> read, Consumer<T> write) {
        return of(() -> List.of(read.get()), () -> {
            T start = read.get();
            return Change.of(change -> write.accept(change.apply(start)), () -> {}, () -> write.accept(start));
        });
    }

    /** A binding to the document. {@code edit} turns the snapshot that a change began with into the one to show. */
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

    /** The value, if it is the same for all selected things. */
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
