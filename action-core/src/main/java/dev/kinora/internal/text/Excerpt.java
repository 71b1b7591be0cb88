package dev.kinora.internal.text;

/** An argument of a message that is cut short when it is shown, because a file may make it any length. */
public record Excerpt(Object whole) {}
