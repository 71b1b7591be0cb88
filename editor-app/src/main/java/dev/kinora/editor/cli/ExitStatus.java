package dev.kinora.editor.cli;

/** What the process tells the script that ran it. */
final class ExitStatus {
    static final int DONE = 0;
    static final int BAD_INPUT = 1;
    static final int WRONG_CALL = 2;

    private ExitStatus() {}
}
