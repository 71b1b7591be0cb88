package dev.kinora.easing;

/** Which end of a curve is eased. */
enum Direction {
    IN,
    OUT,
    IN_OUT;

    Direction opposite() {
        return switch (this) {
            case IN -> OUT;
            case OUT -> IN;
            case IN_OUT -> IN_OUT;
        };
    }
}
