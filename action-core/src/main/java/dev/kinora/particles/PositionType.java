package dev.kinora.particles;

/** What becomes of living particles when their emitter moves. */
public enum PositionType {
    /** They stay where on the stage they were born. */
    FREE,
    /** They follow the emitter's parent, but not the emitter. */
    RELATIVE,
    /** They follow the emitter. */
    GROUPED
}
