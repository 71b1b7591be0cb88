package dev.kinora.internal.spec;

/** A fact about a type of action that its fields do not tell. The {@link Catalog} gives each type its traits. */
public enum Trait {
    /** A move that keeps whatever else moves the node meanwhile, so that several add up. */
    STACKING,
    /** An instant that does more when it fires twice. */
    REFIRING,
    /** It starts or stops other actions. */
    CONTROL,
    /** It stops other actions, and so may end an endless loop. */
    STOPPING,
    /** It goes on until it is stopped, and so plays only at the top of a track or under a {@code Speed}. */
    ENDLESS,
    /** Two actions of its type in a row cannot make the same motion, so it cannot be split. */
    UNSPLITTABLE,
    /** It turns to its goal the short way round. */
    SHORT_WAY,
    /** Its child must take time: with an instant, the C++ would not compile. */
    HOLDS_INTERVAL_ONLY
}
