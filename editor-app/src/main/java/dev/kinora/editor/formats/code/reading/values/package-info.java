/** The values of expressions, and the state of the reader. */
@NullMarked
package dev.kinora.editor.formats.code.reading.values;

import org.jspecify.annotations.NullMarked;
