package dev.kinora.editor.state;

import dev.kinora.editor.playback.WorkBudget;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that the editor keeps wanting to know, such as the pose at the playhead. A brief answer is found at once and a
 * long one in the background, where only the newest asking counts. Use it on the UI thread alone.
 */
public final class AsyncQuery<T> {
    /** One asking. It is told from an equal one by identity, since the earlier may have been given up. */
    private static final class Asking<T> {
        final Object key;
        final Supplier<T> work;

        Asking(Object key, Supplier<T> work) {
            this.key = key;
            this.work = work;
        }
    }

    private final Background background;
    private final Runnable answered;
    private volatile @Nullable Asking<T> newest;
    private Optional<T> answer = Optional.empty();
    private boolean working;
    private boolean callerWaits;

    /** {@code answered} hears when the background has found what {@link #ask} could not give. */
    public AsyncQuery(Background background, Runnable answered) {
        this.background = background;
        this.answered = answered;
    }

    /**
     * The answer, or nothing while it is being worked out.
     *
     * @param key equal for askings that have the same answer
     * @param work reads nothing that can change, since it may run on any thread, and announces its {@link WorkBudget}
     */
    public Optional<T> ask(Object key, Supplier<T> work) {
        Asking<T> last = newest;
        if (last == null || !last.key.equals(key)) {
            newest = null;
            answer = WorkBudget.briefly(work);
            newest = new Asking<>(key, work);
            callerWaits = true;
            startIfNeeded();
            callerWaits = false;
        }
        return answer;
    }

    /** Gives up what is being worked out, and lets go of the last answer. */
    public void drop() {
        newest = null;
        answer = Optional.empty();
    }

    private void startIfNeeded() {
        Asking<T> asking = newest;
        if (asking != null && answer.isEmpty() && !working) {
            working = true;
            background.workers().execute(() -> work(asking));
        }
    }

    private void work(Asking<T> asking) {
        try {
            Optional<T> found = WorkBudget.patiently(asking.work, () -> asking.equals(newest));
            background.ui().execute(() -> finish(asking, found));
        } catch (RuntimeException | Error fault) {
            // The fault is reported as any other, and this asking is not tried again.
            background.ui().execute(() -> finish(asking, Optional.empty()));
            throw fault;
        }
    }

    private void finish(Asking<T> asking, Optional<T> found) {
        working = false;
        if (!asking.equals(newest)) {
            startIfNeeded();
        } else if (found.isPresent()) {
            answer = found;
            if (!callerWaits) {
                answered.run();
            }
        }
    }
}
