package dev.kinora.actions;

import dev.kinora.engine.ActionInterval;

/**
 * Takes a long sequence's progress down through its levels, with one division at each.
 *
 * <p>Every division waits for the one before, and the processor has room for three more meanwhile. They are spent on
 * a guess at the next three ticks, which holds while the ticks are of one length. A result is used only for the very
 * progress that it was worked out for, so a wrong guess changes nothing.
 */
final class Descent {
    /** With fewer levels than this, guessing costs more than it saves. */
    static final int WORTHWHILE_LEVELS = 20;

    private static final int GUESSES = 3;

    /** The progress guessed for each tick, followed by what each comes to. */
    private final float[] guesses = new float[2 * GUESSES];

    private int next = GUESSES;
    private int guessedLevel;
    private float lastElapsed;

    /** Returns {@code t} divided by each split from {@code top} down to just above {@code level}. */
    float divide(ActionInterval sequence, float t, float[] splits, int top, int level) {
        float elapsed = sequence.getElapsed();
        float tick = elapsed - lastElapsed;
        lastElapsed = elapsed;
        if (next < GUESSES && level == guessedLevel && Float.compare(t, guesses[next]) == 0) {
            return guesses[GUESSES + next++];
        }
        for (int i = 0; i < GUESSES; i++) {
            elapsed += tick;
            guesses[i] = elapsed / sequence.getDuration();
        }
        float now = t;
        float first = guesses[0];
        float second = guesses[1];
        float third = guesses[2];
        for (int above = top; above > level; above--) {
            float split = splits[above];
            now /= split;
            first /= split;
            second /= split;
            third /= split;
        }
        guesses[GUESSES] = first;
        guesses[GUESSES + 1] = second;
        guesses[GUESSES + 2] = third;
        guessedLevel = level;
        next = 0;
        return now;
    }
}
