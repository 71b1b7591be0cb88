package dev.kinora.editor.formats.code.reading.syntax;

import dev.kinora.editor.work.Work;

/** The reader's limits, and how much of them has been used. */
public final class ReaderLimits {
    /** Of brackets, and of operators, calls and statements that hold each other. */
    public static final int MAX_NESTING = 256;

    /** Of actions and of nodes. Any deeper could pass the limit of a document's file. */
    static final int MAX_DEPTH = 120;

    /** Actions, points and frames, with a variable counted each time that it is used. */
    static final int MAX_BLOCKS = 50_000;

    static final int MAX_STEPS = 3_000_000;

    /** The steps of {@link Work} that it takes to read a character, or to make one step of the reader. */
    public static final int COST = 5;

    private final Work work;
    private int steps;
    private int nesting;

    public ReaderLimits(Work work) {
        this.work = work;
    }

    public void spend(int more, int line) {
        work.spend((long) COST * more);
        steps += more;
        if (steps > MAX_STEPS) {
            throw CodeNotes.refusal(line, "too-much-work", MAX_STEPS);
        }
    }

    /** Each call must be followed by one of {@link #leave()}. One bracket may take a statement and an expression. */
    public void enter(int line) {
        work.stopIfCancelled();
        if (++nesting > 2 * MAX_NESTING) {
            throw CodeNotes.refusal(line, "too-deep", MAX_NESTING);
        }
    }

    public void leave() {
        nesting--;
    }

    public void checkAction(long blocks, int depth, int line) {
        if (blocks > MAX_BLOCKS) {
            throw CodeNotes.refusal(line, "too-many-actions", MAX_BLOCKS);
        }
        if (depth > MAX_DEPTH) {
            throw CodeNotes.refusal(line, "actions-too-deep", MAX_DEPTH);
        }
    }
}
