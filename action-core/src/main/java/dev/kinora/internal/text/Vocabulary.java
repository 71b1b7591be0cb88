package dev.kinora.internal.text;

import java.util.Optional;

/** Titles for the names that files give to actions, curves, fields and node kinds. A name without one is shown as it is. */
public interface Vocabulary {
    /** Keeps the names of the file. */
    Vocabulary FILE = new Vocabulary() {};

    /** The title of an action type, a curve or a field. */
    default Optional<String> title(String name) {
        return Optional.empty();
    }

    default Optional<String> kindTitle(String name) {
        return Optional.empty();
    }

    /** Gives a message's pattern the quotation marks that its titles have. */
    default String requote(String pattern) {
        return pattern;
    }
}
