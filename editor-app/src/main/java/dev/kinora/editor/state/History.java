package dev.kinora.editor.state;

import dev.kinora.internal.document.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The undo history. Documents share their unchanged parts, so a step stores whole snapshots and needs no inverse. */
final class History {
    private static final long MERGE_WINDOW_MILLIS = 500;

    /** One named change. Steps with equal merge keys that follow each other quickly become one. */
    record Step(
            String label,
            Snapshot before,
            Snapshot after,
            @Nullable Object mergeKey,
            long millis) {}

    private final List<Step> steps = new ArrayList<>();
    private final LongSupplier clock;
    private int done;
    private boolean mayMerge;

    History(LongSupplier clock) {
        this.clock = clock;
    }

    void add(String label, Snapshot before, Snapshot after, @Nullable Object mergeKey) {
        steps.subList(done, steps.size()).clear();
        long now = clock.getAsLong();
        Snapshot start = before;
        if (mayMerge && mergeKey != null) {
            Step last = steps.get(done - 1);
            if (mergeKey.equals(last.mergeKey()) && now - last.millis() <= MERGE_WINDOW_MILLIS) {
                start = steps.remove(done - 1).before();
            }
        }
        mayMerge = !start.document().equals(after.document());
        if (mayMerge) {
            steps.add(new Step(label, start, after, mergeKey, now));
        }
        done = steps.size();
    }

    /** Stops the next edit from merging with the last, so that undo can return to the current state. */
    void endMerging() {
        mayMerge = false;
    }

    Optional<Step> toUndo() {
        return done == 0 ? Optional.empty() : Optional.of(steps.get(done - 1));
    }

    Optional<Step> toRedo() {
        return done == steps.size() ? Optional.empty() : Optional.of(steps.get(done));
    }

    Optional<Snapshot> undo() {
        Optional<Step> step = toUndo();
        step.ifPresent(undone -> done--);
        mayMerge = false;
        return step.map(Step::before);
    }

    Optional<Snapshot> redo() {
        Optional<Step> step = toRedo();
        step.ifPresent(redone -> done++);
        mayMerge = false;
        return step.map(Step::after);
    }

    void clear() {
        steps.clear();
        done = 0;
        mayMerge = false;
    }

    /** Changes every document of every step, as when the file moves and its paths must follow. */
    void rewrite(UnaryOperator<Document> change) {
        steps.replaceAll(step -> new Step(
                step.label(),
                step.before().withDocument(change.apply(step.before().document())),
                step.after().withDocument(change.apply(step.after().document())),
                step.mergeKey(),
                step.millis()));
    }
}
