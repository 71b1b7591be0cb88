package dev.kinora.internal.spec;

/** What a field holds. Readers, writers, forms and printers switch on this, never on an action's name. */
public enum FieldKind {
    /** A {@code Float} that is a length of time. */
    SECONDS,
    /** A {@code Float}. */
    NUMBER,
    /** An {@code Integer}. */
    INTEGER,
    /** A {@code Boolean}. */
    BOOLEAN,
    /** A {@code String} of the user's own. */
    TEXT,
    /** A {@code String} that is one of {@link Field#choices()}. */
    CHOICE,
    /** A {@link BlendSpec}, whose names are {@link Field#choices()}. */
    BLEND,
    /** A {@code Vec2}. */
    PAIR,
    /** A {@code Vec2} that is written as one number when both parts are equal. */
    NUMBER_OR_PAIR,
    /** A {@code List<Vec2>}. */
    POINTS,
    /** A {@link Quad}. */
    QUAD,
    /** An {@code Rgb}. */
    COLOR,
    /** An {@link RgbDelta}. */
    COLOR_DELTA,
    /** A {@code String} that is a node's id. */
    NODE,
    /** A {@code String} that is a picture's path, or {@code atlas#frame}. */
    IMAGE,
    /** A {@code String} that is a sound's path. */
    SOUND,
    /** A {@code List<FrameSpec>}. */
    FRAMES,
    /** A {@code String} that is the name of a {@link CurveType}. */
    CURVE,
    /** An {@link ActionSpec}. */
    ACTION,
    /** A {@code List<ActionSpec>}. */
    ACTIONS;

    public boolean isPair() {
        return this == PAIR || this == NUMBER_OR_PAIR;
    }

    /** Whether a value of this kind may be derived, from a parameter or otherwise. */
    public boolean takesParameter() {
        return this == SECONDS || this == NUMBER || this == INTEGER || this == PAIR || this == NUMBER_OR_PAIR;
    }
}
