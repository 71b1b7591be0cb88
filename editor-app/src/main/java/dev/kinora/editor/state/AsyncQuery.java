package dev.kinora.editor.state;

import dev.kinora.editor.work.Background;
import dev.kinora.editor.work.Work;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value that the editor asks for repeatedly, such as the pose at the playhead. A quick one is computed at once and a
 * slow one in the background, where a new request cancels the one before. Use it only on the UI thread.
 */
public final class AsyncQuery<T> {
    private record Request<T>(Object key, Function<Work, T> job, Work work) {}

    private final Background background;
    private final Runnable onAnswer;
    private @Nullable Request<T> newest;
    private Optional<T> answer = Optional.empty();
    private boolean working;
    private boolean callerWaits;

    /** {@code onAnswer} runs when the background has computed a value that {@link #ask} could not return at once. */
    public AsyncQuery(Background background, Runnable onAnswer) {
        this.background = background;
        this.onAnswer = onAnswer;
    }

    /**
     * The answer, or nothing while it is being worked out.
     *
     * @param key equal for requests that have the same answer
     * @param job reads nothing that can change, since it may run on any thread, and announces its steps
     */
    public Optional<T> ask(Object key, Function<Work, T> job) {
        Request<T> last = newest;
        if (last == null || !last.key.equals(key)) {
            drop();
            answer = Work.brief().attempt(job);
            newest = new Request<>(key, job, Work.patient());
            callerWaits = true;
            startIfNeeded();
            callerWaits = false;
        }
        return answer;
    }

    /** Cancels the running request, and forgets the last answer. */
    public void drop() {
        if (newest != null) {
            newest.work.cancel();
        }
        newest = null;
        answer = Optional.empty();
    }

    private void startIfNeeded() {
        Request<T> request = newest;
        if (request != null && answer.isEmpty() && !working) {
            working = true;
            background.start(request.work, request.job, found -> finish(request, found));
        }
    }

    private void finish(Request<T> request, Optional<T> found) {
        working = false;
        if (request.work.isCancelled()) {
            startIfNeeded();
        } else if (found.isPresent()) {
            answer = found;
            if (!callerWaits) {
                onAnswer.run();
            }
        }
    }
}
