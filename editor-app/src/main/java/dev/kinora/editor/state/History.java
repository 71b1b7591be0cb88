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

    /** One named change. */
    record Step(String label, Snapshot before, Snapshot after) {}

    private final List<Step> steps = new ArrayList<>();
    private final LongSupplier clock;
    private int done;
    /** The key of the last step, while another may merge with it. */
    private @Nullable Object lastKey;

    private long lastMillis;

    History(LongSupplier clock) {
        this.clock = clock;
    }

    /** Steps with equal merge keys that follow each other quickly become one. */
    void add(String label, Snapshot before, Snapshot after, @Nullable Object mergeKey) {
        steps.subList(done, steps.size()).clear();
        long now = clock.getAsLong();
        boolean merges = mergeKey != null && mergeKey.equals(lastKey) && now - lastMillis <= MERGE_WINDOW_MILLIS;
        Snapshot start = merges ? steps.remove(done - 1).before() : before;
        lastKey = null;
        if (!start.document().equals(after.document())) {
            steps.add(new Step(label, start, after));
            lastKey = mergeKey;
            lastMillis = now;
        }
        done = steps.size();
    }

    /** Stops the next edit from merging with the last, so that undo can return to the current state. */
    void endMerging() {
        lastKey = null;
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
        endMerging();
        return step.map(Step::before);
    }

    Optional<Snapshot> redo() {
        Optional<Step> step = toRedo();
        step.ifPresent(redone -> done++);
        endMerging();
        return step.map(Step::after);
    }

    void clear() {
        steps.clear();
        done = 0;
        endMerging();
    }

    /** Changes every document of every step, as when the file moves and its paths must follow. */
    void rewrite(UnaryOperator<Document> change) {
        UnaryOperator<Snapshot> rewritten = state -> state.withDocument(change.apply(state.document()));
        steps.replaceAll(step -> new Step(step.label(), rewritten.apply(step.before()), rewritten.apply(step.after())));
    }
}
