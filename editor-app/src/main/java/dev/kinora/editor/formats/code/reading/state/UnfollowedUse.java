package dev.kinora.editor.formats.code.reading.state;

import dev.kinora.editor.formats.code.reading.syntax.SyntaxNode;
import dev.kinora.editor.formats.code.reading.values.Value;

/**
 * A call or an assignment that the reader does not follow, with one thing that it may change. It is reported if that
 * thing turns out to matter to an animation.
 *
 * @param function the function that is called, or empty for an assignment
 * @param name what the code calls the thing
 */
public record UnfollowedUse(SyntaxNode syntax, int line, String function, Value subject, String name) {}
