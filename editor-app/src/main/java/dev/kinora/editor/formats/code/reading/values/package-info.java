/** The values that code comes to, and the state of one reading. */
@NullMarked
package dev.kinora.editor.formats.code.reading.values;

import org.jspecify.annotations.NullMarked;
