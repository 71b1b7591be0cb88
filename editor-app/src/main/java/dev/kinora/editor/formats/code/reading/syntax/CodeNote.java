package dev.kinora.editor.formats.code.reading.syntax;

/**
 * Something in code that was guessed at, changed or left out.
 *
 * @param line from 1, or 0 if it concerns no one line
 * @param code a stable word for the kind of note
 */
public record CodeNote(int line, String code, String cause) {}
