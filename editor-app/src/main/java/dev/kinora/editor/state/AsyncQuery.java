package dev.kinora.editor.state;

import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something that the editor keeps wanting to know, such as the pose at the playhead. A brief answer is found at once and a
 * long one in the background, where only the newest asking counts. Use it on the UI thread alone.
 */
public final class AsyncQuery<T> {
    private record Asking<T>(Object key, Function<Work, T> job, Work work) {}

    private final Background background;
    private final Runnable answered;
    private @Nullable Asking<T> newest;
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
     * @param job reads nothing that can change, since it may run on any thread, and announces its steps
     */
    public Optional<T> ask(Object key, Function<Work, T> job) {
        Asking<T> last = newest;
        if (last == null || !last.key.equals(key)) {
            drop();
            answer = Work.brief().attempt(job);
            newest = new Asking<>(key, job, Work.patient());
            callerWaits = true;
            startIfNeeded();
            callerWaits = false;
        }
        return answer;
    }

    /** Gives up what is being worked out, and lets go of the last answer. */
    public void drop() {
        if (newest != null) {
            newest.work.cancel();
        }
        newest = null;
        answer = Optional.empty();
    }

    private void startIfNeeded() {
        Asking<T> asking = newest;
        if (asking != null && answer.isEmpty() && !working) {
            working = true;
            background.start(asking.work, asking.job, found -> finish(asking, found));
        }
    }

    private void finish(Asking<T> asking, Optional<T> found) {
        working = false;
        if (asking.work.isCancelled()) {
            startIfNeeded();
        } else if (found.isPresent()) {
            answer = found;
            if (!callerWaits) {
                answered.run();
            }
        }
    }
}
