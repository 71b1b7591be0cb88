package dev.kinora.editor.state;

import dev.kinora.editor.edit.timeline.lanes.Timeline;
import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/**
 * Computes edits that may take long: a quick one at once, and a slow one in the background. One runs at a time, and its
 * result applies only to the document that it started from. Use it only on the UI thread.
 */
public final class LongEdits {
    /** An edit that is being worked out from a snapshot. */
    public record Pending(String label, Work work, Snapshot base) {}

    private final Editing editing;
    private final Background background;
    private final ReadOnlyObjectWrapper<Optional<Pending>> pending = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Consumer<String> overtaken = label -> {};

    LongEdits(Editing editing, Background background) {
        this.editing = editing;
        this.background = background;
        editing.changed()
                .listen(() -> pending.get().filter(this::isOutdated).ifPresent(edit -> {
                    cancel();
                    overtaken.accept(edit.label());
                }));
    }

    public ReadOnlyObjectProperty<Optional<Pending>> pending() {
        return pending.getReadOnlyProperty();
    }

    /** The listener gets the label of an edit that is cancelled because the document or the current animation changed. */
    public void onOvertaken(Consumer<String> listener) {
        overtaken = listener;
    }

    /**
     * Cancels any pending edit and starts this one. {@code then} gets the result on the UI thread, unless it is
     * cancelled.
     *
     * @param change reads nothing else that can change, since it may run on any thread
     */
    public <T> void start(String label, BiFunction<Timeline, Work, T> change, Consumer<T> then) {
        editing.cancelDraft();
        cancel();
        Timeline timeline = editing.timeline();
        Optional<T> atOnce = Work.brief().attempt(work -> change.apply(timeline, work));
        if (atOnce.isPresent()) {
            then.accept(atOnce.get());
            return;
        }
        Work work = Work.patient();
        pending.set(Optional.of(new Pending(label, work, editing.snapshot())));
        background.start(work, same -> change.apply(timeline, same), outcome -> {
            if (!work.isCancelled()) {
                pending.set(Optional.empty());
                outcome.ifPresent(then);
            }
        });
    }

    /** Stops the pending edit, if there is one, and leaves the document as it is. */
    public void cancel() {
        pending.get().ifPresent(edit -> edit.work().cancel());
        pending.set(Optional.empty());
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOutdated(Pending edit) {
        return editing.document() != edit.base().document()
                || !editing.snapshot().subject().equals(edit.base().subject());
    }
}
