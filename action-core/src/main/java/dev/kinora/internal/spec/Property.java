package dev.kinora.internal.spec;

/** What an action changes about its node. */
public enum Property {
    POSITION,
    ROTATION,
    SCALE,
    SKEW,
    SIZE,
    OPACITY,
    COLOR,
    VISIBILITY,
    FLIP_X,
    FLIP_Y,
    PICTURE,
    PROGRESS
}
