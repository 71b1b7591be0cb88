/** The values of expressions, the arithmetic on them, and the variables that hold them. */
@NullMarked
package dev.kinora.editor.formats.code.reading.values;

import org.jspecify.annotations.NullMarked;
