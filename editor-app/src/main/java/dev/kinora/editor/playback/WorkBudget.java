package dev.kinora.editor.playback;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Bounds the work that the calling thread does for a question. Work is counted, never timed, so that the same question
 * is brief or not on every machine. One unit is a tick of one plain node. Outside of these methods there is no bound.
 */
public final class WorkBudget {
    /** About half a frame's time. */
    static final long BRIEF = 120_000;

    private static final ThreadLocal<WorkBudget> CURRENT = new ThreadLocal<>();

    private final BooleanSupplier wanted;
    private final boolean patient;
    private long left;

    /** Unwinds a question between two steps of its work. What was played until then is kept. */
    private static final class GivenUp extends RuntimeException {
        private static final long serialVersionUID = 1;

        GivenUp() {
            super(null, null, false, false);
        }
    }

    private WorkBudget(BooleanSupplier wanted, long units) {
        this.wanted = wanted;
        patient = units == Long.MAX_VALUE;
        left = units;
    }

    /** The answer, or nothing if it takes more than fits in a frame. */
    public static <T> Optional<T> briefly(Supplier<T> question) {
        return new WorkBudget(() -> true, BRIEF).answer(question);
    }

    /** The answer, or nothing once it is no longer wanted. Other threads can use a recorder meanwhile. */
    public static <T> Optional<T> patiently(Supplier<T> question, BooleanSupplier wanted) {
        return new WorkBudget(wanted, Long.MAX_VALUE).answer(question);
    }

    private <T> Optional<T> answer(Supplier<T> question) {
        WorkBudget outer = CURRENT.get();
        CURRENT.set(this);
        try {
            return Optional.of(question.get());
        } catch (GivenUp e) {
            return Optional.empty();
        } finally {
            CURRENT.set(outer);
        }
    }

    /** Announces work. It does not return if the question is to be given up. */
    public static void spend(long units) {
        WorkBudget effort = CURRENT.get();
        if (effort != null) {
            effort.left -= units;
            if (effort.left < 0 || !effort.wanted.getAsBoolean()) {
                throw new GivenUp();
            }
        }
    }

    static boolean isPatient() {
        WorkBudget effort = CURRENT.get();
        return effort != null && effort.patient;
    }
}
