package dev.kinora.actions;

/** Refuses the arguments on which the engine asserts. */
final class ArgumentChecks {
    private ArgumentChecks() {}

    static int count(String what, int value) {
        if (value < 0) {
            throw new IllegalArgumentException(what + " cannot be negative: " + value);
        }
        return value;
    }
}
