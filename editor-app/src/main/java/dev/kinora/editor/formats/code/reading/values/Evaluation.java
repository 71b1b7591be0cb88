package dev.kinora.editor.formats.code.reading.values;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;

/** Reads a piece of code, with all its effects. */
@FunctionalInterface
public interface Evaluation {
    Value valueOf(SyntaxNode syntax);
}
