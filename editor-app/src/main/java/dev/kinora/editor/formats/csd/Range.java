package dev.kinora.editor.formats.csd;

/** A run of frames, both ends included, that a game plays by its name. */
record Range(String name, int first, int last, Element source) {}
