package dev.kinora.editor.code.reading;

/** Reads a piece of code, with all its effects. */
@FunctionalInterface
interface Evaluation {
    Value valueOf(Syntax syntax);
}
