package dev.kinora.editor.formats.csd.studio;

/** A run of frames, both ends included, that a game plays by its name. */
public record FrameRange(String name, int first, int last, XmlElement source) {}
