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
    private Optional<T> outdated = Optional.empty();
    private @Nullable Request<T> running;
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
        if (isNew(key)) {
            drop();
            request(key, job);
        }
        return answer;
    }

    /**
     * Like {@link #ask}, for requests that may come faster than they are answered, as in a drag. The running one goes on,
     * and its answer stands in for the newest's. Those in between are skipped.
     */
    public Optional<T> follow(Object key, Function<Work, T> job) {
        if (isNew(key)) {
            request(key, job);
        }
        return answer.or(() -> outdated);
    }

    private boolean isNew(Object key) {
        return newest == null || !newest.key.equals(key);
    }

    private void request(Object key, Function<Work, T> job) {
        Optional<T> quick = Work.brief().attempt(job);
        if (quick.isPresent()) {
            drop();
        }
        outdated = answer.or(() -> outdated);
        answer = quick;
        newest = new Request<>(key, job, Work.patient());
        callerWaits = true;
        startIfNeeded();
        callerWaits = false;
    }

    /** Cancels the running request, and forgets the last answer. */
    public void drop() {
        if (running != null) {
            running.work.cancel();
        }
        newest = null;
        answer = Optional.empty();
        outdated = Optional.empty();
    }

    private void startIfNeeded() {
        Request<T> request = newest;
        if (request != null && answer.isEmpty() && running == null) {
            running = request;
            background.start(request.work, request.job, found -> finish(request, found));
        }
    }

    private void finish(Request<T> request, Optional<T> found) {
        running = null;
        boolean answered = found.isPresent() && !request.work.isCancelled();
        if (!request.equals(newest)) {
            outdated = answered ? found : outdated;
            startIfNeeded();
        } else if (answered) {
            answer = found;
        }
        if (answered && !callerWaits) {
            onAnswer.run();
        }
    }
}
