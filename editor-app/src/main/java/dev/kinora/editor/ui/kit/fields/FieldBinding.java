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
import java.util.stream.Stream;

/** What a field edits: one value for each selected thing. */
public record FieldBinding<T>(Supplier<List<T>> reader, Supplier<Change<T>> starter) {
    /** One change under way. {@code show} applies a step to the values as they were when the change began. */
    public record Change<T>(Consumer<UnaryOperator<T>> show, Runnable commit, Runnable cancel) {}

    /** A binding to one value outside the document. A change writes at once, and cancelling writes the old value back. */
    public static <T> FieldBinding<T> direct(Supplier<T> read, Consumer<T> write) {
        return new FieldBinding<>(() -> List.of(read.get()), () -> {
            T start = read.get();
            return new Change<>(change -> write.accept(change.apply(start)), () -> {}, () -> write.accept(start));
        });
    }

    /** A binding to the document. {@code edit} turns the snapshot that a change began with into the one to show. */
    public static <T> FieldBinding<T> drafted(
            Editing editing,
            String label,
            Supplier<List<T>> values,
            BiFunction<Snapshot, UnaryOperator<T>, Snapshot> edit) {
        return new FieldBinding<>(values, () -> {
            PendingEdit draft = editing.begin();
            return new Change<>(
                    change -> draft.show(edit.apply(draft.base(), change)), () -> draft.commit(label), draft::cancel);
        });
    }

    /** The present values; none while the selection is changing under the field. */
    public List<T> values() {
        return reader.get();
    }

    /** The value, if it is the same for all selected things. */
    public Optional<T> common() {
        List<T> values = values();
        return values.stream().distinct().count() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }

    public void update(UnaryOperator<T> change) {
        Change<T> once = starter.get();
        once.show.accept(change);
        once.commit.run();
    }

    public void set(T value) {
        update(old -> value);
    }

    /** One part of each value, such as the x of a pair. */
    public <P> FieldBinding<P> part(Function<T, P> read, BiFunction<T, P, T> write) {
        return through(all -> all.map(read), change -> value -> write.apply(value, change.apply(read.apply(value))));
    }

    /** Only the values that pass a test. The others stay as they are. */
    public FieldBinding<T> where(Predicate<T> test) {
        return through(all -> all.filter(test), change -> value -> test.test(value) ? change.apply(value) : value);
    }

    /** Other values that are derived from these. {@code widen} turns a change of one into a change of one of these. */
    private <P> FieldBinding<P> through(
            Function<Stream<T>, Stream<P>> derive, Function<UnaryOperator<P>, UnaryOperator<T>> widen) {
        return new FieldBinding<>(() -> derive.apply(values().stream()).toList(), () -> {
            Change<T> whole = starter.get();
            return new Change<>(change -> whole.show.accept(widen.apply(change)), whole.commit, whole.cancel);
        });
    }
}
