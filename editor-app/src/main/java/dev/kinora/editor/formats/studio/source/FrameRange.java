package dev.kinora.editor.formats.studio.source;

/** A run of frames, both ends included, that a game plays by its name. */
public record FrameRange(String name, int first, int last, StudioElement source) {}
